"""Model-written talk at home in five kinds of voice, each line with what it is for.

In a line, {braces} hold chatter that is no part of the request, and [brackets] hold the words
that are to be stored or looked for: a reminder's task, a note's fact, the things for a list.
"""

import functools
import re
import zlib
from dataclasses import dataclass

from assistant import words
from assistant.training import wording
from assistant.words import Words

_FILES = ("abroad", "american", "halting", "north", "south")
_LINE = re.compile(r"(?:\{([^{}]*)\})?([^{}\[\]]*)(?:\[([^\[\]]*)\])?([^{}\[\]]*)(?:\{([^{}]*)\})?")


@dataclass(frozen=True)
class Line:
    label: str  # a route, a move, "call/KIND", or a sort of remark
    lead: Words
    before: Words
    stored: Words
    after: Words
    tail: Words

    @property
    def request(self) -> Words:
        return (*self.before, *self.stored, *self.after)

    @property
    def words(self) -> Words:
        return (*self.lead, *self.request, *self.tail)

    @property
    def is_for_tuning(self) -> bool:
        """A tenth is never learned from."""
        return not zlib.crc32(" ".join(self.words).encode()) % 10


def parsed(label: str, text: str) -> Line:
    if not (found := _LINE.fullmatch(text.strip())):
        raise ValueError(f"The braces or brackets are out of place in {text!r}.")
    return Line(label, *(words.split(each or "") for each in found.groups()))


@functools.cache
def lines(for_tuning: bool = False) -> tuple[Line, ...]:
    blocks = (each for name in _FILES for each in wording.load(f"voices/{name}").items())
    found = (parsed(label, text) for label, block in blocks for text in block.splitlines())
    return tuple(each for each in dict.fromkeys(found) if each.is_for_tuning == for_tuning)
