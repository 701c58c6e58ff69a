"""What each action does: it turns slots into a state, takes one step, and writes the slots back.

A client may send slots of its own in a message's metadata. They then stand in for the tracker's,
and it gets the whole reply and the new slots back, so that it can try a turn and drop it.
Its deeds are done only if it also sends `is_given`.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from assistant.dialogue import partials, trace
from assistant.dialogue.deciding import Step
from assistant.dialogue.dialogue import Next
from assistant.dialogue.reply import Reply, Turn
from assistant.dialogue.splicing import unstammered
from assistant.dialogue.state import SLOTS, State
from assistant.knowledge import current
from assistant.rasa import old_slots
from assistant.rasa.engine import Engine

NEXT_STEP, LISTEN = "next_step", "listen"
Json = dict[str, Any]


@dataclass(frozen=True)
class Call:
    """A tracker's slots, and its latest message."""

    slots: Mapping[str, Any]
    text: str
    metadata: Mapping[str, Any]
    sender: Hashable

    @property
    def turn(self) -> Turn:
        flags = (bool(self.metadata.get(each.name)) for each in fields(Turn)[1:])
        return Turn(unstammered(str(self.metadata.get("text", self.text))), *flags)

    @property
    def is_draft(self) -> bool:
        """Whether its reply may yet be dropped, so that nothing must be done."""
        return "slots" in self.metadata and not self.metadata.get("is_given")

    @property
    def state(self) -> State:
        """As it was before this turn."""
        return replace(old_slots.state_of(self.metadata.get("slots", self.slots)), deeds=())


@dataclass(frozen=True)
class Done:
    """The slots to set, and the messages to send."""

    slots: Json
    messages: list[Json]


def track_partial(engine: Engine, call: Call) -> Done:
    """Scores a partial transcript, so that the turn-taker knows how long to wait."""
    with current.using(engine.knowledge.free):
        tracked = asdict(partials.track(engine.dialogue, call.turn, call.state))
    return Done({"partial": tracked}, [{"json_message": tracked}])


def gate(engine: Engine, call: Call) -> Done:
    """Takes every final, and replies or sets the slot by which the rules choose the next action."""
    with trace.kept() as notes:
        state, result = (
            engine.dialogue.announce(call.state)
            if call.turn.is_idle
            else engine.faults.gate(engine.dialogue.gate, call.turn, call.state, call.sender)
        )
    done = _done(engine, call, (state, result), notes)
    return Done(
        done.slots | {NEXT_STEP: result if isinstance(result, Step) else LISTEN}, done.messages
    )


def carry_out(engine: Engine, call: Call) -> Done:
    """Repairs, clarifies or answers, as the gate found that the request in hand needs."""
    with trace.kept() as notes:
        outcome = engine.faults.step(
            engine.dialogue.take, State.from_slots(call.slots), call.sender
        )
    return _done(engine, call, outcome, notes)


ACTIONS: dict[str, Callable[[Engine, Call], Done]] = {
    "action_track_partial": track_partial,
    "action_gate": gate,
    **{f"action_{step}": carry_out for step in Step},
}


def _done(engine: Engine, call: Call, outcome: Next, notes: list[str]) -> Done:
    state, reply = outcome
    if isinstance(reply, Reply):
        state, reply = engine.dialogue.with_anything_due(state, reply)
        state, reply = (state, reply) if call.is_draft else engine.dialogue.perform(state, reply)
    slots = state.to_slots()
    is_first = not any(call.slots.get(name) for name in SLOTS)
    changed = {n: slots.get(n) for n in SLOTS if is_first or slots.get(n) != call.slots.get(n)}
    messages: list[Json] = [{"json_message": {"trace": notes}}] * bool(call.metadata.get("trace"))
    if not isinstance(reply, Reply):
        return Done(changed, messages)
    if "slots" in call.metadata:
        whole = asdict(reply) | {"slots": slots}
        return Done(changed, [*messages, {"text": reply.text, "json_message": whole}])
    return Done(
        changed, [{"text": each} for each in (reply.text, reply.hint and f"({reply.hint})") if each]
    )
