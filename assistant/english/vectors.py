"""Finds the nearest of a great many text vectors, at a byte a number."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from assistant.inference import Floats
from assistant.understanding.embedder import WIDTH, Embedder

_SCALE = 400  # the numbers in a vector of length 1 seldom reach 0.3
_SHORTLIST, _AT_ONCE = 3000, 1024


def packed(texts: Sequence[str], embedder: Embedder, most_tokens: int) -> Iterator[bytes]:
    """The texts' vectors, a run of them at a time."""
    for start in range(0, len(texts), _AT_ONCE):
        vectors = embedder.embed_many(texts[start : start + _AT_ONCE], most_tokens)
        yield np.clip(np.rint(vectors * _SCALE), -127, 127).astype(np.int8).tobytes()


class Vectors:
    def __init__(self, content: bytes) -> None:
        self._rows = np.frombuffer(content, np.int8).reshape(-1, WIDTH)
        self._signs = _signs(self._rows)

    def __getitem__(self, places: NDArray[np.intp]) -> Floats:
        return np.asarray(self._rows[places] / np.float32(_SCALE), np.float32)

    def __len__(self) -> int:
        return len(self._rows)

    def cosines(self, vector: Floats) -> Floats:
        """Of all of them."""
        runs = (self._rows[start : start + _AT_ONCE] for start in range(0, len(self), _AT_ONCE))
        return np.concatenate([each @ (vector / _SCALE) for each in runs])

    def nearest(self, vector: Floats, count: int) -> tuple[NDArray[np.intp], Floats]:
        """Their places and cosines, nearest first. Comparing signs alone draws up a shortlist."""
        apart = np.bitwise_count(self._signs ^ _signs(vector[None])).sum(axis=1, dtype=np.uint16)
        listed = np.argsort(apart, kind="stable")[:_SHORTLIST]
        cosines = self[listed] @ vector
        order = np.argsort(-cosines, kind="stable")[:count]
        return listed[order], cosines[order]


def _signs(rows: NDArray[np.int8] | Floats) -> NDArray[np.uint64]:
    return np.packbits(rows > 0, axis=1).view(np.uint64)
