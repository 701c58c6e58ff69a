"""What it takes to choose an item and to speak of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.knowledge import vocabulary
from assistant.knowledge.lookups import ITEMS, Lookup
from assistant.knowledge.query import Item
from assistant.knowledge.source import Row, Term
from assistant.knowledge.values import decode

ENGLISH = 'FILTER(LANG(?v) IN ("en", "mul", ""))'
_NAMING = [
    ("label", f"?item rdfs:label ?v {ENGLISH}"),
    ("sitelinks", "?item wikibase:sitelinks ?v"),
    # Wikidata's RDF dumps, unlike its query service, put the count on the item's page.
    ("sitelinks", "?page schema:about ?item . ?page wikibase:sitelinks ?v"),
]
_WHOLE = [
    *_NAMING,
    ("description", f"?item schema:description ?v {ENGLISH}"),
    ("class", "?item wdt:P31 ?v"),
    ("kind", '?item wdt:P31 ?class . ?class rdfs:label ?v FILTER(LANG(?v) = "en")'),
    ("sex", "?item wdt:P21 ?v"),
    ("ended", "?item wdt:P570|wdt:P576 ?v"),
    ("country", "?item wdt:P17 ?v"),
]


@dataclass(frozen=True)
class Profile:
    """`kinds` are the labels of the classes."""

    label: str | None = None
    description: str | None = None
    sitelinks: int = 0
    classes: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    sex: str | None = None
    ended: bool = False
    country: str | None = None
    is_country: bool = False

    @property
    def is_person(self) -> bool:
        return bool(self.sex or self.classes & vocabulary.PERSON_CLASSES)


def _pattern(fields: Iterable[tuple[str, str]]) -> str:
    # The items stand in each branch, since not every engine would carry them in.
    return " UNION ".join(f'{{ {ITEMS} {each} BIND("{name}" AS ?field) }}' for name, each in fields)


NAMING_PATTERN, _WHOLE_PATTERN = _pattern(_NAMING), _pattern(_WHOLE)


def lookup(item: Item) -> Lookup:
    return Lookup(_WHOLE_PATTERN, item)


def english(terms: list[Term]) -> str | None:
    """Many well-known items have only a label for all languages ("mul")."""
    return min(terms, key=lambda term: (term.type != "en", term.text)).text if terms else None


def read(item: Item, rows: Iterable[Row]) -> Profile:
    cells: dict[str, list[Term]] = defaultdict(list)
    for row in rows:
        cells[row["field"].text].append(row["v"])

    def ids(field: str) -> list[str]:
        return [each.id for each in map(decode, cells[field]) if isinstance(each, Item)]

    # Of several, the country with the oldest id is mostly today's, and a country is its own.
    country = min(ids("country"), key=lambda each: (each != item.id, len(each), each), default=None)
    return Profile(
        label=english(cells["label"]),
        description=english(cells["description"]),
        sitelinks=max((int(n.text) for n in cells["sitelinks"] if n.text.isdecimal()), default=0),
        classes=frozenset(ids("class")),
        kinds=frozenset(each.text for each in cells["kind"]),
        sex=min(ids("sex"), default=None),
        ended=bool(cells["ended"]),
        country=country,
        is_country=country == item.id,
    )
