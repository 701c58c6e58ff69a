"""A model that Hearout can work without, and so fetches and loads while it is at work."""

import atexit
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from assistant import jobs
from assistant.downloads import Download
from assistant.errors import HearoutError
from assistant.set_up import SetUp

T = TypeVar("T")


class Arriving(Generic[T]):
    """If it `waits`, the download is made here and now."""

    def __init__(self, download: Download, load: Callable[[], T], waits: bool) -> None:
        self._set_up, self._open, self._lock = SetUp([download]), load, threading.Lock()
        self._loading: Future[T] | None = None
        try:
            download.fetch() if waits else self._set_up.start()
        except HearoutError as error:
            print(f"Going on without {download.name}: {error}", file=sys.stderr)
        atexit.register(self._finish_loading)
        self._load()

    def _load(self) -> Future[T] | None:
        with self._lock:
            if not self._loading and self._set_up.is_ready:
                self._loading = jobs.start(self._open, in_background=True)
            return self._loading

    def _finish_loading(self) -> None:
        """To end in mid-load would abort the process."""
        if self._loading:
            self._loading.exception()

    def get(self) -> T | None:
        """None until it has been downloaded."""
        loading = self._load()
        return loading.result() if loading else None

    def close(self) -> None:
        """Lets go of the model, once nothing else holds this."""
        atexit.unregister(self._finish_loading)
