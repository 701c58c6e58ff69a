"""Wyoming services: speech to text that owns the end of the turn, and a conversation agent."""

import asyncio
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from cachetools import LRUCache
from wyoming import info
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStop
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.vad import VoiceStarted, VoiceStopped

from assistant.conversation.conversations import Message
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind
from assistant.errors import BusyError, HearoutError
from assistant.listening.announcing import Duty
from assistant.listening.events import Spoken
from assistant.listening.pipeline import Pipeline
from assistant.server.hosting import Host
from assistant.server.streams import MAX_CHUNK_BYTES, Stream
from assistant.turns.machine import Phase

_IDLE_S, _NO_SPEECH_S = 300, 15
_MALFORMED = (LookupError, TypeError, AttributeError, ValueError, AssertionError, RecursionError)


def _described() -> Event:
    about: dict[str, Any] = {
        "name": "hearout",
        "attribution": info.Attribution("Hearout", ""),
        "installed": True,
        "description": "Hearout",
        "version": version("hearout"),
    }
    models = {"languages": ["en"], **about}
    hearing = info.AsrProgram(
        models=[info.AsrModel(**models)], requires_external_vad=False, **about
    )
    answering = info.HandleProgram(models=[info.HandleModel(**models)], **about)
    return info.Info(asr=[hearing], handle=[answering]).event()


class _Bounded(asyncio.StreamReader):
    """The library would read any length that a client announced."""

    async def readexactly(self, n: int) -> bytes:
        if n > MAX_CHUNK_BYTES:
            raise HearoutError(f"An event is larger than the limit of {MAX_CHUNK_BYTES:,} bytes.")
        return await super().readexactly(n)


class _Client:
    def __init__(
        self, host: Host, devices: LRUCache[str, str], writer: asyncio.StreamWriter
    ) -> None:
        self._host, self._devices, self._writer = host, devices, writer
        self._stream: Stream | None = None
        self._hearing: asyncio.Task[None] | None = None
        self._converter = AudioChunkConverter(width=2, channels=1)

    async def serve(self, reader: asyncio.StreamReader) -> None:
        try:
            while event := await asyncio.wait_for(async_read_event(reader), _IDLE_S):
                await self._take(event)
        except (HearoutError, *_MALFORMED) as error:
            text = phrase("busy", error.limit) if isinstance(error, BusyError) else str(error)
            await self._write(Error(text[:200]).event())
        except (OSError, EOFError):
            pass  # it has gone
        finally:
            if self._hearing:
                self._hearing.cancel()
            self._writer.close()

    async def _write(self, event: Event) -> None:
        with suppress(OSError):
            await async_write_event(event, self._writer)

    async def _take(self, event: Event) -> None:
        if info.Describe.is_type(event.type):
            await self._write(_described())
        elif Transcript.is_type(event.type):
            await self._answer(Transcript.from_event(event))
        elif AudioChunk.is_type(event.type):
            chunk = self._converter.convert(AudioChunk.from_event(event))
            if not self._stream:
                self._stream = Stream(self._host.running.assistant, {}, chunk.rate, Duty.TRANSCRIBE)
                self._hearing = asyncio.create_task(self._transcribe(self._stream))
            await self._unless_over(self._stream.hear(chunk.audio))
        elif AudioStop.is_type(event.type):
            if self._stream and self._hearing:
                await self._unless_over(self._stream.order(Pipeline.end_turn))
                await self._unless_over(self._stream.order(None))
                await self._hearing
            else:
                await self._write(Transcript("").event())
            self._stream = self._hearing = None

    async def _unless_over(self, sending: Any) -> None:
        """Sound may go on coming after the turn has ended, and is then dropped."""
        assert self._hearing
        task = asyncio.create_task(sending)
        await asyncio.wait([task, self._hearing], return_when=asyncio.FIRST_COMPLETED)
        if not task.cancel():
            task.result()

    async def _transcribe(self, stream: Stream) -> None:
        try:
            with self._host.stream():
                heard = await self._heard(stream)
        except BusyError as error:
            await self._write(Error(phrase("busy", error.limit)).event())
            heard = ""
        await self._write(Transcript(heard, language="en").event())

    async def _heard(self, stream: Stream) -> str:
        """The turn ends when Hearout would reply to it."""
        pipeline, has_begun = stream.pipeline, False
        async for events in stream.events():
            at_ms = round(1000 * pipeline.position_s)
            if not has_begun and pipeline.phase is not Phase.IDLE:
                has_begun = True
                await self._write(VoiceStarted(at_ms).event())
            if heard := [each.heard for each in events if isinstance(each, Spoken) and each.heard]:
                await self._write(VoiceStopped(at_ms).event())
                return heard[0]
            if pipeline.phase is Phase.IDLE and pipeline.position_s > _NO_SPEECH_S:
                break
        return ""

    async def _answer(self, said: Transcript) -> None:
        """Home Assistant may start a new conversation for each request from a device."""
        context = said.context or {}
        name, device = (
            str(context.get(key) or "")[:80] for key in ("conversation_id", "device_id")
        )
        if device and name:
            self._devices[name] = device
        device = device or self._devices.get(name, "")
        try:
            message = Message(text=said.text, conversation=f"wyoming {device or name}")
            response = await self._host.say(message)
        except HearoutError as error:
            text = phrase("busy", error.limit) if isinstance(error, BusyError) else str(error)
            await self._write(NotHandled(text).event())
            return
        goes_on = response.state.pending.is_open or response.reply.kind is Kind.REPHRASE
        await self._write(Handled(response.reply.text, said.context, goes_on).event())


async def start(host: Host, address: str, port: int) -> int:
    """Gives the port, which the system chooses if it is 0."""
    devices: LRUCache[str, str] = LRUCache(host.running.settings.most_conversations)

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await _Client(host, devices, writer).serve(reader)

    server = await asyncio.get_running_loop().create_server(
        lambda: asyncio.StreamReaderProtocol(_Bounded(), connected), address, port
    )
    return int(server.sockets[0].getsockname()[1])
