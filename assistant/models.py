"""Which weights to use: for each part, the user's own if they have it, or else those that ship."""

import logging
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from assistant import places

_TOLD = "told-of-models"


class Part(StrEnum):
    """The files of one part are made together, and do not go with those of another training."""

    PARSER = "parser"
    TAGGER = "tagger"
    MOVES = "moves"
    GIVEN_NAMES = "given names"
    VERIFIER = "verifier"
    FINDING = "finding"
    SECOND = "second reader"


FILES = {
    Part.PARSER: ("encoder.onnx", "labels.json", "tokenizer.json", "ranker.onnx",
                  "words.json", "gate.json"),
    Part.TAGGER: ("router.onnx", "router-tokenizer.json"),
    Part.MOVES: ("moves.onnx", "moves-tokenizer.json", "help.npz", "routes.npz"),
    Part.GIVEN_NAMES: ("given_names.json",),
    Part.VERIFIER: ("lexicon.npz", "verifier.onnx", "operators.onnx"),
    Part.FINDING: ("finding.json",),
    Part.SECOND: ("second.npz",),
}  # fmt: skip


def has(folder: Path, part: Part) -> bool:
    return all((folder / name).is_file() for name in FILES[part])


def folder(part: Part) -> Path:
    own = places.models()
    return own if has(own, part) else places.SHIPPED / "models"


def tell_of_shipped_parts() -> None:
    """Once for each change in which parts the user's own folder lacks."""
    own, told = places.models(), places.home() / _TOLD
    lacking = ", ".join(part for part in Part if folder(part) != own)
    if not lacking or (told.is_file() and told.read_text(encoding="utf-8") == lacking):
        return
    logging.getLogger(__name__).warning(
        "hearout: these parts are not in %s, so they come from the weights that ship: %s."
        " The rest of that folder is used as it is.",
        own,
        lacking,
    )
    with suppress(OSError):  # a home may be read-only
        told.write_text(lacking, encoding="utf-8")
