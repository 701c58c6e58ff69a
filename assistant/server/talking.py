"""One browser's spoken conversation over a WebSocket. docs/serving.md gives the messages."""

import asyncio
import functools
import json
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from sanic import Websocket
from sanic.exceptions import SanicException, WebsocketClosed
from websockets.exceptions import ConnectionClosed

from assistant.conversation.conversations import Named, problem
from assistant.dialogue.phrases import phrase
from assistant.errors import BusyError, HearoutError
from assistant.listening.announcing import Duty
from assistant.listening.happenings import Continued, Spoken, as_json
from assistant.listening.pipeline import Pipeline
from assistant.server.hosting import Host
from assistant.server.streams import Stream, as_pcm


class _Order(BaseModel):
    text: str | None = None
    preset: Literal["quick", "normal", "patient"] | None = None


async def converse(host: Host, client: Websocket, asked: Any) -> None:
    with suppress(ConnectionClosed, WebsocketClosed, SanicException):
        try:
            name = Named(conversation=asked.get("conversation", "default")).conversation
            rate = asked.get("rate", "16000")
            with host.stream():
                slots = host.conversations.get(name).slots
                rate_hz = int(rate[:7]) if rate.isdecimal() else 0
                stream = Stream(host.assistant, slots, rate_hz, Duty.ANNOUNCE)
                await _both_ways(host, client, stream, name)
        except (HearoutError, ValidationError) as error:
            text = problem(error) if isinstance(error, ValidationError) else str(error)
            text = phrase("busy", error.limit) if isinstance(error, BusyError) else text
            await client.send(json.dumps({"event": "error", "text": text}))


async def _both_ways(host: Host, client: Websocket, stream: Stream, name: str | int) -> None:
    """Whichever side ends, the other is stopped."""
    sides = [asyncio.create_task(each(host, client, stream, name)) for each in (_receive, _send)]
    try:
        done, _ = await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for each in sides:
            each.cancel()


async def _receive(host: Host, client: Websocket, stream: Stream, name: str | int) -> None:
    async for message in client:
        if isinstance(message, bytes):
            await stream.hear(message)
            continue
        host.admit(name)
        order = _Order.model_validate_json(message or "")
        if order.preset:
            await stream.order(functools.partial(Pipeline.be_patient, preset=order.preset))
        if order.text:
            await stream.order(functools.partial(Pipeline.read, text=order.text))


async def _send(host: Host, client: Websocket, stream: Stream, name: str | int) -> None:
    pipeline, shown = stream.pipeline, None
    async for happenings in stream.happenings():
        for each in happenings:
            if isinstance(each, Spoken):
                host.conversations.get(name).slots = pipeline.slots
            if not isinstance(each, Continued):
                await client.send(json.dumps(as_json(each)))
            if isinstance(each, Spoken | Continued):
                await client.send(as_pcm(each.sound))
        verdict = pipeline.verdict and pipeline.verdict.name.lower()
        if (state := {"phase": pipeline.phase.value, "verdict": verdict}) != shown:
            shown = state
            await client.send(json.dumps({"event": "state", "at_s": pipeline.position_s, **state}))
