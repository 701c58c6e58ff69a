"""Chooses the graph to ask: the embedded one, an endpoint, or live Wikidata with a way back."""

import functools
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from cachetools import LRUCache

from assistant.errors import GraphUnreachableError, QueryServiceError
from assistant.knowledge import cache, name_index
from assistant.knowledge.cache import Cache
from assistant.knowledge.deadline import Deadline
from assistant.knowledge.embedded import EmbeddedGraph, copied_on
from assistant.knowledge.endpoint import Endpoint
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.live.api import EntityApi
from assistant.knowledge.live.graph import LiveGraph
from assistant.knowledge.live.names import SearchedNames
from assistant.knowledge.live.pages import Pages
from assistant.knowledge.live.wikipedia import Wikipedia
from assistant.knowledge.lookups import Lookups
from assistant.knowledge.query import Item, Relation
from assistant.knowledge.server_names import ServerNames
from assistant.knowledge.service import OWN_SERVER, QUERY_SERVICE, Attempt, Service
from assistant.knowledge.source import Names
from assistant.settings import Settings

T = TypeVar("T")
_MOST_TURNS_AT_ONCE = 16
_MISHEARD = ("ein", "stine")  # any name that has to be found by ear


@dataclass(frozen=True)
class Found(Generic[T]):
    """With an `error`, the server failed. The result `is_stale` if older facts stood in."""

    result: T
    error: GraphUnreachableError | None = None
    is_stale: bool = False
    is_fallback: bool = False  # those were the embedded graph's, not the cache's


@functools.cache
def _starter() -> Graph:
    return EmbeddedGraph.starter().as_graph()


@dataclass(frozen=True)
class _Visit:
    """One turn's graph on a server, so that nothing outlives its expiry in memory."""

    graph: Graph
    attempts: tuple[Attempt, ...]
    queries: Lookups
    pages: Pages | None = None

    @property
    def error(self) -> GraphUnreachableError | None:
        """The last attempt of two is the query service's."""
        first, last = self.attempts[0].error, self.attempts[-1].error
        return first or (last and QueryServiceError(last.fault, str(last), last.wait_s))

    @property
    def is_stale(self) -> bool:
        return self.queries.is_stale or bool(self.pages and self.pages.is_stale)


class Knowledge:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._lock = settings, threading.Lock()
        self._latest: LRUCache[Hashable, _Visit] = LRUCache(_MOST_TURNS_AT_ONCE)
        self._embedded = EmbeddedGraph.open()
        facts = Lookups(Deadline(self._embedded, settings.graph_timeout_s))
        self._local = Graph(facts, self._embedded.names, Origin.STARTER)
        if self._embedded.manifest:
            self._local = Graph(facts, self._embedded.names, Origin.IMPORTED, _starter, copied_on())
        if settings.offline:
            return
        self._index: Names = name_index.open_pulled() or self._embedded.names
        terms = OWN_SERVER if settings.endpoint else QUERY_SERVICE
        self._service = Service(settings.sparql_url, settings.contact, terms)
        self._replies = self._cache(settings.sparql_url, or_in_memory=not settings.endpoint)
        if not settings.endpoint:
            self._api = EntityApi(settings)
            self._entities = self._cache(settings.wikidata_api, or_in_memory=True)
            leads = self._cache(settings.wikipedia_api, or_in_memory=True)
            self._wikipedia = Wikipedia(settings, leads)

    def _cache(self, url: str, or_in_memory: bool) -> Cache:
        megabytes, hours = self._settings.cache_megabytes, self._settings.cache_hours
        return Cache(cache.folder(), url, megabytes, hours * 3600, or_in_memory)

    def load(self) -> None:
        """What is otherwise read from this computer when it is first needed."""
        self._embedded.names.find([_MISHEARD])
        if self._embedded.manifest:
            _starter()

    @property
    def free(self) -> Graph | None:
        """The graph, if asking it costs nothing and tells nobody; partials use no other."""
        return self._local if self._settings.offline else None

    def ask(
        self,
        use: Callable[[Graph], T],
        failed: GraphUnreachableError | None = None,
        is_insistent: bool = False,
        goes_on: bool = False,
        asker: Hashable = None,
    ) -> Found[T]:
        """Runs one step's look-ups on one graph. What has `failed` in this turn is sent nothing.

        A step that `goes_on` from that `asker`'s last has its graph, and so what it worked out.
        """
        if self._settings.offline:
            return Found(use(self._local))
        visit = self._visit(failed, is_insistent, goes_on, asker)
        try:
            result = use(visit.graph)
        except GraphUnreachableError as error:
            # Read again on a smaller graph, the words might be taken for another question.
            if self._settings.endpoint or isinstance(error, QueryServiceError):
                raise
            return Found(use(self._local), error, is_stale=True, is_fallback=True)
        finally:
            visit.queries.save()
        has_borrowed = isinstance(visit.graph, LiveGraph) and visit.graph.has_borrowed
        return Found(result, visit.error, visit.is_stale or has_borrowed, has_borrowed)

    def _visit(
        self,
        failed: GraphUnreachableError | None,
        is_insistent: bool,
        goes_on: bool,
        asker: Hashable,
    ) -> _Visit:
        first = Attempt.within(self._settings.graph_timeout_s, is_insistent)
        with self._lock:
            last = self._latest.pop(asker, None)
        if last and goes_on and not (failed or last.error) and last.attempts[0].left_s:
            for each in last.attempts:
                each.deadline = first.deadline
            return last
        first.error = failed
        visit = self._on_endpoint(first) if self._settings.endpoint else self._on_wikidata(first)
        if not goes_on:
            with self._lock:
                self._latest[asker] = visit
        return visit

    def _on_endpoint(self, attempt: Attempt) -> _Visit:
        queries = Lookups(Endpoint(self._service, attempt), self._replies)
        graph = Graph(queries, ServerNames(queries, self._index), Origin.ENDPOINT)
        return _Visit(graph, (attempt,), queries)

    def _on_wikidata(self, querying: Attempt) -> _Visit:
        only_queries = isinstance(querying.error, QueryServiceError)
        fetching = replace(querying, error=None if only_queries else querying.error)
        service = Endpoint(self._service, querying, self._settings.graph_timeout_s)
        queries = Lookups(service, self._replies)
        pages = Pages(self._api, self._entities, fetching, self._has_label)
        names = SearchedNames(self._api, self._entities, fetching, self._index)
        graph = LiveGraph(pages, names, queries, self._local, self._wikipedia.lead)
        return _Visit(graph, (fetching, querying), queries, pages)

    def _has_label(self, entity: str) -> bool:
        if entity.startswith("P"):
            return bool(self._local.property_label(Relation(entity)))
        return bool(self._local.profiles([Item(entity)])[Item(entity)].label)
