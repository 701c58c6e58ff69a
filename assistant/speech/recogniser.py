"""What a speech recogniser offers."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from assistant.audio.samples import Samples
from assistant.errors import HearoutError
from assistant.settings import Settings
from assistant.speech import whisper_download
from assistant.speech.moonshine import Moonshine


class Recogniser(Protocol):
    def transcribe(self, sound: Samples) -> str:
        """The words in up to half a minute of speech."""


class Background:
    """A recogniser that loads while the assistant is already listening."""

    def __init__(self, name: str) -> None:
        self._loading = ThreadPoolExecutor(1).submit(open_recogniser, name)

    def transcribe(self, sound: Samples) -> str:
        return self._loading.result().transcribe(sound)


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


def open_recogniser(name: str) -> Recogniser:
    if name == "whisper":
        # CTranslate2 is slow to import, so only those who use it wait for it.
        from assistant.speech.whisper import Whisper

        return Whisper()
    return Moonshine()
