"""Runs the Rasa actions in-process, doing for them what a Rasa server would."""

import asyncio
from dataclasses import dataclass
from typing import Any, Protocol

from rasa_sdk.executor import ActionExecutor

from actions.actions import Answer, Clarify, Gate, Repair, TrackPartial
from actions.engine import Engine
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.settings import Settings

Slots = dict[str, Any]


@dataclass(frozen=True)
class Response:
    """A reply, and the slots as they stand if it is given. It was made of the other two."""

    reply: Reply
    slots: Slots
    turn: Turn
    before: Slots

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


class Actions:
    """Keeps no slots itself, so a reply can be prepared during a pause and then thrown away."""

    def __init__(self, settings: Settings) -> None:
        self.engine = Engine(settings)
        self._executor = ActionExecutor()
        for action in (TrackPartial, Gate, Repair, Clarify, Answer):
            self._executor.register_action(action(self.engine))

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        return Tracked(**asyncio.run(self._run("action_track_partial", turn, slots)))

    def respond(self, turn: Turn, slots: Slots) -> Response:
        given = asyncio.run(self._run("action_gate", turn, slots))
        after = given.pop("slots")
        return Response(Reply.from_json(given), after, turn, slots)

    def commit(self, response: Response) -> None:
        pass

    async def _run(self, action: str | None, turn: Turn, slots: Slots) -> dict[str, Any]:
        """What the last action sends, which is the same as a Rasa client would get."""
        messages, message = [], {"text": turn.text, "metadata": vars(turn) | {"slots": slots}}
        slots = {}
        while action:
            tracker = {"sender_id": "hearout", "slots": slots, "latest_message": message}
            result = await self._executor.run(
                {"next_action": action, "tracker": tracker, "domain": {}}
            )
            assert result
            messages += result.responses
            action = None
            for event in result.events:
                if event["event"] == "slot":
                    slots[event["name"]] = event["value"]
                elif event["event"] == "followup":
                    action = event["name"]
        return dict(messages[-1]["custom"])
