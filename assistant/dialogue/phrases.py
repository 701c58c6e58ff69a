"""Looks up what to say. The dialogue and each skill have a phrases.yml of their own."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


def beside(module: str, name: str) -> Any:
    """A YAML file that ships in a module's folder."""
    return YAML(typ="safe").load(Path(module).with_name(f"{name}.yml"))


class Phrases(dict[str, Any]):
    def say(self, section: str, key: str, **fillers: object) -> str:
        return str(self[section][key]).format(**fillers)


PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
