"""Changes a user's YAML file. The rest of it keeps its comments, its order and its spelling."""

import difflib
import io
import os
import re
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from assistant import text_file, yaml_file
from assistant.errors import HearoutError

_LOCK_WAIT_S, _NEVER_FOLDED = 5, 1 << 20
# Text that would be read back as a number, a date, a truth or nothing.
_NOT_TEXT = re.compile(r"[^a-z].*|true|false|null|", re.IGNORECASE | re.DOTALL)


class _AsTyped(VersionedResolver):
    """Every value is text, so that +447700900123 is written back as it was read."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        is_typed = kind is ScalarNode and value not in ("", "<<")
        return super().resolve(kind, value, (False, False) if is_typed else implicit)


def _written(value: Any) -> Any:
    match value:
        case None | bool():
            return {None: "null", True: "true", False: "false"}[value]
        case str():
            return DoubleQuotedScalarString(value) if _NOT_TEXT.fullmatch(value) else value
        case Mapping():
            return {key: _written(each) for key, each in value.items()}
        case list() | tuple():
            return [*map(_written, value)]
    return str(value)


def _merged(node: Any, old: Any, new: Any) -> Any:
    """`old` is what `node` was taken to mean. Only what differs from that is written again."""
    if old == new:
        return node
    if isinstance(node, dict) and isinstance(old, Mapping) and isinstance(new, Mapping):
        keys = {yaml_file.key(key): key for key in node}
        for name in old.keys() - new.keys():
            node.pop(keys.get(name), None)
        for name, value in new.items():
            key = keys.get(name, name)
            is_known = key in node and name in old
            node[key] = _merged(node[key], old[name], value) if is_known else _written(value)
        return node
    if all(isinstance(each, list) for each in (node, old, new)) and len(node) == len(old):
        edits = difflib.SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)]).get_opcodes()
        for _, start, end, new_start, new_end in reversed(edits):
            kept = min(end - start, new_end - new_start)
            for place in reversed(range(start + kept, end)):
                del node[place]
            for step, value in enumerate(new[new_start:new_end]):
                if step < kept:
                    node[start + step] = _merged(node[start + step], old[start + step], value)
                else:
                    node.insert(start + step, _written(value))
        return node
    return _written(new)


def _changed(text: str, fields: Mapping[str, Any], old: Mapping[str, Any]) -> str:
    yaml, written = YAML(), io.StringIO()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AsTyped, True, _NEVER_FOLDED
    yaml.indent(mapping=2, sequence=4, offset=2)
    # The library would drop the comments before a "---", and those of a file with nothing else.
    lead = re.match(r"(?:[ \t]*(?:#.*)?\n|---[ \t]*(?:#.*)?\n)*", text := f"{text.rstrip()}\n")
    assert lead
    node = yaml.load(text[lead.end() :]) or CommentedMap()
    yaml.dump(_merged(node, old, fields), written)
    return lead[0].lstrip("\n") + written.getvalue()


def change(
    path: Path,
    fields: Mapping[str, Any],
    check: Callable[[Path], object],
    old: Mapping[str, Any] | None = None,
) -> None:
    """Sets `fields`, and removes what `old` has besides. It is written whole or not at all.

    `check` reads the new file before that takes the old one's place, and may raise.
    """
    path = path.resolve()
    partial = path.with_name(f"{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f"{path.name}.lock"), _LOCK_WAIT_S):
            if exists := path.exists():
                yaml_file.read(path)
            before = path.read_bytes() if exists else b""
            text = _changed(yaml_file.tidied(text_file.decoded(before, path)), fields, old or {})
            content = text.replace("\n", "\r\n" if b"\r" in before else "\n").encode()
            try:
                partial.touch(0o600)
                with partial.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                check(partial)
                if exists:
                    shutil.copymode(path, partial)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
    except (OSError, YAMLError) as error:
        raise HearoutError(f"{path} could not be written: {error}") from error
