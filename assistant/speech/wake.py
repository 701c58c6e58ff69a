"""Finds the wake phrase at the start of a transcript, however the recogniser spelled it."""

from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling

_MOST_WORDS_BEFORE = 2
_LEAST_LIKENESS = 0.8


def after(phrase: str, heard: str) -> str | None:
    """The words that follow the phrase; None if it was not said."""
    wanted, spoken = "".join(words.split(phrase)), words.split(heard)

    def likeness(span: tuple[int, int]) -> float:
        said, alike = "".join(spoken[slice(*span)]), Indel.normalized_similarity
        return (alike(said, wanted) + alike(spelling.sound(said), spelling.sound(wanted))) / 2

    longest = len(words.split(phrase)) + 2
    spans = [
        (start, end)
        for start in range(_MOST_WORDS_BEFORE + 1)
        for end in range(start + 1, min(start + longest, len(spoken)) + 1)
    ]
    best = max(spans, key=likeness, default=None)
    return " ".join(spoken[best[1] :]) if best and likeness(best) >= _LEAST_LIKENESS else None
