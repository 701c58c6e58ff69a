"""One interface to what is known, whichever source stands behind it."""

import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from cachetools import LRUCache

from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.planning import MOST_TESTED, Planner
from assistant.knowledge.query import PROPERTY_ID, Form, Item, Link, Query, Relation
from assistant.knowledge.source import Facts, Names, Row, Term
from assistant.knowledge.values import Quantity, Time, Value, decode
from assistant.knowledge.vocabulary import short_id

_TRIFLING = 100
_ENGLISH = 'FILTER(LANG(?v) IN ("en", "mul", ""))'
_PROFILE = {
    "label": f"?item rdfs:label ?v {_ENGLISH}",
    "description": f"?item schema:description ?v {_ENGLISH}",
    "sitelinks": "?item wikibase:sitelinks ?v",
    "class": "?item wdt:P31 ?v",
    "sex": "?item wdt:P21 ?v",
    "ended": "?item wdt:P570|wdt:P576 ?v",
    "country": "?item wdt:P17 ?v",
}


class Origin(StrEnum):
    STARTER = "starter"
    IMPORTED = "imported"
    ENDPOINT = "endpoint"
    WIKIDATA = "wikidata"


@dataclass(frozen=True)
class Profile:
    """What it takes to choose an item and to speak of it."""

    label: str | None = None
    description: str | None = None
    sitelinks: int = 0
    classes: frozenset[str] = frozenset()
    sex: str | None = None
    ended: bool = False
    country: str | None = None

    @property
    def is_person(self) -> bool:
        return bool(self.sex or self.classes & vocabulary.PERSON_CLASSES)


@dataclass(frozen=True)
class Finding:
    """One answer. `via` is the middle of two hops; `ended` says that an age has stopped growing."""

    value: Value
    via: Value | None = None
    ended: bool = False


@dataclass(frozen=True)
class PropertyInfo:
    label: str | None
    type: str | None


