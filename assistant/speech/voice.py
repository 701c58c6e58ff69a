"""The system's voice, through pyttsx3, rendered to samples so that playing can be stopped."""

import contextlib
import functools
import io
import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pyttsx3

from assistant.audio import files
from assistant.audio.samples import Samples
from assistant.errors import HearoutError

_DEADLINE_S = 10.0


@functools.cache
def _engine() -> Any:
    """One for the process, since making a second can crash it."""
    try:
        return pyttsx3.init()
    except (OSError, RuntimeError, ImportError) as error:
        raise HearoutError(
            "There is no voice to speak with. On Debian or Ubuntu: sudo apt install espeak-ng"
        ) from error


class Voice:
    def __init__(self, name: str, words_per_minute: int) -> None:
        self._words_per_minute = words_per_minute
        self._id = None
        if name != "default":
            voices = {
                called.lower(): voice.id
                for voice in _engine().getProperty("voices")
                for called in (voice.id.rpartition("/")[2], voice.name)
            }
            if name.lower() not in voices:
                english = ", ".join(each for each in voices if each.startswith("en-"))
                raise HearoutError(f"There is no voice {name!r}. Try default, {english}.")
            self._id = voices[name.lower()]

    def render(self, text: str) -> Samples:
        engine, finished = _engine(), threading.Event()
        subscription = engine.connect("finished-utterance", lambda **_: finished.set())
        # pyttsx3 prints to standard output, and can return before its file is written.
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            path = Path(folder) / "reply.wav"
            if self._id:
                engine.setProperty("voice", self._id)
            engine.setProperty("rate", self._words_per_minute)
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            finished.wait(_DEADLINE_S)
            engine.disconnect(subscription)
            sound = files.read(path)
        audible = np.flatnonzero(np.abs(sound) > 1e-3)
        return sound[audible[0] : audible[-1] + 1] if len(audible) else sound
