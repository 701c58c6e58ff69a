"""What all clients share: the conversations, the workers, and the limits on them."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from assistant.conversation.conversations import Conversations, Message
from assistant.dialogue.state import State
from assistant.errors import BusyError
from assistant.rasa.response import Response
from assistant.server import screen
from assistant.server.running import Running
from assistant.server.streams import as_base64
from assistant.speech.reading_aloud import as_spoken

MOST_WAITING = 200
# For one conversation: so many messages a second, after a burst of so many.
STEADY_RATE, BURST = 10, 100
# A server's replies leave the processor free, and the embedded graph's do not.
_WORKERS_OFFLINE, _WORKERS = 2, 8
T = TypeVar("T")


class Host:
    """Its methods are for the event loop's thread."""

    def __init__(self, running: Running) -> None:
        self.running, settings = running, running.settings
        self.conversations = Conversations(
            running, settings.most_conversations, settings.idle_s, refuses=True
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

    async def _on_a_worker(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise BusyError("conversations")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._workers.submit(work))
        finally:
            self._waiting -= 1

    async def say(self, message: Message, resume: State | None = None) -> Response:
        """`resume` has the question that the message answers, which may have been forgotten."""
        self.admit(message.conversation)

        def respond() -> Response:
            if resume:
                conversation = self.conversations.get(message.conversation)
                with conversation.lock:
                    conversation.slots = screen.resumed(conversation.slots, resume)
            return self.conversations.respond(message)

        return await self._on_a_worker(respond)

    async def due(self, name: str | int, preset: str | None) -> dict[str, Any]:
        """Whatever is to be said unasked, with its sound if there is a voice yet; or nothing."""
        return await self._on_a_worker(lambda: self._due(name, preset))

    def _due(self, name: str | int, preset: str | None) -> dict[str, Any]:
        running, settings = self.running, self.running.settings
        if not (response := self.conversations.due(name, settings.answer_wait_s)):
            return {}
        fields = {"conversation": name, **response.public(), **screen.shown(response, running)}
        if not running.can_speak:
            return fields
        speaker = running.speaker(settings.changed({"preset": preset or settings.preset}, ""))
        return fields | {"sound": as_base64(speaker.render(as_spoken(response.reply.text)))}

    @contextmanager
    def stream(self) -> Iterator[None]:
        if self.streams >= self.running.settings.most_streams:
            raise BusyError("streams")
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1
