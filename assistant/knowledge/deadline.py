"""A time-out for the embedded store, which has none of its own."""

from assistant import jobs
from assistant.errors import Fault, GraphUnreachableError
from assistant.knowledge.source import Facts, Row


class Deadline:
    """A query cannot be stopped, so one that overruns is left to finish on its own thread."""

    def __init__(self, facts: Facts, timeout_s: float) -> None:
        self._facts, self._timeout_s = facts, timeout_s

    def run(self, sparql: str) -> list[Row]:
        rows = jobs.start(lambda: self._facts.run(sparql), in_background=True)
        try:
            return rows.result(self._timeout_s)
        except TimeoutError:
            raise GraphUnreachableError(
                Fault.SLOW, f"The embedded graph took more than {self._timeout_s:g} s to answer."
            ) from None
