"""Reads a user's YAML file into a checked model, or says what is wrong with it."""

import difflib
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, ScalarEvent

from assistant import text_file
from assistant.errors import HearoutError

MAX_BYTES = 200_000
MAX_NESTING = 20
_IN_CURLY_QUOTES = re.compile("[\u2018\u201c\u201e]([^\u2018\u201c]*)[\u2019\u201d\u201c]")
_NUMBER_SIGN = re.compile(r" +#\d")

Model = TypeVar("Model", bound=BaseModel)


class _KeepingFigures(SafeConstructor):
    """As numbers, 07700900123, +447700900123 and 555.0100 would each lose a part."""

    def construct_yaml_int(self, node: Any) -> Any:
        is_dialled = node.value.startswith(("0", "+")) and node.value[1:].isdecimal()
        return node.value if is_dialled else super().construct_yaml_int(node)

    def construct_yaml_float(self, node: Any) -> Any:
        number = super().construct_yaml_float(node)
        is_changed = re.fullmatch(r"\+?\d+\.\d+", node.value) and str(number) != node.value
        return node.value if is_changed else number


_KeepingFigures.add_constructor("tag:yaml.org,2002:int", _KeepingFigures.construct_yaml_int)
_KeepingFigures.add_constructor("tag:yaml.org,2002:float", _KeepingFigures.construct_yaml_float)


def named(folder: Path, stem: str) -> list[Path]:
    """Its files called `stem`.yml, that one first, or what people and editors make of that name."""
    pattern = re.compile(rf"{stem}\.ya?ml(\.ya?ml|\.txt)?", re.IGNORECASE)
    with suppress(FileNotFoundError, NotADirectoryError):
        found = (each for each in folder.iterdir() if pattern.fullmatch(each.name))
        return sorted(found, key=lambda each: (each.name != f"{stem}.yml", each.name))
    return []


def in_use(folder: Path, stem: str) -> Path:
    """The one of those that is read, or where it would be."""
    return next(iter(named(folder, stem)), folder / f"{stem}.yml")


def key(given: object) -> str:
    """People write `wake_phrase` as "Wake phrase" and "wake-phrase" too."""
    return re.sub(r"[\s-]+", "_", str(given).strip().lower())


def by_key(fields: dict[Any, Any]) -> dict[str, Any]:
    keys = [key(each) for each in fields]
    if len(set(keys)) < len(keys):
        raise ValueError(f"{max(keys, key=keys.count)} is given twice")
    return dict(zip(keys, fields.values(), strict=True))


def _unquoted(value: Any) -> Any:
    """A word processor curls the quotes that are typed round a value."""
    if isinstance(value, dict):
        return {name: _unquoted(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_unquoted(each) for each in value]
    quoted = isinstance(value, str) and _IN_CURLY_QUOTES.fullmatch(value)
    return quoted[1] if quoted else value


def tidied(text: str) -> str:
    """YAML allows no tab after a word and no space but the plain one. Nobody can see either."""
    return re.sub(r"(?<=\S) ?\t[ \t]*", " ", text.replace("\N{NO-BREAK SPACE}", " "))


def read(path: Path, only_text: bool = False) -> dict[str, Any]:
    """With `only_text`, nothing is taken for a number, a date or a truth."""
    text = tidied(text_file.read(path, MAX_BYTES))
    try:
        _check_shape(text, path, only_text)
        yaml = YAML(typ="base" if only_text else "safe", pure=True)
        yaml.Constructor = yaml.Constructor if only_text else _KeepingFigures
        fields = _unquoted(yaml.load(text)) or {}
        if not isinstance(fields, dict):
            raise HearoutError(f"{path} should hold lines of the form `name: value`.")
        return by_key(fields)
    except (YAMLError, ValueError, TypeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise HearoutError(
            f"{path}{where}: not valid YAML: {problem}.{_advice(problem)}"
        ) from error


def _advice(problem: str) -> str:
    if "'\\t'" in problem:
        return " Indent with spaces, not tabs."
    if problem.startswith("mapping values"):
        return " Check its indentation, and put quotes round a value that has a colon in it."
    return ""


def _check_shape(text: str, path: Path, only_text: bool) -> None:
    depth = aliases = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        aliases += isinstance(event, AliasEvent)
        if depth > MAX_NESTING or aliases > MAX_NESTING:
            raise HearoutError(f"{path} has more than {MAX_NESTING} levels or aliases.")
        is_bare = isinstance(event, ScalarEvent) and not event.style
        # To YAML the number sign of an address starts a comment, and the rest would be lost unseen.
        if only_text and is_bare and _NUMBER_SIGN.match(text, event.end_mark.index):
            raise HearoutError(
                f"{path}, line {event.end_mark.line + 1}: # starts a comment."
                " To keep what follows it, put quotes round the whole value."
            )


def check(model: type[Model], fields: dict[str, Any], origin: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        name = " > ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"].startswith("datetime"):
            problem = "should be a date and time such as 2026-03-24 10:15"
        if first["type"] == "missing":
            problem = "is missing"
        elif first["type"] == "extra_forbidden":
            close = difflib.get_close_matches(name, list(model.model_fields), n=1)
            problem = "unknown key" + (f"; did you mean {close[0]}?" if close else "")
        elif isinstance(first["input"], str | int | float):
            problem += f", not {str(first['input'])[:60]!r}"
        raise HearoutError(": ".join(filter(None, [str(origin), name, problem]))) from error
