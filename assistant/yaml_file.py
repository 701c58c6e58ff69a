"""Reads a user's YAML file into a checked model, or says what is wrong with it."""

import difflib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent

from assistant.errors import HearoutError

MAX_BYTES = 200_000
MAX_NESTING = 20

Model = TypeVar("Model", bound=BaseModel)


class _KeepingPhoneNumbers(SafeConstructor):
    """As a number, 07700900123 would lose its 0 and +447700900123 its plus."""

    def construct_yaml_int(self, node: Any) -> Any:
        is_dialled = node.value.startswith(("0", "+")) and node.value[1:].isdecimal()
        return node.value if is_dialled else super().construct_yaml_int(node)


_KeepingPhoneNumbers.add_constructor(
    "tag:yaml.org,2002:int", _KeepingPhoneNumbers.construct_yaml_int
)


def read(path: Path, only_text: bool = False) -> dict[str, Any]:
    """With `only_text`, nothing is taken for a number, a date or a truth."""
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise HearoutError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes.")
    content = path.read_bytes()
    try:
        _check_shape(content, path)
        yaml = YAML(typ="base" if only_text else "safe", pure=True)
        yaml.Constructor = yaml.Constructor if only_text else _KeepingPhoneNumbers
        fields = yaml.load(content)
    except (YAMLError, ValueError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise HearoutError(f"{path}{where}: not valid YAML: {problem}.") from error
    if fields is not None and not isinstance(fields, dict):
        raise HearoutError(f"{path} should hold lines of the form `name: value`.")
    return {str(key).lower(): value for key, value in (fields or {}).items()}


def _check_shape(content: bytes, path: Path) -> None:
    depth = aliases = 0
    for event in YAML(typ="safe", pure=True).parse(content):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        aliases += isinstance(event, AliasEvent)
        if depth > MAX_NESTING or aliases > MAX_NESTING:
            raise HearoutError(f"{path} has more than {MAX_NESTING} levels or aliases.")


def check(model: type[Model], fields: dict[str, Any], origin: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        name = " > ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            close = difflib.get_close_matches(name, list(model.model_fields), n=1)
            problem = "unknown key" + (f"; did you mean {close[0]}?" if close else "")
        elif isinstance(first["input"], str | int | float):
            problem += f", not {str(first['input'])[:60]!r}"
        raise HearoutError(": ".join(filter(None, [str(origin), name, problem]))) from error
