"""What servers have replied, on disk: bounded, expiring, and shared between processes."""

import hashlib
import shutil
import sqlite3
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import diskcache

from assistant import places

# The folder's name is the format's version; another release's cache is simply not read.
_FOLDER = "cache-1"
_DAY_S = 86_400
# A reply is kept long after it has expired, to be used when the server is down.
_LASTING_S, _KEPT_S = 30 * _DAY_S, 90 * _DAY_S
# A cache that is damaged, locked or on a full disk only makes Hearout slower.
_UNUSABLE = (OSError, sqlite3.Error, diskcache.Timeout, ValueError, zlib.error)


@dataclass(frozen=True)
class Entry:
    value: Any
    is_fresh: bool


class Cache:
    """Holds one server's replies. Keys are stored as hashes, so no spoken name is written."""

    def __init__(self, folder: Path, server: str, megabytes: int, fresh_s: float) -> None:
        self._server, self._fresh_s = server, fresh_s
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
        with suppress(*_UNUSABLE):
            if self._disk is not None and (stored := self._disk.get(self._hashed(key))):
                fresh_s = max(self._fresh_s, _LASTING_S * lasting)
                return Entry(stored[1], 0 <= time.time() - stored[0] < fresh_s)
        return None

    def put(self, values: Mapping[str, Any]) -> None:
        if self._disk is None:
            return
        with suppress(*_UNUSABLE):
            with self._disk.transact():
                for key, value in values.items():
                    self._disk.set(self._hashed(key), (time.time(), value), _KEPT_S)
            self._disk.cull()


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
