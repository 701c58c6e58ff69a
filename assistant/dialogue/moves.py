"""What a person does with a turn, and what may be waiting for it."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.words import Words

SURELY = 0.9  # the chance of a move, above which the reader is not doubted


class Awaited(StrEnum):
    """The kinds of pending question."""

    NOTHING = "nothing"
    HOLE = "hole"  # "Of who?"
    OFFER = "offer"  # "Do you mean Churchill?"
    CHOICE = "choice"  # "The film, or the book?", "In which state?"


@dataclass(frozen=True)
class Context:
    """What a turn follows: the request in hand, and the last prompt or answer."""

    awaited: Awaited = Awaited.NOTHING
    request: Words = ()
    prompt: Words = ()


NO_CONTEXT = Context()


class Move(StrEnum):
    ASK = "ask"  # a new request, whole or not
    CONTINUE = "continue"  # more of the request in hand
    DESCRIBE = "describe"  # a clue to what is missing from it
    FOLLOW = "follow"  # the same request with one part changed: "and Canada?"
    CORRECT = "correct"  # "no, I meant Austria"
    CHOOSE = "choose"  # "the second one", "the one in Ohio"
    AGREE = "agree"
    REFUSE = "refuse"
    DISPUTE = "dispute"  # "that's not right"
    FORGET = "forget"  # cannot say what was asked for
    WAIT = "wait"
    HESITATE = "hesitate"  # nothing but "um"
    CANCEL = "cancel"
    REPEAT = "repeat"
    RETRY = "retry"
    RECALL = "recall"  # "what was I saying?"
    MORE = "more"
    SOURCE = "source"
    SLOWER = "slower"
    FASTER = "faster"
    REMARK = "remark"


class Place(StrEnum):
    """How a choice points to an option."""

    WORDS = "words"  # by something true of it
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    LAST = "last"
    OTHER = "other"
    ANY = "any"


@dataclass(frozen=True)
class Heard:
    """A turn as a move. Its texts are as they were typed or recognised.

    The `kept` words belong between `before` and `after`, which are parts of the request in hand.
    """

    move: Move
    kept: str = ""
    before: str = ""
    after: str = ""
    place: Place = Place.WORDS
    named: str = ""  # what a remark or a story was about
    stored: str = ""  # the word itself, if one that was sought has come
    later: str = ""  # a second request, to be taken after the first
    lead: str = ""  # whatever came before the kept words
    tail: str = ""  # and after them
    chance: float = 1.0  # of the move
    complete: float = 1.0  # the chance that a new request did not run out
    pointed: tuple[str, ...] = ()  # the keys of the options or rivals that the kept words fit
    is_amended: bool = False  # the kept words are the whole request, as its skill has reworded it
    is_early: bool = False  # it came so hard on the last reply that it may be no answer to it
