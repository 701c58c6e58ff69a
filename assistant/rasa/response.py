"""What a turn gets back, and what can give it."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol, Self

from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.dialogue.state import State

Slots = dict[str, Any]


@dataclass(frozen=True)
class Response:
    """A reply, and the slots as they stand if it is given. It was made of the next two."""

    reply: Reply
    slots: Slots
    turn: Turn
    before: Slots
    trace: tuple[str, ...] = ()

    @classmethod
    def of(cls, sent: Sequence[dict[str, Any]], turn: Turn, before: Slots) -> Self:
        """From the messages that the actions send to a client which gave its own slots."""
        fields = dict(sent[-1])
        slots, notes = fields.pop("slots"), (note for each in sent[:-1] for note in each["trace"])
        reply = replace(Reply(**fields), kind=Kind(fields["kind"]))
        return cls(reply, slots, turn, before, tuple(notes))

    @cached_property
    def state(self) -> State:
        return State.from_slots(self.slots)

    @property
    def has_deeds(self) -> bool:
        return bool(self.slots.get("deeds"))

    def public(self) -> dict[str, Any]:
        """The fields that --json prints."""
        reply, state = self.reply, self.state
        return {
            "kind": str(reply.kind),
            **{name: getattr(reply, name) for name in ("text", "answers", "sparql", "choices")},
            "pending": " ".join(state.request.words) if state.pending.lacks_words else None,
            "source": reply.source if reply.answers else None,
        }

    def show_trace(self) -> None:
        for note in self.trace:
            printable = "".join(each if each.isprintable() else " " for each in note)
            print(f"  | {printable}", file=sys.stderr)


class Responder(Protocol):
    due_every_s: float  # how often it may be asked whether anything has fallen due

    def track(self, turn: Turn, slots: Slots) -> Tracked: ...

    def respond(self, turn: Turn, slots: Slots) -> Response: ...

    def commit(self, response: Response) -> Response:
        """It will not be thrown away, so its deeds are done. Gives what is then to be said."""
