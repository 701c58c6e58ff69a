"""Learns the routes to the skills that ship, and stores the vectors with which to learn others."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from assistant.dialogue import routing
from assistant.dialogue.move_reader import MEANING_WIDTH
from assistant.inference import Floats

_STEPS = 60  # to a unit, in a stored vector: coarse enough to compress well
_DESCENTS = 400
# Only so many of a class are stored, for size and for a quick start with other skills.
_MOST_STORED = {routing.NOBODY: 1500, routing.REMARK: 300, "facts/": 1400}
_USUALLY_STORED = 80


def _some_of(rows: list[tuple[str, Floats]], chance: random.Random) -> list[tuple[str, Floats]]:
    seen, kept = Counter[str](), []
    for name, vector in chance.sample(rows, len(rows)):
        seen[name] += 1
        kept += [(name, vector)] * (seen[name] <= _MOST_STORED.get(name, _USUALLY_STORED))
    return kept


def fit_routes(
    examples: Sequence[tuple[str, str]],
    drawn: Sequence[tuple[str, str]],
    sense: Callable[[str], Floats],
    folder: Path,
    chance: random.Random,
) -> None:
    """From the route and text of each of the skills' `examples`, and of other wordings."""
    texts = list(dict.fromkeys((*examples, *drawn)))
    rows = [(name, sense(text)) for name, text in texts]
    worded = [(n, routing.with_words(v, t)) for (n, v), (_, t) in zip(rows, texts, strict=True)]
    classes, fitted = routing.fit(worded, _DESCENTS)
    rows = rows[: len(examples)] + _some_of(rows[len(examples) :], chance)
    vectors = np.stack([vector[:MEANING_WIDTH] for _, vector in rows])
    np.savez_compressed(
        folder / routing.FILE,
        examples=[f"{name} {text}" for name, text in examples],
        classes=classes,
        weights=fitted.weights.astype(np.float16),
        targets=np.array([classes.index(name) for name, _ in rows], np.uint8),
        vectors=np.round(vectors * _STEPS).clip(-127, 127).astype(np.int8),
    )
