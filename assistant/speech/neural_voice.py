"""Piper's voices, which sound more like a person's."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import soxr

from assistant.audio.samples import Samples, silence, trimmed
from assistant.clock import SAMPLE_RATE_HZ
from assistant.downloads import Download, from_hub
from assistant.errors import HearoutError, needs_extra

_VOICES = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
_NAME = re.compile(r"([a-z]{2})_([A-Z]{2})-(\w+)-(\w+)")
# Not after an initial, as in "George W. Bush".
_BETWEEN_CLAUSES = re.compile(r"(?<=\w{3}[,:.?]) ")
_NATURAL_WORDS_PER_MINUTE = 155
_BREATH_S = 0.15


def _file(name: str) -> str:
    if not (parts := _NAME.fullmatch(name)):
        raise HearoutError(f"{name!r} is not a Piper voice's name, like en_US-john-medium.")
    return f"{parts[1]}/{parts[1]}_{parts[2]}/{parts[3]}/{parts[4]}/{name}.onnx"


def _fill(model: str, folder: Path, scratch: Path) -> None:
    from_hub(*_VOICES, [model, f"{model}.json"], folder)


def download(name: str) -> Download:
    return Download(f"piper-{name}", 64, functools.partial(_fill, _file(name)))


class NeuralVoice:
    is_slow = True

    def __init__(
        self,
        name: str,
        words_per_minute: int = _NATURAL_WORDS_PER_MINUTE,
        with_alignments: bool = False,
    ) -> None:
        with needs_extra("This voice", "piper"):
            from piper import PiperVoice, SynthesisConfig
        path = download(name).fetch() / _file(name)
        self.piper = PiperVoice.load(path, include_alignments=with_alignments)
        self._pace = words_per_minute / _NATURAL_WORDS_PER_MINUTE
        # Without its random noise Piper says a text the same way every time.
        self.manner = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0)

    def render(self, text: str, speed: float = 1.0) -> Samples:
        manner = replace(self.manner, length_scale=1 / (self._pace * speed))
        chunks = [each.audio_float_array for each in self.piper.synthesize(text, manner)]
        rate_hz = self.piper.config.sample_rate
        return trimmed(
            soxr.resample(np.concatenate([silence(0), *chunks]), rate_hz, SAMPLE_RATE_HZ)
        )

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        """A clause at a time, each after the breath that a reader would take."""
        for index, clause in enumerate(_BETWEEN_CLAUSES.split(text)):
            yield np.concatenate([silence(_BREATH_S * bool(index)), self.render(clause, speed)])
