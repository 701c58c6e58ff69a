"""Many conversations at once, each with its own slots, and forgotten when idle."""

import threading
import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Annotated, Any

from cachetools import TTLCache
from pydantic import BaseModel, Field, StrictInt, ValidationError

from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State
from assistant.errors import BusyError
from assistant.rasa.response import Responder, Response, Slots

# How long an open question holds back a reminder.
_TYPING_S = 30.0


class Named(BaseModel):
    conversation: Annotated[str, Field(max_length=200)] | StrictInt = "default"


class Message(Named):
    text: str


def problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"][:1]), first["msg"]])


@dataclass
class Conversation:
    slots: Slots = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)
    allowance: float = 0.0  # when, at the steady rate, its messages so far would be paid for
    last_at: float = 0.0


class Conversations:
    """When there are `most`, a new one is refused if `refuses`, and else pushes the oldest out."""

    def __init__(self, actions: Responder, most: int, idle_s: float, refuses: bool = False) -> None:
        self._actions, self._refuses = actions, refuses
        self._open: TTLCache[Hashable, Conversation] = TTLCache(most, idle_s, time.monotonic)
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return len(self._open)

    def get(self, name: Hashable) -> Conversation:
        with self._lock:
            is_full = len(self._open) >= self._open.maxsize
            if self._refuses and is_full and name not in self._open:
                raise BusyError("conversations")
            conversation = self._open[name] = self._open.get(name) or Conversation()
            return conversation

    def _take(self, conversation: Conversation, turn: Turn) -> Response:
        response = self._actions.commit(self._actions.respond(turn, conversation.slots))
        conversation.slots, conversation.last_at = response.slots, time.monotonic()
        return response

    def respond(self, message: Message) -> Response:
        conversation = self.get(message.conversation)
        with conversation.lock:
            return self._take(conversation, Turn(message.text))

    def say(self, message: Message) -> dict[str, Any]:
        """The reply, as `chat --json` gives it."""
        return {"conversation": message.conversation, **self.respond(message).public()}

    def due(self, name: Hashable, answer_wait_s: float) -> Response | None:
        """Whatever is to be said unasked. Asking for that keeps no conversation alive."""
        with self._lock:
            conversation = self._open.get(name) or Conversation()
        with conversation.lock:
            pending = State.from_slots(conversation.slots).pending
            quiet_s = time.monotonic() - conversation.last_at
            if pending.proposal and pending.proposal.goes_ahead:
                is_unanswered = quiet_s >= answer_wait_s
                return self._take(conversation, Turn(silence=True)) if is_unanswered else None
            if pending.is_open and quiet_s < _TYPING_S:
                return None
            if not self._actions.respond(Turn(is_idle=True), conversation.slots).reply.text:
                return None
        conversation = self.get(name)
        with conversation.lock:
            response = self._take(conversation, Turn(is_idle=True))
        return response if response.reply.text else None
