"""Wikidata's search for names, which matches the first letters of labels and aliases."""

import time
from collections import deque
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from assistant.errors import GraphUnreachableError
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.service import Attempt, Service
from assistant.knowledge.source import Naming

# The service allows about 10 requests a minute, or 200 from a client that gives a contact.
_A_MINUTE = {False: 8, True: 150}

Hit = tuple[Item, str, Naming]


class SearchApi:
    def __init__(self, service: Service, has_contact: bool) -> None:
        self._service = service
        self._sent_at: deque[float] = deque(maxlen=_A_MINUTE[has_contact])

    def search(self, text: str, attempt: Attempt) -> list[Hit]:
        """Nothing, once this minute's requests are spent: exact labels must then do."""
        cache, now = self._service.cache, time.monotonic()
        entry = cache.get(text)
        hits = entry.value if entry else []
        is_spent = len(self._sent_at) == self._sent_at.maxlen and now - self._sent_at[0] < 60
        if not (entry and entry.is_fresh) and not is_spent:
            try:
                self._sent_at += [now] * (not attempt.error)
                hits = self._service.call(attempt, lambda: self._send(text, attempt), _hits)
                cache.put({text: hits})
            except GraphUnreachableError:
                if not entry:
                    raise
        return [(Item(item), name, Naming(naming)) for item, name, naming in hits]

    def _send(self, text: str, attempt: Attempt) -> Any:
        asked = {"action": "wbsearchentities", "format": "json", "language": "en", "search": text}
        url = self._service.url
        address = f"{url}{'&' if '?' in url else '?'}{urlencode(asked)}"
        return urlopen(Request(address, headers=self._service.headers), timeout=1 + attempt.left_s)


def _hits(reply: Any) -> list[tuple[str, str, int]]:
    if "error" in reply:  # such as "maxlag" or "ratelimited", which come with status 200
        raise ValueError(reply["error"]["code"])
    return [
        (hit["id"], str(hit["match"]["text"]), int(hit["match"]["type"] != "label"))
        for hit in reply["search"]
        if ITEM_ID.fullmatch(hit["id"])
    ]
