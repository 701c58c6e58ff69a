"""Draws the model-written talk at home, which the corpora of requests to assistants lack."""

import random
import re
from collections.abc import Callable, Iterator

from assistant import words
from assistant.spoken.frames import expand
from assistant.training import wording

_PART = re.compile(r"[A-Z][A-Z_]{2,}")
_DRAWS, _WITH_AN_ASIDE = 14, 0.2


def home_talk(chance: random.Random, given_name: Callable[[], str]) -> Iterator[tuple[str, str]]:
    """Each line's route, and its words."""
    loaded = wording.load("home_talk")

    def part(found: re.Match[str]) -> str:
        return given_name() if found[0] == "GIVEN" else str(loaded["parts"][found[0]])

    for route, block in loaded["routes"].items():
        for line in block.splitlines() * _DRAWS:
            text = "ASIDE " * (chance.random() < _WITH_AN_ASIDE) + line
            while _PART.search(text := expand(text, chance)):
                text = _PART.sub(part, text)
            yield route, " ".join(words.split(text.replace(" '", "'")))
