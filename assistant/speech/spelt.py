"""Finds a name that was spelt out, however the recogniser wrote its letters."""

import itertools
import re

from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling

_FEWEST_LETTERS, _LEAST_LIKENESS = 3, 0.5
_LEADING_IN = frozenset(("spelt", "spelled", "thats"))


def _runs(text: str) -> list[tuple[bool, list[str]]]:
    """Each stretch of single letters, or of words."""
    # One by one, since a lone "s" among other words would be taken for a possessive.
    said = [word for each in text.split() for word in words.split(each)]
    doubled = (
        b if a == "double" and len(b) == 1 else a for a, b in itertools.pairwise((*said, ""))
    )
    runs = itertools.groupby(doubled, lambda each: len(each) == 1 and each.isalpha())
    return [(is_letters, list(run)) for is_letters, run in runs]


def is_spelling(text: str) -> bool:
    """Whether it ends in letters, so that more may follow."""
    return any(is_letters and len(run) > 1 for is_letters, run in _runs(text)[-1:])


def joined(text: str) -> str | None:
    """With the letters as a word, in place of any try at saying it. None if nothing was spelt."""
    kept, has_name = list[str](), False
    # Whisper may write letters in clumps of capitals.
    for is_letters, run in _runs(re.sub(r"\b[A-Z]{2,}\b", lambda each: " ".join(each[0]), text)):
        if is_letters and len(run) >= _FEWEST_LETTERS:
            has_name, run = True, ["".join(run)]
            while kept and (kept[-1] in _LEADING_IN or _is_like(kept[-1], run[0])):
                kept.pop()
        kept += run
    return " ".join(kept) if has_name and tuple(kept) != words.split(text) else None


def _is_like(word: str, name: str) -> bool:
    likeness = Indel.normalized_similarity(spelling.sound(word), spelling.sound(name))
    return word not in words.FUNCTION_WORDS and likeness > _LEAST_LIKENESS
