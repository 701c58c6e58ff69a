"""Orders a query's conditions so that the embedded store starts from the fewest things."""

import functools
from dataclasses import replace

from assistant.knowledge import sparql
from assistant.knowledge.query import Item, Link, Query
from assistant.knowledge.source import Facts

# A query that would have to test more things than this is given up, so that no turn stalls.
MOST_TESTED = 12_000
# Climbing a class hierarchy costs about this many plain look-ups.
_CLASS_TEST_COST = 8


class Planner:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._count = functools.lru_cache(maxsize=4096)(self._count_up_to_limit)

    def _count_up_to_limit(self, pattern: str) -> int:
        some = f"SELECT ?x WHERE {{ {pattern} }} LIMIT {MOST_TESTED + 1}"
        rows = self._facts.run(sparql.with_prefixes(f"SELECT (COUNT(*) AS ?n) WHERE {{ {some} }}"))
        return int(rows[0]["n"].text)

    def _size(self, link: Link) -> int:
        if link.anchor is None:
            return 1 if link.qualifier else MOST_TESTED + 1
        if isinstance(link.anchor, Item) and link.relation.inverse:
            return self._count(sparql.triple(sparql.term(link.anchor), link.relation, "?x"))
        return 1

    def plan(self, query: Query, nested: bool = False) -> tuple[Query, int]:
        """The same query, reordered, and about how many things it must test."""
        first = query.links[0] if query.links else None
        if first and isinstance(first.anchor, Query):
            inner, cost = self.plan(first.anchor, nested=True)
            return replace(query, links=(replace(first, anchor=inner), *query.links[1:])), cost
        conditions = len(query.links) + bool(query.kind) + bool(query.filter) + bool(query.order)
        dated = first is not None and (first.when is not None or first.qualifier is not None)
        if query.among or (conditions < 2 and not dated and not nested):
            return query, 1
        if dated:
            assert first
            return query, self._size(first)
        links = tuple(sorted(query.links, key=self._size))
        by_link = self._size(links[0]) if links else MOST_TESTED + 1
        if isinstance(query.kind, Item) and by_link > 100:
            by_kind = self._count(sparql.instances("?x", query.kind, "?class"))
            if by_kind <= min(MOST_TESTED, _CLASS_TEST_COST * by_link):
                return replace(query, kind_first=True), by_kind
        return replace(query, links=links), by_link
