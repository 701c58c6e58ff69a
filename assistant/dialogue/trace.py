"""Notes on why a turn went as it did, which are kept only while somebody is asking for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_notes: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(heading: str, text: str) -> None:
    if (notes := _notes.get()) is not None:
        notes.append(f"{heading:<9} {text}")


@contextmanager
def kept() -> Iterator[list[str]]:
    notes: list[str] = []
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)
