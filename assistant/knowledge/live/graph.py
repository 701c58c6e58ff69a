"""Wikidata as a graph. A query runs here on its items' pages, if those are enough to answer it."""

import itertools
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from assistant.errors import GraphUnreachableError, QueryServiceError
from assistant.knowledge import patterns, sparql, vocabulary
from assistant.knowledge.graph import Cost, Finding, Graph, Origin, answer_in
from assistant.knowledge.live.pages import Pages
from assistant.knowledge.live.reach import BeyondPagesError, Reach, from_the_narrow_end, mirrored
from assistant.knowledge.lookups import Lookup, Lookups
from assistant.knowledge.patterns import SAMPLE_SIZE
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Form, Item, Link, Query, Relation
from assistant.knowledge.source import Names, Row
from assistant.knowledge.spells import Spell
from assistant.knowledge.values import Quantity, Value, decode

# A list this short comes as whole pages, which say who is alive. A longer one comes as outlines.
_MOST_SPOKEN_OF, _MOST_NAMED = 20, 150
_MOST_TRAITS = 50
_LOCATED_IN = Relation("P131")
_GOVERNS = (Relation("P1001"), Relation("P17"))
# The answers to a reading that could not be run, so that no lesser reading wins by default.
_UNCHECKED: frozenset[Value] = frozenset({Item("local:unchecked")})


