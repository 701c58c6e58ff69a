"""Ending processes and returning their memory, in the same way on every platform."""

import ctypes
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import psutil


def on_stop(handler: Callable[[int, FrameType | None], object]) -> None:
    """For Ctrl-C, for a request to end, and for the terminal's closing, unless that is ignored."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, handler)


def return_memory() -> None:
    """glibc keeps what the models have freed, some hundreds of megabytes, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def kill_tree(pid: int) -> None:
    """The process, and all that it has started."""
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for each in [*root.children(recursive=True), root]:
            with suppress(psutil.Error):
                each.kill()
