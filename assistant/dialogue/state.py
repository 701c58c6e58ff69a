"""All that a conversation keeps. Each field of `State` is a Rasa slot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, Self

from pydantic import TypeAdapter

from assistant import words
from assistant.dialogue.moves import Awaited, Context
from assistant.dialogue.reply import NOTHING, Reply
from assistant.words import Words

_MOST_TOPICS, _LONGEST_ELLIPSIS = 12, 2


@dataclass(frozen=True)
class Topic:
    """Something talked about. One that was only named in a remark has no skill and no key."""

    label: str = ""
    key: str = ""
    skill: str = ""


@dataclass(frozen=True)
class Deed:
    """A change that a skill makes only once its reply is sure to be given."""

    skill: str
    details: str  # whatever its `perform` will need


@dataclass(frozen=True)
class Search:
    """What has been said since a request began to look for a word or a name."""

    clues: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()  # the keys of the guesses that got neither a yes nor a no
    replies: tuple[tuple[str, str], ...] = ()  # each facet asked about, with its yes, no or neither
    facet: str = ""  # the one that is being asked about
    turns: int = 0
    turns_with_no_clue: int = 0
    is_invited: bool = False  # whether another clue has been asked for since the last
    found: str = ""  # the word itself, if it has come to the speaker


@dataclass(frozen=True)
class Request:
    """What is being asked, whole or not, as it was typed or recognised."""

    text: str = ""
    topics: tuple[Topic, ...] = ()  # what "he" or "it" may mean, latest first
    skill: str = ""
    intent: str = ""  # the group of the skill's examples that it is most like
    chance: float = 1.0  # that it is this skill's, by the examples alone
    clue: str = ""  # those of its words that were given as a description
    unclued: str = ""  # its text before they were put in
    later: str = ""  # a second request that came with it
    is_joined: bool = False  # whether it took more than one turn to say
    settled: tuple[str, ...] = ()  # the keys of the offers that were accepted
    refused: tuple[str, ...] = ()  # the keys of offers and rivals that were not
    asked: tuple[str, ...] = ()  # the clarifying questions so far
    left: tuple[str, ...] = ()  # the rivals that the replies have narrowed it to
    chosen: str = ""  # the words that did that
    is_forgotten: bool = False  # whether the person could not say what was last asked for
    is_unmatched: bool = False  # whether their last choice fitted none of the rivals
    undoing: Deed | None = None  # takes back what it did before it was corrected
    search: Search = Search()
    follows: str = ""  # the reply before it, to which a "that" or a "her" may point
    follows_a_failure: bool = False  # so that its "he" may be somebody who was never found

    @property
    def words(self) -> Words:
        """In lower case, without punctuation."""
        return words.split(self.text)

    @property
    def is_elliptical(self) -> bool:
        """So few words, just after something was talked of, may be about that: "what year?"."""
        return bool(self.topics) and len(self.words) <= _LONGEST_ELLIPSIS

    def reworded(self, text: str) -> "Request":
        """With other words, and so nothing that was chosen for the old ones."""
        clue = self.clue if words.find(words.split(text), words.split(self.clue)) else ""
        return replace(self.narrowed(()), text=text, clue=clue, is_joined=True, search=Search())

    def narrowed(self, keys: Iterable[str], chosen: str = "") -> "Request":
        return replace(
            self, left=tuple(keys), chosen=chosen, is_forgotten=False, is_unmatched=False
        )

    def without_clue(self) -> "Request":
        return self.reworded(self.unclued) if self.clue and self.unclued else self


class Reason(StrEnum):
    """Why a question is put."""

    RAN_OUT = "ran_out"
    IN_CLUE = "in_clue"  # the words ran out within a description
    UNPLACED = "unplaced"  # a description fits nothing
    MISHEARD = "misheard"
    AMBIGUOUS = "ambiguous"  # the request is whole, but may mean several things
    PROPOSED = "proposed"  # it needs a yes or a no
    SEARCHING = "searching"  # for a word or a name that will not come


@dataclass(frozen=True)
class Option:
    """Choosing it puts its `request` in hand; or, if it has none, picks the rival with its key."""

    key: str
    label: str = ""
    request: str = ""


@dataclass(frozen=True)
class Consequence:
    text: str
    deed: Deed | None = None


@dataclass(frozen=True)
class Proposal:
    """What a yes and a no each lead to. If it `goes_ahead`, only a no will stop it."""

    agreed: Consequence
    refused: Consequence
    goes_ahead: bool = False


@dataclass(frozen=True)
class Pending:
    """The question that Hearout has put. `link`, `noun` and `around` are its hole's."""

    awaited: Awaited = Awaited.NOTHING
    reason: Reason = Reason.RAN_OUT
    options: tuple[Option, ...] = ()
    link: str = ""
    noun: str = ""
    around: tuple[str, str] | None = None
    prompts: int = 0  # how many in a row have brought nothing
    proposal: Proposal | None = None
    others: tuple[Option, ...] = ()  # the next likeliest guesses, for a screen to show

    @property
    def is_open(self) -> bool:
        return self.awaited is not Awaited.NOTHING

    @property
    def guesses(self) -> tuple[Option, ...]:
        """What is offered, and what would be next."""
        return (*self.options, *self.others[:1])

    @property
    def is_searching(self) -> bool:
        return self.is_open and self.reason is Reason.SEARCHING

    @property
    def lacks_words(self) -> bool:
        """Whether the request is unfinished, and not merely in doubt."""
        return self.is_open and self.reason in (Reason.RAN_OUT, Reason.IN_CLUE, Reason.UNPLACED)


