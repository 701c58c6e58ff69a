"""Expands the model-written wordings, and says names and numbers as a recogniser might."""

import random
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import roman
from num2words import num2words
from ruamel.yaml import YAML

from assistant import words
from assistant.understanding.sketch import Role
from assistant.words import Words

_SLOTS = {"A": Role.NAME, "B": Role.OTHER, "K": Role.KIND} | dict.fromkeys("YNL", Role.VALUE)
_SOUND_ALIKES = [
    ("c", "k"), ("k", "c"), ("ph", "f"), ("s", "z"), ("z", "s"), ("t", "d"), ("d", "t"),
    ("b", "p"), ("p", "b"), ("m", "n"), ("n", "m"), ("v", "b"), ("g", "k"), ("h", ""),
    ("i", "ee"), ("y", "i"), ("ie", "y"), ("ll", "l"), ("er", "a"), ("a", "er"), ("u", "oo"),
    ("ou", "o"), ("o", "ow"), ("r", ""), ("j", "h"), ("ch", "sh"), ("w", "v"), ("e", ""),
    *((one, two) for one in "aeiou" for two in "aeiou" if one != two),
]  # fmt: skip


def load(name: str) -> Any:
    return YAML(typ="safe").load(Path(__file__).parent / "wordings" / f"{name}.yml")


def fill(wording: str, slots: Mapping[str, Words]) -> tuple[Words, tuple[Role, ...]]:
    """The words of an expanded wording with its slots filled, and each word's role."""
    spoken: list[str] = []
    roles: list[Role] = []
    for token in wording.replace(" 's", "'s").split():
        if token[0] in _SLOTS:
            filler = slots.get(token) or slots[token[0]]
            if token not in slots and len(token) > 1 and not filler[-1].endswith("s"):
                filler = (*filler[:-1], filler[-1] + "s")
            role = _SLOTS[token[0]]
        else:
            filler, role = words.split(token), Role.PLAIN
        spoken += filler
        roles += [role] * len(filler)
    return tuple(spoken), tuple(roles)


def say_number(number: int, chance: random.Random, year: bool = False) -> Words:
    if chance.random() < 0.6:
        return (str(number),)
    return words.split(num2words(number, to="year" if year else "cardinal"))


def say_name(name: str, chance: random.Random) -> Words:
    """The name with its numerals as they are spoken, more often than not."""
    spoken: list[str] = []
    for position, part in enumerate(re.sub(r"\(.*\)", "", name).split() or [name]):
        if position and re.fullmatch(r"X{0,2}(IX|IV|V?I{0,3})", part) and chance.random() < 0.7:
            number = roman.fromRoman(part)
            part = "the " + num2words(number, to=chance.choice(["ordinal"] * 3 + ["ordinal_num"]))
        elif part.isdecimal() and len(part) < 5:
            part = " ".join(say_number(int(part), chance, year=len(part) == 4))
        spoken += words.split(part)
    return tuple(spoken)


def mishear(name: Words, chance: random.Random) -> Words:
    """The name with a sound or two changed, and perhaps split in the wrong place."""
    text = " ".join(name)
    for _ in range(chance.randint(1, 1 + len(text) // 6)):
        swaps = [(m, new) for old, new in _SOUND_ALIKES for m in re.finditer(old, text)]
        if swaps:
            found, new = chance.choice(swaps)
            text = text[: found.start()] + new + text[found.end() :]
    if len(text) > 5 and chance.random() < 0.3:
        place = chance.randint(2, len(text) - 2)
        text = f"{text[:place]} {text[place:]}"
    return words.split(text) or name
