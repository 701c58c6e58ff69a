"""Manners towards a server, and what its failures mean."""

import gzip
import http.client
import json
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, TypeVar
from urllib.error import HTTPError, URLError

from SPARQLWrapper import SPARQLExceptions
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from assistant import jobs
from assistant.errors import Fault, GraphUnreachableError
from assistant.knowledge.cache import Cache

# Wikidata allows five queries in flight.
_MOST_IN_FLIGHT = 4
_MOST_REPLY_BYTES = 100_000_000
_WAIT_IF_UNSAID_S = 5.0
# After this many failures in a row the server is left alone, unless the person insists.
_STRIKES, _REST_S = 3, 30.0
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, RecursionError, EOFError,
               zlib.error, gzip.BadGzipFile, http.client.HTTPException)  # fmt: skip

T = TypeVar("T")


@dataclass
class Attempt:
    """Requests that share a deadline. After one has failed, no more are sent."""

    deadline: float
    error: GraphUnreachableError | None = None
    is_insistent: bool = False

    @classmethod
    def within(cls, timeout_s: float, is_insistent: bool = False) -> "Attempt":
        return cls(time.monotonic() + timeout_s, None, is_insistent)

    @property
    def left_s(self) -> float:
        return max(0.0, self.deadline - time.monotonic())


class Service:
    """One server. A wait that it asks for is noted in the cache, for other processes too."""

    def __init__(self, url: str, contact: str | None, cache: Cache) -> None:
        self.url, self.cache = url, cache
        # Wikimedia asks each client to name itself and someone to write to.
        about = contact or "open-source voice assistant"
        self.headers = {
            "User-Agent": f"Hearout/{version('hearout')} ({about}) Python-urllib",
            "Accept-Encoding": "gzip",
        }
        self._in_flight = threading.Semaphore(_MOST_IN_FLIGHT)
        self._busy_until = self._resting_until = 0.0
        self._failures: list[GraphUnreachableError] = []

    @property
    def wait_s(self) -> float:
        """What is left of the wait that the server last asked for."""
        noted = self.cache.get("busy until")
        return max(0.0, max(self._busy_until, noted.value if noted else 0) - time.time())

    def call(self, attempt: Attempt, send: Callable[[], Any], read: Callable[[Any], T]) -> T:
        """`send` gives an HTTP response, and `read` makes sense of its JSON."""
        if not attempt.error and not attempt.is_insistent and time.time() < self._resting_until:
            attempt.error = self._failures[-1]
        if not attempt.error and (wait_s := self.wait_s) > attempt.left_s / 2:
            attempt.error = self._error(Fault.BUSY, f"asked for a wait of {wait_s:.0f} s more")
        if attempt.error:
            raise attempt.error
        time.sleep(self.wait_s)
        # A socket's time-out would not stop a server that sends a byte now and then.
        job = jobs.start(lambda: self._exchange(attempt, send, read), in_background=True)
        try:
            result = job.result(attempt.left_s)
        except (OSError, SPARQLExceptions.SPARQLWrapperException, *_UNREADABLE) as error:
            attempt.error = self._explained(error)
            self._failures = [*self._failures, attempt.error][-_STRIKES:]
            self._resting_until = time.time() + _REST_S * (len(self._failures) == _STRIKES)
            raise attempt.error from error
        self._resting_until, self._failures = 0.0, []
        return result

    def _exchange(self, attempt: Attempt, send: Callable[[], Any], read: Callable[[Any], T]) -> T:
        with self._in_flight:
            if not attempt.left_s:
                raise TimeoutError
            with send() as response:
                # Virtuoso gives up part way, or stops at a number of rows, and still says 200.
                for header in ("X-SQL-State", "X-SPARQL-MaxRows"):
                    if header in response.headers:
                        raise ValueError(f"only part, with {header}: {response.headers[header]}")
                is_packed = response.headers.get("Content-Encoding") == "gzip"
                stream, body = gzip.open(response) if is_packed else response, bytearray()  # noqa: SIM115
                while piece := stream.read1(1 << 16):
                    body += piece
                    if not attempt.left_s:
                        raise TimeoutError
                    if len(body) > _MOST_REPLY_BYTES:
                        raise ValueError(f"more than {_MOST_REPLY_BYTES:,} bytes")
        return read(json.loads(body))

    def _error(self, fault: Fault, what: str) -> GraphUnreachableError:
        return GraphUnreachableError(fault, f"{self.url} {what}.")

    def _explained(self, error: Exception) -> GraphUnreachableError:
        if isinstance(error, SPARQLExceptions.SPARQLWrapperException):
            # It hides the status of some replies in its own errors.
            error = error.__context__ if isinstance(error.__context__, HTTPError) else error
        if isinstance(error, HTTPError):
            return self._status(error)
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            return self._error(Fault.SLOW, "took too long to answer")
        if isinstance(error, _UNREADABLE):
            return self._error(Fault.BROKEN, f"sent a reply that cannot be used ({error!s:.200})")
        return self._error(Fault.UNREACHABLE, f"cannot be reached: {cause}")

    def _status(self, error: HTTPError) -> GraphUnreachableError:
        asked, wait_s = error.headers.get("Retry-After"), _WAIT_IF_UNSAID_S
        if error.code == 429 or asked:
            with suppress(InvalidHeader):
                wait_s = Retry().parse_retry_after(asked or "")
            self._busy_until = time.time() + wait_s
            self.cache.put({"busy until": self._busy_until})
            return self._error(Fault.BUSY, f"is busy, and asked for a wait of {wait_s:.0f} s")
        if error.code in (401, 403):
            advice = "Wikidata may want `contact` to be set in config.yml"
            return self._error(Fault.REFUSED, f"refused the request ({error.code}). {advice}")
        return self._error(Fault.BROKEN, f"replied with error {error.code}")
