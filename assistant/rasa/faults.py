"""What to say when a source fails or is not ready, and how the question survives that."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any

from assistant import downloads
from assistant.dialogue.dialogue import Next
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Reply, Turn
from assistant.dialogue.state import State
from assistant.errors import (
    Fault,
    GraphUnreachableError,
    HearoutError,
    NotReadyError,
    QueryServiceError,
    SkillError,
)
from assistant.knowledge import current
from assistant.knowledge.choice import Knowledge
from assistant.knowledge.graph import Graph
from assistant.rasa import apologies, old_slots
from assistant.set_up import SetUp

_LETTING_GO = (Move.REFUSE, Move.CANCEL)


@dataclass(frozen=True)
class _Attempt:
    """A turn with all that it followed, from which it can be taken again however it ended.

    One that `is_offer` waits for leave to download, which only the very next turn can give.
    `failed` is how the graph failed earlier in the same turn.
    """

    turn: Turn
    before: State
    is_retry: bool = False
    is_offer: bool = False
    failed: GraphUnreachableError | None = None

    @classmethod
    def postponed_in(cls, now: State) -> "_Attempt":
        slot = now.postponed or {"text": ""}
        before = old_slots.state_of(slot["before"]) if "before" in slot else now
        resumes, is_overheard, *flags = (
            slot.get(name, False) for name in ("resumes", "is_overheard", "is_retry", "is_offer")
        )
        turn = Turn(slot["text"], resumes, is_overheard=is_overheard)
        before = replace(before, slowness=now.slowness, postponed=None)
        return replace(
            cls(turn, before, *flags),
            failed=_error(*slot["failed"]) if slot.get("failed") else None,
        )

    def to_slot(self) -> dict[str, Any]:
        error, flags = self.failed, {"is_retry": self.is_retry, "is_offer": self.is_offer}
        failed = error and [
            error.fault,
            str(error),
            error.wait_s,
            isinstance(error, QueryServiceError),
        ]
        return vars(self.turn) | flags | {"before": self.before.to_slots(), "failed": failed}

    def put_off(self, reply: Reply) -> Next:
        """No prompt is left open, since the person has already given what it asked for."""
        return replace(self.before.closed(), postponed=replace(self, failed=None).to_slot()), reply


def _error(fault: str, message: str, wait_s: float, is_of_queries: bool) -> GraphUnreachableError:
    sort = QueryServiceError if is_of_queries else GraphUnreachableError
    return sort(Fault(fault), message, wait_s)


class Faults:
    """If `waits`, a turn that needs a model is held up until that has been fetched."""

    def __init__(
        self, knowledge: Knowledge, reader: MoveReader, english: SetUp, waits: bool
    ) -> None:
        self._knowledge, self._reader = knowledge, reader
        self._english, self._waits = english, waits

    def gate(
        self, work: Callable[[Turn, State], Next], turn: Turn, state: State, sender: Hashable
    ) -> Next:
        """A turn's first step; or that of the turn which was put off, if this one asks for it."""
        attempt = _Attempt(turn, replace(state, postponed=None))
        if not state.postponed:
            return self._take(lambda: work(turn, attempt.before), attempt, sender)
        put_off, apology = _Attempt.postponed_in(state), phrase("faults", Fault.UNREACHABLE)
        move = self._reader.read(turn.text, request=put_off.turn.text, prompt=apology).move
        agrees = move is Move.AGREE and not state.pending.is_open
        if agrees or move in (Move.RETRY, Move.REPEAT):
            # "Pardon?" gives no leave to download.
            again = replace(put_off, is_retry=agrees or not put_off.is_offer, is_offer=False)
            return self._take(lambda: work(again.turn, again.before), again, sender)
        after, result = self._take(lambda: work(turn, attempt.before), attempt, sender)
        # "Hang on" does not let go of the question.
        is_kept = after.request == state.request and not (put_off.is_offer or move in _LETTING_GO)
        return replace(
            after, postponed=after.postponed or (state.postponed if is_kept else None)
        ), result

    def step(self, work: Callable[[State], Next], state: State, sender: Hashable) -> Next:
        """A turn's second step, whatever becomes of its sources."""
        attempt, state = _Attempt.postponed_in(state), replace(state, postponed=None)
        return self._take(lambda: work(state), attempt, sender, goes_on=True)

    def _take(
        self, work: Callable[[], Next], attempt: _Attempt, sender: Hashable, goes_on: bool = False
    ) -> Next:
        def on(graph: Graph) -> Next:
            with current.using(graph):
                return work()

        try:
            with downloads.allowed(self._waits and not attempt.turn.is_overheard):
                found = self._knowledge.ask(on, attempt.failed, attempt.is_retry, goes_on, sender)
        except NotReadyError:
            return self._set_up(attempt)
        except GraphUnreachableError as error:
            return attempt.put_off(apologies.for_graph(error))
        except SkillError as error:
            return attempt.put_off(apologies.excuse("skill", str(error)))
        except HearoutError as error:  # such as a download that failed
            return attempt.put_off(apologies.for_set_up(str(error)))
        after, result = found.result
        if not isinstance(result, Reply):
            return replace(after, postponed=replace(attempt, failed=found.error).to_slot()), result
        if found.error and apologies.is_spoilt(result, found):
            return attempt.put_off(apologies.for_graph(found.error))
        reply = apologies.with_caution(result, found)
        last = replace(after.last, reply=reply) if after.last.reply == result else after.last
        return replace(after, last=last), reply

    def _set_up(self, attempt: _Attempt) -> Next:
        if attempt.turn.is_overheard and not (attempt.is_retry or self._english.is_wanted):
            offer = apologies.excuse("may_fetch", phrase("hints", "set_up"))
            return replace(attempt, is_offer=True).put_off(offer)
        if failure := self._english.start():
            return attempt.put_off(apologies.for_set_up(failure))
        return attempt.put_off(apologies.excuse("not_ready", self._english.progress))
