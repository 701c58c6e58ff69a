"""Fits the reader's routes to the skills' examples, and stores vectors by which to learn others."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from assistant import logistic
from assistant.dialogue import routing
from assistant.dialogue.move_reader import MEANING_WIDTH
from assistant.dialogue.moves import NO_CONTEXT, Context
from assistant.dialogue.routes import NOBODY, REMARK
from assistant.inference import Floats

_STEPS = 60  # to a unit, in a stored vector: coarse enough to compress well
_DESCENTS = 15
# Only so many of a class are stored, for size and for a quick start with other skills.
_MOST_STORED = {NOBODY: 1500, REMARK: 300, "facts/": 1400}
_USUALLY_STORED = 80


def _some_of(rows: list[tuple[str, Floats]], chance: random.Random) -> list[tuple[str, Floats]]:
    seen, kept = Counter[str](), []
    for name, vector in chance.sample(rows, len(rows)):
        seen[name] += 1
        kept += [(name, vector)] * (seen[name] <= _MOST_STORED.get(name, _USUALLY_STORED))
    return kept


def fit_routes(
    examples: Sequence[tuple[str, str]],
    drawn: Sequence[tuple[str, str, Context]],
    sense: Callable[[str, Context], Floats],
    folder: Path,
    chance: random.Random,
) -> None:
    """From the route and text of each of the skills' `examples`, and of other wordings."""
    texts = list(dict.fromkeys((*((*each, NO_CONTEXT) for each in examples), *drawn)))
    rows = [(name, sense(text, context)) for name, text, context in texts]
    known, old = routing.shipped(folder)
    classes = list(dict.fromkeys([*known, *(name for name, _ in rows)]))
    start = np.pad(old.weights, ((0, 0), (0, len(classes) - len(known))))
    targets = np.array([classes.index(name) for name, _ in rows])
    fitted = logistic.Classes.fit(np.stack([e for _, e in rows]), targets, _DESCENTS, start)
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
