"""What tells an item from others of its name: where it is, what it is, whose it is, and when."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from assistant import words
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph, Profile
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
_PATHS: dict[str, str] = {
    _WITHIN: "wdt:P131+",
    Facet.COUNTRY: "wdt:P17",
    Facet.WORK: "wdt:P106",
    Facet.KIND: "wdt:P31",
    Facet.WRITER: "wdt:P50",
    Facet.PERFORMER: "wdt:P175",
    Facet.YEAR: "wdt:P577|wdt:P585",
    Facet.DIRECTOR: "wdt:P57",
    Facet.ARTIST: "wdt:P170|wdt:P86",
    Facet.NATION: "wdt:P27|wdt:P495",
    Facet.BORN: "wdt:P569",
    Facet.BIRTHPLACE: "wdt:P19",
    Facet.SEX: "wdt:P21",
}
_DIVISIONS = (Facet.COUNTY, Facet.PROVINCE, Facet.STATE)
_PLACE_NAME = re.compile(r"(?:\b(?:in|of) (?:the )?|, )([A-Z][\w.'-]*(?: [A-Z][\w.'-]*)*)")


def traits(graph: Graph, items: Collection[Item]) -> dict[Item, list[Trait]]:
    """Each item's traits, with the most telling value of a facet first."""
    branches = " UNION ".join(
        f'{{ {sparql.term(item)} {path} ?v BIND("{facet} {index}" AS ?of) }}'
        for index, item in enumerate(items)
        for facet, path in _PATHS.items()
    )
    listed, own = list(items), graph.profiles(items)
    found: dict[Item, list[Trait]] = {item: [] for item in items}
    linked: dict[Item, list[tuple[str, Item]]] = defaultdict(list)
    for row in graph.select(f"SELECT ?of ?v WHERE {{ {branches} }} ORDER BY ?v") if items else ():
        facet, index = row["of"].text.split()
        item, value = listed[int(index)], decode(row["v"])
        if isinstance(value, Time):
            found[item].append(Trait(Facet(facet), str(value.year)))
        elif isinstance(value, Item) and value != item:
            linked[item].append((facet, value))
    for item in items:
        if sum(facet == _WITHIN for facet, _ in linked[item]) < 2 and not own[item].is_person:
            linked[item] += [(_WITHIN, place) for place in _places_described(graph, own[item])]
    profiles = graph.profiles({value for pairs in linked.values() for _, value in pairs})
    for item, pairs in linked.items():
        ranks = {value: _rank(profiles[value], own[item]) for _, value in pairs}
        for facet, value in sorted(pairs, key=lambda pair: ranks[pair[1]]):
            sort = _sort_of_place(graph, value) if facet == _WITHIN else Facet(facet)
            if label := profiles[value].label:
                found[item].append(Trait(sort, label, value))
    return {item: list(dict.fromkeys(each)) for item, each in found.items()}


def _rank(value: Profile, owner: Profile) -> tuple[bool, int, int]:
    """What the description mentions first is what the item is known as."""
    place = (owner.description or "").find(value.label or "?")
    return value.ended, place if place >= 0 else 1000, -value.sitelinks


def _places_described(graph: Graph, profile: Profile) -> list[Item]:
    """A description often names the state where the statements stop at the county."""
    phrases = [words.split(name) for name in _PLACE_NAME.findall(profile.description or "")]
    places = []
    for matches in graph.names.find([each for each in phrases if each], by_ear=0):
        exact = [m.item for m in matches if m.spelling == 1 and m.naming is not Naming.PART]
        known = graph.profiles(exact)
        fitting = [
            item
            for item in exact
            if len({profile.country, known[item].country} - {None}) < 2
            if _sort_of_place(graph, item) in (Facet.COUNTRY, Facet.STATE, Facet.PROVINCE)
        ]
        places += sorted(fitting, key=lambda item: -known[item].sitelinks)[:1]
    return places


def _sort_of_place(graph: Graph, place: Item) -> Facet:
    profile = graph.profiles([place])[place]
    if profile.country == place.id:
        return Facet.COUNTRY
    classes = graph.profiles([Item(each) for each in profile.classes]).values()
    heads = {
        word for each in classes for word in (each.label or "").partition(" of ")[0].split()[-1:]
    }
    return next((facet for facet in _DIVISIONS if facet in heads), Facet.REGION)
