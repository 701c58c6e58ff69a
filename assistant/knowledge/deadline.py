"""A time-out for the embedded store, which has none of its own."""

import threading
from concurrent.futures import Future

from assistant.errors import GraphUnreachableError
from assistant.knowledge.source import Facts, Row


class Deadline:
    """A query cannot be stopped, so one that overruns is left to finish on its own thread."""

    def __init__(self, facts: Facts, timeout_s: float) -> None:
        self._facts, self._timeout_s = facts, timeout_s

    def run(self, sparql: str) -> list[Row]:
        rows: Future[list[Row]] = Future()

        def fetch() -> None:
            try:
                rows.set_result(self._facts.run(sparql))
            except Exception as error:  # raised again below, on the caller's thread
                rows.set_exception(error)

        threading.Thread(target=fetch, daemon=True).start()
        try:
            return rows.result(self._timeout_s)
        except TimeoutError:
            raise GraphUnreachableError(
                f"The embedded graph took more than {self._timeout_s:g} s to answer."
            ) from None