class Graph:
    def __init__(
        self,
        facts: Facts,
        names: Names,
        origin: Origin = Origin.IMPORTED,
        guarded: Facts | None = None,
    ) -> None:
        """`guarded` is the same facts with a time-out, for the queries that may be slow."""
        self._guarded = guarded or facts
        self.names, self.origin = names, origin
        self._facts, self._planner = facts, Planner(facts)
        self._profiles: LRUCache[Item, Profile] = LRUCache(20_000)
        self._lock = threading.Lock()  # a look-up may run while a partial is tracked
        self._properties: dict[str, PropertyInfo] = {}
        self._constraints: dict[Relation, dict[str, frozenset[str]]] = {}

    def select(self, body: str) -> list[Row]:
        return self._facts.run(sparql.with_prefixes(body))

    def _about(self, items: Iterable[Item], fields: Iterable[str]) -> dict[Item, Profile]:
        listed = sparql.values("?item", items)
        branches = " UNION ".join(
            f'{{ {listed} {_PROFILE[field]} BIND("{field}" AS ?field) }}' for field in fields
        )
        found: dict[str, dict[str, list[Term]]] = defaultdict(lambda: defaultdict(list))
        for row in self.select(f"SELECT ?item ?field ?v WHERE {{ {branches} }}"):
            found[row["item"].text][row["field"].text].append(row["v"])
        about = {Item(short_id(iri)): cells for iri, cells in found.items()}
        return {item: _profile(item, cells) for item, cells in about.items()}

    def profiles(self, items: Collection[Item]) -> dict[Item, Profile]:
        with self._lock:
            known = {item: self._profiles[item] for item in items if item in self._profiles}
        if new := [item for item in dict.fromkeys(items) if item not in known]:
            fetched = dict.fromkeys(new, Profile()) | self._about(new, _PROFILE)
            with self._lock:
                self._profiles.update(fetched)
            known |= fetched
        return known

    def labels(self, items: Collection[Item]) -> dict[Item, Profile]:
        """Labels and sitelinks alone, which is cheap enough for a long list."""
        found = self._about(items, ("label", "sitelinks")) if items else {}
        return dict.fromkeys(items, Profile()) | found

    def edges(self, pairs: Collection[tuple[Item, Relation]]) -> set[tuple[Item, Relation]]:
        """Which of these relations the items have. One triple settles each, even on a hub."""
        branches = []
        for inverse, pattern in ((False, "?item ?p ?other"), (True, "?other ?p ?item")):
            listed = " ".join(
                f"({sparql.term(item)} wdt:{p} {index})"
                for index, (item, relation) in enumerate(pairs)
                if relation.inverse == inverse
                for p in vocabulary.COVERS.get(relation.property, [relation.property])
            )
            if listed:
                exists = f"FILTER EXISTS {{ {pattern} }}"
                branches.append(f"{{ VALUES (?item ?p ?i) {{ {listed} }} {exists} }}")
        rows = self.select(f"SELECT ?i WHERE {{ {' UNION '.join(branches)} }}") if pairs else []
        present = {int(row["i"].text) for row in rows}
        return {pair for index, pair in enumerate(pairs) if index in present}

    def _plan(self, query: Query) -> tuple[Query, int]:
        """A server plans for itself, and has a time-out."""
        embedded = self.origin in (Origin.STARTER, Origin.IMPORTED)
        return self._planner.plan(query) if embedded else (query, 0)

    def sample(self, queries: Sequence[Query], limit: int) -> list[frozenset[Value]]:
        """Up to `limit` answers to each query, in one request. A count gives what it counts."""
        affordable, budget = {}, MOST_TESTED
        for index, (planned, cost) in enumerate(map(self._plan, queries)):
            if cost <= max(budget, _TRIFLING):
                # The likeliest query comes first, and the others share a smaller budget.
                affordable[index], budget = planned, min(budget - cost, MOST_TESTED // 6)
        facts = self._facts if all(map(_is_plain, affordable.values())) else self._guarded
        found: list[set[Value]] = [set() for _ in queries]
        for row in facts.run(sparql.render_many(affordable, limit)) if affordable else ():
            found[int(row["i"].text)].add(decode(row["x"]) if "x" in row else True)
        return [frozenset(values) for values in found]

    def findings(self, query: Query) -> list[Finding]:
        """Every answer, with its precision or unit. A count gives what it counts."""
        if query.form is Form.CHECK:
            return [Finding(True)] if self._facts.run(sparql.render(query)) else []
        listed = replace(query, form=Form.LIST) if query.form is Form.COUNT else query
        planned, cost = self._plan(listed)
        facts = self._facts if _is_plain(planned) else self._guarded
        found = facts.run(sparql.render_detailed(planned)) if cost <= MOST_TESTED else []
        rows = {row["x"]: row for row in reversed(found)}
        vias = {x: decode(row["via"]) for x, row in rows.items() if "via" in row}
        details: dict[Term, list[Term]] = defaultdict(list)
        measured = any(isinstance(decode(x), Time | Quantity) for x in rows)
        if measured and listed.form is Form.LIST and query.links:
            link = query.links[0]
            starts = [each for each in {link.anchor, *vias.values()} if isinstance(each, Item)]
            for row in self._facts.run(sparql.render_details(starts[:50], link)) if starts else ():
                details[row["x"]].append(row["detail"])
        return [
            Finding(decode(x, details[x]), vias.get(x), "end" in row)
            for x, row in reversed(rows.items())
        ]

    def has_ended(self, start: Item, relation: Relation, end: Item) -> bool:
        rows = self._facts.run(sparql.render_ended(start, relation, end))
        return bool(rows) and all("end" in row for row in rows)

    def has_none(self, item: Item, relation: Relation) -> bool:
        """Whether the graph states "no value", which is not the same as stating nothing."""
        body = f"ASK {{ {sparql.term(item)} a wdno:{relation.property} }}"
        return not relation.inverse and bool(self.select(body))

    def property(self, relation: Relation) -> PropertyInfo:
        if (p := relation.property) not in self._properties:
            rows = self.select(
                f"SELECT ?v ?type WHERE {{ {{ wd:{p} rdfs:label ?v {_ENGLISH} }}"
                f" UNION {{ wd:{p} wikibase:propertyType ?type }} }}"
            )
            types = (row["type"].text.rpartition("#")[2] for row in rows if "type" in row)
            label = _english([row["v"] for row in rows if "v" in row])
            self._properties[p] = PropertyInfo(label, next(types, None))
        return self._properties[p]

    def wider(self, relation: Relation) -> Relation | None:
        """The property of which this one is a special case (P1647)."""
        rows = self.select(f"SELECT ?p WHERE {{ wd:{relation.property} wdt:P1647 ?p }} ORDER BY ?p")
        ids = (short_id(row["p"].text) for row in rows)
        return next((Relation(p, relation.inverse) for p in ids if PROPERTY_ID.fullmatch(p)), None)

    def start_classes(self, relation: Relation) -> dict[str, frozenset[str]]:
        """Each class that P2302 allows where the relation starts, with all its superclasses."""
        if relation not in self._constraints:
            constraint = vocabulary.SUBJECT_TYPE_CONSTRAINT
            if relation.inverse:
                constraint = vocabulary.VALUE_TYPE_CONSTRAINT
            above: dict[str, set[str]] = defaultdict(set)
            for row in self.select(
                f"SELECT ?class ?above WHERE {{ wd:{relation.property} p:P2302 ?c ."
                f" ?c ps:P2302 wd:{constraint} . ?c pq:P2308 ?class . ?class wdt:P279* ?above }}"
            ):
                above[short_id(row["class"].text)].add(short_id(row["above"].text))
            self._constraints[relation] = {each: frozenset(all_) for each, all_ in above.items()}
        return self._constraints[relation]


def _is_plain(query: Query) -> bool:
    """One step from a named item, which cannot be slow."""
    link = query.links[0] if len(query.links) == 1 else None
    if not (link and isinstance(link.anchor, Item)):
        return False
    return not link.relation.inverse or query == Query((Link(link.relation, link.anchor),))


def _english(terms: list[Term]) -> str | None:
    """Many well-known items have only a label for all languages ("mul")."""
    return min(terms, key=lambda term: term.type != "en").text if terms else None


def _profile(item: Item, cells: dict[str, list[Term]]) -> Profile:
    def ids(field: str) -> list[str]:
        return [item.id for item in map(decode, cells[field]) if isinstance(item, Item)]

    return Profile(
        label=_english(cells["label"]),
        description=_english(cells["description"]),
        sitelinks=max((int(n.text) for n in cells["sitelinks"] if n.text.isdecimal()), default=0),
        classes=frozenset(ids("class")),
        sex=next(iter(ids("sex")), None),
        ended=bool(cells["ended"]),
        # Of several, the country with the oldest id is mostly today's, and a country is its own.
        country=min(
            ids("country"), key=lambda each: (each != item.id, len(each), each), default=None
        ),
    )
