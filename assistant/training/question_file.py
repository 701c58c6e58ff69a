"""Reads a user's file of questions: text, a table, JSON or JSON Lines, compressed or not."""

import csv
import io
import itertools
import json
import lzma
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from xopen import xopen

from assistant import text_file, yaml_file
from assistant.errors import HearoutError

MAX_CHARACTERS = 200_000_000
_MAX_BYTES = 2 * MAX_CHARACTERS + 2  # as UTF-16
MAX_QUESTION_CHARACTERS = 2000
QUESTION_FIELDS = (
    "question", "utterance", "text", "question_eng", "questions", "utterances", "question_text"
)  # fmt: skip
_COMPRESSED = (".gz", ".bz2", ".xz")
_DELIMITERS, _MOST_ROWS_ABOVE_HEADING = "\t;,|", 20
_STARTS_AS_JSON = re.compile(r'\s*[\[{]\s*["{]')
_NOT_SPACE, _BULLET = re.compile(r"\S"), re.compile(r"^\s*(\d+[.)]\s|\d+\t|[-*•]\s)")
# A spreadsheet puts no space after a delimiter, and a person does, except in 1,000.
_BETWEEN_CELLS = re.compile(r"\t|[,;|](?! |\d{3}\b)")
_AFTER_A_PAUSE, _QUOTED = re.compile("[,;] "), re.compile('"[^"]*"')

Record = dict[str, Any]


def records(path: Path, headings: Sequence[str] = QUESTION_FIELDS) -> list[Record]:
    """With field names in lower case. A table's heading is the row with one of `headings`."""
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    endings = [each for each in map(str.lower, path.suffixes) if each not in _COMPRESSED]
    try:
        with xopen(path, "rb", threads=0) as file:
            content = file.read(_MAX_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise HearoutError(f"{path} cannot be read: {error}") from error
    if len(content) > _MAX_BYTES or len(text := text_file.decoded(content, path)) > MAX_CHARACTERS:
        raise HearoutError(f"{path} is longer than the limit of {MAX_CHARACTERS:,} characters.")
    ending = endings[-1] if endings else ""
    if ending in (".json", ".jsonl", ".ndjson") or _STARTS_AS_JSON.match(text):
        rows = [_record(each, path) for value in _json(text, path) for each in _listed(value)]
    else:
        rows = list(_table(text, headings, ending in (".csv", ".tsv"), path))
    if not rows:
        raise HearoutError(f"{path} is empty.")
    return rows


def _name(heading: object) -> str:
    return yaml_file.key(str(heading).strip(" \t:#"))


def _json(text: str, path: Path) -> Iterator[Any]:
    """One value or many, since JSON and JSON Lines are often given each other's ending."""
    decoder, end = json.JSONDecoder(), 0
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", None) or text.count("\n", 0, start.start()) + 1
            cause = getattr(error, "msg", "too deep or too long")
            raise HearoutError(f"{path}, line {line}: not JSON: {cause}.") from error
        yield value


def _listed(value: Any) -> list[Any]:
    """QALD keeps its list under "questions", and other sets under "data"."""
    for name, inner in value.items() if isinstance(value, dict) else ():
        if _name(name) in ("questions", "data") and isinstance(inner, list):
            return inner
    return value if isinstance(value, list) else [value]


def _record(value: Any, path: Path) -> Record:
    if isinstance(value, str):
        return {"question": value}
    if not isinstance(value, dict):
        raise HearoutError(f"{path} should hold questions, or objects that each have one.")
    return {_name(name): each for name, each in value.items()}


def _heading(text: str, delimiter: str, headings: Sequence[str]) -> tuple[list[str], int]:
    """Its names and its line, if it has one. A title above it may be "Questions" too."""
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    found = list[str](), 0
    with suppress(csv.Error):
        for row in itertools.islice(rows, _MOST_ROWS_ABOVE_HEADING):
            if not set(headings).isdisjoint(names := [_name(cell) for cell in row]):
                found = names, rows.line_num
                if any(names[1:]):
                    break
            elif any(cell.strip().endswith("?") for cell in row):
                break
    return found


def _table(text: str, headings: Sequence[str], is_table: bool, path: Path) -> Iterable[Record]:
    start = text[: csv.field_size_limit()]
    found = {each: _heading(start, each, headings) for each in _DELIMITERS}
    # Spreadsheets in many countries save "CSV" with semicolons, and "text" with tabs.
    delimiter = max(found, key=lambda each: (sum(map(bool, found[each][0])), len(found[each][0])))
    names, above = found[delimiter]
    *top, rest = f"{text}\n".split("\n", above)
    if len(names) > 1:
        is_sentence = not is_table and _AFTER_A_PAUSE.search(top[-1])  # "Question, please"
        return _lines(text, path) if is_sentence else _under(names, rest, delimiter, above, path)
    if not is_table:
        return _lines(rest, path)
    between = _BETWEEN_CELLS.search(_QUOTED.sub("", rest))
    # One column of sentences needs no heading.
    if not names and rest.strip() and (between or " " not in rest):
        raise HearoutError(f"{path} has no field or heading called {headings[0]}.")
    return _under(["question"], rest, between[0] if between else "\t", above, path)


def _under(names: list[str], text: str, delimiter: str, above: int, path: Path) -> Iterator[Record]:
    if twice := [each for each, count in Counter(names).items() if each and count > 1]:
        raise HearoutError(f"{path}, line {above}: two columns are called {twice[0]}.")
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if any(cell.strip() for cell in row[len(names) :]):
                raise csv.Error("more cells than the heading has")
            if any(cell.strip() for cell in row) and [*map(_name, row)] != names:
                yield dict(zip(names, row, strict=False))
    except csv.Error as error:
        raise HearoutError(f"{path}, line {above + rows.line_num}: {error}.") from error


def _lines(text: str, path: Path) -> list[Record]:
    """One question to a line. With columns and no heading, it could be in any of them."""
    lines = [_BULLET.sub("", line).strip() for line in text.split("\n") if line.strip()]
    if lines and 2 * sum("\t" in line for line in lines) >= len(lines):
        raise HearoutError(f"{path} has tabs between columns, but no heading called question.")
    return [{"question": line} for line in lines]


def field(rows: list[Record], names: Sequence[str], path: Path) -> list[Any]:
    """Each row's value of the first of these fields that the file has."""
    for name in names:
        if any(name in row for row in rows):
            return [row.get(name) for row in rows]
    raise HearoutError(f"{path} has no field or heading called {names[0]}.")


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
    if not any(found):
        raise HearoutError(f"{path} has no questions in English: that field is empty in every row.")
    return found
