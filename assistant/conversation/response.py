"""What a turn gets back, and what can give it."""

from dataclasses import dataclass
from typing import Any, Protocol, Self

from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Reply, Turn

Slots = dict[str, Any]


@dataclass(frozen=True)
class Response:
    """A reply, and the slots as they stand if it is given. It was made of the other two."""

    reply: Reply
    slots: Slots
    turn: Turn
    before: Slots

    @classmethod
    def of(cls, sent: dict[str, Any], turn: Turn, before: Slots) -> Self:
        """From the message that an action sends to a client which gave its own slots."""
        reply = {name: value for name, value in sent.items() if name != "slots"}
        return cls(Reply.from_json(reply), sent["slots"], turn, before)

    def public(self) -> dict[str, Any]:
        """The fields that --json prints."""
        reply, is_answer = self.reply.to_json(), self.reply.kind is Kind.ANSWER
        lacks_words = self.slots.get("is_open") and not self.slots.get("asked")
        return {name: reply[name] for name in ("kind", "text", "answers", "sparql", "choices")} | {
            "pending": self.slots.get("question")
            if lacks_words and not self.slots.get("offered")
            else None,
            "source": self.slots.get("source") if is_answer and self.reply.answers else None,
        }


class Responder(Protocol):
    def track(self, turn: Turn, slots: Slots) -> Tracked: ...

    def respond(self, turn: Turn, slots: Slots) -> Response: ...

    def commit(self, response: Response) -> None:
        """The response has been given, and not thrown away."""
