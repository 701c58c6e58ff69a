"""The system's voice, rendered to samples so that playing can be stopped."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from assistant.audio import files
from assistant.audio.samples import Samples, trimmed
from assistant.errors import HearoutError
from assistant.speech import pyttsx3_driver

_ATTEMPTS = 2
_HEADER_BYTES = 44


def _find(name: str) -> str:
    """The id of the voice that has this name, or of the only one with it in its name."""
    voices = pyttsx3_driver.voices()
    if name.lower() in voices:
        return voices[name.lower()]
    if len(like := {each for called, each in voices.items() if name.lower() in called}) == 1:
        return like.pop()
    english = [each for each in voices if each.startswith("en-")]
    others = [each for each in voices if "\\" not in each and "." not in each]
    raise HearoutError(f"There is no voice {name!r}. Try default, {', '.join(english or others)}.")


class SystemVoice:
    is_slow = False

    def __init__(self, name: str, words_per_minute: int) -> None:
        self._words_per_minute = words_per_minute
        self._id = None if name == "default" else _find(name)

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        yield self.render(text, speed)

    def render(self, text: str, speed: float = 1.0) -> Samples:
        with tempfile.TemporaryDirectory() as folder:
            for attempt in range(_ATTEMPTS):
                path = Path(folder) / f"{attempt}.wav"  # macOS writes AIFF, whatever its name
                is_said = pyttsx3_driver.save(
                    text, self._id, round(self._words_per_minute * speed), path
                )
                if is_said and path.is_file() and path.stat().st_size > _HEADER_BYTES:
                    return trimmed(files.read_rendered(path))
        raise HearoutError(f"The voice made no sound for {text!r}.")
