"""Runs the Rasa actions in-process, doing for them what a Rasa server would."""

import asyncio
from typing import Any

from rasa_sdk.executor import ActionExecutor

from actions.actions import Answer, Clarify, Gate, Repair, TrackPartial
from actions.engine import Engine
from assistant.conversation.response import Response, Slots
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.settings import Settings


class Actions:
    """Keeps no slots itself, so a reply can be prepared during a pause and then thrown away."""

    def __init__(self, settings: Settings, waits: bool = True) -> None:
        self.engine = Engine(settings, waits)
        self._executor = ActionExecutor()
        for action in (TrackPartial, Gate, Repair, Clarify, Answer):
            self._executor.register_action(action(self.engine))

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        return Tracked(**asyncio.run(self._run("action_track_partial", turn, slots)))

    def respond(self, turn: Turn, slots: Slots) -> Response:
        return Response.of(asyncio.run(self._run("action_gate", turn, slots)), turn, slots)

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
