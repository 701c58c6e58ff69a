"""Countries and large places by name, with their time zones and the numbers to call for help."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from assistant import words
from assistant.dialogue.phrases import beside
from assistant.places import SHIPPED

_FACTS = beside(__file__, "countries")


@dataclass(frozen=True)
class Place:
    name: str
    country: str
    zone: str
    city: str = ""  # the one whose zone that is, if it has others
    zones: tuple[str, ...] = ()


def _key(name: str) -> str:
    return " ".join(words.split(name)).removeprefix("the ")


@functools.cache
def _places() -> dict[str, list[Place]]:
    named: dict[str, list[Place]] = {}
    for line in Path(__file__).with_name("places.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, country, zone, city, *zones = (*line.split("\t"), "")
            place = Place(name, country, zone, city, tuple(filter(None, zones)))
            named.setdefault(_key(name), []).append(place)
    for name, others in _FACTS["names"].items():
        named |= dict.fromkeys(others, named[_key(name)][:1])
    for name, (zone, *others) in _FACTS["zones"].items():
        named |= {other: [Place(name, "", zone)] for other in others}
    return named


def places(name: str) -> list[Place]:
    """Countries first, and then by size. "Perth, Scotland" is looked for within Scotland."""
    said = _key(name).split()
    for end in range(len(said), 0, -1):
        found = _places().get(" ".join(said[:end]), [])
        if found and said[end:]:
            outer = _places().get(" ".join(said[end:]).removeprefix("in "), [])[:1]
            zones = {zone for each in outer for zone in (each.zone, *each.zones)}
            found = [each for each in found if each.zone in zones]
        if found:
            return found
    return []


def country_code(name: str | None) -> str | None:
    """Of a country's name, or of its Wikidata id."""
    if re.fullmatch(r"[Qq]\d+", name or ""):
        facts = "".join(each.read_text("utf-8") for each in SHIPPED.glob("data/starter/*.ttl"))
        found = re.search(rf'(?im)^wd:{name} rdfs:label "([^"]+)"', facts)
        name = found and found[1]
    return next((each.country for each in places(name)), None) if name else None


@functools.cache
def country_name(code: str) -> str:
    return next((each[0].name for each in _places().values() if each[0].country == code), code)


def country_names() -> list[str]:
    return sorted({country_name(each[0].country) for each in _places().values() if each[0].country})


def emergency_number(country: str | None, service: str) -> str | None:
    """`service` is "ambulance", "fire" or "police"."""
    for_any = next((n for n, codes in _FACTS["emergency"].items() if country in codes), None)
    return for_any or dict[str, str](_FACTS["by_service"].get(country, {})).get(service)


def helpline(country: str | None) -> str | None:
    return dict[str | None, str](_FACTS["helplines"]).get(country)
