"""Whether a turn sounds finished, by Smart Turn, which hears its intonation and pace."""

import numpy as np

from assistant import clock
from assistant.audio import mel
from assistant.audio.samples import Samples
from assistant.downloads import Download, from_wheel
from assistant.inference import open_model

_FILE = "smart-turn-v3.2-cpu.onnx"
_SUM = "2bb026316b14a660486a75b1733cd3fbab8c2fd0314dc9af7be49f8cca967e4f"
DOWNLOAD = Download(
    "smart-turn-3.2",
    13,
    from_wheel("pipecat-ai==1.19.0", {f"pipecat/audio/turn/smart_turn/data/{_FILE}": _SUM}),
)
WINDOW_S = 8


class SmartTurn:
    def __init__(self) -> None:
        self._model = open_model(DOWNLOAD.fetch() / _FILE, threads=2, is_full_range=True)

    def chance_of_end(self, sound: Samples) -> float:
        """Of a turn with its pauses, up to a little after its last word."""
        length = clock.samples(WINDOW_S)
        sound = np.pad(sound[-length:], (max(0, length - len(sound)), 0))
        features = mel.whisper_features((sound - sound.mean()) / np.sqrt(sound.var() + 1e-7))
        return float(self._model.run(None, {"input_features": features})[0].item())
