"""Streams Wikidata's JSON into a store: a dump, JSON Lines, an API reply or a single entity."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from pyoxigraph import NamedNode, Quad, Store

from assistant.knowledge import entities
from assistant.knowledge.entities import Entity, Wanted
from assistant.knowledge.skipping import Skipped
from assistant.knowledge.vocabulary import PREFIXES

# The largest entities have about 5 million characters.
MAX_ENTITY_CHARACTERS = 100_000_000
_READ_AHEAD, _QUADS_AT_ONCE = 1 << 22, 100_000
_BETWEEN = re.compile(r"[\s,\[\]]*")
# A dump has one entity to a line, so the next line starts another, or ends the list.
_LINE_OF_A_DUMP = re.compile(r'[^\n]{2,}+\n(?=\{"|\]\s)')
_ENTITY_ID = re.compile(r"[QP][0-9]+")
_STATED = re.compile(re.escape(PREFIXES["p"]) + r"(P[0-9]+)")


def load(store: Store, text: IO[str], wanted: Wanted, skipped: Skipped) -> int:
    """Gives the number of entities kept. Raises ValueError, naming the line, for a bad file."""

    def read() -> Iterator[tuple[str, list[Quad]]]:
        for line, document in _documents(text, skipped):
            try:
                found = [_converted(each) for each in _entities(document) if wanted(each)]
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                skipped.add(line, f"not a Wikidata entity ({error!r:.200})")
                found = None
            skipped.count_good(found is not None)
            yield from found or ()

    return _write_all(store, read())


def add(store: Store, found: Iterable[Entity]) -> None:
    _write_all(store, map(_converted, found))


def _converted(entity: Entity) -> tuple[str, list[Quad]]:
    return entity["id"], list(entities.quads(entity))


def _write_all(store: Store, found: Iterable[tuple[str, list[Quad]]]) -> int:
    held: dict[str, list[Quad]] = {}
    count = size = 0
    for name, quads in found:
        held[name], count, size = quads, count + 1, size + len(quads)
        if size > _QUADS_AT_ONCE:
            _write(store, held)
            held, size = {}, 0
    _write(store, held)
    return count


def _documents(text: IO[str], skipped: Skipped) -> Iterator[tuple[int, Any]]:
    """Each object with its line. Brackets and commas between them are passed over, since an
    excerpt of a dump is not valid JSON as a whole."""
    decoder, buffer, at, line = json.JSONDecoder(), "", 0, 1
    while True:
        start = between.end() if (between := _BETWEEN.match(buffer, at)) else at
        line, at = line + buffer.count("\n", at, start), start
        try:
            document, end = decoder.raw_decode(buffer, at)
        except RecursionError:
            raise ValueError(f"line {line} is nested too deeply") from None
        except json.JSONDecodeError as error:
            if bad := _LINE_OF_A_DUMP.match(buffer, at):
                skipped.add(line, f"not JSON ({error.msg})")
                skipped.count_good(0)
                at = bad.end()
                continue
            if len(buffer) - at > MAX_ENTITY_CHARACTERS:
                limit = f"the limit of {MAX_ENTITY_CHARACTERS:,} characters"
                raise ValueError(f"line {line} is not JSON, or is longer than {limit}") from None
            if more := text.read(max(_READ_AHEAD, len(buffer) - at)):
                buffer, at = buffer[at:] + more, 0
                continue
            if at == len(buffer):
                return
            line += buffer.count("\n", at, error.pos)
            raise ValueError(f"line {line} is not JSON, or is cut short ({error.msg})") from None
        yield line, document
        line, at = line + buffer.count("\n", at, end), end


def _entities(document: Entity) -> Iterator[Entity]:
    listed = document.get("entities", [document])
    for each in listed.values() if isinstance(listed, dict) else listed:
        # Lexemes and media are entities too, but hold nothing that Hearout asks about.
        if "missing" not in each and _ENTITY_ID.fullmatch(each["id"]):
            yield each


def _write(store: Store, held: dict[str, list[Quad]]) -> None:
    for entity, quads in held.items():
        _forget(store, entities.node(f"wd:{entity}"), quads)
    store.bulk_extend(quad for quads in held.values() for quad in quads)


def _forget(store: Store, subject: NamedNode, newer: list[Quad]) -> None:
    """What the entity now says of a property replaces what was known, or ranks would mix."""
    if not (known := list(store.quads_for_pattern(subject, None, None))):
        return
    predicates = {quad.predicate for quad in newer if quad.subject == subject}
    stated = [found[1] for each in predicates if (found := _STATED.fullmatch(each.value))]
    predicates |= {entities.node(f"wdt:{p}") for p in stated}
    predicates -= {entities.node("rdf:type"), entities.node("skos:altLabel")}
    denials = {entities.node(f"wdno:{p}") for p in stated}
    for quad in known:
        if quad.predicate in predicates or quad.object in denials:
            store.remove(quad)
            if _STATED.fullmatch(quad.predicate.value) and isinstance(quad.object, NamedNode):
                for part in list(store.quads_for_pattern(quad.object, None, None)):
                    store.remove(part)
