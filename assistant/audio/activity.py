"""Voice activity, by Silero."""

import numpy as np
import onnxruntime

from assistant.audio.samples import Samples
from assistant.clock import SAMPLE_RATE_HZ
from assistant.downloads import Download, from_wheel
from assistant.inference import open_model

_FILE = "silero_vad_16k_op15.onnx"
_SUM = "59892301a48e373121ff29ef512598b4e5ff7ebba1a461e05d490fb3c21b354b"
DOWNLOAD = Download(
    "silero-vad-6.3", 7, from_wheel("silero-vad==6.3", {f"silero_vad/data/{_FILE}": _SUM})
)
_CONTEXT_SAMPLES = 64
# It takes more to start speech than to stay in it.
_START, _START_UNEXPECTED, _STAY = 0.5, 0.8, 0.3
# Clatter and far-off voices reach the first; someone talking to the microphone reaches this.
_CLEAR = 0.93


def open_silero() -> onnxruntime.InferenceSession:
    return open_model(DOWNLOAD.fetch() / _FILE)


class VoiceActivity:
    """Follows one stream of frames."""

    def __init__(self, silero: onnxruntime.InferenceSession) -> None:
        self._silero = silero
        self._memory = np.zeros((2, 1, 128), np.float32)
        self._context: Samples = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._voiced = False
        self.is_clear = False  # of the last frame

    def is_voiced(self, frame: Samples, is_unexpected: bool = False) -> bool:
        """If speech `is_unexpected`, it takes more to start, so that clatter delays no reply."""
        heard = np.concatenate([self._context, frame])[None]
        given = {"input": heard, "state": self._memory, "sr": np.array(SAMPLE_RATE_HZ, np.int64)}
        chance, self._memory = self._silero.run(None, given)
        self._context = frame[-_CONTEXT_SAMPLES:]
        needed = _STAY if self._voiced else _START_UNEXPECTED if is_unexpected else _START
        self._voiced = bool(chance[0, 0] >= needed)
        self.is_clear = bool(chance[0, 0] >= _CLEAR)
        return self._voiced
