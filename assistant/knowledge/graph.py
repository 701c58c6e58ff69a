"""One interface to what is known, whichever source stands behind it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum

from assistant.knowledge import patterns, prefetch, profiles, sparql, spells
from assistant.knowledge.lookups import ITEMS, Lookup, Lookups
from assistant.knowledge.patterns import SAMPLE_SIZE
from assistant.knowledge.planning import Planner
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import PROPERTY_ID, Form, Item, Link, Query, Relation
from assistant.knowledge.source import Names, Row, Term
from assistant.knowledge.spells import Spell
from assistant.knowledge.values import Quantity, Time, Value, decode
from assistant.knowledge.vocabulary import short_id

# A query that would have to test more things than this is given up, so that no turn stalls.
MOST_TESTED, MOST_TESTED_BY_A_SERVER = 12_000, 100_000
# The likeliest reading may use all of that, and the others share this much.
_ALSO_RANS, _TRIFLING = 2000, 100
_LABELS_AT_ONCE, _MOST_VIAS = 1000, 50
_MOST_PROFILES = 1000
_PRACTISED_BY = Relation("P106", inverse=True)


class Origin(StrEnum):
    STARTER = "starter"
    IMPORTED = "imported"
    ENDPOINT = "endpoint"
    WIKIDATA = "wikidata"


class Cost(IntEnum):
    """What it would take to run a query on a graph whose requests are rationed."""

    NOTHING = 0
    PAGES = 1  # more requests to the entity API
    QUERY = 2  # one to the query service


@dataclass(frozen=True)
class Finding:
    """One answer. `via` is the middle of two hops; `ended` says that an age has stopped growing."""

    value: Value
    via: Value | None = None
    ended: bool = False


class Graph:
    """`spare` gives another graph, for the labels that this one lacks.

    `copied_on` is the day on which a graph that does not keep itself up to date was made.
    """

    def __init__(
        self,
        lookups: Lookups,
        names: Names,
        origin: Origin = Origin.IMPORTED,
        spare: Callable[[], "Graph"] | None = None,
        copied_on: Time | None = None,
    ) -> None:
        self.copied_on = copied_on
        self.lookups, self.names, self.origin, self._spare = lookups, names, origin, spare
        self.is_remote = origin in (Origin.ENDPOINT, Origin.WIKIDATA)
        self.is_rationed, self._is_server = origin is Origin.WIKIDATA, origin is Origin.ENDPOINT
        self._most_tested = MOST_TESTED_BY_A_SERVER if self._is_server else MOST_TESTED
        self._planner = Planner(lookups, self._most_tested)
        self._read: dict[Item, tuple[list[Row], Profile]] = {}

    def read_ahead(
        self,
        named: Sequence[Item],
        namesakes: Sequence[Item],
        others: Sequence[Item],
        relations: Sequence[Relation],
    ) -> None:
        """Fetches at once what the readings of a question will need of the items that it names."""
        prefetch.read_ahead(self.lookups, named, namesakes, others, relations)

    def read_traits(self, items: Collection[Item]) -> None:
        """Brings to hand the profiles of what tells the items apart, where they may not be."""

    def expect_answer(self, query: Query) -> None:
        """The query is about to be answered, so what that takes may join other requests."""

    def cost(self, query: Query) -> Cost:
        return Cost.NOTHING

    def profiles(self, items: Collection[Item]) -> dict[Item, Profile]:
        found = self.lookups.rows([profiles.lookup(item) for item in items])
        return self._labelled(dict(zip(items, found, strict=True)))

    def profiles_at_hand(self, items: Collection[Item]) -> dict[Item, Profile]:
        """As much of each profile as takes no rationed request."""
        return self.profiles(items)

    def labels(self, items: Collection[Item]) -> dict[Item, Profile]:
        """At least the labels and sitelinks, which is cheap enough for a long list."""
        if len(listed := sorted(set(items), key=lambda item: item.id)) <= SAMPLE_SIZE:
            return self.profiles(listed)
        found: dict[str, list[Row]] = defaultdict(list)
        for start in range(0, len(listed), _LABELS_AT_ONCE):
            some = sparql.values("?item", listed[start : start + _LABELS_AT_ONCE])
            for row in self.lookups.one(Lookup(profiles.NAMING_PATTERN.replace(ITEMS, some))):
                found[short_id(row["item"].text)].append(row)
        return self._labelled({item: found[item.id] for item in listed})

    def _profile(self, item: Item, rows: list[Row]) -> Profile:
        """A question asks for each many times. It is read again only if its rows are new."""
        if (known := self._read.get(item)) is None or known[0] is not rows:
            if len(self._read) >= _MOST_PROFILES:
                self._read.clear()
            known = self._read[item] = rows, profiles.read(item, rows)
        return known[1]

    def _labelled(self, rows: dict[Item, list[Row]]) -> dict[Item, Profile]:
        found = {item: self._profile(item, its) for item, its in rows.items()}
        unnamed = [item for item, profile in found.items() if not profile.label]
        for item, spare in (
            self._spare().profiles(unnamed).items() if self._spare and unnamed else ()
        ):
            found[item] = replace(found[item], label=spare.label) if rows[item] else spare
        return found

    def edges(self, pairs: Sequence[tuple[Item, Relation]]) -> set[tuple[Item, Relation]]:
        """Which of these relations the items have."""
        found = self.lookups.rows([patterns.neighbours(*pair) for pair in pairs])
        return {pair for pair, rows in zip(pairs, found, strict=True) if rows}

    def is_occupation(self, items: Collection[Item]) -> bool:
        return bool(self.edges([(item, _PRACTISED_BY) for item in items]))

    def sample(
        self, queries: Sequence[Query], limit: int = SAMPLE_SIZE, to_answer: int = 0
    ) -> list[frozenset[Value]]:
        """Up to `limit` answers to each query, in one request. A count gives what it counts.

        One of the first `to_answer` is likely to be answered, so what that takes comes too.
        """
        asked = self._affordable(queries, limit)
        for query in filter(self._planner.is_narrow, queries[: to_answer * self._is_server]):
            self.lookups.expect(filter(None, [self._findings(query)]))
            self.lookups.expect(prefetch.to_answer(query, self.lookups))
        found = dict(zip(asked, self.lookups.rows([*asked.values()]), strict=True))
        return [
            frozenset(answer_in(row, query) for row in found.get(index, [])[:limit])
            for index, query in enumerate(queries)
        ]

    def _affordable(self, queries: Sequence[Query], limit: int) -> dict[int, Lookup]:
        asked, others = {}, {}
        for index, query in enumerate(queries):
            if query.step and limit <= SAMPLE_SIZE:
                asked[index] = patterns.neighbours(*query.step)
            elif not self._has_no_edge(query):
                others[index] = query
        if self._is_server and queries and self._planner.is_narrow(queries[0]):
            # A simple question must not wait for the counts that its unlikely readings need.
            others = {i: query for i, query in others.items() if self._planner.is_narrow(query)}
        budget = self._most_tested
        for index, (query, cost) in zip(
            others, self._planner.plan([*others.values()]), strict=True
        ):
            if cost <= max(budget, _TRIFLING):
                asked[index] = Lookup(sparql.answers(query, limit))
                budget = min(budget - cost, _ALSO_RANS) if index else _ALSO_RANS
        return asked

    def _has_no_edge(self, query: Query) -> bool:
        """Whether it is already known that the query has nowhere to go."""
        link = query.links[0] if query.links and not query.also else None
        if not (link and isinstance(link.anchor, Item)):
            return False
        return self.lookups.peek(patterns.neighbours(link.anchor, link.relation)) == []

    def _findings(self, query: Query) -> Lookup | None:
        """None if there can be no answer, or it would cost too much."""
        if self._has_no_edge(query):
            return None
        if query.step:
            near = patterns.neighbours(*query.step)
            if not query.step[1].inverse or len(self.lookups.one(near)) < SAMPLE_SIZE:
                return near
        listed = replace(query, form=Form.LIST) if query.form is Form.COUNT else query
        ((planned, cost),) = self._planner.plan([listed])
        pattern = sparql.answers(planned, sparql.MAX_ANSWERS, detailed=True)
        return Lookup(pattern) if cost <= self._most_tested else None

    def _rows(self, query: Query) -> list[Row]:
        return self.lookups.one(lookup) if (lookup := self._findings(query)) else []

    def _details(self, starts: Sequence[Item], link: Link) -> list[list[Row]]:
        return self.lookups.rows([patterns.details(each, link) for each in starts])

    def findings(self, query: Query) -> list[Finding]:
        """Every answer, with its precision or unit. A count gives what it counts."""
        found = self._rows(query)
        if query.form in (Form.CHECK, Form.EXCEEDS):
            return [Finding(answer_in(row, query)) for row in found[:1]]
        # Engines give rows in different orders.
        rows = {row["x"]: row for row in sorted(found, key=_in_order, reverse=True)}
        vias = {x: decode(row["via"]) for x, row in rows.items() if "via" in row}
        details: dict[Term, list[Term]] = defaultdict(list)
        measured = any(isinstance(decode(x), Time | Quantity) for x in rows)
        if measured and query.form in (Form.LIST, Form.COUNT) and query.links:
            link = query.links[0]
            ends = dict.fromkeys([link.anchor, *vias.values()])
            starts = [each for each in ends if isinstance(each, Item)][:_MOST_VIAS]
            for stated in self._details(starts, link):
                for row in stated:
                    details[row["x"]].append(row["detail"])
        return [
            Finding(decode(x, details[x]), vias.get(x), "end" in row)
            for x, row in reversed(rows.items())
        ]

    def links_in(self, lookups: Sequence[Lookup]) -> list[list[Row]]:
        """The rows of look-ups that follow links into an item."""
        return self.lookups.rows(lookups)

    def spells(self, item: Item, relation: Relation) -> list[Spell]:
        """The item's own statements of the property."""
        return spells.read(self.lookups.one(spells.lookup(item, relation)))

    def has_ended(self, start: Item, relation: Relation, end: Item) -> bool:
        subject, value = (end, start) if relation.inverse else (start, end)
        stated = [each for each in self.spells(subject, relation) if each.value == value]
        return bool(stated) and all(each.is_over for each in stated)

    def lead(self, item: Item) -> str | None:
        """The opening of the item's Wikipedia article, where Wikipedia may be asked."""
        return None

    def has_none(self, item: Item, relation: Relation) -> bool:
        """Whether the graph states "no value", which is not the same as stating nothing."""
        return not relation.inverse and bool(self.lookups.one(patterns.no_value(item, relation)))

    def property_label(self, relation: Relation) -> str | None:
        rows = self.lookups.one(patterns.property_label(relation))
        label = profiles.english([row["v"] for row in rows])
        return self._spare().property_label(relation) if self._spare and not label else label

    def property_names(self, item: Item) -> dict[Relation, list[str]]:
        """The labels and aliases of each property that the item has."""
        ids = (short_id(row["p"].text) for row in self.lookups.one(patterns.own_properties(item)))
        own = [Relation(each) for each in sorted(ids) if PROPERTY_ID.fullmatch(each)]
        return dict(zip(own, self._names_of(own), strict=True))

    def _names_of(self, relations: Sequence[Relation]) -> list[list[str]]:
        found = self.lookups.rows([patterns.property_names(each) for each in relations])
        return [[row["v"].text for row in rows] for rows in found]

    def is_a_measure(self, noun: str) -> bool:
        """Whether a property of that name has amounts for its values."""
        return bool(self.lookups.one(patterns.measures_called(noun)))

    def wider(self, relation: Relation) -> Relation | None:
        """The property of which this one is a special case (P1647)."""
        ids = sorted(short_id(row["v"].text) for row in self.lookups.one(patterns.wider(relation)))
        return next((Relation(p, relation.inverse) for p in ids if PROPERTY_ID.fullmatch(p)), None)

    def start_classes(self, relation: Relation) -> dict[str, frozenset[str]]:
        """Each class that P2302 allows where the relation starts, with all its superclasses."""
        above: dict[str, set[str]] = defaultdict(set)
        for row in self.lookups.one(patterns.constraint(relation)):
            above[short_id(row["class"].text)].add(short_id(row.get("above", row["class"]).text))
        return {each: frozenset(all_) for each, all_ in above.items()}


def answer_in(row: Row, query: Query) -> Value:
    if query.form is Form.EXCEEDS:
        return row["x"].text in ("true", "1")  # Virtuoso has numbers for truth values
    return query.form is Form.CHECK or decode(row["x"])


def _in_order(row: Row) -> tuple[int, str, str]:
    return len(row["x"].text), row["x"].text, row["via"].text if "via" in row else ""
