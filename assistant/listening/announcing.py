"""When to ask whether anything has fallen due."""

from contextlib import suppress
from enum import Enum, auto

from assistant import clock
from assistant.dialogue.reply import Turn
from assistant.errors import HearoutError
from assistant.rasa.response import Responder, Response, Slots

# Somebody who has only just stopped may not have finished.
_QUIET_S = 1.5


class Duty(Enum):
    """How much a pipeline does."""

    TRANSCRIBE = auto()  # its replies are never given, so nothing is done
    REPLY = auto()
    ANNOUNCE = auto()  # it also says whatever falls due


class Announcer:
    def __init__(self, actions: Responder) -> None:
        self._actions, self._next_at = actions, 0

    def due(self, at: int, is_idle: bool, slots: Slots) -> Response | None:
        if not is_idle:
            self._next_at = at + clock.samples(_QUIET_S)
        if at < self._next_at:
            return None
        self._next_at = at + clock.samples(self._actions.due_every_s)
        with suppress(HearoutError):  # a Rasa server that is down may be back by the next turn
            response = self._actions.respond(Turn(is_idle=True), slots)
            return response if response.reply.text else None
        return None
