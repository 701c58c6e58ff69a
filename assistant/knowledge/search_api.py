"""Names from Wikidata's search API."""

from collections.abc import Sequence

import requests
from cachetools.func import ttl_cache

from assistant import words
from assistant.errors import GraphUnreachableError
from assistant.knowledge import spelling
from assistant.knowledge.endpoint import REMEMBER_S
from assistant.knowledge.query import Item
from assistant.knowledge.source import Match, Naming
from assistant.words import Words

# The service limits requests by the minute, so only the likeliest phrases are sent.
_MOST_PHRASES = 3


class SearchApi:
    def __init__(self, url: str, timeout_s: float, agent: str) -> None:
        self._url, self._timeout_s = url, timeout_s
        self._session = requests.Session()
        self._session.headers["User-Agent"] = agent
        self._search = ttl_cache(512, REMEMBER_S)(self._request)

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        return [self.bearers(each) if i < _MOST_PHRASES else [] for i, each in enumerate(phrases)]

    def starting(self, begun: Words) -> list[Item]:
        return [match.item for match in self.bearers(begun)]

    def bearers(self, name: Words) -> list[Match]:
        # The search matches prefixes, so the form without a final s also finds the one with it.
        shortest = spelling.bare_forms(name)[:2][-1]
        keys = spelling.keys(name)
        return [
            spelling.match(keys, spelling.key(words.split(text)), item, naming)
            for item, text, naming in self._search(spelling.written(shortest))
        ]

    def _request(self, text: str) -> list[tuple[Item, str, Naming]]:
        asked = {"action": "wbsearchentities", "format": "json", "language": "en", "search": text}
        try:
            reply = self._session.get(self._url, params=asked, timeout=self._timeout_s)
            reply.raise_for_status()
            return [
                (
                    Item(hit["id"]),
                    hit["match"]["text"],
                    Naming.LABEL if hit["match"]["type"] == "label" else Naming.ALIAS,
                )
                for hit in reply.json()["search"]
            ]
        except (requests.RequestException, ValueError, KeyError, TypeError) as error:
            raise GraphUnreachableError(f"{self._url} gave no search results.") from error
