"""What servers have replied, on disk: bounded, expiring, and shared between processes."""

import hashlib
import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import diskcache
from cachetools import LRUCache

from assistant import places

# The folder's name is the format's version; another release's cache is simply not read.
_FOLDER = "cache-1"
_DAY_S = 86_400
# A reply is kept long after it has expired, to be used when the server is down.
_LASTING_S, _KEPT_S = 30 * _DAY_S, 90 * _DAY_S
_MOST_IN_MEMORY = 32 << 20
# A cache that is damaged, locked or on a full disk only makes Hearout slower.
_UNUSABLE = (OSError, sqlite3.Error, diskcache.Timeout, ValueError, zlib.error)


@dataclass(frozen=True)
class Entry:
    value: Any
    is_fresh: bool


class Cache:
    """Holds one server's replies. Keys are stored as hashes, so no spoken name is written.

    With `or_in_memory`, the latest of what cannot go to disk is kept until the process ends.
    """

    def __init__(
        self, folder: Path, server: str, megabytes: int, fresh_s: float, or_in_memory: bool = False
    ) -> None:
        self._server, self._fresh_s, self._or_in_memory = server, fresh_s, or_in_memory
        self._memory: LRUCache[str, tuple[float, Any]] = LRUCache(_MOST_IN_MEMORY, _size)
        self._lock = threading.Lock()
        self._disk: diskcache.Cache | None = None
        with suppress(*_UNUSABLE):
            if megabytes:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._disk = diskcache.Cache(
                    folder, 2, diskcache.JSONDisk, size_limit=megabytes << 20, cull_limit=0
                )

    def _hashed(self, key: str) -> str:
        return hashlib.sha256(f"{self._server} {key}".encode()).hexdigest()[:32]

    def get(self, key: str, lasting: bool = False) -> Entry | None:
        with self._lock:
            stored = self._memory.get(key)
        if not stored and self._disk is not None:
            with suppress(*_UNUSABLE):
                stored = self._disk.get(self._hashed(key))
        fresh_s = max(self._fresh_s, _LASTING_S * lasting)
        return Entry(stored[1], 0 <= time.time() - stored[0] < fresh_s) if stored else None

    def put(self, values: Mapping[str, Any]) -> None:
        stamped = {key: (time.time(), value) for key, value in values.items()}
        is_written = self._write(stamped)
        with self._lock:
            for key in stamped:
                self._memory.pop(key, None)
            self._memory.update(stamped if self._or_in_memory and not is_written else {})

    def _write(self, stamped: Mapping[str, tuple[float, Any]]) -> bool:
        if self._disk is None:
            return False
        with suppress(*_UNUSABLE):
            with self._disk.transact():
                for key, value in stamped.items():
                    self._disk.set(self._hashed(key), value, _KEPT_S)
            self._disk.cull()
            return True
        return False


def _size(stamped: tuple[float, Any]) -> int:
    return min(len(str(stamped[1])), _MOST_IN_MEMORY)


def folder() -> Path:
    return places.home() / _FOLDER


def clear() -> int:
    """Deletes the cache, and gives its size in bytes."""
    if not folder().exists():
        return 0
    size = sum(each.stat().st_size for each in folder().rglob("*") if each.is_file())
    with suppress(*_UNUSABLE), diskcache.Cache(folder(), 2, diskcache.JSONDisk) as disk:
        disk.clear()  # for a running assistant, which has the file open
    shutil.rmtree(folder())
    return size
