"""Finds the texts that are nearly a given one, without comparing it with most of them."""

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Indel

Places = NDArray[np.intp]
_LONGEST = 64


def _letters(texts: list[str]) -> NDArray[np.uint64]:
    """A bit for each letter that a text has, and another if it has it twice."""
    codes = np.array(texts, f"S{_LONGEST}").view(np.uint8).reshape(len(texts), _LONGEST)
    once, twice = np.zeros((2, len(texts)), np.uint64)
    for column in codes.T[: max(map(len, texts), default=0)]:
        bit = (column > 0).astype(np.uint64) << (column % 32)
        twice |= once & bit
        once |= bit
    return np.asarray(once | twice << 32)


class FuzzySearch:
    """Of ASCII texts. Likeness is the share of two texts that is a common subsequence."""

    def __init__(self, texts: list[str]) -> None:
        self.texts = np.array(texts, object)
        self._lengths = np.array([len(each) for each in texts], np.int32)
        self._letters = _letters(texts)

    def likeness(self, text: str, places: Places) -> NDArray[np.float32]:
        among = self.texts[places].tolist()
        return np.asarray(process.cdist([text], among, scorer=Indel.normalized_similarity)[0])

    def near(self, text: str, least: float) -> Places:
        """Of about its length. Two texts have no more in common than the letters that both have."""
        (own,) = _letters([text])
        uncounted = len(text) - int(np.bitwise_count(own))
        at_most = np.bitwise_count(self._letters & own).astype(np.int32) + uncounted
        is_as_long = abs(self._lengths - len(text)) <= 1 + len(text) // 5
        places = np.flatnonzero(is_as_long & (2 * at_most >= least * (self._lengths + len(text))))
        return np.asarray(places[self.likeness(text, places) >= least])
