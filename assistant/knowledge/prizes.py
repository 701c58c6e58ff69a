"""A prize's winners, by its field and year."""

from collections import defaultdict
from collections.abc import Iterable

from assistant.errors import QueryServiceError
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.knowledge.lookups import ITEMS, Lookup
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.source import Row
from assistant.knowledge.values import Time, Value, decode

RECEIVED_BY, WON_BY = Relation("P166", inverse=True), Relation("P1346")
# subclass of, instance of, part of, edition of
_NARROWER = tuple(Relation(p, inverse=True) for p in ("P279", "P31", "P361", "P3450"))
_HAS_PART = Relation("P527")
_MOST_PARTS, _MOST_WINNERS = 40, 1000


def winnings(graph: Graph, prize: Item) -> dict[Link, frozenset[Value]]:
    """Each time that the prize or a part of it was won, as the link that asks who won."""
    try:
        dated_by, listed = RECEIVED_BY, _from_the_winners(graph, prize)
    except QueryServiceError:
        dated_by, listed = WON_BY, _from_the_prize(graph, prize)
    found: dict[Link, set[Value]] = defaultdict(set)
    for won, row in ((won, row) for won, rows in listed.items() for row in rows):
        when = "when" in row and decode(row["when"])
        link = Link(dated_by, won, when.year) if isinstance(when, Time) else Link(WON_BY, won)
        found[link].add(decode(row["x"]))
    dated = {link.anchor for link in found if link.when}
    return {
        link: frozenset(winners)
        for link, winners in found.items()
        if link.when or link.anchor not in dated
    }


def _with_parts(prize: Item, parts: Iterable[Value]) -> list[Item]:
    others = {each for each in parts if isinstance(each, Item)} - {prize}
    return [prize, *sorted(others, key=lambda part: part.id)[:_MOST_PARTS]]


def _from_the_winners(graph: Graph, prize: Item) -> dict[Item, list[Row]]:
    asked = (sparql.answers(Query((Link(each, prize),)), _MOST_PARTS) for each in _NARROWER)
    narrower = (decode(row["x"]) for rows in graph.links_in([*map(Lookup, asked)]) for row in rows)
    prizes = _with_parts(prize, narrower)
    return dict(zip(prizes, graph.links_in([*map(_winners, prizes)]), strict=True))


def _from_the_prize(graph: Graph, prize: Item) -> dict[Item, list[Row]]:
    """Its own page, and those of its parts, often list the winners too."""
    prizes = _with_parts(prize, graph.sample([Query((Link(_HAS_PART, prize),))])[0])
    graph.profiles(prizes)
    stated = f"{ITEMS} ?item p:P1346 ?s . ?s ps:P1346 ?x OPTIONAL {{ ?s pq:P585 ?when }}"
    return dict(zip(prizes, graph.lookups.rows([Lookup(stated, p) for p in prizes]), strict=True))


def _winners(prize: Item) -> Lookup:
    stated = f"?s ps:P166 {sparql.term(prize)} . ?s pq:P585 ?when . ?x p:P166 ?s"
    dated = sparql.at_most(stated, _MOST_WINNERS)
    return Lookup(f"{{ {dated} }} UNION {{ {sparql.term(prize)} wdt:P1346 ?x }}")
