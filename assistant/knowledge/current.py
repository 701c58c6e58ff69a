"""The graph that this turn's look-ups go to. A server's is made afresh for each turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from assistant.knowledge.graph import Graph

_graph: ContextVar[Graph | None] = ContextVar("graph", default=None)


@contextmanager
def using(graph: Graph | None) -> Iterator[None]:
    token = _graph.set(graph)
    try:
        yield
    finally:
        _graph.reset(token)


def if_any() -> Graph | None:
    """None while a partial transcript is judged, unless asking is free and tells nobody."""
    return _graph.get()


def graph() -> Graph:
    current = _graph.get()
    assert current, "facts are read inside `using`"
    return current
