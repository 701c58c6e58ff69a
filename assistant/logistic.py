"""Ridge logistic regression, small and quick enough to be fitted at start-up."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
Singles = NDArray[np.float32]
_MOST_STEPS = 30
_RATE, _MOMENTUM, _RIDGE, _BIAS, _EVENING = 16.0, 0.95, 6e-6, 0.3, 0.75
_NUDGING_RATE = 0.6


def chance(log_odds: Doubles) -> Doubles:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def fit(rows: Doubles, targets: Doubles, ridge: float, offset: Doubles | float = 0.0) -> Doubles:
    """By Newton's method. With an `offset`, it corrects another model's log odds."""
    weights = np.zeros(rows.shape[1])
    for _ in range(_MOST_STEPS):
        chances = chance(rows @ weights + offset)
        slope = rows.T @ (chances - targets) + ridge * weights
        # A floor under the curvature keeps the steps short.
        curvature = (rows.T * np.maximum(chances * (1 - chances), 0.03)) @ rows
        step = np.linalg.solve(curvature + ridge * np.eye(len(weights)), slope)
        weights -= step
        if np.abs(step).max() < 1e-3:
            break
    return weights


@dataclass(frozen=True, eq=False)
class Classes:
    """A softmax over classes, for rows of length 1. Tuned with benchmarks/routing.py."""

    weights: Singles

    @classmethod
    def fit(
        cls, rows: Singles, classes: NDArray[np.int64], descents: int, start: Singles | None = None
    ) -> Self:
        """By gradient descent with momentum. A small class counts for more than its size.

        Weights that it is given to `start` from are only nudged.
        """
        rows, counts = (
            _with_bias(rows),
            np.bincount(classes, minlength=0 if start is None else start.shape[1]),
        )
        targets, shares = (
            np.eye(len(counts), dtype=np.float32)[classes],
            counts[classes] ** -_EVENING,
        )
        weighed = (rows.T * (shares / shares.sum())).astype(np.float32)
        weights, velocity = np.zeros((2, rows.shape[1], len(counts)), np.float32)
        weights, rate = (weights, _RATE) if start is None else (start, _NUDGING_RATE)
        for _ in range(descents):
            ahead = weights + _MOMENTUM * velocity
            slope = weighed @ (_softmax(rows @ ahead) - targets) + _RIDGE * ahead
            velocity = _MOMENTUM * velocity - rate * slope
            weights = weights + velocity
        return cls(weights)

    @classmethod
    def of(cls, weights: Singles, biases: Singles) -> Self:
        return cls(np.insert(weights, 0, biases / _BIAS, axis=0))

    def chances(self, row: Singles) -> Singles:
        return _softmax(_with_bias(row) @ self.weights)


def _with_bias(rows: Singles) -> Singles:
    return np.insert(rows, 0, _BIAS, axis=-1)


def _softmax(scores: Singles) -> Singles:
    odds = np.exp(scores)
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
