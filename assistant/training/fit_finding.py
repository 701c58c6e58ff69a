"""Fits the weights by which candidate words and names are ranked: a softmax over each list."""

import json
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from assistant import words
from assistant.finding import ranking, shapes
from assistant.finding.ranking import Candidate, Features
from assistant.knowledge import spelling
from assistant.training import wording

Case = tuple[list[str], tuple[str, ...]]  # the right answers, and the clues so far
Trial = tuple[list[Features], list[bool]]
_RIDGE, _STEPS = 0.3, 25
# Cosines differ by tenths, so their weights must be free to grow.
_SCALES = {"like_all": 10.0, "like_mean": 10.0, "like_best": 10.0, "none": 30.0, "shape": 0.02}
# Few of the clues have a wrong letter or rhyme, so they can do little to change what that costs.
_EXPECTED = {"shape": 1.0}


def cases(sort: str, share: float, chance: random.Random) -> list[Case]:
    """Each description alone, and with one or both of its later clues."""
    written = wording.load(f"{sort}_clues")
    found = [
        (key.split(" | "), tuple(clues[:count]))
        for key, clues in written["clues"].items()
        for count in (1, chance.choice([2, 3]))
    ]
    found += [([key], (text,)) for key, text in written.get("short", {}).items()]
    crosswords = wording.load("name_clues")["crosswords"].items()
    found += [([key], (text,)) for key, text in crosswords if key.islower() == (sort == "word")]
    found = [each for each in found if shapes.read(each[1]).meanings]
    return chance.sample(found, max(1, round(share * len(found))))


def is_right(text: str, answers: Iterable[str]) -> bool:
    """Whatever its plural, article, spaces or way of writing a number."""
    own = spelling.keys(words.split(text))
    return any({*own} & {*spelling.keys(words.split(each))} for each in answers)


def trial(answers: Sequence[str], candidates: Sequence[Candidate]) -> Trial:
    """With "none of these" last."""
    rights = [is_right(each.text, answers) for each in candidates]
    return [*(each.features for each in candidates), {ranking.NONE: 1.0}], [
        *rights,
        not any(rights),
    ]


def fitted(trials: Sequence[Trial]) -> Features:
    """By Newton's method."""
    names = sorted({name for rows, _ in trials for row in rows for name in row})
    scales = np.array([_SCALES.get(name, 1.0) for name in names])
    tables = [scales * [[row.get(name, 0) for name in names] for row in rows] for rows, _ in trials]
    weights = expected = np.array([_EXPECTED.get(name, 0) for name in names]) / scales
    for _ in range(_STEPS):
        slope, curvature = _RIDGE * (weights - expected), _RIDGE * np.eye(len(names))
        for table, (_, rights) in zip(tables, trials, strict=True):
            odds = np.exp(table @ weights - max(table @ weights))
            chances, wanted = odds / odds.sum(), (odds + 1e-30) * rights
            slope += (chances - wanted / wanted.sum()) @ table
            centred = table - chances @ table
            curvature += (centred.T * chances) @ centred
        weights = weights - 0.6 * np.linalg.solve(curvature, slope)
    return dict(zip(names, (weights * scales).round(3).tolist(), strict=True))


def write(of_words: Sequence[Trial], of_names: Sequence[Trial], folder: Path) -> None:
    weights = {"words": fitted(of_words), "names": fitted(of_names)}
    (folder / ranking.FILE).write_text(json.dumps(weights, indent=1), encoding="utf-8")