class LiveGraph(Graph):
    """`service` is the query service. `local`, the graph on this computer, saves requests for what
    hardly changes: labels, constraints, and what it takes to speak of a country. `leads` gives the
    opening of a Wikipedia article by its title."""

    def __init__(
        self,
        pages: Pages,
        names: Names,
        service: Lookups,
        local: Graph,
        leads: Callable[[str], str],
    ) -> None:
        super().__init__(pages.lookups, names, Origin.WIKIDATA)
        self._leads = leads
        self._pages, self._reach, self._service, self._local = pages, Reach(pages), service, local
        self.has_borrowed = False  # whether `local` has stood in for the query service

    def read_ahead(
        self,
        named: Sequence[Item],
        namesakes: Sequence[Item],
        others: Sequence[Item],
        relations: Sequence[Relation],
    ) -> None:
        self._pages.fetch(_ids([*named, *namesakes, *others]))

    def profiles(self, items: Collection[Item]) -> dict[Item, Profile]:
        self._pages.fetch(self._without_countries(items))
        return self.profiles_at_hand(items)

    def _without_countries(self, items: Collection[Item]) -> list[str]:
        """A country's page is megabytes."""
        new = [each for each in items if each.id not in self._pages.held]
        return _ids(item for item, each in self._local.profiles(new).items() if not each.is_country)

    def labels(self, items: Collection[Item]) -> dict[Item, Profile]:
        self._pages.fetch(outlines=self._pages.unnamed(_ids(items))[:_MOST_NAMED])
        return self.profiles_at_hand(items)

    def profiles_at_hand(self, items: Collection[Item]) -> dict[Item, Profile]:
        held = super().profiles([each for each in items if each.id in self._pages.held])
        classes = self._outlines({Item(name) for each in held.values() for name in each.classes})
        for item, each in held.items():
            kinds = (classes[Item(name)].label for name in each.classes)
            held[item] = replace(each, kinds=frozenset(filter(None, kinds)))
        found = held | self._outlines([each for each in items if each not in held])
        return {item: found[item] for item in items}

    def _outlines(self, items: Collection[Item]) -> dict[Item, Profile]:
        self._pages.unnamed(_ids(items))
        found = super().profiles([each for each in items if each.id in self._pages.held])
        for item, own in self._local.labels([each for each in items if each not in found]).items():
            found[item] = own if own.label else self._pages.outlines.get(item.id, own)
        return found

    def read_traits(self, items: Collection[Item]) -> None:
        """In one round trip, after another for any places that the items lie in."""
        near = self._stated(patterns.neighbours(item, _LOCATED_IN) for item in items)
        places = self.profiles(near[:_MOST_TRAITS])
        asked = (patterns.trait(item, facet) for facet in patterns.TRAITS for item in items)
        classes = [name for each in places.values() for name in each.classes]
        unnamed = self._pages.unnamed([*_ids(self._stated(asked)), *sorted(classes)])
        self._pages.fetch(outlines=unnamed[: 2 * _MOST_TRAITS])

    def _stated(self, lookups: Iterable[Lookup]) -> list[Item]:
        rows = (row for rows in self.lookups.rows([*lookups]) for row in rows)
        values = dict.fromkeys(decode(cell) for row in rows for cell in row.values())
        return [each for each in values if isinstance(each, Item)]

    def edges(self, pairs: Sequence[tuple[Item, Relation]]) -> set[tuple[Item, Relation]]:
        """A page does not say what links to it, so any such relation may be there."""
        outward = [pair for pair in pairs if not pair[1].inverse]
        self._pages.fetch(_ids(item for item, _ in outward))
        return super().edges(outward) | {pair for pair in pairs if pair[1].inverse}

    def is_occupation(self, items: Collection[Item]) -> bool:
        is_classed = (p.classes & vocabulary.OCCUPATIONS for p in self.profiles(items).values())
        return self._local.is_occupation(items) or any(is_classed)

    def cost(self, query: Query) -> Cost:
        try:
            return Cost.PAGES if self._reach.next_pages(query) else Cost.NOTHING
        except BeyondPagesError:
            return Cost.QUERY

    def _gather(self, queries: Sequence[Query]) -> list[Query]:
        """Fetches the pages that they need, and gives those that pages cannot answer."""
        while True:
            wanted, beyond = [], []
            for query in queries:
                try:
                    wanted += self._reach.next_pages(query)
                except BeyondPagesError:
                    beyond.append(query)
            if not wanted:
                return beyond
            self._pages.fetch(_ids(wanted))

    def sample(
        self, queries: Sequence[Query], limit: int = SAMPLE_SIZE, to_answer: int = 0
    ) -> list[frozenset[Value]]:
        """The query service is asked only about those that may be answered, and for all of their
        answers at once, since it may allow no second request."""
        beyond = self._gather(queries)
        near = [each for each in queries if each not in beyond]
        found = dict(zip(near, super().sample(near, limit), strict=True))
        asked = [each for each in queries[:to_answer] if each in beyond]
        try:
            listed = self.links_in([*map(_listing, asked)])
        except QueryServiceError:
            listed = [self._without_the_service(each) for each in asked]
            if not any(listed):
                return [_UNCHECKED if q == asked[0] else found.get(q, frozenset()) for q in queries]
        for query, rows in zip(asked, listed, strict=True):
            found[query] = frozenset(answer_in(row, query) for row in rows[:limit])
        return [found.get(each, frozenset()) for each in queries]

    def _without_the_service(self, query: Query) -> list[Row]:
        """The same question, of a page that states its links in, or of the graph here."""
        if rows := self._from_its_own_page(query):
            return rows
        # The graph here has every country, but only some of anything else.
        is_safe = not query.needs_every_one or query.kind == Item(vocabulary.COUNTRY)
        return self._local._rows(query) if is_safe else []

    def _from_its_own_page(self, query: Query) -> list[Row]:
        if query.needs_every_one:
            return []
        for turned in itertools.chain(filter(None, [mirrored(query)]), self._as_leaders(query)):
            if not self._gather([turned]) and (rows := super()._rows(turned)):
                return rows
        return []

    def _as_leaders(self, query: Query) -> Iterator[Query]:
        """An office's holders, as the heads of the country whose page names that office."""
        link = query.links[0] if query.links and not query.among else None
        if not (link and str(link.relation) == "^P39" and isinstance(office := link.anchor, Item)):
            return
        if link.asks or link.qualifier:
            return
        for place in self._stated(patterns.neighbours(office, each) for each in _GOVERNS)[:1]:
            self._pages.fetch([place.id])
            for head, named_by in vocabulary.OFFICES.items():
                if office in self._stated([patterns.neighbours(place, Relation(named_by))]):
                    turned = replace(link, relation=Relation(head), anchor=place)
                    yield replace(query, links=(turned, *query.links[1:]))

    def links_in(self, lookups: Sequence[Lookup]) -> list[list[Row]]:
        began = time.monotonic()
        try:
            return self._service.rows(lookups)
        except GraphUnreachableError as error:
            raise QueryServiceError(error.fault, str(error), error.wait_s) from error
        finally:
            self._pages.allow(time.monotonic() - began)

    def findings(self, query: Query) -> list[Finding]:
        found = super().findings(query)
        self._expect(query, found)
        return found

    def _rows(self, query: Query) -> list[Row]:
        if not self._gather([query]):
            return super()._rows(query)
        try:
            (rows,) = self.links_in([_listing(query)])
        except QueryServiceError:
            if not (rows := self._without_the_service(query)):
                raise
            self.has_borrowed = not self._from_its_own_page(query)
            return rows
        for row in rows:
            outline = _outline(row)
            if (outline.label or len(rows) > 1) and isinstance(item := decode(row["x"]), Item):
                self._pages.outlines.setdefault(item.id, outline)
        return rows

    def _details(self, starts: Sequence[Item], link: Link) -> list[list[Row]]:
        if not link.relation.inverse:
            self._pages.fetch(_ids(starts))
        elif not link.other_end:
            with suppress(QueryServiceError):  # a date can be said without its precision
                return self.links_in([patterns.details(each, link) for each in starts])
        return super()._details(starts, link)

    def expect_answer(self, query: Query) -> None:
        for part in filter(None, [query.also, replace(query, also=None)]):
            is_check = part.form is Form.CHECK
            if self.cost(said := Query(part.links[:1]) if is_check else part) is Cost.NOTHING:
                self.findings(said)

    def _expect(self, query: Query, found: list[Finding]) -> None:
        """All that it takes to say the answer, so that one request brings it."""
        values = [each.value for each in found]
        items = [each for each in values if isinstance(each, Item)]
        if len(items) <= _MOST_SPOKEN_OF:
            # A single answer is likely to be the subject of the next question.
            self._pages.expect(_ids(items) if len(items) == 1 else self._without_countries(items))
        units = [each.unit for each in values if isinstance(each, Quantity) and each.unit]
        offices = self._stated(
            patterns.neighbours(link.anchor, Relation(office))
            for link in query.links
            if (office := vocabulary.OFFICES.get(link.relation.property))
            if isinstance(link.anchor, Item)
        )
        properties = [each.property for each in query.relations]
        self._pages.expect(outlines=[*_ids([*query.items, *units, *offices]), *properties])

    def spells(self, item: Item, relation: Relation) -> list[Spell]:
        self._pages.fetch(self._without_countries([item]))
        return super().spells(item, relation)

    def lead(self, item: Item) -> str | None:
        """Wikipedia is an extra, so if it fails the description is given in its place."""
        with suppress(GraphUnreachableError):
            return self._leads(title) if (title := self._pages.article(item.id)) else None
        return None

    def property_label(self, relation: Relation) -> str | None:
        if label := self._local.property_label(relation):
            return label
        self._pages.fetch(outlines=[relation.property])
        outline = self._pages.outlines.get(relation.property)
        return outline.label if outline else super().property_label(relation)

    def _names_of(self, relations: Sequence[Relation]) -> list[list[str]]:
        """An item may have hundreds of properties, whose names are not worth the requests."""
        return self._local._names_of(relations)

    def is_a_measure(self, noun: str) -> bool:
        return self._local.is_a_measure(noun)

    def wider(self, relation: Relation) -> Relation | None:
        self._pages.fetch([relation.property])
        return super().wider(relation)

    def start_classes(self, relation: Relation) -> dict[str, frozenset[str]]:
        """A prompt must not wait for the network, and constraints are only advice."""
        return self._local.start_classes(relation)


def _ids(items: Iterable[Item]) -> list[str]:
    return [each.id for each in items]


def _listing(query: Query) -> Lookup:
    listed = replace(query, form=Form.LIST) if query.form is Form.COUNT else query
    return Lookup(
        sparql.answers(from_the_narrow_end(listed), sparql.MAX_ANSWERS, detailed=True, named=True)
    )


def _outline(row: Row) -> Profile:
    label = next((row[tag].text for tag in vocabulary.LANGUAGES if tag in row), None)
    count = row["sitelinks"].text if "sitelinks" in row else ""
    return Profile(label, sitelinks=int(count) if count.isdecimal() else 0)
