"""Runs the actions in-process, choosing each by Rasa's own rules, as a Rasa server would."""

import itertools
import threading
from contextlib import suppress
from dataclasses import replace
from typing import Any

from assistant import places, yaml_file
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.errors import HearoutError
from assistant.rasa.engine import Engine
from assistant.rasa.response import Response, Slots
from assistant.rasa.work import ACTIONS, NEXT_STEP, Call
from assistant.settings import Settings
from assistant.spoken import gist

_FIRST_WORDS = "who wrote"


def _rules() -> dict[tuple[str, str], str]:
    """The action that follows an action, for each value that it may give the slot."""
    rules = yaml_file.read(places.SHIPPED / "data" / "rules.yml")["rules"]
    return {
        (first["action"], between["slot_was_set"][0][NEXT_STEP]): second["action"]
        for rule in rules
        for (first, between), (_, second) in itertools.pairwise(itertools.pairwise(rule["steps"]))
        if "slot_was_set" in between
    }


class Actions:
    """Keeps no slots itself, so a reply can be prepared during a pause and then thrown away."""

    due_every_s = 0.5

    def __init__(self, settings: Settings, waits: bool = True) -> None:
        self.engine, self._rules, self._traces = Engine(settings, waits), _rules(), settings.trace

    def warm_up(self) -> None:
        """Loads what a first question would, which on a server everybody would wait for."""
        self.engine.knowledge.load()
        gist.stem(_FIRST_WORDS)
        with suppress(HearoutError):  # a skill's fault is told to whoever asks for that skill
            self.track(Turn(_FIRST_WORDS), {})  # a partial, since that sends nothing anywhere

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        return Tracked(**self._run("action_track_partial", turn, slots)[-1])

    def respond(self, turn: Turn, slots: Slots) -> Response:
        return Response.of(self._run("action_gate", turn, slots), turn, slots)

    def commit(self, response: Response) -> Response:
        response.show_trace()
        if not response.has_deeds:
            return response
        state, reply = self.engine.dialogue.perform(response.state, response.reply)
        return replace(response, reply=reply, slots=state.to_slots())

    def _run(self, action: str | None, turn: Turn, given: Slots) -> list[dict[str, Any]]:
        """What the actions send, which is the same as a Rasa client would get."""
        metadata = vars(turn) | {"slots": given, "trace": self._traces}
        sent, slots = [], Slots()
        while action:
            done = ACTIONS[action](
                self.engine, Call(slots, turn.text, metadata, threading.get_ident())
            )
            sent += [each["json_message"] for each in done.messages]
            slots |= done.slots
            action = self._rules.get((action, slots.get(NEXT_STEP, "")))
        return sent
