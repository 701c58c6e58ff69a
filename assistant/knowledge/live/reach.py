"""Which pages a query needs, worked out a hop at a time from those that are already held."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.knowledge import patterns, profiles, sparql, vocabulary
from assistant.knowledge.live.pages import Pages
from assistant.knowledge.lookups import Lookup
from assistant.knowledge.query import Form, Item, Link, Query, Relation
from assistant.knowledge.values import decode

# More things than this are left to the query service to test.
_MOST_TESTED = 100
# Each level of classes or places takes a request.
_MOST_CLIMBED, _WIDEST = 3, 50
_INSTANCE_OF, _SUBCLASS_OF = Relation("P31"), Relation("P279")
_UPWARD = (Relation("P131"), _SUBCLASS_OF)


class BeyondPagesError(Exception):
    """The query follows the links into an item, or tests more things than are worth fetching."""


class Reach:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages

    def next_pages(self, query: Query) -> list[Item]:
        """None are left when the query would give what it gives on the whole graph."""
        own = self._for_links(query) or self._for_tests(query)
        return [*own, *(self.next_pages(query.also) if query.also else ())]

    def items(self, query: Query) -> list[Item]:
        """The answers that the pages held give."""
        rows = self._pages.lookups.one(Lookup(sparql.answers(query, sparql.MAX_ANSWERS)))
        values = (decode(row["x"]) for row in rows if "x" in row)
        return sorted({each for each in values if isinstance(each, Item)}, key=lambda e: e.id)

    def _lacking(self, items: Iterable[object]) -> list[Item]:
        new = [e for e in items if isinstance(e, Item) and e.is_wikidatas]
        if len(new) > _MOST_TESTED:
            raise BeyondPagesError
        return [each for each in new if each.id not in self._pages.held]

    def _for_links(self, query: Query) -> list[Item]:
        """The pages on which the query's statements stand."""
        if not query.links:
            if not query.among:
                raise BeyondPagesError
            return self._lacking(query.among)
        first, *others = query.links
        if first.relation.inverse:
            subject = query.among[0] if query.among else first.other_end
            if not subject or isinstance(first.anchor, Query):
                raise BeyondPagesError
            return self._lacking([subject])
        if isinstance(first.anchor, Query):
            return self.next_pages(first.anchor) or self._lacking(self.items(first.anchor))
        if not first.anchor:
            raise BeyondPagesError
        return self._lacking([first.anchor, *(e.anchor for e in others if not e.relation.inverse)])

    def _for_tests(self, query: Query) -> list[Item]:
        """The pages of the things found, if anything is asked of them."""
        if query.form is Form.CHECK and query.among:
            return self._for_check(query)
        is_named = query.filter and isinstance(query.filter.value, str)
        is_measured = query.order or (query.filter and query.filter.measure)
        is_linked = any(link.relation.inverse for link in query.links[1:])
        if not (query.links and (query.kind or is_named or is_measured or is_linked)):
            return []
        found = self.items(Query(query.links[:1]))
        if (lacking := self._lacking(found)) or not isinstance(query.kind, Item):
            return lacking
        members = self.items(Query(query.links[:1], query.kind))
        doubtful = [each for each in found if each not in members]
        return self._climb(self._values(doubtful, [_INSTANCE_OF]), [_SUBCLASS_OF])

    def _for_check(self, query: Query) -> list[Item]:
        """A claim that is not stated may still hold of a wider place or class."""
        link, claimed = query.links[0], query.among[0]
        holds = self._pages.lookups.one(Lookup(sparql.answers(query, 1)))
        if holds or link.relation.inverse or not isinstance(claimed, Item):
            return []
        found = self.items(Query((link,)))
        if lacking := self._lacking([claimed, *found] if found else []):
            return lacking
        wider, *own = (
            profiles.read(each, self._pages.lookups.one(profiles.lookup(each)))
            for each in (claimed, *found)
        )
        # A place states its country itself, and lies in no other place of its own class.
        if wider.is_country or any(each.classes & wider.classes for each in own):
            return []
        return self._climb(
            self._values(found, map(Relation, (*vocabulary.WITHIN, "P279"))), _UPWARD
        )

    def _values(self, items: list[Item], relations: Iterable[Relation]) -> list[Item]:
        asked = [patterns.neighbours(item, each) for each in relations for item in items]
        values = (decode(row["x"]) for rows in self._pages.lookups.rows(asked) for row in rows)
        return list(dict.fromkeys(each for each in values if isinstance(each, Item)))[:_WIDEST]

    def _climb(self, level: list[Item], relations: Iterable[Relation]) -> list[Item]:
        """The lowest level that is not held."""
        for _ in range(_MOST_CLIMBED):
            if lacking := self._lacking(level):
                return lacking
            level = self._values(level, relations)
        return []


def mirrored(query: Query) -> Query | None:
    """With the links into its item as the opposite property, which the item's page may have."""
    link = query.links[0] if query.links else None
    if not (link and link.relation.inverse and isinstance(link.anchor, Item)) or query.among:
        return None
    opposite = vocabulary.OPPOSITES.get(link.relation.property)
    if not opposite or link.qualifier or link.asks:
        return None
    return replace(query, links=(replace(link, relation=Relation(opposite)), *query.links[1:]))


def from_the_narrow_end(query: Query) -> Query:
    """Ordered without counting, which would take requests that the query service may not allow."""
    if not query.links:
        return query
    first = query.links[0]
    if isinstance(first.anchor, Query):
        inner = replace(first, anchor=from_the_narrow_end(first.anchor))
        return replace(query, links=(inner, *query.links[1:]))
    if first.when or first.qualifier:
        return query
    links = tuple(sorted(query.links, key=_is_broad))
    return replace(query, links=links, kind_first=bool(query.kind) and _is_broad(links[0]))


def _is_broad(link: Link) -> bool:
    return link.relation.inverse and link.relation.property in vocabulary.BROAD
