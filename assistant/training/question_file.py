"""Reads a user's file of questions: text, CSV, JSON or JSON Lines, compressed or not."""

import csv
import io
import json
import lzma
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from xopen import xopen

from assistant.errors import HearoutError

MAX_CHARACTERS = 200_000_000
MAX_QUESTION_CHARACTERS = 2000
QUESTION_FIELDS = ("question", "utterance", "text", "question_eng")
_COMPRESSED = (".gz", ".bz2", ".xz")

Record = dict[str, Any]


def records(path: Path) -> list[Record]:
    """With field names in lower case. Each line of a plain text file is a `question`."""
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    endings = [each for each in map(str.lower, path.suffixes) if each not in _COMPRESSED]
    try:
        with xopen(path, "rt", encoding="utf-8-sig", threads=0) as file:
            text = file.read(MAX_CHARACTERS + 1)
        if len(text) > MAX_CHARACTERS:
            raise HearoutError(f"{path} is longer than the limit of {MAX_CHARACTERS:,} characters.")
        if "\0" in text:
            raise HearoutError(f"{path} is not UTF-8 text. Save it as UTF-8.")
        rows = list(_parsed(text, endings[-1] if endings else "", path))
    except UnicodeDecodeError as error:
        raise HearoutError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError, csv.Error, lzma.LZMAError, zlib.error) as error:
        raise HearoutError(f"{path} cannot be read: {error}") from error
    if not rows:
        raise HearoutError(f"{path} is empty.")
    if not all(isinstance(row, dict) for row in rows):
        raise HearoutError(f"{path} should hold objects, each with a question.")
    return [{str(name).strip().lower(): value for name, value in row.items()} for row in rows]


def _parsed(text: str, ending: str, path: Path) -> Iterable[Any]:
    lines = text.split("\n")
    if ending in (".csv", ".tsv"):
        # Spreadsheets in many countries save "CSV" with semicolons.
        delimiter = max(",;\t", key=lines[0].count) if ending == ".csv" else "\t"
        text = text.removeprefix(f"sep={delimiter}\n")  # Excel's way of naming it
        rows = csv.DictReader(io.StringIO(text.lstrip("\n")), delimiter=delimiter, strict=True)
        return _whole_rows(rows, path)
    if ending in (".jsonl", ".ndjson"):
        return (_json(line, path, number) for number, line in enumerate(lines) if line.strip())
    if ending == ".json":
        whole = _json(text, path, 0)
        # QALD keeps its list under "questions".
        found = whole.get("questions", [whole]) if isinstance(whole, dict) else whole
        return found if isinstance(found, list) else [found]
    return ({"question": line} for line in lines if line.strip())


def _whole_rows(rows: "csv.DictReader[str]", path: Path) -> Iterator[Record]:
    for row in rows:
        if any(row.pop(None, ())):
            raise HearoutError(f"{path}, line {rows.line_num}: more cells than the heading has.")
        if any(cell and cell.strip() for cell in row.values()):
            yield row


def _json(text: str, path: Path, lines_before: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", "too deep or too long")
        raise HearoutError(f"{path}, line {lines_before + line}: not JSON: {cause}.") from error


def field(rows: list[Record], names: Iterable[str], path: Path) -> list[Any]:
    """Each row's value of the first of these fields that the file has."""
    for name in names:
        if any(name in row for row in rows):
            return [row.get(name) for row in rows]
    raise HearoutError(f"{path} has no field or heading called {' or '.join(names)}.")


def questions(rows: list[Record], path: Path) -> list[str]:
    """Each row's question in English, or "" if it has none."""
    found = []
    for number, value in enumerate(field(rows, QUESTION_FIELDS, path), 1):
        if isinstance(value, list):
            english = (e for e in value if isinstance(e, dict) and e.get("language") == "en")
            value = next(english, {}).get("string")
        found.append(" ".join(value.split()) if isinstance(value, str) else "")
        if len(found[-1]) > MAX_QUESTION_CHARACTERS:
            limit = f"the limit of {MAX_QUESTION_CHARACTERS:,} characters"
            raise HearoutError(f"{path}: question {number} is longer than {limit}.")
    return found
