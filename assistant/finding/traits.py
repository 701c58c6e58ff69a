"""Which yes-or-no questions would be true of a candidate."""

import re
from pathlib import Path

from ruamel.yaml import YAML

_TRAITS = YAML(typ="safe").load(Path(__file__).with_name("traits.yml"))


def of_a_word(group: str, field: int) -> dict[str, bool]:
    """By its group in the glossary, if it has one, and else by its field in WordNet."""
    if group:
        return {name: group in each["groups"] for name, each in _TRAITS["words"].items()}
    return {
        name: field in each.get("fields", ())
        for name, each in _TRAITS["words"].items()
        if field not in each.get("unsure", ())
    }


def of_a_name(description: str, is_person: bool) -> dict[str, bool]:
    return {"somebody": is_person} | {
        name: is_person == (sort == "people") and bool(re.search(rf"(?i)\b({said})\b", description))
        for sort in ("people", "things")
        for name, said in _TRAITS[sort].items()
    }
