"""What a voice offers."""

from collections.abc import Iterator
from typing import Protocol

from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.speech.neural_voice import NeuralVoice, download
from assistant.speech.voice import Voice


class Speaker(Protocol):
    is_slow: bool  # whether it is worth a thread of its own, and safe on one

    def render(self, text: str, speed: float = 1.0) -> Samples:
        """The whole text, at this multiple of the usual speed."""

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        """The same, in pieces that can play while the next is rendered."""


def voice_download(name: str) -> Download | None:
    piper = name.removeprefix("piper:")
    return download(piper) if piper != name else None


def open_speaker(name: str, words_per_minute: int) -> Speaker:
    piper = name.removeprefix("piper:")
    return NeuralVoice(piper, words_per_minute) if piper != name else Voice(name, words_per_minute)
