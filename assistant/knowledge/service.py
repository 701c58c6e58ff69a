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

import requests
import urllib3
from SPARQLWrapper import SPARQLExceptions
from urllib3.util import Retry

from assistant import jobs
from assistant.errors import Fault, GraphUnreachableError
from assistant.knowledge.pacing import MINUTE_S, Pace

_MOST_REPLY_BYTES = 100_000_000
_WAIT_IF_UNSAID_S = 5.0
# After this many failures in a row the server is left alone, unless the person insists.
_STRIKES, _REST_S, _REST_IF_BANNED_S = 3, 30.0, 3600.0
_TIMED_OUT = (TimeoutError, requests.Timeout, urllib3.exceptions.TimeoutError)
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, RecursionError, EOFError,
               zlib.error, gzip.BadGzipFile, http.client.HTTPException,
               urllib3.exceptions.ProtocolError)  # fmt: skip
_FAILED = (OSError, SPARQLExceptions.SPARQLWrapperException, urllib3.exceptions.HTTPError)

T = TypeVar("T")


class RefusalError(OSError):
    """A reply that says no, as an HTTP status and any Retry-After."""

    def __init__(self, status: int, retry_after: str | None) -> None:
        self.status, self.retry_after = status, retry_after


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


@dataclass(frozen=True)
class Terms:
    """What a server allows. One that `bans` is left well alone once it has refused."""

    in_flight: int = 4
    a_minute: int | None = None
    bans: bool = False


OWN_SERVER, QUERY_SERVICE = Terms(), Terms(bans=True)


class Service:
    def __init__(self, url: str, contact: str | None, terms: Terms = OWN_SERVER) -> None:
        self.url, self.pace, self._bans = url, Pace(url, terms.a_minute), terms.bans
        # Wikimedia asks each client to name itself and someone to write to.
        about = contact or "open-source voice assistant"
        self.headers = {
            "User-Agent": f"Hearout/{version('hearout')} ({about}) Python-urllib",
            "Accept-Encoding": "gzip",
        }
        self._in_flight = threading.Semaphore(terms.in_flight)
        self._resting_until = 0.0
        self._failures: list[GraphUnreachableError] = []

    def call(self, attempt: Attempt, send: Callable[[], Any], read: Callable[[Any], T]) -> T:
        """`send` gives an HTTP response, and `read` makes sense of its JSON."""
        if not attempt.error and not attempt.is_insistent and time.time() < self._resting_until:
            attempt.error = self._failures[-1]
        if attempt.error:
            raise attempt.error
        if (wait_s := self.pace.book(attempt.left_s / 2)) is None:
            attempt.error = self._busy("may be asked again in")
            raise attempt.error
        time.sleep(wait_s)
        # A socket's time-out would not stop a server that sends a byte now and then.
        job = jobs.start(lambda: self._exchange(attempt, send, read), in_background=True)
        try:
            result = job.result(attempt.left_s)
        except (*_FAILED, *_UNREADABLE) as error:
            attempt.error = self._explained(error)
            self._rest_after(attempt.error)
            raise attempt.error from error
        self._resting_until, self._failures = 0.0, []
        return result

    def _rest_after(self, error: GraphUnreachableError) -> None:
        if error.wait_s:
            return  # the pace sees to that
        self._failures = [*self._failures, error][-_STRIKES:]
        if self._bans and error.fault is Fault.REFUSED:
            self._resting_until = time.time() + _REST_IF_BANNED_S
        elif len(self._failures) == _STRIKES:
            self._resting_until = time.time() + _REST_S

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

    def _error(self, fault: Fault, what: str, wait_s: float = 0.0) -> GraphUnreachableError:
        return GraphUnreachableError(fault, f"{self.url} {what}.", wait_s)

    def _busy(self, what: str) -> GraphUnreachableError:
        wait_s = self.pace.wait_s()
        return self._error(Fault.BUSY, f"{what} {wait_s:.0f} s", wait_s)

    def _explained(self, error: Exception) -> GraphUnreachableError:
        if isinstance(error, SPARQLExceptions.SPARQLWrapperException):
            # It hides the status of some replies in its own errors.
            error = error.__context__ if isinstance(error.__context__, HTTPError) else error
        if isinstance(error, HTTPError):
            error = RefusalError(error.code, error.headers.get("Retry-After"))
        if isinstance(error, RefusalError):
            return self._refusal(error)
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, _TIMED_OUT):
            return self._error(Fault.SLOW, "took too long to answer")
        if isinstance(error, _UNREADABLE):
            return self._error(Fault.BROKEN, f"sent a reply that cannot be used ({error!s:.200})")
        while isinstance(cause, requests.RequestException | urllib3.exceptions.HTTPError):
            cause = cause.__context__ or str(cause)
        return self._error(Fault.UNREACHABLE, f"cannot be reached: {cause}")

    def _refusal(self, error: RefusalError) -> GraphUnreachableError:
        # Wikidata's 503 is an overload, and names no wait.
        if error.status == 429 or error.retry_after or (error.status == 503 and self._bans):
            wait_s = _WAIT_IF_UNSAID_S
            with suppress(urllib3.exceptions.InvalidHeader):
                wait_s = Retry().parse_retry_after(error.retry_after or "")
            self.pace.hold(wait_s)
            if self._bans and wait_s > MINUTE_S:
                self.pace.slow_down()
            return self._busy("is busy, and asked for a wait of")
        if error.status in (401, 403):
            advice = "Wikidata may want `contact` to be set in config.yml"
            return self._error(Fault.REFUSED, f"refused the request ({error.status}). {advice}")
        return self._error(Fault.BROKEN, f"replied with error {error.status}")
