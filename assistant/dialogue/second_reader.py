"""A second opinion on what a turn is for, from a larger encoder that was never fine-tuned.

By itself it is no better than the reader of moves, but the two seldom make the same mistake.
"""

import functools
import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant import words
from assistant.arriving import Arriving
from assistant.dialogue import mpnet
from assistant.inference import Floats, softmax

FILE = "second.npz"


@dataclass(frozen=True)
class Opinion:
    routes: dict[str, float]  # the chance of each class
    kinds: Floats  # of each kind of call for help, of which the first is none


Consult = Callable[[str], Opinion | None]


def nobody(text: str) -> None:
    """Stands for a second reader that is not wanted."""


class SecondReader:
    def __init__(self, folder: Path) -> None:
        self._encoder = mpnet.Encoder()
        with np.load(folder / FILE) as stored:
            self._classes = stored["classes"].tolist()
            self._hidden, self._last = (stored[e].astype(np.float32) for e in ("hidden", "last"))
        self._opinion = functools.lru_cache(maxsize=256)(self._weighed)

    def _weighed(self, text: str) -> Opinion:
        hidden = np.maximum(self._encoder.encode(text) @ self._hidden[:-1] + self._hidden[-1], 0)
        routes, kinds = np.split(hidden @ self._last[:-1] + self._last[-1], [len(self._classes)])
        chances = dict(zip(self._classes, softmax(routes).tolist(), strict=True))
        return Opinion(chances, softmax(kinds))

    def opinion(self, text: str) -> Opinion:
        return self._opinion(" ".join(words.fluent(words.split(text))))


def _opened(folder: Path) -> SecondReader | None:
    """A damaged download must not stop a call for help from being heard."""
    try:
        return SecondReader(folder)
    except Exception as error:  # the tokenizer's errors share no narrower base
        logging.getLogger(__name__).warning(
            "hearout: going on without the second reader. To fetch it afresh, delete %s. %s",
            mpnet.DOWNLOAD.folder,
            error,
        )
        return None


def consulting(folder: Path, may_download: bool) -> Consult:
    """It has no opinion until its encoder has come, and no reply waits for that."""
    if not (may_download or mpnet.DOWNLOAD.is_ready):
        return nobody
    reader = Arriving(mpnet.DOWNLOAD, functools.partial(_opened, folder), waits=False)
    return lambda text: arrived.opinion(text) if (arrived := reader.get()) else None