@dataclass(frozen=True)
class Last:
    """The last prompt or answer, and what can be asked about it."""

    reply: Reply | None = None
    answer: str = ""  # as it was first said
    subject: str = ""  # the words of the request that named what it was about
    given: str = ""  # the rival that was answered for
    rivals: tuple[str, ...] = ()  # the others that have an answer
    options: tuple[Option, ...] = ()  # those of the choice that led to it
    listed: tuple[Topic, ...] = ()  # the things that it named, if several
    more: tuple[str, ...] = ()  # the replies to "tell me more"
    source: str = ""  # the reply to "how do you know?"
    failures: int = 0  # how many requests in a row have got no answer
    undo: Deed | None = None  # takes back what it did


@dataclass(frozen=True)
class State:
    request: Request = field(default_factory=Request)
    pending: Pending = field(default_factory=Pending)
    talk: tuple[Topic, ...] = ()  # latest first
    last: Last = field(default_factory=Last)
    postponed: dict[str, Any] | None = None  # a turn that a source failed on, for "try again"
    slowness: int = 0  # how many times it has been asked to speak more slowly
    deeds: tuple[Deed, ...] = ()  # what is to be done if the reply is given

    @staticmethod
    def from_slots(slots: Mapping[str, Any]) -> "State":
        return _SLOTS.validate_python({n: slots[n] for n in SLOTS if slots.get(n) is not None})

    def to_slots(self) -> dict[str, Any]:
        return dict(_SLOTS.dump_python(self, mode="json", exclude_defaults=True))

    @property
    def context(self) -> Context:
        prompt = words.split(self.last.reply.text) if self.last.reply else ()
        return Context(self.pending.awaited, self.request.words, prompt)

    def asking(self, text: str) -> Request:
        """A new request, at this point of the talk."""
        reply, pending = self.last.reply or NOTHING, self.pending
        is_unfound = pending.is_open and pending.reason in (Reason.UNPLACED, Reason.SEARCHING)
        failed = reply.kind.is_failure or is_unfound
        return Request(text, self.talk, follows=reply.text, follows_a_failure=failed)

    def closed(self) -> Self:
        return replace(self, pending=Pending())

    def proposing(self, proposal: Proposal) -> Self:
        return replace(self, pending=Pending(Awaited.OFFER, Reason.PROPOSED, proposal=proposal))

    def talking_of(self, topics: Iterable[Topic]) -> Self:
        latest: dict[str, Topic] = {}
        for each in (*topics, *self.talk):
            latest.setdefault(each.key or each.label, each)
        return replace(self, talk=tuple(latest.values())[:_MOST_TOPICS])


SLOTS = tuple(each.name for each in fields(State))
_SLOTS = TypeAdapter(State)
