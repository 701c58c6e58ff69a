"""When each of an item's statements held, as far as its qualifiers say."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.lookups import ITEMS, Lookup
from assistant.knowledge.query import Item, Relation
from assistant.knowledge.source import Row, Term
from assistant.knowledge.values import Time, Value, decode, today
from assistant.knowledge.vocabulary import short_id

_QUALIFIERS = {"start": "P580", "end": "P582", "at": "P585", "caveat": "P1480"}


@dataclass(frozen=True)
class Spell:
    """One statement. An `end` that is no date says that it is over, and nobody knows since when."""

    value: Value
    start: Value | None = None
    end: Value | None = None
    at: Value | None = None
    caveat: Value | None = None

    @property
    def is_circa(self) -> bool:
        return self.caveat == Item(vocabulary.CIRCA)

    @property
    def is_over(self) -> bool:
        return self.end is not None and not _is_to_come(self.end)

    @property
    def holds_now(self) -> bool:
        return not (self.is_over or _is_to_come(self.start))


def _is_to_come(time: Value | None) -> bool:
    return isinstance(time, Time) and time.day_number > today().day_number


def lookup(item: Item, relation: Relation) -> Lookup:
    p, ps = sparql.path("p", relation), sparql.path("ps", relation)
    stated = f"{ITEMS} ?item {p} ?s . ?s {ps} ?x ."
    asked = {name: f"pq:{each}" for name, each in _QUALIFIERS.items()} | {"rank": "wikibase:rank"}
    # With OPTIONAL here, Virtuoso 7.2 leaves variables out of some rows.
    branches = (f" UNION {{ {stated} ?s {path} ?{name} }}" for name, path in asked.items())
    return Lookup(f"{{ {stated} }}{''.join(branches)}", item)


def read(rows: Iterable[Row]) -> list[Spell]:
    """Without those that are deprecated."""
    statements: dict[Term, Row] = defaultdict(dict)
    for row in rows:
        statements[row["s"]] |= row
    return [
        Spell(decode(row["x"]), *(decode(row[e]) if e in row else None for e in _QUALIFIERS))
        for row in statements.values()
        if not ("rank" in row and short_id(row["rank"].text).endswith("DeprecatedRank"))
    ]
