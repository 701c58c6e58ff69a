"""What a voice offers."""

import importlib.util
from collections.abc import Iterator
from typing import Protocol

from assistant.arriving import Arriving
from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.speech.neural_voice import NeuralVoice, download
from assistant.speech.system_voice import SystemVoice

NATURAL = "en_US-ljspeech-medium"
_PIPER = "piper:"


class Speaker(Protocol):
    @property
    def is_slow(self) -> bool:
        """Whether it is worth a thread of its own, and safe on one."""

    def render(self, text: str, speed: float = 1.0) -> Samples:
        """The whole text, at this multiple of the usual speed."""

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        """The same, in pieces that can play while the next is rendered."""


class _Natural:
    """The neural voice, or the system's until that has arrived."""

    def __init__(self, words_per_minute: int, waits: bool) -> None:
        self._system = SystemVoice("default", words_per_minute)
        self._neural = Arriving(
            download(NATURAL), lambda: NeuralVoice(NATURAL, words_per_minute), waits
        )

    @property
    def _present(self) -> Speaker:
        return self._neural.get() or self._system

    @property
    def is_slow(self) -> bool:
        return self._present.is_slow

    def render(self, text: str, speed: float = 1.0) -> Samples:
        return self._present.render(text, speed)

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        return self._present.pieces(text, speed)


def voice_download(name: str) -> Download | None:
    """What it cannot speak without."""
    return download(name.removeprefix(_PIPER)) if name.startswith(_PIPER) else None


def open_speaker(name: str, words_per_minute: int, waits: bool = True) -> Speaker:
    is_natural = name.lower() == "natural"
    if is_natural and importlib.util.find_spec("piper"):
        return _Natural(words_per_minute, waits)
    if name.startswith(_PIPER):
        return NeuralVoice(name.removeprefix(_PIPER), words_per_minute)
    return SystemVoice("default" if is_natural else name, words_per_minute)
