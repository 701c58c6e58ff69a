"""Copies part of a server's graph to this computer: items with their facts, or only names."""

import hashlib
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, Store
from rich.progress import Progress

from assistant.knowledge import generations, name_index, vocabulary
from assistant.knowledge.entities import Object, node
from assistant.knowledge.lookups import ITEMS
from assistant.knowledge.pulling import Puller
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Row, Term
from assistant.knowledge.vocabulary import PREFIXES, short_id

_ENGLISH = 'FILTER(!isLiteral(?o) || LANG(?o) IN ("en", "mul", ""))'
_COUNT = (
    f"{{ {ITEMS} ?page schema:about ?item . ?page wikibase:sitelinks ?o"
    " BIND(wikibase:sitelinks AS ?p) }"
)
_NAMES = ["rdfs:label", "skos:altLabel", "wdt:P1549", "wikibase:sitelinks"]
_PROFILE = [*_NAMES, "schema:description", *(f"wdt:P{n}" for n in (17, 21, 31, 279, 570, 576))]
_STATEMENTS = f'?item ?link ?stated FILTER(STRSTARTS(STR(?link), "{PREFIXES["p"]}P"))'
_WHOLE = (
    f"{{ {ITEMS} ?item ?p ?o {_ENGLISH} }} UNION {_COUNT}"
    f" UNION {{ {ITEMS} {_STATEMENTS} ?stated ?p ?o {_ENGLISH} BIND(?stated AS ?s) }}"
    f' UNION {{ {ITEMS} {_STATEMENTS} ?stated ?to ?s FILTER(CONTAINS(STR(?to), "/value/P"))'
    " ?s ?p ?o }"
)
_PROPERTY = re.compile(re.escape(PREFIXES["p"]) + r"(?:direct/|statement/|qualifier/)?(P[0-9]+)")
_UNSPOKEN_TYPES = ("#ExternalId", "#CommonsMedia")
_CLASS_LINKS = {PREFIXES["wdt"] + p for p in ("P31", "P279")} | {PREFIXES["pq"] + "P2308"}
_PROPERTIES_AT_ONCE = 25


def _only(predicates: Iterable[str]) -> str:
    branches = (f"{{ {ITEMS} ?item {p} ?o {_ENGLISH} BIND({p} AS ?p) }}" for p in predicates)
    return " UNION ".join([*branches, _COUNT])


def _resource(term: Term, owner: str) -> NamedNode | BlankNode:
    """A blank node's label holds only within one reply, which has all of its owner's rows."""
    if term.type == "iri":
        return NamedNode(term.text)
    return BlankNode(hashlib.sha1(f"{owner} {term.text}".encode()).hexdigest())


def _object(term: Term, owner: str) -> Object:
    if term.type in ("iri", "blank"):
        return _resource(term, owner)
    if term.type in vocabulary.LANGUAGES:
        return Literal(term.text, language=term.type)
    # Virtuoso writes 44 BCE as -043.
    text = re.sub(r"^-(\d{3})-", r"-0\1-", term.text) if term.type == "dateTime" else term.text
    return Literal(text, datatype=node(f"xsd:{term.type}"))


def _quad(subject: str, row: Row) -> Quad:
    start = _resource(row["s"], subject) if "s" in row else NamedNode(subject)
    return Quad(start, NamedNode(row["p"].text), _object(row["o"], subject))


class Builder:
    def __init__(self, puller: Puller, progress: Progress) -> None:
        self._puller, self._progress = puller, progress
        self._mentioned: set[str] = set()
        self._classes: set[str] = set()
        self._properties: set[str] = set()

    def fill(self, store: Store, items: Sequence[Item]) -> None:
        """The items, their properties, and enough of all that they mention to speak of it."""
        store.bulk_extend(self._noting(self._quads(_WHOLE, items, "Facts")))
        store.bulk_extend(self._noting(self._property_quads(store)))
        done, new = {item.id for item in items}, self._mentioned
        while new := new - done:
            done |= new
            listed, self._mentioned = [Item(each) for each in sorted(new)], set()
            store.bulk_extend(self._noting(self._quads(_only(_PROFILE), listed, "Names")))
            new = self._classes

    def fill_names(self, store: Store, items: Sequence[Item]) -> None:
        store.bulk_extend(self._quads(_only(_NAMES), items, "Names"))

    def _quads(self, pattern: str, items: Sequence[Item], title: str) -> Iterator[Quad]:
        pages = self._puller.about(pattern, items)
        for item, rows in self._progress.track(pages, len(items), description=title):
            yield from (_quad(vocabulary.iri(item.id), row) for row in rows)

    def _noting(self, quads: Iterable[Quad]) -> Iterator[Quad]:
        for quad in quads:
            if used := _PROPERTY.fullmatch(quad.predicate.value):
                self._properties.add(used[1])
            value = short_id(quad.object.value) if isinstance(quad.object, NamedNode) else ""
            if ITEM_ID.fullmatch(value):
                self._mentioned.add(value)
                if quad.predicate.value in _CLASS_LINKS:
                    self._classes.add(value)
            yield quad

    def _property_quads(self, store: Store) -> Iterator[Quad]:
        """Labels and type constraints. A property that is never spoken is dropped instead."""
        used = sorted(self._properties)
        own = ["rdfs:label", "skos:altLabel", "schema:description", "wdt:P1647"]
        for start in range(0, len(used), _PROPERTIES_AT_ONCE):
            listed = " ".join(f"wd:{p}" for p in used[start : start + _PROPERTIES_AT_ONCE])
            some = f"VALUES ?item {{ {listed} }}"
            stated = f"{some} ?item p:P2302 ?s . ?s pq:P2308 ?class . ?s ps:P2302 ?sort ."
            pattern = _only([*own, "wikibase:propertyType"]).replace(ITEMS, some)
            for row in self._puller.select(pattern):
                if row["o"].text.endswith(_UNSPOKEN_TYPES):
                    _drop(store, short_id(row["item"].text))
                yield _quad(row["item"].text, row)
            for row in self._puller.select(stated):
                owner = row["item"].text
                constraint = _resource(row["s"], owner)
                yield Quad(NamedNode(owner), node("p:P2302"), constraint)
                yield Quad(constraint, node("ps:P2302"), _object(row["sort"], owner))
                yield Quad(constraint, node("pq:P2308"), _object(row["class"], owner))


def _drop(store: Store, p: str) -> None:
    store.update(
        f"DELETE WHERE {{ ?item <{PREFIXES['p']}{p}> ?s . ?s ?p ?o }} ;"
        f" DELETE WHERE {{ ?item <{PREFIXES['wdt']}{p}> ?o }}"
    )


def write_names(fill: Callable[[Store], None]) -> None:
    """Replaces the index that finds a server's items by sound and by part of a name."""
    with (
        generations.sole_writer() as folder,
        tempfile.TemporaryDirectory(prefix="generation-", dir=folder) as scratch,
    ):
        store, index = Store(Path(scratch) / "store"), Path(scratch) / "index.sqlite"
        fill(store)
        name_index.write(store, index)
        del store  # which closes it
        index.replace(name_index.pulled_path())
