"""What a speech recogniser offers."""

from typing import Protocol

from assistant.audio.samples import Samples


class Recogniser(Protocol):
    def transcribe(self, sound: Samples) -> str:
        """The words in up to half a minute of speech."""


def open_recogniser(name: str) -> Recogniser:
    if name == "whisper":
        # CTranslate2 is slow to import, so only those who use it wait for it.
        from assistant.speech.whisper import Whisper

        return Whisper()
    from assistant.speech.moonshine import Moonshine

    return Moonshine()
