"""What goes into a turn of the dialogue, and what comes out."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Kind(StrEnum):
    ANSWER = "answer"
    REPAIR = "repair"
    CLARIFY = "clarify"
    CONFIRM = "confirm"
    REPHRASE = "rephrase"
    UNKNOWN = "unknown"
    SOCIAL = "social"

    @property
    def is_failure(self) -> bool:
        return self in (Kind.REPHRASE, Kind.UNKNOWN)


@dataclass(frozen=True)
class Turn:
    """What a person said.

    `resumes` says that it came hard on the last reply, and so may be the rest of that question.
    One that `is_overheard` came from an open microphone, and may not have been meant for Hearout.
    One that `is_idle` is no turn: nobody is speaking, so whatever has fallen due may be said.
    One that `is_unclear` was so badly heard that its words are a guess.
    """

    text: str = ""
    resumes: bool = False
    silence: bool = False
    is_overheard: bool = False
    is_idle: bool = False
    is_unclear: bool = False


@dataclass(frozen=True)
class Reply:
    """`sureness` runs from 0 to 1, and is low when hearing the words again might help."""

    kind: Kind
    text: str
    answers: list[dict[str, Any]] = field(default_factory=list)
    sparql: str | None = None
    hint: str | None = None
    sureness: float = 1.0
    choices: list[dict[str, str]] = field(default_factory=list)  # each a `label`, and what to `say`
    source: str | None = None  # as it is written, with any ids


NOTHING = Reply(Kind.SOCIAL, "")  # never given to a turn that has words


class Sureness:
    """For replies that have no score of their own. The lower, the sooner a rehearing wins."""

    LOST = 0.2
    UNSURE = 0.3
    PLAUSIBLE = 0.5
    LIKELY = 0.6
