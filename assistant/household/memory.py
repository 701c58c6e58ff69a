"""What the person has asked Hearout to keep. A change is written whole or not at all."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from assistant.errors import SkillError
from assistant.household.entries import Entry

FILE, MOST_ENTRIES = "memory.json", 5000
_LOCK_WAIT_S = 5
Changes = Mapping[str, Entry | None]  # None removes an entry
_CHANGES = TypeAdapter(dict[str, Entry | None])
T = TypeVar("T")


class _File(BaseModel):
    format: Literal[1]
    entries: dict[str, Entry]


def stamp(path: Path) -> tuple[int, ...] | None:
    """Differs once the file has been written again. None, if there is no file."""
    with suppress(FileNotFoundError, NotADirectoryError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _changed(entries: Mapping[str, Entry], changes: Changes) -> dict[str, Entry]:
    return {key: entry for key, entry in {**entries, **changes}.items() if entry}


class Draft:
    """The entries as they would be, and the changes that would make them so."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries, self._changes = entries, dict[str, Entry | None]()

    def of(self, kind: type[T]) -> dict[str, T]:
        entries = _changed(self._entries, self._changes) if self._changes else self._entries
        return {key: each for key, each in entries.items() if isinstance(each, kind)}

    def fresh(self) -> "Draft":
        """For a rival reading, with none of this one's changes."""
        return Draft(self._entries)

    def put(self, entry: Entry | None, key: str = "") -> None:
        self._changes[key or secrets.token_hex(6)] = entry

    def remove(self, *keys: str) -> None:
        self._changes |= dict.fromkeys(keys)

    @property
    def changes(self) -> str:
        return _CHANGES.dump_json(self._changes).decode() if self._changes else ""

    @property
    def reversal(self) -> str:
        return _CHANGES.dump_json({key: self._entries.get(key) for key in self._changes}).decode()


class Memory:
    """Several processes may share the file."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._known: tuple[object, dict[str, Entry]] = None, {}

    def _read(self) -> dict[str, Entry]:
        try:
            return _File.model_validate_json(self._path.read_bytes()).entries
        except FileNotFoundError:
            return {}
        except (OSError, ValidationError) as error:
            first = error.errors()[0] if isinstance(error, ValidationError) else None
            cause = ": ".join([*map(str, first["loc"]), first["msg"]]) if first else error
            raise SkillError(
                f"{self._path} cannot be read, and is left as it is: {cause}"
            ) from error

    def draft(self, after: str = "") -> Draft:
        """`after` are changes that will be made first."""
        if (now := stamp(self._path)) != self._known[0]:
            self._known = now, self._read()
        entries = self._known[1]
        return Draft(_changed(entries, _CHANGES.validate_json(after)) if after else entries)

    def change(self, changes: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), _LOCK_WAIT_S):
                before = self._read()
                entries = _changed(before, _CHANGES.validate_json(changes))
                if len(entries) > max(MOST_ENTRIES, len(before)) and not _tells(changes):
                    raise SkillError(f"{self._path} is at its limit of {MOST_ENTRIES:,} entries.")
                self._write(_File(format=1, entries=entries))
        except OSError as error:
            raise SkillError(f"{self._path} could not be written: {error}") from error

    def _write(self, content: _File) -> None:
        new = self._path.with_suffix(".new")
        with os.fdopen(os.open(new, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(content.model_dump_json(indent=1, exclude_none=True).encode())
            file.flush()
            os.fsync(file.fileno())
        new.replace(self._path)


def _tells(changes: str) -> bool:
    """A full memory must not keep a reminder from being said."""
    return any(each and each.kind == "telling" for each in _CHANGES.validate_json(changes).values())
