"""One browser's spoken conversation over a WebSocket. docs/serving.md gives the messages."""

import asyncio
import functools
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from sanic import Websocket
from sanic.exceptions import SanicException, WebsocketClosed
from websockets.exceptions import ConnectionClosed

from assistant.conversation.conversations import Named, problem
from assistant.dialogue.phrases import phrase
from assistant.dialogue.state import State
from assistant.errors import BusyError, HearoutError
from assistant.listening.announcing import Duty
from assistant.listening.events import Continued, PipelineEvent, Spoken, as_json
from assistant.listening.pipeline import Pipeline
from assistant.server import screen
from assistant.server.hosting import Host
from assistant.server.streams import Stream, as_pcm
from assistant.turns.machine import Phase

Preset = Literal["quick", "normal", "patient"]


class _Order(BaseModel):
    text: str | None = None
    preset: Preset | None = None
    resume: State | None = None
    typing: bool = False
    end: bool = False


def _resume(pipeline: Pipeline, given: State) -> Iterator[PipelineEvent]:
    pipeline.slots = screen.resumed(pipeline.slots, given)
    yield from ()


async def converse(host: Host, client: Websocket, asked: Any) -> None:
    with suppress(ConnectionClosed, WebsocketClosed, SanicException):
        try:
            name = Named(conversation=asked.get("conversation", "default")).conversation
            rate = asked.get("rate", "16000")
            duty = Duty.TRANSCRIBE if asked.get("trial") else Duty.ANNOUNCE
            with host.stream():
                slots = host.conversations.get(name).slots
                rate_hz = int(rate[:7]) if rate.isdecimal() else 0
                stream = Stream(host.running.assistant, slots, rate_hz, duty)
                await _Talk(host, client, stream, name).run()
        except (HearoutError, ValidationError) as error:
            text = problem(error) if isinstance(error, ValidationError) else str(error)
            text = phrase("busy", error.limit) if isinstance(error, BusyError) else text
            await client.send(json.dumps({"event": "error", "text": text}))


class _Talk:
    def __init__(self, host: Host, client: Websocket, stream: Stream, name: str | int) -> None:
        self._host, self._client, self._stream, self._name = host, client, stream, name
        self._is_ending = False

    async def run(self) -> None:
        """Whichever side ends, the other is stopped."""
        sides = [asyncio.create_task(each) for each in (self._receive(), self._send())]
        try:
            done, _ = await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
            for each in await asyncio.gather(*done, return_exceptions=True):
                if isinstance(each, Exception):
                    raise each
        finally:
            for side in sides:
                side.cancel()

    async def _receive(self) -> None:
        stream = self._stream
        async for message in self._client:
            if isinstance(message, bytes):
                await stream.hear(message)
                continue
            self._host.admit(self._name)
            order = _Order.model_validate_json(message or "")
            if order.preset:
                await stream.order(functools.partial(Pipeline.be_patient, preset=order.preset))
            if order.resume:
                await stream.order(functools.partial(_resume, given=order.resume))
            if order.typing:
                await stream.order(Pipeline.note_typing)
            if order.text:
                await stream.order(functools.partial(Pipeline.read, text=order.text))
            if order.end:
                await stream.order(self._end)

    def _end(self, pipeline: Pipeline) -> Iterator[PipelineEvent]:
        yield from pipeline.end_turn()
        self._is_ending = True

    async def _send(self) -> None:
        pipeline, shown, slots = self._stream.pipeline, None, self._stream.pipeline.slots
        async for events in self._stream.events():
            if pipeline.slots is not slots:
                conversation = self._host.conversations.get(self._name)
                conversation.slots = slots = pipeline.slots
                conversation.last_at = time.monotonic()
            for each in events:
                await self._tell(each)
            verdict = pipeline.verdict and pipeline.verdict.name.lower()
            if (state := {"phase": pipeline.phase.value, "verdict": verdict}) != shown:
                shown = state
                await self._event(event="state", at_s=pipeline.position_s, **state)
            if self._is_ending and pipeline.phase in (Phase.IDLE, Phase.AWAITING):
                await self._event(event="ended", at_s=pipeline.position_s)
                return

    async def _tell(self, event: PipelineEvent) -> None:
        if isinstance(event, Spoken):
            shown = screen.shown(event.response, self._host.running)
            await self._event(**as_json(event), **shown)
        elif not isinstance(event, Continued):
            await self._event(**as_json(event))
        if isinstance(event, Spoken | Continued):
            await self._client.send(as_pcm(event.sound))

    async def _event(self, **fields: Any) -> None:
        await self._client.send(json.dumps(fields))
