"""Orders a query's conditions so that it starts from the fewest things."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.knowledge import patterns, sparql
from assistant.knowledge.lookups import Lookup, Lookups
from assistant.knowledge.query import Item, Link, Query

# Climbing a class hierarchy costs about this many plain look-ups.
_CLASS_TEST_COST = 8
_FEW = 100


class Planner:
    """Nothing is counted past `most_tested`, since a query that must test more is given up."""

    def __init__(self, lookups: Lookups, most_tested: int) -> None:
        self._lookups, self._too_many = lookups, most_tested + 1

    def is_narrow(self, query: Query) -> bool:
        """Whether it can be planned without counting anything."""
        start = _start(query)
        return not start or (bool(start.links) and not any(map(self._hub, start.links)))

    def plan(self, queries: Sequence[Query]) -> list[tuple[Query, int]]:
        """Each query reordered, and about how many things it must test."""
        open_ = [each for each in map(_start, queries) if each]
        # The counts are fetched together, so that a server is asked twice at most.
        self._lookups.rows([hub for each in open_ for hub in map(self._hub, each.links) if hub])
        self._lookups.rows([kind for kind in map(self._members, open_) if kind])
        return [self._plan(each) if _start(each) else (each, 1) for each in queries]

    def _counting(self, pattern: str) -> Lookup:
        some = sparql.at_most(pattern, self._too_many)
        return Lookup(f"{{ SELECT (COUNT(*) AS ?n) WHERE {{ {some} }} }}", lasting=True)

    def _count(self, lookup: Lookup) -> int:
        return sum(int(row["n"].text) for row in self._lookups.one(lookup))

    def _sampled(self, link: Link) -> int:
        if isinstance(link.anchor, Item) and link.relation.inverse:
            return len(self._lookups.one(patterns.neighbours(link.anchor, link.relation)))
        return 1 if link.anchor or link.qualifier else self._too_many

    def _hub(self, link: Link) -> Lookup | None:
        if not isinstance(link.anchor, Item) or self._sampled(link) < patterns.SAMPLE_SIZE:
            return None
        return self._counting(sparql.triple(sparql.term(link.anchor), link.relation, "?x"))

    def _size(self, link: Link) -> int:
        return self._count(hub) if (hub := self._hub(link)) else self._sampled(link)

    def _by_link(self, query: Query) -> int:
        return min(map(self._size, query.links), default=self._too_many)

    def _members(self, query: Query) -> Lookup | None:
        if isinstance(query.kind, Item) and not _is_dated(query) and self._by_link(query) > _FEW:
            return self._counting(sparql.instances("?x", query.kind, "?class"))
        return None

    def _plan(self, query: Query) -> tuple[Query, int]:
        first = query.links[0] if query.links else None
        if first and isinstance(first.anchor, Query):
            inner, cost = self._plan(first.anchor)
            return replace(query, links=(replace(first, anchor=inner), *query.links[1:])), cost
        if query.among:
            return query, 1
        if first and _is_dated(query):
            return query, self._size(first)
        by_link = self._by_link(query)
        if members := self._members(query):
            by_kind = self._count(members)
            if by_kind < min(self._too_many, _CLASS_TEST_COST * by_link + 1):
                return replace(query, kind_first=True), by_kind
        return replace(query, links=tuple(sorted(query.links, key=self._size))), by_link


def _is_dated(query: Query) -> bool:
    return any(link.when is not None or link.qualifier is not None for link in query.links[:1])


def _start(query: Query, nested: bool = False) -> Query | None:
    """The part that finds things for the rest to test; None if the query's own LIMIT bounds it."""
    if query.links and isinstance(inner := query.links[0].anchor, Query):
        return _start(inner, nested=True)
    conditions = len(query.links) + bool(query.kind) + bool(query.filter) + bool(query.order)
    return query if not query.among and (nested or conditions > 1 or _is_dated(query)) else None
