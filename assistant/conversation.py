"""Runs the Rasa actions in-process, doing for them what a Rasa server would."""

import asyncio
from dataclasses import dataclass
from typing import Any

from rasa_sdk.executor import ActionExecutor

from actions.actions import Answer, Clarify, Gate, Repair, TrackPartial
from actions.engine import Engine
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Reply, Turn
from assistant.settings import Settings

Slots = dict[str, Any]


@dataclass(frozen=True)
class Response:
    """A reply, and the slots as they stand if it is given."""

    reply: Reply
    slots: Slots


class Actions:
    """Keeps no slots itself, so a reply can be prepared during a pause and then thrown away."""

    def __init__(self, settings: Settings) -> None:
        self.engine = Engine(settings)
        self._executor = ActionExecutor()
        for action in (TrackPartial, Gate, Repair, Clarify, Answer):
            self._executor.register_action(action(self.engine))

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        _, slots = asyncio.run(self._run("action_track_partial", turn, slots))
        return Tracked(**slots["partial"])

    def respond(self, turn: Turn, slots: Slots) -> Response:
        messages, slots = asyncio.run(self._run("action_gate", turn, slots))
        return Response(Reply.from_json(messages[-1]["custom"]), slots)

    async def _run(self, action: str | None, turn: Turn, slots: Slots) -> tuple[list[Any], Slots]:
        messages, slots = [], dict(slots)
        message = {"text": turn.text, "metadata": vars(turn)}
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
        return messages, slots
