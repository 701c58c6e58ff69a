"""Chooses the graph to ask: the embedded one, an endpoint, or live Wikidata with a way back."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from assistant.errors import GraphUnreachableError
from assistant.knowledge.deadline import Deadline
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.endpoint import Endpoint, LabelNames, user_agent
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.search_api import SearchApi
from assistant.settings import Settings

# After a failure, Wikidata is left alone this long, so that each question does not wait for it.
_RETRY_AFTER_S = 60.0

T = TypeVar("T")


class Knowledge:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._down_until = 0.0

    @cached_property
    def _embedded(self) -> Graph:
        graph = EmbeddedGraph.open()
        guarded = Deadline(graph, self._settings.graph_timeout_s)
        origin = Origin.IMPORTED if graph.manifest else Origin.STARTER
        return Graph(graph, graph.names, origin, guarded)

    @cached_property
    def _remote(self) -> Graph:
        settings = self._settings
        timeout_s, agent = settings.graph_timeout_s, user_agent(settings.contact)
        if settings.endpoint:
            facts = Endpoint(settings.endpoint, timeout_s, agent)
            return Graph(facts, LabelNames(facts), Origin.ENDPOINT)
        facts = Endpoint(settings.wikidata_sparql, timeout_s, agent)
        return Graph(facts, SearchApi(settings.wikidata_api, timeout_s, agent), Origin.WIKIDATA)

    @property
    def free(self) -> Graph | None:
        """The graph, if asking it costs nothing and tells nobody; partials use no other."""
        return self._embedded if self._settings.offline else None

    @property
    def is_falling_back(self) -> bool:
        return time.monotonic() < self._down_until

    def ask(self, use: Callable[[Graph], T]) -> T:
        """Runs a whole turn's look-ups on one graph. Only Wikidata's faults are absorbed."""
        if self._settings.offline or self.is_falling_back:
            return use(self._embedded)
        try:
            return use(self._remote)
        except GraphUnreachableError:
            if self._settings.endpoint:
                raise
            self._down_until = time.monotonic() + _RETRY_AFTER_S
            return use(self._embedded)
