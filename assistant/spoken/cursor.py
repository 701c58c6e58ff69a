"""A place among some words, for the grammars of numbers, times and sums to move along."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from assistant.words import Words

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class Cursor:
    words: Words
    at: int = 0

    @property
    def is_over(self) -> bool:
        return self.at >= len(self.words)

    def peek(self, ahead: int = 0) -> str:
        place = self.at + ahead
        return self.words[place] if 0 <= place < len(self.words) else ""

    def take(self, *phrases: str) -> str:
        """Moves past the first of the phrases that comes next, and gives it; or gives ""."""
        word = self.peek()
        for phrase in (each for each in phrases if word and each.startswith(word)):
            parts = tuple(phrase.split())
            if self.words[self.at : self.at + len(parts)] == parts:
                self.at += len(parts)
                return phrase
        return ""

    def look_up(self, table: Mapping[str, T], longest: int = 1) -> T | None:
        """Moves past the longest key that comes next, and gives its value."""
        for length in range(min(longest, len(self.words) - self.at), 0, -1):
            if (key := " ".join(self.words[self.at : self.at + length])) in table:
                self.at += length
                return table[key]
        return None


def attempt(
    read: Callable[Concatenate[Cursor, P], T | None],
) -> Callable[Concatenate[Cursor, P], T | None]:
    """A reader that finds nothing leaves the cursor where it was."""

    @functools.wraps(read)
    def attempted(cursor: Cursor, /, *arguments: P.args, **named: P.kwargs) -> T | None:
        start = cursor.at
        if (found := read(cursor, *arguments, **named)) is None:
            cursor.at = start
        return found

    return attempted
