"""Chooses the graph to ask: the embedded one, an endpoint, or live Wikidata with a way back."""

import functools
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from assistant.errors import GraphUnreachableError
from assistant.knowledge import cache, name_index
from assistant.knowledge.cache import Cache
from assistant.knowledge.deadline import Deadline
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.endpoint import Endpoint
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.lookups import Lookups
from assistant.knowledge.search_api import SearchApi
from assistant.knowledge.server_names import ServerNames
from assistant.knowledge.service import Attempt, Service
from assistant.knowledge.source import Names
from assistant.settings import Settings

T = TypeVar("T")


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


class Knowledge:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._thread = settings, threading.local()
        self._embedded = EmbeddedGraph.open()
        facts = Lookups(Deadline(self._embedded, settings.graph_timeout_s))
        self._local = Graph(facts, self._embedded.names, Origin.STARTER)
        if self._embedded.manifest:
            self._local = Graph(facts, self._embedded.names, Origin.IMPORTED, _starter)
        if not settings.offline:
            self._index: Names = name_index.open_pulled() or self._embedded.names
            self._queries = self._service(settings.sparql_url)
            self._api = None
            if not settings.endpoint:
                self._api = SearchApi(self._service(settings.wikidata_api), bool(settings.contact))

    def _service(self, url: str) -> Service:
        settings = self._settings
        kept = Cache(cache.folder(), url, settings.cache_megabytes, settings.cache_hours * 3600)
        return Service(url, settings.contact, kept)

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
    ) -> Found[T]:
        """Runs one step's look-ups on one graph. If the turn has `failed`, nothing is sent.

        A step that `goes_on` from the last one has its graph, and so what it worked out.
        """
        if self._settings.offline:
            return Found(use(self._local))
        attempt, lookups, graph = self._remote(failed, is_insistent, goes_on)
        try:
            result = use(graph)
        except GraphUnreachableError as error:
            if self._settings.endpoint:
                raise
            return Found(use(self._local), error, is_stale=True, is_fallback=True)
        finally:
            lookups.save()
        return Found(result, attempt.error, lookups.is_stale)

    def _remote(
        self, failed: GraphUnreachableError | None, is_insistent: bool, goes_on: bool
    ) -> tuple[Attempt, Lookups, Graph]:
        """Each turn gets a graph of its own, so that nothing outlives its expiry in memory."""
        attempt = Attempt.within(self._settings.graph_timeout_s, is_insistent)
        last: tuple[Attempt, Lookups, Graph] | None = getattr(self._thread, "last", None)
        if last and goes_on and not (failed or is_insistent or last[0].error) and last[0].left_s:
            last[0].deadline = attempt.deadline
            return last
        searching, attempt.error = Attempt(attempt.deadline, failed, is_insistent), failed
        lookups = Lookups(Endpoint(self._queries, attempt), self._queries.cache)
        names = ServerNames(lookups, self._index, self._api, searching)
        graph = Graph(lookups, names, Origin.WIKIDATA if self._api else Origin.ENDPOINT)
        self._thread.last = attempt, lookups, graph
        return attempt, lookups, graph
