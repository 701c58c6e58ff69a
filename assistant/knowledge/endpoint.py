"""Facts and names from a SPARQL endpoint."""

import http.client
import json
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from cachetools.func import ttl_cache
from SPARQLWrapper import GET, JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from assistant import words
from assistant.errors import GraphUnreachableError
from assistant.knowledge import sparql, spelling
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Facts, Match, Naming, Row, Term
from assistant.knowledge.vocabulary import short_id
from assistant.words import Words

# Services cache replies to GET, but refuse long addresses.
_LONGEST_GET = 2000
REMEMBER_S = 3600


def user_agent(contact: str | None) -> str:
    """Wikimedia asks each client to name itself and someone to write to."""
    return f"Hearout/{version('hearout')} (voice assistant; {contact or 'no contact given'})"


class Endpoint:
    def __init__(self, url: str, timeout_s: float, agent: str) -> None:
        self._url, self._timeout_s, self._agent = url, timeout_s, agent
        self._remembered = ttl_cache(512, REMEMBER_S)(self._request)

    def run(self, sparql: str) -> list[Row]:
        return self._remembered(sparql)

    def _request(self, text: str) -> list[Row]:
        client = SPARQLWrapper(self._url, agent=self._agent, returnFormat=JSON)
        client.setOnlyConneg(True)
        client.setTimeout(max(1, round(self._timeout_s)))
        client.setMethod(GET if len(text) < _LONGEST_GET else POST)
        client.setQuery(text)
        try:
            with client.query().response as response:
                reply = json.load(response)
            if "boolean" in reply:
                return [{}] if reply["boolean"] else []
            rows = reply["results"]["bindings"]
            return [{name: _term(cell) for name, cell in row.items()} for row in rows]
        except (OSError, http.client.HTTPException, SPARQLWrapperException) as error:
            cause = str(error).partition("\n")[0]
            raise GraphUnreachableError(f"{self._url} did not answer: {cause}") from error
        except (ValueError, KeyError, TypeError) as error:
            raise GraphUnreachableError(f"{self._url} did not send SPARQL results.") from error


def _term(cell: dict[str, Any]) -> Term:
    if cell["type"] in ("uri", "bnode"):
        return Term(cell["value"], "iri" if cell["type"] == "uri" else "blank")
    datatype = cell.get("datatype", "#string").rpartition("#")[2]
    return Term(cell["value"], cell.get("xml:lang") or datatype)


class LabelNames:
    """Looks names up as exact labels, the one way that every engine has an index for."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        if not phrases:
            return []
        spellings = [_spellings(phrase) for phrase in phrases]
        listed = " ".join(
            f"{sparql.literal(text)}@{language}"
            for text in sorted(set().union(*spellings))
            for language in ("en", "mul")
        )
        rows = self._facts.run(
            sparql.with_prefixes(
                f"SELECT ?item ?name ?alias WHERE {{"
                f" {{ VALUES ?name {{ {listed} }} ?item rdfs:label ?name }} UNION"
                f" {{ VALUES ?name {{ {listed} }} ?item skos:altLabel ?name BIND(1 AS ?alias) }}"
                " OPTIONAL { ?item wikibase:sitelinks ?n } } ORDER BY DESC(?n) LIMIT 60"
            )
        )
        return [
            [
                spelling.match(
                    spelling.keys(phrase),
                    spelling.key(words.split(row["name"].text)),
                    Item(item),
                    Naming.ALIAS if "alias" in row else Naming.LABEL,
                )
                for row in rows
                if row["name"].text in texts
                and ITEM_ID.fullmatch(item := short_id(row["item"].text))
            ]
            for phrase, texts in zip(phrases, spellings, strict=True)
        ]

    def bearers(self, name: Words) -> list[Match]:
        return self.find([name])[0]

    def starting(self, begun: Words) -> list[Item]:
        """None, since finding them would scan every label."""
        return []


def _spellings(phrase: Words) -> set[str]:
    texts = set()
    for form in spelling.bare_forms(phrase):
        plain, written = " ".join(form), spelling.written(form)
        texts |= {plain, plain.upper(), plain.title(), written, f"The {written}"}
    return texts
