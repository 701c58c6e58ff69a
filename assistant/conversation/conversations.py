"""Many conversations at once, each with its own slots, and forgotten when idle."""

import threading
import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Annotated, Any

from cachetools import TTLCache
from pydantic import BaseModel, Field, StrictInt, ValidationError

from assistant.dialogue.reply import Turn
from assistant.errors import BusyError
from assistant.rasa.response import Responder, Slots


class Message(BaseModel):
    text: str
    conversation: Annotated[str, Field(max_length=200)] | StrictInt = "default"


def problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"][:1]), first["msg"]])


@dataclass
class Conversation:
    slots: Slots = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)
    allowance: float = 0.0  # when, at the steady rate, its messages so far would be paid for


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

    def say(self, message: Message) -> dict[str, Any]:
        """The reply, as `chat --json` gives it."""
        conversation = self.get(message.conversation)
        with conversation.lock:
            response = self._actions.respond(Turn(message.text), conversation.slots)
            conversation.slots = response.slots
            self._actions.commit(response)
        return {"conversation": message.conversation, **response.public()}
