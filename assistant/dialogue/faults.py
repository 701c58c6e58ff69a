"""What to say when a source fails or is not ready, and how the question survives that."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from assistant import downloads
from assistant.dialogue import spoken_values
from assistant.dialogue.phrases import phrase
from assistant.dialogue.policy import Next, Step
from assistant.dialogue.reply import Kind, Memory, Reply, Turn
from assistant.errors import (
    Fault,
    GraphUnreachableError,
    HearoutError,
    NotReadyError,
    QueryServiceError,
)
from assistant.knowledge.choice import Found, Knowledge
from assistant.knowledge.graph import Graph
from assistant.set_up import SetUp
from assistant.understanding.parser import Parser
from assistant.understanding.sketch import Act

_LONGEST_RETRY, _A_MOMENT_S = 7, 5
_AGAIN = frozenset({"again", "retry", "try"})
_LETTING_GO = (Act.NO, Act.CANCEL, Act.BYE)
# The small graph is likelier to hold some other fact than the one that was asked for.
_SURE_ENOUGH_OF_A_FALLBACK = 0.6

Work = Callable[[Turn, Memory, Graph], Next]


@dataclass(frozen=True)
class _Attempted:
    """A turn with all that it followed, from which it can be taken again however it ended.

    One that `is_offer` waits for leave to download, which only the very next turn can give.
    """

    turn: Turn
    before: Memory
    is_retry: bool = False
    is_offer: bool = False

    @classmethod
    def from_slot(cls, slot: dict[str, Any], now: Memory) -> "_Attempted":
        before = Memory.from_slots(slot["before"]) if "before" in slot else now
        resumes, is_overheard, *flags = (
            slot.get(name, False) for name in ("resumes", "is_overheard", "is_retry", "is_offer")
        )
        turn = Turn(slot["text"], resumes, is_overheard=is_overheard)
        return cls(turn, replace(before, slowness=now.slowness), *flags)

    def to_slot(self) -> dict[str, Any]:
        flags = {"is_retry": self.is_retry, "is_offer": self.is_offer}
        return vars(self.turn) | flags | {"before": vars(self.before)}

    def put_off(self, reply: Reply) -> Next:
        """No prompt is left open, since the person has already given what it asked for."""
        return reply, replace(self.before.closed(), unanswered=self.to_slot())


class Faults:
    """If `waits`, a turn that needs a model is held up until that has been fetched."""

    def __init__(self, knowledge: Knowledge, parser: Parser, english: SetUp, waits: bool) -> None:
        self._knowledge, self._parser = knowledge, parser
        self._english, self._waits = english, waits

    def take(self, step: Step | None, work: Work, turn: Turn, memory: Memory) -> Next:
        """One step of a turn, whatever becomes of its sources. The gate's `step` is None."""
        pending = _Attempted.from_slot(memory.unanswered, memory) if memory.unanswered else None
        failed = _earlier_in_turn(memory) if step else None
        memory = replace(memory, fault=None, unanswered=None)
        attempted = _Attempted(turn, memory)
        if pending and step:
            attempted, pending = pending, None
        elif pending and (again := self._again(pending, turn, memory)):
            attempted, turn, memory, pending = again, again.turn, again.before, None
        try:
            with downloads.allowed(self._waits and not attempted.turn.is_overheard):
                found = self._knowledge.ask(
                    lambda graph: work(turn, memory, graph), failed, attempted.is_retry, bool(step)
                )
        except NotReadyError:
            return self._set_up(attempted)
        except GraphUnreachableError as error:
            return attempted.put_off(_apology(error))
        except HearoutError as error:  # such as a download that failed
            return attempted.put_off(_excuse("set_up", str(error)))
        result, after = found.result
        if isinstance(result, Step):
            return result, replace(after, unanswered=attempted.to_slot(), fault=_noted(found.error))
        if found.error and _is_spoilt(result, found):
            return attempted.put_off(_apology(found.error))
        if pending and after.question == memory.question and self._keeps(pending, turn):
            after = replace(after, unanswered=pending.to_slot())
        return _with_caution(result, found), after

    def _again(self, pending: _Attempted, turn: Turn, memory: Memory) -> _Attempted | None:
        """The turn that was put off, if this one asks for it. "Pardon?" gives no leave."""
        hearing = self._parser.hear(turn.text)
        is_bare = hearing.act is not Act.QUESTION and len(hearing.words) <= _LONGEST_RETRY
        is_retry = is_bare and hearing.act not in _LETTING_GO and bool(_AGAIN & {*hearing.words})
        agrees = hearing.act is Act.YES and not memory.is_open
        if not (agrees or is_retry or hearing.act is Act.REPEAT):
            return None
        return replace(pending, is_retry=agrees or not pending.is_offer, is_offer=False)

    def _keeps(self, pending: _Attempted, turn: Turn) -> bool:
        """ "Hang on" does not let go of the question."""
        return not pending.is_offer and self._parser.hear(turn.text).act not in _LETTING_GO

    def _set_up(self, attempted: _Attempted) -> Next:
        if attempted.turn.is_overheard and not (attempted.is_retry or self._english.is_wanted):
            offer = _excuse("may_fetch", phrase("hints", "set_up"))
            return replace(attempted, is_offer=True).put_off(offer)
        if failure := self._english.start():
            return attempted.put_off(_excuse("set_up", failure))
        return attempted.put_off(_excuse("not_ready", self._english.progress))


def _excuse(key: str, hint: str | None) -> Reply:
    return Reply(Kind.UNKNOWN, phrase("faults", key), hint=hint)


def _noted(error: GraphUnreachableError | None) -> list[Any] | None:
    if not error:
        return None
    return [error.fault, str(error), error.wait_s, isinstance(error, QueryServiceError)]


def _earlier_in_turn(memory: Memory) -> GraphUnreachableError | None:
    if not memory.fault:
        return None
    fault, message, wait_s, is_of_queries = memory.fault
    sort = QueryServiceError if is_of_queries else GraphUnreachableError
    return sort(Fault(fault), message, wait_s)


def _is_spoilt(reply: Reply, found: Found[Next]) -> bool:
    """Doubt or ignorance after a failure says nothing of what the server knows."""
    if not found.is_fallback:
        return reply.kind in (Kind.UNKNOWN, Kind.REPHRASE) and not found.is_stale
    is_sure = reply.kind is Kind.ANSWER and reply.sureness >= _SURE_ENOUGH_OF_A_FALLBACK
    return not is_sure and reply.kind not in (Kind.REPAIR, Kind.SOCIAL)


def _with_caution(reply: Reply, found: Found[Next]) -> Reply:
    if not found.is_stale:
        return reply
    hint = phrase("hints", "fallback" if found.is_fallback else "cached", error=found.error)
    is_answer = reply.kind is Kind.ANSWER
    text = phrase("faults", "stale", answer=reply.text) if is_answer else reply.text
    return replace(reply, text=text, hint=hint)


def _apology(error: GraphUnreachableError) -> Reply:
    text = phrase("faults", error.fault)
    if error.wait_s > _A_MOMENT_S:
        text = phrase("faults", "busy_for", wait=spoken_values.say_wait(error.wait_s))
    if isinstance(error, QueryServiceError):
        text = phrase("faults", "only_queries", apology=text)
    return Reply(Kind.UNKNOWN, text, hint=str(error))
