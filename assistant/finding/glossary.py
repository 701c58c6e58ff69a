"""Everyday words in plain terms, since nobody describes a kettle as a dictionary does."""

from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

FILES = sorted(Path(__file__).with_name("glossaries").glob("*.yml"))


@dataclass(frozen=True)
class Gloss:
    """The usual name comes first. Those of a thing that `is_counted` take "a" or "an"."""

    names: list[str]
    about: str
    group: str
    is_counted: bool


def load() -> list[Gloss]:
    found = []
    for path in FILES:
        for group, entries in YAML(typ="base").load(path).items():
            for key, about in entries.items():
                names = key.removeprefix("a ").removeprefix("an ")
                found.append(Gloss(names.split(" | "), about, group, names != key))
    return found
