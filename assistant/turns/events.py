"""What the turn-taker is told, and what it decides. Times are sample counts."""

from dataclasses import dataclass
from enum import Enum, auto


class Verdict(Enum):
    """What the words so far amount to."""

    NOTHING = auto()
    UNFINISHED = auto()
    DOUBTFUL = auto()
    FINISHED = auto()
    HOLD = auto()


@dataclass(frozen=True)
class Voice:
    """The frame that ends at `at` has a voice in it. Unless `worded`, it may be a hum or cough.

    If it `is_meant`, it is already known to be speech for Hearout.
    """

    at: int
    worded: bool = True
    is_meant: bool = False


@dataclass(frozen=True)
class Silence:
    at: int


@dataclass(frozen=True)
class Judged:
    """The answer to ASSESS. `doubt`, from 0 to 1, draws the silence out towards `patience_s`."""

    verdict: Verdict
    doubt: float = 0.0


@dataclass(frozen=True)
class Disowned:
    """The voice since `last_voice` was somebody else's, so the speaker has been silent."""

    last_voice: int


@dataclass(frozen=True)
class Replying:
    """A reply plays from `start` to `end`: the answer to RESPOND or NUDGE, or more of it.

    `rejoined` says that the turn was the rest of a question which had been answered too early.
    """

    start: int
    end: int
    expects_answer: bool
    rejoined: bool = False


@dataclass(frozen=True)
class Typing:
    """A key was pressed, so what is missing may be about to come in writing."""

    at: int


@dataclass(frozen=True)
class Due:
    """There is something to say that nobody asked for."""


@dataclass(frozen=True)
class Dropped:
    """A prompt has gone unanswered, and there is nothing to say about that."""


Event = Voice | Silence | Judged | Disowned | Replying | Typing | Due | Dropped


class Decision(Enum):
    BEGIN = auto()  # a new turn has begun
    RESUME = auto()  # the reply may have come too early, and this may be the rest
    ASSESS = auto()  # the speaker has paused: judge the words so far
    RESPOND = auto()
    DISCARD = auto()  # it was only noise
    YIELD = auto()  # stop speaking
    NUDGE = auto()  # a prompt has gone unanswered
