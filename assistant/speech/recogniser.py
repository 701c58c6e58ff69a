"""What a speech recogniser offers."""

import atexit
import sys
from typing import Protocol, runtime_checkable

from assistant import jobs
from assistant.audio.samples import Samples
from assistant.errors import HearoutError
from assistant.settings import Settings
from assistant.speech import whisper_download
from assistant.speech.moonshine import Moonshine
from assistant.speech.vosk_recogniser import Vosk


class Recogniser(Protocol):
    def transcribe(self, sound: Samples, expected: str = "") -> str:
        """The words in up to half a minute of speech. Some engines lean towards `expected`."""


class Stream(Protocol):
    def hear(self, sound: Samples, paused: bool) -> str:
        """All the words so far, given the sound since the last call."""


@runtime_checkable
class Streaming(Protocol):
    """A recogniser that need not hear the same sound twice."""

    def stream(self) -> Stream: ...


class Background:
    """A recogniser that loads while the assistant is already listening."""

    def __init__(self, name: str) -> None:
        self._loading = jobs.start(lambda: open_recogniser(name), in_background=True)
        atexit.register(self._loading.exception)  # a program that ends in mid-load would abort

    def transcribe(self, sound: Samples, expected: str = "") -> str:
        return self._loading.result().transcribe(sound, expected)


def open_second_opinion(settings: Settings) -> Recogniser | None:
    """Hearout works without one, so a download that fails is only worth a notice."""
    if settings.second_opinion in ("none", settings.recogniser):
        return None
    try:
        whisper_download.DOWNLOAD.fetch()
    except HearoutError as error:
        print(f"Going on without a second opinion: {error}", file=sys.stderr)
        return None
    return Background(settings.second_opinion)


def open_recogniser(name: str, vosk_model: str = "") -> Recogniser:
    if name == "vosk":
        return Vosk(vosk_model)
    if name == "whisper":
        # CTranslate2 is slow to import, so only those who use it wait for it.
        from assistant.speech.whisper import Whisper

        return Whisper()
    return Moonshine()
