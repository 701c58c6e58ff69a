"""Fetches and prepares models in a process of their own, so that no reply waits for them."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

import psutil

from assistant import places, processes
from assistant.downloads import Download
from assistant.errors import HearoutError

_LOOK_EVERY_S = 0.5


class SetUp:
    """Some downloads, made in order. `progress` is the last line that was shown about them."""

    def __init__(self, downloads: Sequence[Download]) -> None:
        self._downloads, self._lock = downloads, threading.Lock()
        self._watcher: threading.Thread | None = None
        self._failure: str | None = None
        self.progress: str | None = None

    @property
    def is_ready(self) -> bool:
        return all(each.is_ready for each in self._downloads)

    @property
    def is_wanted(self) -> bool:
        """Whether it has been started, though it may have failed."""
        return self._watcher is not None

    def start(self) -> str | None:
        """Unless it is under way. Gives the reason if the last try failed."""
        with self._lock:
            failure, self._failure = self._failure, None
            if not (self.is_ready or (self._watcher and self._watcher.is_alive())):
                self._watcher = threading.Thread(target=self._watch, daemon=True)
                self._watcher.start()
            return failure

    def _watch(self) -> None:
        # -P keeps any package in the current folder from being taken for Hearout's.
        command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
        variables = os.environ | {"HEAROUT_HOME": str(places.home()), "PYTHONUTF8": "1"}
        # In a session of its own, since Ctrl-C is for Hearout, with which the worker then ends.
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=variables,
            start_new_session=True,
        ) as worker:  # fmt: skip
            assert worker.stdin and worker.stdout
            pickle.dump((os.getpid(), self._downloads), worker.stdin)
            worker.stdin.close()
            for line in worker.stdout:
                self.progress = line.decode(errors="replace").strip()
                print(self.progress, file=sys.stderr)
            self._failure = (self.progress or "Set-up was stopped.") if worker.wait() else None


def _end_with(pid: int) -> None:
    """However that process ends."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_LOOK_EVERY_S)
    processes.kill_tree(os.getpid())


def _work() -> None:
    parent, downloads = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    try:
        for each in downloads:
            each.fetch()
    except (HearoutError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    _work()
