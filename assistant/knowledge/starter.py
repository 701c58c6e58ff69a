"""The starter graph, and how it fills the gaps in one that the user has imported."""

import re
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import BlankNode, NamedNode, Quad, RdfFormat, Store, parse, serialize

from assistant import places
from assistant.knowledge.entities import node
from assistant.knowledge.vocabulary import PREFIXES

# In a generation's folder, the triples that were lent to it.
_LENT = "from-starter.nt"
_STATING = re.compile(re.escape(PREFIXES["p"]) + r"(?:direct/)?(P[0-9]+)")


def load() -> Store:
    store = Store()
    for path in sorted((places.SHIPPED / "data" / "starter").glob("*.ttl")):
        store.load(path=path, format=RdfFormat.TURTLE)
    return store


def take_back(store: Store, generation: Path) -> None:
    """What was lent to that generation, so that newer facts do not stand beside it."""
    if (generation / _LENT).exists():
        for quad in parse(path=generation / _LENT, format=RdfFormat.N_TRIPLES):
            store.remove(quad)


def lend(store: Store, generation: Path) -> None:
    """Each property of an item that the store says nothing of."""
    starter = load()
    lent = {
        quad: None
        for first in starter
        if isinstance(first.subject, NamedNode) and not _is_own(first.subject)
        if not _is_stated(first, store)
        for quad in _with_all_it_leads_to(first, starter)
    }
    store.extend(lent)
    serialize(lent, generation / _LENT, RdfFormat.N_TRIPLES)


def _is_own(term: object) -> bool:
    return isinstance(term, NamedNode) and term.value.startswith(PREFIXES["local"])


def _is_stated(quad: Quad, store: Store) -> bool:
    patterns: list[tuple[NamedNode, NamedNode | None]] = [(quad.predicate, None)]
    if stating := _STATING.fullmatch(quad.predicate.value):
        patterns = [(node(f"{prefix}:{stating[1]}"), None) for prefix in ("wdt", "p")]
        patterns.append((node("rdf:type"), node(f"wdno:{stating[1]}")))
    return any(any(store.quads_for_pattern(quad.subject, *each)) for each in patterns)


def _with_all_it_leads_to(first: Quad, starter: Store) -> Iterator[Quad]:
    """A statement's parts, and any item that only the starter graph has."""
    waiting, seen = [first], set()
    while waiting:
        yield (quad := waiting.pop())
        end = quad.object
        is_part = isinstance(end, BlankNode) or _is_own(end)
        if is_part and isinstance(end, BlankNode | NamedNode) and end not in seen:
            seen.add(end)
            waiting += starter.quads_for_pattern(end, None, None)
