"""An entity in Wikidata's JSON, as the triples that its query service would hold."""

import calendar
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from convertdate import julian
from pyoxigraph import BlankNode, Literal, NamedNode, Quad

from assistant import words
from assistant.knowledge.values import Precision
from assistant.knowledge.vocabulary import JULIAN_CALENDAR, LANGUAGES, NO_UNIT, PREFIXES, short_id

Entity = dict[str, Any]
Object = NamedNode | BlankNode | Literal

_TIME = re.compile(r"([-+]\d+)-(\d\d)-(\d\d)T.*")
_UNSPOKEN_TYPES = ("external-id", "commonsMedia", "geo-shape", "tabular-data")
_LETTERS = {"item": "Q", "property": "P"}
_WKT = NamedNode("http://www.opengis.net/ont/geosparql#wktLiteral")


def node(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


@dataclass(frozen=True)
class Wanted:
    """Which items to keep. Properties are always kept."""

    least_sitelinks: int = 0
    classes: frozenset[str] = frozenset()

    def __call__(self, entity: Entity) -> bool:
        if entity["id"].startswith("P"):
            return True
        stated = (
            each["mainsnak"].get("datavalue") for each in _part(entity, "claims").get("P31", [])
        )
        return len(_part(entity, "sitelinks")) >= self.least_sitelinks and (
            not self.classes or any(each and _id(each["value"]) in self.classes for each in stated)
        )


def _part(holder: Entity, name: str) -> Entity:
    """Older dumps write an empty mapping as []."""
    return holder.get(name) or {}


def quads(entity: Entity) -> Iterator[Quad]:
    subject = node(f"wd:{entity['id']}")
    for part, predicate in (("labels", "rdfs:label"), ("descriptions", "schema:description"),
                            ("aliases", "skos:altLabel")):  # fmt: skip
        for language in LANGUAGES:
            given = _part(entity, part).get(language, [])
            for each in given if isinstance(given, list) else [given]:
                yield Quad(subject, node(predicate), Literal(each["value"], language=language))
    if "sitelinks" in entity:
        yield Quad(subject, node("wikibase:sitelinks"), Literal(len(entity["sitelinks"])))
    if datatype := entity.get("datatype"):
        kind = "".join(map(words.capitalised, datatype.split("-")))
        yield Quad(subject, node("wikibase:propertyType"), node(f"wikibase:{kind}"))
    for p, statements in _part(entity, "claims").items():
        best = "preferred" if any(each["rank"] == "preferred" for each in statements) else "normal"
        for place, each in enumerate(statements):
            if is_spoken(each):
                stated = node(f"wd:statement/{entity['id']}-{p}-{place}")
                yield from _statement(subject, p, stated, each, each["rank"] == best)


def is_spoken(statement: Entity) -> bool:
    return statement["mainsnak"].get("datatype") not in _UNSPOKEN_TYPES


def _statement(
    subject: NamedNode, p: str, stated: NamedNode, statement: Entity, is_best: bool
) -> Iterator[Quad]:
    yield Quad(subject, node(f"p:{p}"), stated)
    yield Quad(stated, node("wikibase:rank"), node(f"wikibase:{statement['rank'].title()}Rank"))
    main = statement["mainsnak"]
    if main["snaktype"] == "novalue" and is_best:
        yield Quad(subject, node("rdf:type"), node(f"wdno:{p}"))
    qualifiers = (("pq", each) for some in _part(statement, "qualifiers").values() for each in some)
    for prefix, snak in (("ps", main), *qualifiers):
        value, details = _value(snak)
        if value is None:
            continue
        yield Quad(stated, node(f"{prefix}:{snak['property']}"), value)
        if snak is main and is_best:
            yield Quad(subject, node(f"wdt:{p}"), value)
        if details:
            digest = hashlib.sha1(repr(details).encode()).hexdigest()
            full = NamedNode(f"http://www.wikidata.org/value/{digest}")
            yield Quad(stated, node(f"{prefix}v:{snak['property']}"), full)
            yield from (
                Quad(full, node(f"wikibase:{name}"), each) for name, each in details.items()
            )


def _id(value: Entity) -> str:
    return str(value.get("id") or f"{_LETTERS[value['entity-type']]}{value['numeric-id']}")


def _value(snak: Entity) -> tuple[Object | None, dict[str, Object]]:
    """By the value's own type, since some statements in the dumps lack a `datatype`."""
    if snak["snaktype"] != "value":
        return BlankNode() if snak["snaktype"] == "somevalue" else None, {}
    value = snak["datavalue"]["value"]
    match snak["datavalue"]["type"]:
        case "wikibase-entityid":
            return node(f"wd:{_id(value)}"), {}
        case "string":
            return Literal(value), {}
        case "monolingualtext" if value["language"] in LANGUAGES:
            return Literal(value["text"], language=value["language"]), {}
        case "globecoordinate":
            return Literal(f"Point({value['longitude']} {value['latitude']})", datatype=_WKT), {}
        case "quantity":
            amount = Literal(value["amount"].removeprefix("+"), datatype=node("xsd:decimal"))
            unit = node(f"wd:{NO_UNIT if value['unit'] == '1' else short_id(value['unit'])}")
            return amount, {"quantityAmount": amount, "quantityUnit": unit}
        case "time" if time := _time(value):
            precision, model = Literal(int(value["precision"])), NamedNode(value["calendarmodel"])
            return time, {"timeValue": time, "timePrecision": precision, "timeCalendarModel": model}
    return None, {}


def _time(value: Entity) -> Literal | None:
    """As RDF has it: Gregorian, with year 0 for 1 BCE, and 1 for an unknown month or day."""
    if not (parts := _TIME.fullmatch(value["time"])):
        return None
    year, month, day = int(parts[1]), min(max(int(parts[2]), 1), 12), max(int(parts[3]), 1)
    year += year < 0 and value["precision"] >= Precision.YEAR
    if value["precision"] >= Precision.DAY and value["calendarmodel"].endswith(JULIAN_CALENDAR):
        day = min(day, julian.month_length(year, month))
        year, month, day = julian.to_gregorian(year, month, day)
    day = min(day, calendar.monthrange(2000 + year % 400, month)[1])
    text = f"{'-' * (year < 0)}{abs(year):04}-{month:02}-{day:02}T00:00:00Z"
    return Literal(text, datatype=node("xsd:dateTime"))
