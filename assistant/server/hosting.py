"""What all clients share: the models, the conversations, and the limits on them."""

import asyncio
import base64
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from assistant import jobs
from assistant.conversation.choice import open_responder
from assistant.conversation.conversations import Conversations, Message
from assistant.errors import BusyError
from assistant.listening.assistant import Assistant, is_set_up
from assistant.server.streams import as_pcm
from assistant.settings import Settings
from assistant.speech.reading_aloud import as_spoken

MOST_WAITING = 200
# For one conversation: so many messages a second, after a burst of so many.
STEADY_RATE, BURST = 10, 100
# A server's replies leave the processor free, and the embedded graph's do not.
_WORKERS_OFFLINE, _WORKERS = 2, 8


class Host:
    """Its methods are for the event loop's thread."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self._actions = settings, open_responder(settings, waits=False)
        # Typing is served while the models for speech are downloaded.
        self._listening = jobs.start(self._load, in_background=not is_set_up(settings))
        if self._listening.done():
            self._listening.result()
        self._listening.add_done_callback(self._tell_failure)
        self.conversations = Conversations(
            self._actions, settings.most_conversations, settings.idle_s, refuses=True
        )
        self._workers = ThreadPoolExecutor(_WORKERS_OFFLINE if settings.offline else _WORKERS)
        self.streams = self._waiting = 0

    def _load(self) -> Assistant:
        return Assistant(self.settings, self._actions, waits=False)

    def _tell_failure(self, loading: Future[Assistant]) -> None:
        if error := loading.exception():
            print(f"hearout: {error} Only typing works.", file=sys.stderr)

    @property
    def assistant(self) -> Assistant:
        """If it could not be set up, this says why, and tries again."""
        if not (loading := self._listening).done():
            raise BusyError("set_up")
        if loading.exception():
            self._listening = jobs.start(self._load, in_background=True)
        return loading.result()

    def admit(self, name: str | int) -> None:
        """Counts one message against the conversation's rate."""
        conversation, now = self.conversations.get(name), time.monotonic()
        allowance = max(conversation.allowance, now) + 1 / STEADY_RATE
        if allowance - now > BURST / STEADY_RATE:
            raise BusyError("rate")
        conversation.allowance = allowance

    async def _on_a_worker(self, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        if self._waiting >= MOST_WAITING:
            raise BusyError("conversations")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._workers.submit(work))
        finally:
            self._waiting -= 1

    async def say(self, message: Message) -> dict[str, Any]:
        self.admit(message.conversation)
        return await self._on_a_worker(lambda: self.conversations.say(message))

    async def due(self, name: str | int) -> dict[str, Any]:
        """Whatever is to be said unasked, with its sound if there is a voice yet; or nothing."""
        return await self._on_a_worker(lambda: self._due(name))

    def _due(self, name: str | int) -> dict[str, Any]:
        if not (response := self.conversations.due(name, self.settings.answer_wait_s)):
            return {}
        fields, loading = {"conversation": name, **response.public()}, self._listening
        if not loading.done() or loading.exception():
            return fields
        sound = loading.result().speaker.render(as_spoken(response.reply.text))
        return fields | {"sound": base64.b64encode(as_pcm(sound)).decode()}

    @contextmanager
    def stream(self) -> Iterator[None]:
        if self.streams >= self.settings.most_streams:
            raise BusyError("streams")
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1
