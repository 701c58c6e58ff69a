"""Has pyttsx3 write a text's sound to a file, on each platform as its driver needs."""

import contextlib
import functools
import io
import json
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import pyttsx3

from assistant import jobs
from assistant.errors import HearoutError

_DEADLINE_S, _HELPER_DEADLINE_S = 5.0, 20.0
_ONE_AT_A_TIME = threading.Lock()


def voices() -> dict[str, str]:
    """Each voice's id, by its name and by the end of its id, in lower case."""
    return dict(_call("voices"))


def save(text: str, voice: str | None, words_per_minute: int, path: Path) -> bool:
    """Whether it was said to its end."""
    return bool(_call("save", text, voice, words_per_minute, str(path)))


def _call(job: str, *arguments: object) -> Any:
    """The voices of Windows and macOS work only on a main thread, so a helper lends its own."""
    is_main = threading.current_thread() is threading.main_thread()
    with _ONE_AT_A_TIME:
        if is_main or sys.platform not in ("win32", "darwin"):
            return _run(job, *arguments)
        helper = _helper()
        assert helper.stdin and helper.stdout
        try:
            print(json.dumps([job, *arguments]), file=helper.stdin, flush=True)
            return json.loads(jobs.start(helper.stdout.readline, True).result(_HELPER_DEADLINE_S))
        except (OSError, ValueError) as error:
            helper.kill()
            _helper.cache_clear()
            raise HearoutError("The system's voice has stopped working.") from error


@functools.cache
def _helper() -> subprocess.Popen[str]:
    """It ends when its input is closed, and so with this process."""
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)


def _run(job: str, *arguments: Any) -> Any:
    with contextlib.redirect_stdout(io.StringIO()):  # pyttsx3 prints
        return _voices() if job == "voices" else _save(*arguments)


@functools.cache
def _engine() -> Any:
    """One for the process, since making a second can crash it."""
    try:
        engine = pyttsx3.init()
    except (OSError, RuntimeError, ImportError) as error:
        raise HearoutError(
            f"There is no voice to speak with ({error}). On Debian or Ubuntu:"
            " sudo apt install espeak-ng"
        ) from error
    if engine.driver_name == "espeak":
        # Each run ends by stopping the driver, which cancels a text that comes hard on the last
        # one, and now and then jams espeak for good. Nothing is ever played here, or stopped.
        engine.proxy._driver.stop = lambda: None
    return engine


def _voices() -> dict[str, str]:
    return {
        str(called).lower(): str(voice.id)
        for voice in _engine().getProperty("voices")
        for called in (voice.id.rpartition("/")[2], voice.name)
    }


def _save(text: str, voice: str | None, words_per_minute: int, path: str) -> bool:
    engine = _engine()
    outcomes: queue.SimpleQueue[bool] = queue.SimpleQueue()
    listener = engine.connect("finished-utterance", lambda completed, **_: outcomes.put(completed))
    if engine.driver_name != "espeak":
        # After its first run the engine carries out each command as it is given. The one that
        # ends the run then comes too soon: macOS stops in mid-sentence, and Windows may not return.
        engine.proxy.setBusy(True)
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", words_per_minute)
    engine.save_to_file(text, path)
    engine.runAndWait()
    try:
        # Windows has written the file by now, and never says so. espeak may still be writing.
        is_written = engine.driver_name == "sapi5"
        completed = is_written or (outcomes.get(timeout=_DEADLINE_S) and outcomes.empty())
    except queue.Empty:
        completed = False
    engine.disconnect(listener)
    time.sleep(0.001)  # lets the driver's thread finish its turn before the next text
    return completed


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        for line in sys.stdin:
            print(json.dumps(_run(*json.loads(line))), flush=True)
