"""The system's voice, through pyttsx3, rendered to samples so that playing can be stopped."""

import contextlib
import functools
import io
import queue
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyttsx3

from assistant.audio import files
from assistant.audio.samples import Samples, trimmed
from assistant.errors import HearoutError

_DEADLINE_S = 5.0
_ATTEMPTS = 2
_HEADER_BYTES = 44
_ONE_AT_A_TIME = threading.Lock()


@functools.cache
def _engine() -> Any:
    """One for the process, since making a second can crash it."""
    try:
        engine = pyttsx3.init()
    except (OSError, RuntimeError, ImportError) as error:
        raise HearoutError(
            "There is no voice to speak with. On Debian or Ubuntu: sudo apt install espeak-ng"
        ) from error
    if engine.driver_name == "espeak":
        # Each run ends by stopping the driver, which cancels a text that comes hard on the last
        # one, and now and then jams espeak for good. Nothing is ever played here, or stopped.
        engine.proxy._driver.stop = lambda: None
    return engine


class Voice:
    is_slow = False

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

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        yield self.render(text, speed)

    def render(self, text: str, speed: float = 1.0) -> Samples:
        # pyttsx3 prints to standard output.
        with (
            _ONE_AT_A_TIME,
            tempfile.TemporaryDirectory() as folder,
            contextlib.redirect_stdout(io.StringIO()),
        ):
            for attempt in range(_ATTEMPTS):
                if self._save(text, speed, path := Path(folder) / f"{attempt}.wav"):
                    return trimmed(files.read(path))
        raise HearoutError(f"The voice made no sound for {text!r}.")

    def _save(self, text: str, speed: float, path: Path) -> bool:
        engine = _engine()
        outcomes: queue.SimpleQueue[bool] = queue.SimpleQueue()
        listener = engine.connect(
            "finished-utterance", lambda completed, **_: outcomes.put(completed)
        )
        if self._id:
            engine.setProperty("voice", self._id)
        engine.setProperty("rate", round(self._words_per_minute * speed))
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        try:
            # runAndWait can return before the file is written.
            completed = outcomes.get(timeout=_DEADLINE_S) and outcomes.empty()
        except queue.Empty:
            completed = False
        engine.disconnect(listener)
        time.sleep(0.001)  # lets the driver's thread finish its turn before the next text
        return completed and path.is_file() and path.stat().st_size > _HEADER_BYTES
