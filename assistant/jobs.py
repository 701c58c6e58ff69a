"""Runs slow work beside the listening, or at once where no clock is running."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
_NAME = "hearout job"


def start(work: Callable[[], T], in_background: bool) -> Future[T]:
    """Nothing waits for the thread at exit, so Ctrl-C is not held up by a look-up."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:  # raised again by result(), on the caller's thread
            result.set_exception(error)

    if in_background:
        threading.Thread(target=run, name=_NAME, daemon=True).start()
    else:
        run()
    return result


def are_running() -> bool:
    return any(each.name == _NAME for each in threading.enumerate())
