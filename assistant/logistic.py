"""Ridge logistic regression with an offset, so that it can correct another model's log odds."""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
_MOST_STEPS = 30


def chance(log_odds: Doubles) -> Doubles:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def fit(rows: Doubles, targets: Doubles, ridge: float, offset: Doubles | float = 0.0) -> Doubles:
    """The weights, by Newton's method. A floor under the curvature keeps its steps short."""
    weights = np.zeros(rows.shape[1])
    for _ in range(_MOST_STEPS):
        chances = chance(rows @ weights + offset)
        slope = rows.T @ (chances - targets) + ridge * weights
        curvature = (rows.T * np.maximum(chances * (1 - chances), 0.03)) @ rows
        step = np.linalg.solve(curvature + ridge * np.eye(len(weights)), slope)
        weights -= step
        if np.abs(step).max() < 1e-3:
            break
    return weights
