"""Weighs the evidence for each candidate against the others', and against "none of these"."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from assistant.logistic import Doubles

FILE = "finding.json"
NONE = "none"  # the log odds that what is sought is not on the list
Features = dict[str, float]


@dataclass(frozen=True)
class Candidate:
    """`traits` says which of the questions in traits.yml it would get a yes or a no to."""

    text: str
    about: str
    is_counted: bool = False  # whether it takes "a" or "an"
    item: str = ""  # its id in the graph
    traits: Mapping[str, bool] = field(default_factory=dict)
    features: Features = field(default_factory=dict)
    chance: float = 0.0


def load(folder: Path) -> dict[str, Features]:
    """The weights for words and for names."""
    return dict(json.loads((folder / FILE).read_bytes()))


def eligible(candidates: Sequence[Candidate], may_be_said: bool) -> list[Candidate]:
    """Without those of an impossible shape, or that the clues themselves name.

    A weight would not do for the latter: "the director of Jaws" is not Jaws, even if nothing
    else fits at all.
    """
    possible = (each for each in candidates if np.isfinite(each.features["shape"]))
    return [each for each in possible if may_be_said or not each.features["said"]]


def ranked(candidates: Sequence[Candidate], weights: Features) -> list[Candidate]:
    """Likeliest first."""
    scores = [sum(weights.get(n, 0) * v for n, v in each.features.items()) for each in candidates]
    odds = np.exp(np.array([*scores, weights[NONE]]) - max([*scores, weights[NONE]]))
    chances = (odds / odds.sum()).tolist()
    found = (
        replace(each, chance=chance) for each, chance in zip(candidates, chances, strict=False)
    )
    return sorted(found, key=lambda each: -each.chance)


def best(scores: Doubles, count: int) -> list[int]:
    """The places of the highest, leaving out any that are ruled out."""
    some = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return [int(each) for each in some[np.argsort(-scores[some])] if np.isfinite(scores[each])]
