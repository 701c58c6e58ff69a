"""Finds the wake phrase in a transcript, however the recogniser spelled it."""

from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling

# Running talk has many more places for a near miss, so past its first words it takes a closer one.
_FIRST_WORDS, _LIKENESS_AT_FIRST, _LIKENESS_LATER = 3, 0.8, 0.88


def after(phrase: str, heard: str) -> str | None:
    """The words that follow the phrase; None if it was not said."""
    wanted, spoken = "".join(words.split(phrase)), words.split(heard)

    def margin(span: tuple[int, int]) -> float:
        said, alike = "".join(spoken[slice(*span)]), Indel.normalized_similarity
        likeness = (alike(said, wanted) + alike(spelling.sound(said), spelling.sound(wanted))) / 2
        return likeness - (_LIKENESS_AT_FIRST if span[0] < _FIRST_WORDS else _LIKENESS_LATER)

    longest = len(words.split(phrase)) + 2
    spans = [
        (start, end)
        for start in range(len(spoken))
        for end in range(start + 1, min(start + longest, len(spoken)) + 1)
    ]
    best = max(spans, key=margin, default=None)
    return " ".join(spoken[best[1] :]) if best and margin(best) >= 0 else None
