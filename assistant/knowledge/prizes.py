"""A prize's winners, by its field and year."""

from collections import defaultdict

from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.knowledge.lookups import Lookup
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.values import Time, Value, decode

RECEIVED_BY, WON_BY = Relation("P166", inverse=True), Relation("P1346")
# subclass of, instance of, part of, edition of
_NARROWER = tuple(Relation(p, inverse=True) for p in ("P279", "P31", "P361", "P3450"))
_MOST_PARTS, _MOST_WINNERS = 40, 1000


def winnings(graph: Graph, prize: Item) -> dict[Link, frozenset[Value]]:
    """Each time that the prize or a part of it was won, as the link that asks who won."""
    narrower = graph.sample([Query((Link(each, prize),)) for each in _NARROWER], _MOST_PARTS)
    parts = {part for found in narrower for part in found if isinstance(part, Item)}
    prizes = [prize, *sorted(parts - {prize}, key=lambda part: part.id)[:_MOST_PARTS]]
    found: dict[Link, set[Value]] = defaultdict(set)
    listed = graph.lookups.rows([*map(_winners, prizes)])
    for won, row in ((won, r) for won, rows in zip(prizes, listed, strict=True) for r in rows):
        when = "when" in row and decode(row["when"])
        link = Link(RECEIVED_BY, won, when.year) if isinstance(when, Time) else Link(WON_BY, won)
        found[link].add(decode(row["x"]))
    dated = {link.anchor for link in found if link.when}
    return {
        link: frozenset(winners)
        for link, winners in found.items()
        if link.when or link.anchor not in dated
    }


def _winners(prize: Item) -> Lookup:
    stated = sparql.at_most(f"?s ps:P166 {sparql.term(prize)} .", _MOST_WINNERS)
    dated = f"{stated} ?s pq:P585 ?when . ?x p:P166 ?s"
    return Lookup(f"{{ {dated} }} UNION {{ {sparql.term(prize)} wdt:P1346 ?x }}")
