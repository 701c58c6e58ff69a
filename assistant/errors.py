"""The errors that a user is shown as one line, without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum


class HearoutError(Exception):
    """Something that the user can put right; the message names the cause."""


class Fault(StrEnum):
    """How a graph failed. Each has its own sentence in phrases.yml."""

    UNREACHABLE = "unreachable"
    SLOW = "slow"
    BUSY = "busy"
    REFUSED = "refused"
    BROKEN = "broken"


class GraphUnreachableError(HearoutError):
    """A graph gave no usable reply. `wait_s` is how long it must be left, if that is known."""

    def __init__(self, fault: Fault, message: str, wait_s: float = 0.0) -> None:
        super().__init__(message)
        self.fault, self.wait_s = fault, wait_s


class QueryServiceError(GraphUnreachableError):
    """Only Wikidata's query service has failed, so a fact about a named item can still be had."""


class SkillError(HearoutError):
    """A skill could not do its work."""


class NotReadyError(HearoutError):
    """A model has yet to be fetched, and this is no time to wait for it."""


class BusyError(HearoutError):
    """One of a server's limits is reached. Each has its own sentence in phrases.yml."""

    def __init__(self, limit: str) -> None:
        super().__init__(f"The limit on {limit} is reached.")
        self.limit = limit


class RecordingError(HearoutError):
    """One audio file cannot be played, though others may."""


class NoAudioDeviceError(HearoutError):
    """There is no microphone or speaker to use."""


@contextmanager
def needs_extra(job: str, extra: str) -> Iterator[None]:
    """Round the imports that only an optional extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise HearoutError(
            f'{job} needs {error.name}. In a checkout of Hearout, run: pip install ".[{extra}]"'
        ) from error
