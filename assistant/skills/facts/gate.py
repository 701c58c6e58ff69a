"""Two calibrated scores for a final: is it intelligible, and do its words need clarifying."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant import logistic
from assistant.logistic import Doubles
from assistant.skills.facts.confidence import worth
from assistant.skills.facts.correction import GATE_FILE, Correction
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Act, Gap, Role

_UNSOCIABLE = (Act.QUESTION, Act.PHRASE, Act.REQUEST, Act.NONSENSE)
# Bad form takes this much off at most, so it ranks a question lower but never alone rejects it.
_CLUMSINESS = 0.35


@dataclass(frozen=True)
class Scores:
    intelligible: float
    unclear: float


def _odds(chance: float) -> float:
    """Log odds, scaled to lie mostly within 1 of 0."""
    return math.log((chance + 1e-3) / (1 - chance + 1e-3)) / 4


def _with_products(signs: list[float]) -> Doubles:
    """One sign changes what another means: bad grammar matters less if the graph answers."""
    row = np.array([1.0, *signs])
    return np.asarray(np.outer(row, row)[np.triu_indices(len(row))])


def features(understanding: Understanding) -> tuple[Doubles, Doubles]:
    """What each of the two scores is made from."""
    hearing, best = understanding.hearing, understanding.readings[:1]
    heads, acts = hearing.beliefs.heads, hearing.beliefs.heads["act"]
    named = any(each.is_exact for reading in best for each in reading.mentions)
    answered = any(reading.answers for reading in best)
    sense = [
        _odds(heads["formed"]["yes"]),
        _odds(acts[Act.NONSENSE]),
        acts[Act.PHRASE],
        acts[Act.REQUEST],
        1 - sum(acts[act] for act in _UNSOCIABLE),
        1 - hearing.complete,
        float(hearing.beliefs.relation_chances["first"].max()),
        float(hearing.beliefs.role(Role.NAME).max(initial=0)),
        max(worth(understanding), understanding.coverage * answered * named),
        named,
        math.log(len(hearing.words) or 1) / 2,
    ]
    clarity = [
        _odds(heads["unclear"]["yes"]),
        hearing.gap is Gap.UNSPOKEN,
        any(each.from_focus for reading in best for each in reading.mentions) and answered,
        1 - hearing.complete,
    ]
    return _with_products(sense), _with_products(clarity)


class Gate:
    """`correction` is what `hearout label` has learned from the user's own labels."""

    def __init__(self, folder: Path, correction: Correction | None = None) -> None:
        stored = json.loads((folder / GATE_FILE).read_bytes())
        self._weights = [np.array(stored[name]) for name in ("intelligible", "unclear")]
        self._correction = correction

    def log_odds(self, understanding: Understanding) -> Doubles:
        """Of both scores, before any correction."""
        pairs = zip(features(understanding), self._weights, strict=True)
        sense, unclear = (row @ weights for row, weights in pairs)
        formed = understanding.hearing.beliefs.heads["formed"]["yes"]
        chance = float(
            np.clip(logistic.chance(sense) * (1 - _CLUMSINESS * (1 - formed)), 1e-4, 1 - 1e-4)
        )
        return np.array([math.log(chance / (1 - chance)), unclear])

    def scores(self, understanding: Understanding) -> Scores:
        if not understanding.hearing.words:
            return Scores(0.0, 0.0)
        odds = self.log_odds(understanding)
        if self._correction:
            odds += self._correction.of(understanding.hearing.beliefs.meaning)
        return Scores(*logistic.chance(odds).tolist())
