"""The learned ranker, on ONNX: how likely each candidate is, against none of them being right."""

from pathlib import Path

import numpy as np

from assistant.inference import Floats, open_model, softmax


class Ranker:
    def __init__(self, folder: Path) -> None:
        self._session = open_model(folder / "ranker.onnx")

    def weigh(self, features: Floats) -> list[float]:
        """The weights fall short of 1 by the chance that the right reading is not among them."""
        (scores,) = self._session.run(None, {"features": features})
        return list(softmax(np.append(scores, np.float32(0)))[:-1].tolist())
