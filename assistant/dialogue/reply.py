"""What goes into a turn of the dialogue, what comes out, and what is remembered between turns."""

from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, Self

from assistant import words
from assistant.knowledge.query import Item
from assistant.understanding.mentions import Context

_BEYOND_A_QUESTION = ("is_open", "prompts", "focus", "topics", "last_reply", "unsaid", "source",
                      "slowness", "word", "listed")  # fmt: skip


class Kind(StrEnum):
    ANSWER = "answer"
    REPAIR = "repair"
    CLARIFY = "clarify"
    CONFIRM = "confirm"
    REPHRASE = "rephrase"
    UNKNOWN = "unknown"
    SOCIAL = "social"


@dataclass(frozen=True)
class Turn:
    """What a person said.

    `resumes` says that it came hard on the last reply, and so may be the rest of that question.
    One that `is_overheard` came from an open microphone, and may not have been meant for Hearout.
    """

    text: str = ""
    resumes: bool = False
    silence: bool = False
    is_overheard: bool = False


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

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> Self:
        return replace(cls(**given), kind=Kind(given["kind"]))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"kind": str(self.kind)}


@dataclass(frozen=True)
class Memory:
    """Each field is a Rasa slot, and together they are all that a conversation keeps."""

    question: str | None = None  # the question in hand, whole or not
    is_english: bool = False  # whether it is about English itself, and not for the graph
    clue: str | None = None  # those of its words that were given as a description, or one begun
    named: list[str] = field(default_factory=list)  # the items whose labels Hearout put into it
    is_open: bool = False  # whether a prompt is waiting for the rest of it
    prompts: int = 0  # how many in a row have brought nothing
    offered: str | None = None  # the item in "Do you mean ...?", for a name that was misheard
    suggested: str | None = None  # the item proposed for a name that was not said
    refused: list[str] = field(default_factory=list)  # the items and rivals that got a "no"
    asked: list[str] = field(default_factory=list)  # the clarifying questions so far
    options: list[str] = field(default_factory=list)  # the rivals that the last one named
    left: list[str] | None = None  # the rivals that the replies have not ruled out
    is_guess: bool = False  # whether the person could not say which
    given: str | None = None  # the rival that was answered for
    focus: list[str] = field(default_factory=list)  # what "he" or "it" may mean, latest first
    topics: list[str] = field(default_factory=list)  # the same, further back
    word: str | None = None  # what "it" may mean in a question about English
    last_reply: dict[str, Any] | None = None
    listed: list[str] = field(default_factory=list)  # the items just said, if several
    unsaid: list[str] = field(default_factory=list)  # the rest of a long answer
    source: str | None = None  # the reply to "how do you know?"
    unanswered: dict[str, Any] | None = None  # the turn that a source failed on, for "try again"
    fault: list[Any] | None = None  # how the graph failed earlier in this turn
    slowness: int = 0  # how many times it has been asked to speak more slowly

    @classmethod
    def from_slots(cls, slots: dict[str, Any]) -> Self:
        names = (each.name for each in fields(cls))
        return cls(**{name: slots[name] for name in names if slots.get(name) is not None})

    @property
    def context(self) -> Context:
        focus, named = (tuple(map(Item, each)) for each in (self.focus, self.named))
        return Context(focus, named, words.split(self.clue or ""))

    def afresh(self, question: str) -> "Memory":
        """With another question in hand, and nothing of the last one's."""
        return Memory(question, **{name: getattr(self, name) for name in _BEYOND_A_QUESTION})

    def prompted(self) -> Self:
        return replace(self, is_open=True, prompts=self.prompts * self.is_open + 1)

    def closed(self) -> Self:
        return replace(self, is_open=False, prompts=0, offered=None, suggested=None, is_guess=False)


Outcome = tuple[Reply, Memory]
