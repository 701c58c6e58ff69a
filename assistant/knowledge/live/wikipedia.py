"""The openings of Wikipedia's articles, as plain text."""

from typing import Any

from assistant.errors import GraphUnreachableError
from assistant.knowledge.cache import Cache
from assistant.knowledge.live.action_api import ActionApi
from assistant.knowledge.service import Attempt
from assistant.settings import Settings

# The description is at hand, so the person is not kept waiting long for something better.
_TIMEOUT_S, _MOST_CHARACTERS = 2.0, 4000
_ASKED = {"action": "query", "prop": "extracts", "exintro": "1", "explaintext": "1",
          "formatversion": "2"}  # fmt: skip


class Wikipedia(ActionApi):
    def __init__(self, settings: Settings, cache: Cache) -> None:
        super().__init__(settings.wikipedia_api, settings)
        self._cache = cache

    def lead(self, title: str) -> str:
        """Empty if there is no such article. A redirect is not followed: it is of another thing."""
        entry = self._cache.get(f"lead {title}")
        if entry and entry.is_fresh:
            return str(entry.value)
        try:
            text = self.ask(_ASKED | {"titles": title}, Attempt.within(_TIMEOUT_S), _extract)
        except GraphUnreachableError:
            return str(entry.value) if entry else ""
        self._cache.put({f"lead {title}": text})
        return text


def _extract(reply: Any) -> str:
    pages = reply["query"]["pages"]
    return "".join(page.get("extract", "") for page in pages)[:_MOST_CHARACTERS]
