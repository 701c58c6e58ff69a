"""Facts from a SPARQL endpoint."""

import math
from typing import Any

from SPARQLWrapper import GET, JSON, POST, SPARQLWrapper

from assistant.knowledge.service import Attempt, Service
from assistant.knowledge.source import Row, Term

# Services cache replies to GET, but refuse long addresses.
_LONGEST_GET = 2000


class Endpoint:
    """`limit_s` is for Wikidata, where an abandoned query would use up the client's allowance.
    Other engines read that parameter in other units, or refuse it."""

    def __init__(self, service: Service, attempt: Attempt, limit_s: float | None = None) -> None:
        self._service, self._attempt, self._limit_s = service, attempt, limit_s

    def run(self, sparql: str) -> list[Row]:
        # A client is not safe on two threads, so each request has its own.
        client = SPARQLWrapper(self._service.url, returnFormat=JSON)
        for name, value in self._service.headers.items():
            client.addCustomHttpHeader(name, value)
        client.setOnlyConneg(True)
        if self._limit_s:
            client.addParameter("timeout", str(math.ceil(self._limit_s)))
        client.setTimeout(1 + math.ceil(self._attempt.left_s))
        client.setMethod(GET if len(sparql) < _LONGEST_GET else POST)
        client.setQuery(sparql)
        return self._service.call(self._attempt, lambda: client.query().response, _rows)


def _rows(reply: Any) -> list[Row]:
    if "boolean" in reply:
        return [{}] if reply["boolean"] else []
    rows = reply["results"]["bindings"]
    return [{name: _term(cell) for name, cell in row.items()} for row in rows]


def _term(cell: dict[str, Any]) -> Term:
    if cell["type"] in ("uri", "bnode"):
        return Term(cell["value"], "iri" if cell["type"] == "uri" else "blank")
    datatype = cell.get("datatype", "#string").rpartition("#")[2]
    return Term(str(cell["value"]), cell.get("xml:lang") or datatype)
