"""The fewest words that mark one rival out: "Springfield in Ohio", "the 1997 one"."""

import re
from dataclasses import dataclass

from assistant import words
from assistant.knowledge import spelling
from assistant.knowledge.query import Item
from assistant.knowledge.traits import Facet, Trait
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.skills.facts.rivals import Rival, Rivals

_FACETS = PHRASES["clarify"]["facets"]
_LONGEST_DESCRIPTION = 10


@dataclass(frozen=True)
class Tag:
    """`full` has the name in it and `short` has not. `item` is the trait's value, if an item."""

    full: str
    short: str
    item: Item | None = None


class Tags:
    def __init__(self, rivals: Rivals) -> None:
        self._rivals, self._namer = rivals, Namer(rivals.graph, ())

    def _traits(self, rival: Rival, facet: Facet) -> list[Trait]:
        return [each for each in self._rivals.traits[rival.key] if each.facet is facet]

    def value(self, rival: Rival, facet: Facet) -> str | None:
        return next((each.label for each in self._traits(rival, facet)), None)

    def _is_as_said(self, label: str) -> bool:
        said = words.split(self._rivals.name)
        return bool(said) and spelling.key(words.split(label)) in spelling.keys(said)

    def question(self, facet: Facet, among: list[Rival]) -> str:
        key = "ask"
        if self._rivals.of_prize:
            has_categories = " for " in self._rivals.label(among[0])
            key = "ask_category" if facet is Facet.FIELD and has_categories else "ask_prize"
        return str(_FACETS[facet][key])

    def tag(self, rival: Rival, among: list[Rival]) -> Tag | None:
        """By the first trait that none of the others has; best, one that all have a value for."""
        others, name = (
            [each for each in among if each.key != rival.key],
            self._namer.name(rival.item),
        )
        if self._rivals.of_prize:
            both = phrase("answer", "year", what=name, year=rival.year) if rival.year else name
            return Tag(both, both)
        label = self._rivals.label(rival).lower()
        others = [each for each in others if self._rivals.label(each).lower() == label]
        found: list[tuple[bool, int, Trait]] = []
        for facet in (each for each in Facet if "full" in _FACETS.get(each, ())):
            theirs = [{each.label for each in self._traits(other, facet)} for other in others]
            for trait in self._traits(rival, facet)[:3]:
                if facet is Facet.NAME and self._is_as_said(trait.label):
                    continue  # it is only what the asker said
                if not any(trait.label in labels for labels in theirs):
                    found.append((not all(theirs), len(found), trait))
        if found:
            trait = min(found)[2]
            value = self._namer.name(trait.item) if trait.item else trait.label
            if trait.facet is Facet.YEAR:
                name = re.sub(r"(?i)^the ", "", name)
            fillers = {"name": name, "value": value, "bare": trait.label}
            full, short = (_FACETS[trait.facet][key].format(**fillers) for key in ("full", "short"))
            return Tag(full, short, trait.item)
        description = self._namer.description(rival.item)
        is_own = description not in (self._namer.description(each.item) for each in others)
        if description and is_own and len(description.split()) <= _LONGEST_DESCRIPTION:
            return Tag(phrase("clarify", "described", name=name, what=description), description)
        return None
