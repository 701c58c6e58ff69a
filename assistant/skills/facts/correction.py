"""What a user's own labels add to the gate: it moves the scores of questions like theirs."""

import hashlib
import os
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant import logistic, places
from assistant.errors import HearoutError
from assistant.inference import Floats
from assistant.logistic import Doubles

FORMAT = 1
GATE_FILE = "gate.json"
# A label's reach: its effect falls to a third at this cosine distance.
_REACH = 0.15
_STRENGTH, _RIDGE = 6.0, 1.0


def _path() -> Path:
    return places.home() / "correction.npz"


def _fingerprint(models: Path) -> str:
    return hashlib.sha256((models / GATE_FILE).read_bytes()).hexdigest()


def _likeness(meanings: Floats, labelled: Floats) -> Doubles:
    one, two = (
        each / np.linalg.norm(each, axis=-1, keepdims=True) for each in (meanings, labelled)
    )
    return np.asarray(_STRENGTH * np.exp((one @ two.T - 1) / _REACH), np.float64)


@dataclass(frozen=True, eq=False)
class Correction:
    """One vector for each labelled question, and its weight on each of the two scores."""

    meanings: Floats
    weights: Doubles

    @classmethod
    def fit(cls, meanings: Floats, log_odds: Doubles, labels: Doubles) -> "Correction":
        rows = _likeness(meanings, meanings)
        pairs = zip(labels.T, log_odds.T, strict=True)
        weights = [logistic.fit(rows, targets, _RIDGE, offset) for targets, offset in pairs]
        return cls(meanings, np.stack(weights, axis=1))

    def of(self, meaning: Floats) -> Doubles:
        return _likeness(meaning, self.meanings) @ self.weights

    def save(self, models: Path) -> None:
        """Several processes may start at once, and each remake it."""
        scratch, gate = _path().with_suffix(f".{os.getpid()}.npz"), _fingerprint(models)
        try:
            np.savez(
                scratch, format=FORMAT, gate=gate, meanings=self.meanings, weights=self.weights
            )
            scratch.replace(_path())
        finally:
            scratch.unlink(missing_ok=True)

    @staticmethod
    def is_stored() -> bool:
        return _path().exists()

    @staticmethod
    def forget() -> None:
        _path().unlink(missing_ok=True)

    @classmethod
    def load(cls, models: Path) -> "Correction | None":
        """None if there is none, or if it was fitted to other weights than these."""
        if not _path().exists():
            return None
        try:
            with np.load(_path()) as stored:
                fits = (stored["format"], stored["gate"]) == (FORMAT, _fingerprint(models))
                return cls(stored["meanings"], stored["weights"]) if fits else None
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise HearoutError(
                f"{_path()} is damaged. Run `hearout label` to remake it."
            ) from error
