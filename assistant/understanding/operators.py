"""The learned reader of operators: how a question is built out of simpler ones."""

import functools
import zlib
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.inference import Floats, open_model, softmax
from assistant.understanding.lexicon import Lexicon
from assistant.words import Words, find

FILE = "operators.onnx"
BUCKETS = 4096
# A word that was asked fewer times than this is known only by its vector, as a name is.
_COMMON = 6


class Operator(StrEnum):
    """A and B are the operands. The frame is the rest of the question, without the operator."""

    NONE = "none"
    NTH = "nth"  # what is the A largest country
    NOT = "not"  # which countries do not border Germany
    EITHER = "either"  # which countries border A or B
    BOTH = "both"  # which countries border both A and B
    EACH = "each"  # what are the capitals of A and B
    BEFORE = "before"  # A, which is an office or a question, before B
    AFTER = "after"
    IS_BEFORE = "is_before"  # A, which is a yes-or-no question, before B
    IS_AFTER = "is_after"
    LASTED = "lasted"  # how long did A last
    HELD = "held"  # how long was A the B
    MARRIED = "married"  # how long was A married to B
    AGO = "ago"  # how long ago A
    BETWEEN = "between"  # how long from A to B
    AGE_AT = "age_at"  # how old was A when B
    MORE = "more"  # how much taller is A than B
    MORE_OF = "more_of"  # how many more people live in A than in B
    DISTANCE = "distance"  # how far is A from B
    ALIVE = "alive"
    DEAD = "dead"
    WEEKDAY = "weekday"  # on what day of the week A


class Tag(StrEnum):
    FRAME = "frame"
    OPERATOR = "operator"
    A = "a"
    B = "b"


OPERATORS, TAGS = list(Operator), list(Tag)


@dataclass(frozen=True)
class Expression:
    operator: Operator
    words: Words
    tags: tuple[Tag, ...]
    chance: float = 1.0

    def part(self, tag: Tag) -> Words:
        return tuple(w for w, each in zip(self.words, self.tags, strict=True) if each is tag)

    def keeping_whole(self, name: Words) -> "Expression":
        """With all of a name in the operand that it begins in."""
        start, end = find(self.words, name) or (0, 0)
        if start == end or {*self.tags[start:end]} != {Tag.A, Tag.B}:
            return self
        tags = (*self.tags[:start], *[self.tags[start]] * (end - start), *self.tags[end:])
        return replace(self, tags=tags)

    def framed(self, operand: Words) -> Words:
        """The frame, with these words where A stands."""
        place = self.tags.index(Tag.A) if Tag.A in self.tags else len(self.tags)
        frame, before = self.part(Tag.FRAME), self.tags[:place].count(Tag.FRAME)
        return (*frame[:before], *operand, *frame[before:])


def inputs(said: Words, lexicon: Lexicon) -> tuple[NDArray[np.int64], Floats]:
    """Each word's bucket, and its vector."""

    def key(word: str) -> str:
        if word[0].isdigit():
            return f"{len(word)} digits" if word.isdigit() else "ordinal"
        return word if sum(lexicon.frequencies(word)) >= _COMMON else ""

    buckets = [zlib.crc32(key(word).encode()) % BUCKETS for word in said]
    return np.array(buckets, np.int64), lexicon.vectors(said)


class OperatorReader:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._session, self._lexicon = open_model(folder / FILE), lexicon
        self.read = functools.lru_cache(maxsize=64)(self._read)

    def _read(self, said: Words) -> Expression:
        if not said:
            return Expression(Operator.NONE, (), ())
        buckets, vectors = inputs(said, self._lexicon)
        given = {"buckets": buckets[None], "vectors": vectors[None]}
        operators, tags = (each[0] for each in self._session.run(None, given))
        tagged = tuple(TAGS[each] for each in tags.argmax(axis=1))
        chance = float(softmax(operators).max())
        return Expression(OPERATORS[int(operators.argmax())], said, tagged, chance)
