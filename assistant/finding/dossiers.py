"""What is known of a person, place or work, as the words that a clue to it might use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.knowledge.graph import Graph
from assistant.knowledge.lookups import ITEMS, Lookup
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item
from assistant.knowledge.values import Time, decode

_SEXES = {"Q6581097": "man", "Q6581072": "woman"}
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


def _path(properties: str) -> str:
    return "|".join(f"wdt:{each}" for each in properties.split())


# Its work, office and nation; whom and what it is known for; and what it made or took part in.
_KINDS = f"?item {_path('P106 P39 P27 P17 P495 P136 P641 P1303')} ?v"
_KNOWN_FOR = _path(
    "P800 P26 P463 P102 P19 P20 P509 P50 P57 P161 P175 P170 P84 P527 P131 P30 P36 P206 P54 P40 P22"
    " P25 P53 P551 P1441 P840 P112 P276"
)
_MADE = f"?v {_path('P161 P50 P57 P175 P170 P86 P84 P61 P112 P527 P463 P36')} ?item"
_PATTERNS = (_KINDS, f"?item {_KNOWN_FOR} ?v", _MADE, f"?item {_path('P569 P570 P577 P571')} ?v")
_MOST_FACTS, _MOST_IF_RATIONED = 30, 8


@dataclass(frozen=True)
class Dossier:
    """One from the dictionary alone has no `item`. `years` are those of its life or making."""

    name: str
    description: str
    is_person: bool
    item: str = ""
    sitelinks: int = 0
    sex: str = ""
    gloss: str = ""  # the dictionary's
    kinds: list[str] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    years: list[int] = field(default_factory=list)

    @property
    def summary(self) -> str:
        known = [self.description, self.gloss, *self.kinds[:3], *self.facts[:6]]
        return f"{self.name}: {', '.join(filter(None, known))}"

    @property
    def whole(self) -> str:
        return ", ".join([self.description, self.gloss, *self.kinds, *self.facts])


def years_in(text: str) -> list[int]:
    return [int(each) for each in _YEAR.findall(text)]


def compile_for(items: Sequence[Item], graph: Graph, named: dict[Item, Profile]) -> list[Dossier]:
    """Of those that have a label. `named` has the labels that are at hand, and gains the rest."""
    profiles, most = graph.profiles(items), _MOST_IF_RATIONED if graph.is_rationed else None
    asked = [Lookup(f"{ITEMS} {pattern} .", item) for item in items for pattern in _PATTERNS]
    values = [[decode(row["v"]) for row in rows[:most]] for rows in graph.lookups.rows(asked)]
    linked = {each for some in values for each in some if isinstance(each, Item)}
    named |= graph.labels([each for each in linked if each not in named])

    def labels(some: Sequence[object]) -> list[str]:
        known = (named[each] for each in some if isinstance(each, Item))
        by_renown = sorted(known, key=lambda each: (-each.sitelinks, each.label or ""))
        return list(dict.fromkeys(each.label for each in by_renown if each.label))[:_MOST_FACTS]

    found = []
    for place, item in enumerate(items):
        kinds, own, made, dates = values[place * len(_PATTERNS) :][: len(_PATTERNS)]
        if (profile := profiles[item]).label:
            years = [each.year for each in dates if isinstance(each, Time)]
            dossier = Dossier(
                profile.label,
                profile.description or "",
                profile.is_person,
                item.id,
                profile.sitelinks,
                _SEXES.get(profile.sex or "", ""),
                kinds=[*sorted(profile.kinds - {"human"}), *labels(kinds)],
                facts=list(dict.fromkeys([*labels(made)[:3], *labels(own), *labels(made)])),
                years=sorted(years or years_in(profile.description or "")),
            )
            found.append(dossier)
    return found
