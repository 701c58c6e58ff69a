"""What a voice offers."""

import importlib.util
from collections.abc import Iterator
from typing import Protocol

from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.speech.arriving import Arriving
from assistant.speech.neural_voice import NeuralVoice, download
from assistant.speech.voice import Voice

NATURAL = "en_US-ljspeech-medium"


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
        self._system = Voice("default", words_per_minute)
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
    piper = name.removeprefix("piper:")
    return download(piper) if piper != name else None


def open_speaker(name: str, words_per_minute: int, waits: bool = True) -> Speaker:
    if name.lower() == "natural":
        has_piper = importlib.util.find_spec("piper")
        return (
            _Natural(words_per_minute, waits) if has_piper else Voice("default", words_per_minute)
        )
    piper = name.removeprefix("piper:")
    return NeuralVoice(piper, words_per_minute) if piper != name else Voice(name, words_per_minute)
