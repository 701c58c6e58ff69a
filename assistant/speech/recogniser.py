"""What a speech recogniser offers."""

import atexit
import sys
import threading
from concurrent.futures import Future
from typing import Protocol, runtime_checkable

from assistant import jobs
from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.errors import HearoutError
from assistant.set_up import SetUp
from assistant.settings import Settings
from assistant.speech import moonshine, vosk_recogniser, whisper_download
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


class SecondOpinion:
    """Whisper, which is fetched and loaded while the assistant is already listening."""

    def __init__(self, waits: bool) -> None:
        self._set_up, self._lock = SetUp([whisper_download.DOWNLOAD]), threading.Lock()
        self._loading: Future[Recogniser] | None = None
        try:
            whisper_download.DOWNLOAD.fetch() if waits else self._set_up.start()
        except HearoutError as error:
            print(f"Going on without a second opinion: {error}", file=sys.stderr)
        self._load()

    def _load(self) -> Future[Recogniser] | None:
        with self._lock:
            if not self._loading and self._set_up.is_ready:
                self._loading = jobs.start(lambda: open_recogniser("whisper"), in_background=True)
                atexit.register(self._loading.exception)  # to end in mid-load would abort
            return self._loading

    @property
    def is_ready(self) -> bool:
        return self._load() is not None

    def transcribe(self, sound: Samples, expected: str = "") -> str:
        loading = self._load()
        return loading.result().transcribe(sound, expected) if loading else ""


def open_second_opinion(settings: Settings, waits: bool) -> SecondOpinion | None:
    is_wanted = settings.second_opinion not in ("none", settings.recogniser)
    return SecondOpinion(waits) if is_wanted else None


def recogniser_download(settings: Settings) -> Download | None:
    if settings.recogniser == "vosk":
        return vosk_recogniser.download(settings.vosk_model)
    return whisper_download.DOWNLOAD if settings.recogniser == "whisper" else moonshine.DOWNLOAD


def open_recogniser(name: str, vosk_model: str = "") -> Recogniser:
    if name == "vosk":
        return Vosk(vosk_model)
    if name == "whisper":
        # CTranslate2 is slow to import, so only those who use it wait for it.
        from assistant.speech.whisper import Whisper

        return Whisper()
    return Moonshine()
