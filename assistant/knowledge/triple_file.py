"""Streams N-Triples or Turtle into a store."""

import uuid
from collections.abc import Iterator
from typing import IO, TypeVar

from pyoxigraph import BlankNode, Quad, RdfFormat, Store, parse

from assistant.knowledge.skipping import Skipped

_READ_AT_ONCE, LONGEST_LINE = 1 << 20, 16 << 20

T = TypeVar("T")


def load_lines(store: Store, text: IO[str], skipped: Skipped) -> None:
    """N-Triples. The parser's own recovery would lose good lines after a bad one."""
    own = uuid.uuid4().hex  # a blank node's label holds only within its file

    def quads() -> Iterator[Quad]:
        for first_line, block in _blocks(text):
            found = _parsed(first_line, block, skipped)
            skipped.count_good(len(found))
            yield from (_relabelled(each, own) for each in found) if "_:" in block else found

    store.bulk_extend(quads())


def load_turtle(store: Store, text: IO[str]) -> None:
    """A line means nothing by itself, so none can be skipped; but a malformed IRI is let pass."""
    store.bulk_load(text, RdfFormat.TURTLE, lenient=True)


def _blocks(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Whole lines, with the number of the first."""
    line = 1
    while block := text.read(_READ_AT_ONCE):
        block += (rest := text.readline(LONGEST_LINE))
        if len(rest) == LONGEST_LINE:
            raise MemoryError
        yield line, block
        line += block.count("\n")


def _parsed(first_line: int, block: str, skipped: Skipped) -> list[Quad]:
    try:
        return list(parse(block, RdfFormat.N_TRIPLES))
    except SyntaxError:
        found = []
    for number, line in enumerate(block.split("\n"), first_line):
        try:
            found += list(parse(line, RdfFormat.N_TRIPLES))
        except SyntaxError as error:
            skipped.add(number, str(error.msg).partition(": ")[2])
    return found


def _relabelled(quad: Quad, prefix: str) -> Quad:
    def own(term: T) -> T | BlankNode:
        return BlankNode(prefix + term.value) if isinstance(term, BlankNode) else term

    return Quad(own(quad.subject), quad.predicate, own(quad.object))
