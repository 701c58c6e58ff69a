"""What all clients share: the models, the conversations, and the limits on them."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from assistant.conversation.conversations import Conversations, Message
from assistant.errors import BusyError
from assistant.listening.preparing import Assistant

MOST_WAITING = 200
# For one conversation: so many messages a second, after a burst of so many.
STEADY_RATE, BURST = 10, 100
# A server's replies leave the processor free, and the embedded graph's do not.
_WORKERS_OFFLINE, _WORKERS = 2, 8


class Host:
    """Its methods are for the event loop's thread."""

    def __init__(self, assistant: Assistant) -> None:
        self.assistant, settings = assistant, assistant.settings
        self.conversations = Conversations(
            assistant.actions, settings.most_conversations, settings.idle_s, refuses=True
        )
        self._workers = ThreadPoolExecutor(_WORKERS_OFFLINE if settings.offline else _WORKERS)
        self.streams = self._waiting = 0

    def admit(self, name: str | int) -> None:
        """Counts one message against the conversation's rate."""
        conversation, now = self.conversations.get(name), time.monotonic()
        allowance = max(conversation.allowance, now) + 1 / STEADY_RATE
        if allowance - now > BURST / STEADY_RATE:
            raise BusyError("rate")
        conversation.allowance = allowance

    async def say(self, message: Message) -> dict[str, Any]:
        if self._waiting >= MOST_WAITING:
            raise BusyError("conversations")
        self.admit(message.conversation)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._workers.submit(self.conversations.say, message))
        finally:
            self._waiting -= 1

    @contextmanager
    def stream(self) -> Iterator[None]:
        if self.streams >= self.assistant.settings.most_streams:
            raise BusyError("streams")
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1
