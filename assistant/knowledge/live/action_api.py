"""The API that every Wikimedia site has at /w/api.php."""

from collections.abc import Callable
from typing import Any, TypeVar

import requests

from assistant.knowledge.service import Attempt, RefusalError, Service, Terms
from assistant.settings import Settings

# Requests a minute, without a contact and with one.
A_MINUTE = {False: 10, True: 190}
_IN_FLIGHT = 3
# These errors come with status 200.
_OVERLOADED = ("maxlag", "ratelimited")
T = TypeVar("T")


class ActionApi:
    def __init__(self, url: str, settings: Settings) -> None:
        terms = Terms(_IN_FLIGHT, A_MINUTE[settings.is_identified])
        self.service = Service(url, settings.contact, terms)
        self._session = requests.Session()
        self._session.headers.update(self.service.headers)

    def ask(self, asked: dict[str, str], attempt: Attempt, read: Callable[[Any], T]) -> T:
        def send() -> Any:
            given, timeout_s = asked | {"format": "json"}, 1 + attempt.left_s
            reply = self._session.get(
                self.service.url, params=given, stream=True, timeout=timeout_s
            )
            if not reply.ok:
                reply.close()
                raise RefusalError(reply.status_code, reply.headers.get("Retry-After"))
            return reply.raw

        return self.service.call(attempt, send, lambda reply: read(_unless_error(reply)))


def _unless_error(reply: Any) -> Any:
    if "error" not in reply:
        return reply
    code = reply["error"]["code"]
    raise RefusalError(429, None) if code in _OVERLOADED else ValueError(code)
