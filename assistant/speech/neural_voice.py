"""Piper's voices, which make test speech that sounds more like a person's."""

import re
from pathlib import Path

import numpy as np
import soxr

from assistant.audio.samples import Samples, trimmed
from assistant.clock import SAMPLE_RATE_HZ
from assistant.downloads import Download, from_hub
from assistant.errors import HearoutError

_NAME = re.compile(r"([a-z]{2})_([A-Z]{2})-(\w+)-(\w+)")


class NeuralVoice:
    def __init__(self, name: str) -> None:
        try:
            from piper import PiperVoice, SynthesisConfig
        except ModuleNotFoundError as error:
            raise HearoutError('Piper is not installed. Run: pip install ".[piper]"') from error
        if not (parts := _NAME.fullmatch(name)):
            raise HearoutError(f"{name!r} is not a Piper voice's name, like en_US-john-medium.")
        model = f"{parts[1]}/{parts[1]}_{parts[2]}/{parts[3]}/{parts[4]}/{name}.onnx"

        def fill(folder: Path, scratch: Path) -> None:
            from_hub("rhasspy/piper-voices", [model, f"{model}.json"], folder)

        self._voice = PiperVoice.load(Download(f"piper-{name}", 64, fill).fetch() / model)
        # Without its random noise Piper says a text the same way every time.
        self._manner = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0)

    def render(self, text: str) -> Samples:
        chunks = [each.audio_float_array for each in self._voice.synthesize(text, self._manner)]
        rate_hz = self._voice.config.sample_rate
        return trimmed(soxr.resample(np.concatenate(chunks), rate_hz, SAMPLE_RATE_HZ))
