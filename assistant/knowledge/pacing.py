"""When a server may next be asked. Every process of one home keeps to the same account."""

import threading
import time

from assistant import places
from assistant.knowledge.cache import Cache

# A little over, since a request is counted when it arrives and not when it is sent.
MINUTE_S = 62.0
_DAY_S = 86_400
# A wait is said as the time until a whole question can be asked.
_REQUESTS_FOR_A_QUESTION = 3


class Pace:
    """`a_minute` is how many requests the server allows, if it has such a limit."""

    def __init__(self, url: str, a_minute: int | None = None) -> None:
        self._a_minute, self._lock = a_minute, threading.Lock()
        self._notes = Cache(places.home() / "pacing-1", url, 1, 0, or_in_memory=True)

    def _time(self, key: str) -> float:
        return float(noted.value) if (noted := self._notes.get(key)) else 0.0

    def _limit(self) -> int | None:
        return 1 if time.time() < self._time("one a minute until") else self._a_minute

    def _sent(self) -> list[float]:
        """In the last minute, or booked. Later times are from a clock that has been put back."""
        now, noted = time.time(), self._notes.get("sent")
        return [at for at in noted.value if abs(now - at) < MINUTE_S] if noted else []

    def wait_s(self, requests: int = _REQUESTS_FOR_A_QUESTION) -> float:
        """Until the server's own wait is over, and so many requests fit in its limit."""
        free_at = self._time("busy until")
        if limit := self._limit():
            in_the_way = sorted(self._sent(), reverse=True)[max(0, limit - requests) :]
            free_at = max([free_at, *(at + MINUTE_S for at in in_the_way)])
        return max(0.0, free_at - time.time())

    def book(self, most_s: float) -> float | None:
        """Counts one request and gives the wait before it; None if that would be over `most_s`."""
        with self._lock:
            if (wait_s := self.wait_s(1)) > most_s:
                return None
            if self._limit():
                self._notes.put({"sent": [*self._sent(), time.time() + wait_s]})
            return wait_s

    def hold(self, wait_s: float) -> None:
        self._notes.put({"busy until": time.time() + wait_s})

    def slow_down(self) -> None:
        """To one request a minute, for a day."""
        self._notes.put({"one a minute until": time.time() + _DAY_S})
