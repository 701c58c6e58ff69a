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
# The small graph is likelier to hold some other fact than the one that was asked for.
_SURE_ENOUGH_OF_A_FALLBACK = 0.6

Work = Callable[[Turn, Memory, Graph], Next]


@dataclass(frozen=True)
class _Attempted:
    """A turn with all that it followed, from which it can be taken again however it ended."""

    turn: Turn
    before: Memory
    is_retry: bool = False

    @classmethod
    def from_slot(cls, slot: dict[str, Any], now: Memory) -> "_Attempted":
        before = Memory.from_slots(slot["before"]) if "before" in slot else now
        turn = Turn(
            slot["text"], slot.get("resumes", False), False, slot.get("is_overheard", False)
        )
        return cls(turn, replace(before, slowness=now.slowness), slot.get("is_retry", False))

    def to_slot(self) -> dict[str, Any]:
        return vars(self.turn) | {"before": vars(self.before), "is_retry": self.is_retry}

    def put_off(self, reply: Reply) -> Next:
        """No prompt is left open, since the person has already given what it asked for."""
        return reply, replace(self.before.closed(), unanswered=self.to_slot())


class Faults:
    """If `waits`, a turn that needs a model is held up until that has been fetched."""

    def __init__(self, knowledge: Knowledge, parser: Parser, english: SetUp, waits: bool) -> None:
        self._knowledge, self._parser, self._english, self._waits = (
            knowledge,
            parser,
            english,
            waits,
        )

    def take(self, step: Step | None, work: Work, turn: Turn, memory: Memory) -> Next:
        """One step of a turn, whatever becomes of its sources. The gate's `step` is None."""
        pending, failed = memory.unanswered, _earlier_in_turn(memory) if step else None
        memory = replace(memory, fault=None, unanswered=None)
        attempted = _Attempted(turn, memory)
        if pending and step:
            attempted = _Attempted.from_slot(pending, memory)
        elif pending and self._wants_retry(turn, memory):
            attempted = replace(_Attempted.from_slot(pending, memory), is_retry=True)
            turn, memory, pending = attempted.turn, attempted.before, None
        try:
            with downloads.allowed(self._waits and not attempted.turn.is_overheard):
                found = self._knowledge.ask(
                    lambda graph: work(turn, memory, graph), failed, attempted.is_retry, bool(step)
                )
        except HearoutError as error:
            return attempted.put_off(self._excuse(error, attempted))
        result, after = found.result
        if isinstance(result, Step):
            return result, replace(after, unanswered=attempted.to_slot(), fault=_noted(found.error))
        if found.error and _is_spoilt(result, found):
            return attempted.put_off(_apology(found.error))
        if pending and not step and after.question == memory.question:
            # "Hang on" does not let go of the question.
            is_let_go = self._parser.hear(turn.text).act in (Act.CANCEL, Act.BYE)
            after = replace(after, unanswered=None if is_let_go else pending)
        return _with_caution(result, found), after

    def _wants_retry(self, turn: Turn, memory: Memory) -> bool:
        hearing = self._parser.hear(turn.text)
        if hearing.act is Act.REPEAT or (hearing.act is Act.YES and not memory.is_open):
            return True
        is_bare = hearing.act is not Act.QUESTION and len(hearing.words) <= _LONGEST_RETRY
        is_refusal = hearing.act in (Act.NO, Act.CANCEL)
        return is_bare and not is_refusal and bool(_AGAIN & {*hearing.words})

    def _excuse(self, error: HearoutError, attempted: _Attempted) -> Reply:
        if isinstance(error, GraphUnreachableError):
            return _apology(error)
        if not isinstance(error, NotReadyError):  # such as a download that failed
            return Reply(Kind.UNKNOWN, phrase("faults", "set_up"), hint=str(error))
        if attempted.turn.is_overheard and not (attempted.is_retry or self._english.is_wanted):
            return Reply(
                Kind.UNKNOWN, phrase("faults", "may_fetch"), hint=phrase("hints", "set_up")
            )
        if failure := self._english.start():
            return Reply(Kind.UNKNOWN, phrase("faults", "set_up"), hint=failure)
        return Reply(Kind.UNKNOWN, phrase("faults", "not_ready"), hint=self._english.progress)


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
