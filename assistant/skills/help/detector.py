"""Tells a call for help, and its kind, from a turn's sense and the letters of its words."""

import functools
import zlib
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import jellyfish
import numpy as np

from assistant import logistic, words
from assistant.dialogue import routing
from assistant.dialogue.second_reader import Consult
from assistant.inference import Floats, softmax
from assistant.words import Words

FILE = "help.npz"
KINDS = (
    "none",
    "fall",
    "medical",
    "fire",
    "gas",
    "dose",
    "intruder",
    "lost",
    "despair",
    "unwell",
    "general",
)
BUCKETS = 1 << 14
# A cry in a long turn would be lost in its meaning as a whole.
_WINDOW = 20
# The router has a class for each harmless look-alike, so its log odds count for this share. It
# knows fewer calls than the networks do. The leaning is added since a miss is the worse fault.
_ROUTE, _BY_ROUTE, _LEANING, _LEAST_CHANCE = "help/call", 0.25, 1.7, 1e-5
# It does not lean for what is surely a question or an errand. Chosen on the tuning conversations.
_IF_A_TASK, _NO_TASK, _LONGEST_WORD = 2.0, ("", "chat", "help"), 40
# Log odds below which the second reader is not asked, its share, and its own leaning. Likewise.
_UNTHINKABLE, _BY_SECOND, _SECONDS_LEANING = -3.5, 0.55, 1.8
_IF_DISPUTED = 1.0  # what the second takes for harmless may be a call, but is not plainly one


def pieces(said: Words) -> list[int]:
    """Words, pairs, runs of letters and sounds, by which a misheard word is like the right one."""
    marked, sounds = [f"<{each}>" for each in said], [*map(jellyfish.metaphone, said)]
    runs = [word[i : i + 4] for word in marked for i in range(len(word) - 3)]
    pairs = (" ".join(pair) for each in (said, sounds) for pair in pairwise(("", *each, "")))
    return sorted({zlib.crc32(e.encode()) % BUCKETS for e in (*marked, *runs, *sounds, *pairs)})


class Detector:
    def __init__(self, folder: Path, sense: Callable[[str], Floats], second: Consult) -> None:
        self._second = second
        with np.load(folder / FILE) as stored:
            weights = {name: stored[name].astype(np.float32) for name in stored.files}
        self._networks = [
            {name: each[number] for name, each in weights.items()}
            for number in range(len(weights["scale"]))
        ]
        self._sense, (classes, self._routes) = sense, routing.shipped(folder)
        self._route = classes.index(_ROUTE)
        self._tasks = np.array([each.partition("/")[0] not in _NO_TASK for each in classes])
        self.judge = functools.lru_cache(maxsize=32)(self._judged)

    def _at_first(self, said: Words) -> tuple[float, Floats]:
        """The log odds of a call, and the chance of each kind."""
        found, sense, scores = pieces(said), self._sense(" ".join(said)), []
        for weights in self._networks:
            letters = weights["pieces"][found].sum(axis=0) * weights["scale"] / np.sqrt(len(found))
            # In doubles, the whole matrix would be converted for each turn.
            row = np.concatenate([sense, letters, [1]], dtype=np.float32)
            hidden = np.maximum(row @ weights["hidden"], 0)
            scores.append(np.append(hidden, 1) @ weights["kinds"])
        kinds = softmax(np.mean(scores, axis=0))
        routed = self._routes.chances(sense)
        both = np.array([1 - kinds[0], routed[self._route]], float)
        both = np.clip(both, _LEAST_CHANCE, 1 - _LEAST_CHANCE)
        leaning = _LEANING - _IF_A_TASK * routed[self._tasks].sum() ** 2
        return np.log(both / (1 - both)) @ [1 - _BY_ROUTE, _BY_ROUTE] + leaning, kinds

    def _weighed(self, said: Words) -> tuple[float, str]:
        odds, kinds = self._at_first(said)
        if odds > _UNTHINKABLE and (opinion := self._second(" ".join(said))):
            other = np.log(opinion.kinds[1:].sum() / opinion.kinds[0]) + _SECONDS_LEANING
            odds, kinds = odds + _BY_SECOND * (other - odds), kinds * opinion.kinds
            odds = min(odds, _IF_DISPUTED) if other < 0 else odds
        return float(logistic.chance(np.array(odds))), KINDS[1 + int(kinds[1:].argmax())]

    def _judged(self, text: str) -> tuple[float, str]:
        """The chance that it is one, on which the bar is a half; and its likeliest kind."""
        said = words.fluent(tuple(e for e in words.split(text) if len(e) <= _LONGEST_WORD))
        if not said:
            return 0.0, KINDS[-1]
        starts = range(0, max(1, len(said) - _WINDOW // 2), _WINDOW // 2)
        return max(self._weighed(said[start : start + _WINDOW]) for start in starts)
