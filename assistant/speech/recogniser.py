"""What a speech recogniser offers."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from assistant.audio.samples import Samples
from assistant.downloads import Download
from assistant.settings import Settings
from assistant.speech import moonshine, vosk_recogniser, whisper_download
from assistant.speech.hypothesis import Hypothesis
from assistant.speech.moonshine import Moonshine
from assistant.speech.vosk_recogniser import Vosk


class Recogniser(Protocol):
    def recognise(self, sound: Samples, expected: Sequence[str] = ()) -> Hypothesis:
        """The words in up to half a minute of speech, which may well be one of `expected`."""


class Stream(Protocol):
    def hear(self, sound: Samples, paused: bool) -> Hypothesis:
        """All the words so far, given the sound since the last call."""


@runtime_checkable
class Streaming(Protocol):
    """A recogniser that need not hear the same sound twice."""

    def stream(self) -> Stream: ...


def recogniser_download(settings: Settings) -> Download | None:
    if settings.recogniser == "vosk":
        return vosk_recogniser.download(settings.vosk_model)
    return whisper_download.BASE if settings.recogniser == "whisper" else moonshine.DOWNLOAD


def open_whisper(download: Download) -> Recogniser:
    download.fetch()  # and with it CTranslate2
    # CTranslate2 is slow to import, so only those who use it wait for it.
    from assistant.speech.whisper import Whisper

    return Whisper(download)


def open_recogniser(name: str, vosk_model: str = "") -> Recogniser:
    if name == "vosk":
        return Vosk(vosk_model)
    return open_whisper(whisper_download.BASE) if name == "whisper" else Moonshine()
