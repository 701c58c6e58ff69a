"""Tells apart the things said to Hearout that are no question of fact, but deserve a reply."""

from functools import cached_property
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply
from assistant.understanding.encoder import Floats
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing

_LEAST_LIKENESS = 0.66
# The rest are refusals of a sort, or may be.
_SOCIABLE = ("opening", "low", "cross")


def _direction(hearing: Hearing) -> Floats:
    return np.asarray(hearing.beliefs.meaning / np.linalg.norm(hearing.beliefs.meaning))


class Asides:
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    @cached_property
    def _examples(self) -> tuple[list[str], Floats]:
        listed = YAML(typ="safe").load(Path(__file__).with_suffix(".yml"))
        pairs = [(sort, text) for sort, texts in listed.items() for text in texts]
        directions = [_direction(self._parser.hear(text)) for _, text in pairs]
        return [sort for sort, _ in pairs], np.stack(directions)

    def reply(self, hearing: Hearing) -> Reply | None:
        sorts, directions = self._examples
        likeness = directions @ _direction(hearing)
        sort = sorts[int(likeness.argmax())]
        if sort == "other" or likeness.max() < _LEAST_LIKENESS:
            return None
        kind = Kind.SOCIAL if sort in _SOCIABLE else Kind.UNKNOWN
        return Reply(kind, phrase("asides", sort), sureness=0.5)
