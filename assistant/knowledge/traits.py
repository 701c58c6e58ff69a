"""What tells an item from others of its name: where it is, what it is, whose it is, and when."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum

from assistant import words
from assistant.knowledge import patterns
from assistant.knowledge.graph import Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Time, decode


class Facet(StrEnum):
    """In the order in which people would use them to tell two things apart."""

    NAME = "name"
    FIELD = "field"
    COUNTRY = "country"
    STATE = "state"
    PROVINCE = "province"
    WORK = "work"
    WRITER = "writer"
    PERFORMER = "performer"
    YEAR = "year"
    DIRECTOR = "director"
    ARTIST = "artist"
    COUNTY = "county"
    REGION = "region"
    KIND = "kind"
    NATION = "nation"
    BORN = "born"
    BIRTHPLACE = "birthplace"
    SEX = "sex"


@dataclass(frozen=True)
class Trait:
    facet: Facet
    label: str
    item: Item | None = None


_WITHIN = "within"
_DIVISIONS = (Facet.COUNTY, Facet.PROVINCE, Facet.STATE)
_PLACE_NAME = re.compile(r"(?:\b(?:in|of) (?:the )?|, )([A-Z][\w.'-]*(?: [A-Z][\w.'-]*)*)")


def traits(
    graph: Graph, items: Collection[Item], is_thorough: bool = True
) -> dict[Item, list[Trait]]:
    """Each item's traits, with the most telling value of a facet first.

    If `is_thorough`, descriptions are read for places too, which takes more requests.
    """
    own = graph.profiles(items)
    if is_thorough:
        graph.read_traits(items)
    found: dict[Item, list[Trait]] = {item: [] for item in items}
    linked: dict[Item, list[tuple[str, Item]]] = defaultdict(list)
    asked = [(item, facet) for item in items for facet in patterns.TRAITS]
    stated = graph.lookups.rows([patterns.trait(*each) for each in asked])
    for (item, facet), rows in zip(asked, stated, strict=True):
        for value in map(decode, sorted({row["v"] for row in rows})):
            if isinstance(value, Time):
                found[item].append(Trait(Facet(facet), str(value.year)))
            elif isinstance(value, Item) and value != item:
                linked[item].append((facet, value))
    placeless = [
        item for item in items if sum(f == _WITHIN for f, _ in linked[item]) < 2 * is_thorough
    ]
    described = _places_described(graph, {i: own[i] for i in placeless if not own[i].is_person})
    for item, place in described:
        linked[item].append((_WITHIN, place))
    profiles = graph.profiles_at_hand({value for pairs in linked.values() for _, value in pairs})
    for item, pairs in linked.items():
        ranks = {value: _rank(value, profiles[value], own[item]) for _, value in pairs}
        for facet, value in sorted(pairs, key=lambda pair: ranks[pair[1]]):
            sort = _sort_of_place(profiles[value]) if facet == _WITHIN else Facet(facet)
            if label := profiles[value].label:
                found[item].append(Trait(sort, label, value))
    return {item: list(dict.fromkeys(each)) for item, each in found.items()}


def _rank(item: Item, value: Profile, owner: Profile) -> tuple[bool, int, bool, int]:
    """What the description mentions first is what the item is known as; then today's country."""
    place = (owner.description or "").find(value.label or "?")
    return value.ended, place if place >= 0 else 1000, item.id != owner.country, -value.sitelinks


def _places_described(graph: Graph, owners: dict[Item, Profile]) -> Iterator[tuple[Item, Item]]:
    """A description often names the state where the statements stop at the county."""
    named = [
        (owner, phrase)
        for owner, profile in owners.items()
        for phrase in map(words.split, _PLACE_NAME.findall(profile.description or ""))
        if phrase
    ]
    exact = [
        [each.item for each in matches if each.spelling == 1 and each.naming is not Naming.PART]
        for matches in graph.names.find([phrase for _, phrase in named], by_ear=0)
    ]
    known = graph.profiles_at_hand({item for items in exact for item in items})
    for (owner, _), items in zip(named, exact, strict=True):
        fitting = [
            item
            for item in items
            if len({owners[owner].country, known[item].country} - {None}) < 2
            if _sort_of_place(known[item]) in (Facet.COUNTRY, Facet.STATE, Facet.PROVINCE)
        ]
        if fitting:
            yield owner, max(fitting, key=lambda item: known[item].sitelinks)


def _sort_of_place(place: Profile) -> Facet:
    if place.is_country:
        return Facet.COUNTRY
    heads = {word for kind in place.kinds for word in kind.partition(" of ")[0].split()[-1:]}
    return next((facet for facet in _DIVISIONS if facet in heads), Facet.REGION)
