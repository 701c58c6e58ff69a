"""The user's own labels, kept a line each as they are given, so that none is ever lost."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from assistant import places, text_file, words
from assistant.errors import HearoutError
from assistant.words import Words

MAX_LABELS, _MAX_BYTES = 3000, 50_000_000


class Label(BaseModel):
    format: Literal[1] = 1
    question: str
    intelligible: bool
    needs_clarification: bool


def path() -> Path:
    return places.home() / "labels.jsonl"


def _text() -> str:
    return text_file.read(path(), _MAX_BYTES) if path().exists() else ""


def load() -> dict[Words, Label]:
    """By the question's words; of two labels for one question the later holds."""
    labels = {}
    for number, line in enumerate(_text().split("\n"), 1):
        try:
            label = Label.model_validate_json(line) if line.strip() else None
        except ValidationError as error:
            first = error.errors()[0]
            problem = ": ".join([*map(str, first["loc"]), first["msg"]])
            raise HearoutError(f"{path()}, line {number}: {problem}. Mend or delete it.") from error
        if label and (spoken := words.split(label.question)):
            labels[spoken] = label
    if len(labels) > MAX_LABELS:
        raise HearoutError(f"{path()} has more than the limit of {MAX_LABELS:,} labels.")
    return labels


def add(label: Label) -> None:
    path().parent.mkdir(parents=True, exist_ok=True)
    # An editor may have saved it in another encoding, to which UTF-8 cannot be added.
    if (content := _text().encode()) and content != path().read_bytes():
        (new := path().with_suffix(".new")).write_bytes(content)
        new.replace(path())
    with path().open("ab+", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        start = b"" if file.read(1) in (b"", b"\n") else b"\n"
        line = start + label.model_dump_json().encode() + b"\n"
        if file.write(line) < len(line):
            file.truncate(size)
            raise HearoutError(f"{path()} could not be written. Is the disk full?")
        os.fsync(file.fileno())
