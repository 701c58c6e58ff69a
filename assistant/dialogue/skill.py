"""What the dialogue asks of a skill: example wordings, `read` and `answer`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from assistant.dialogue.moves import Move
from assistant.dialogue.reply import Kind, Sureness
from assistant.dialogue.state import Deed, Option, Proposal, Reason, Request, Topic

RESCUE = "rescue"  # the intent of a request that another skill could do nothing with
LIKE_ITS_EXAMPLES = 0.6  # the chance at which a remark may be one of a skill's requests


@dataclass(frozen=True)
class Hole:
    """A missing piece, asked for by echoing the speaker with `word`, unless there is a `prompt`."""

    word: str = "what"
    link: str = ""  # the word that leads up to it, if that may not have been said: "to"
    prompt: str = ""
    noun: str = ""  # "name" or "word", if a description will do in its place
    reason: Reason = Reason.RAN_OUT
    around: tuple[str, str] | None = None  # the words on each side, unless it is at the end
    offers: tuple[Option, ...] = ()
    worth_unfilled: float = 0.0  # of answering without it, if the request is only ambiguous
    sureness: float = Sureness.LIKELY
    sparql: str | None = None


@dataclass(frozen=True)
class Reading:
    """One way to take a request. `meaning` is whatever the skill will need to answer it."""

    meaning: Any = None
    label: str = ""  # how to name it in a choice between readings
    weight: float = 1.0
    hole: Hole | None = None
    key: str = ""  # tells it from its rivals from one turn to the next; by default, its label
    has_answer: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.label)


@dataclass(frozen=True)
class Answer:
    text: str
    kind: Kind = Kind.ANSWER
    values: list[dict[str, Any]] = field(default_factory=list)
    source: str = ""  # the reply to "how do you know?"
    more: tuple[str, ...] = ()  # the replies to "tell me more"
    citation: str = ""  # the source as it is written, if that differs
    subject: str = ""  # the words of the request that a corrected name would replace
    topics: tuple[Topic, ...] = ()
    listed: tuple[Topic, ...] = ()
    hint: str | None = None
    sparql: str | None = None
    sureness: float = 1.0
    lets_go: bool = False  # whether an aside ends any pending question
    is_of_some_help: bool = False  # though it is no answer, and so needs no apology
    deed: Deed | None = None
    undo: Deed | None = None  # takes the deed back, should the request be corrected
    proposal: Proposal | None = None  # what its closing question offers


class Skill(ABC):
    """It keeps nothing of a conversation, and may be asked for replies that are never given."""

    name: ClassVar[str]
    examples: ClassVar[Sequence[str] | Mapping[str, Sequence[str]]]  # or grouped by intent
    is_aside: ClassVar[bool] = False  # its requests leave the one in hand where it is
    hears_remarks: ClassVar[bool] = True  # a statement that is like its examples is for it
    replies: ClassVar[Mapping[str, Move]] = {}  # the intents that say yes or no to a proposal
    guidance: ClassVar[Mapping[str, str]] = {}  # by intent, for a request that it cannot read
    looks_outside: ClassVar[bool] = True  # so it is never given a private name
    searches: ClassVar[bool] = False  # it looks for what is described, even in a remark
    ability: ClassVar[str] = ""  # ends the sentence "I can ..."

    @abstractmethod
    def read(self, request: Request) -> Sequence[Reading]:
        """The ways to take the request; none, if it is not for this skill after all."""

    @abstractmethod
    def answer(self, reading: Reading, request: Request) -> str | Answer: ...

    def claim(self, request: Request) -> float:
        """How likely it is that the request is its own, for a skill with better means to tell."""
        return request.chance

    def urgency(self, text: str) -> float:
        """The chance that the words are its own and cannot wait, whatever else is going on."""
        return 0.0

    def after_urgent(self) -> Answer | None:
        """The reply to a remark that comes straight after one of its urgent answers."""
        return None

    def insists(self, request: Request) -> bool:
        """Whether a turn is a whole request of its own, though it sounded like another move."""
        return False

    def is_meant_by(self, remark: Request) -> bool:
        return remark.chance >= LIKE_ITS_EXAMPLES and self.heeds_remark(remark)

    def heeds_remark(self, request: Request) -> bool:
        """Whether a statement that is like its examples is for it."""
        return self.hears_remarks

    def takes_alone(self, request: Request) -> bool:
        """Whether a turn that is like its examples is its own, if the move is in more doubt."""
        return False

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        """Its request with a turn's words in their place, if it can tell where that is."""
        return None

    def other_than_yes(self, text: str) -> str | None:
        """The request in a reply to its proposal that only sounds like a yes or a no."""
        return None

    def is_private(self, text: str) -> bool:
        """Whether the words name somebody who must not be looked up outside."""
        return False

    def perform(self, details: str) -> str | None:
        """Does one of its deeds, and gives any words to say in place of the reply."""
        return None

    def due(self) -> Answer | None:
        """Something that it has to say unasked. The answer's deed should record that it was."""
        return None

    def quoted(self, text: str) -> str:
        """Any words that a request of its own is about, and that are not said to Hearout."""
        return ""

    def is_description(self, text: str) -> bool:
        """Whether the words describe something that it could look for."""
        return False

    def fills_a_gap(self, request: Request) -> bool:
        """Whether it would look for one lost word, even in a request that is like another's."""
        return False

    def is_clue(self, request: Request, question: str) -> bool:
        """Whether a reply that sounds like a question describes what the request lacks."""
        return False

    def rescues(self, request: Request) -> bool:
        """Whether it may do something with a request that another skill could not."""
        return False

    def completeness(self, request: Request) -> float | None:
        """The chance that the words did not run out, if it can tell quickly and with no look-up."""
        return None

    def elaborate(self, topic: Topic) -> Answer | None:
        """Something more about one of its own topics."""
        return None
