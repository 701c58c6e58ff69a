"""A client's sound, played through a pipeline on a thread of its own."""

import asyncio
import base64
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import soxr

from assistant import clock
from assistant.audio.samples import Samples, silence
from assistant.errors import HearoutError
from assistant.listening.announcing import Duty
from assistant.listening.assistant import Assistant
from assistant.listening.events import PipelineEvent
from assistant.listening.pipeline import Pipeline
from assistant.rasa.response import Slots

MAX_CHUNK_BYTES = 1 << 20
_LOWEST_HZ, _HIGHEST_HZ, _MOST_CHANNELS = 8000, 192_000, 8
# Sound that stops coming is silence, so that a turn still ends; for long, it is a lost client.
_STALL_S, _GONE_S = 0.3, 60.0
_MOST_QUEUED = 64

Order = Callable[[Pipeline], Iterable[PipelineEvent]]


def as_pcm(sound: Samples) -> bytes:
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


def as_base64(sound: Samples) -> str:
    return base64.b64encode(as_pcm(sound)).decode()


class Stream:
    """Takes 16-bit samples. A client that sends faster than they are heard is made to wait."""

    def __init__(
        self, assistant: Assistant, slots: Slots, rate_hz: int, duty: Duty, channels: int = 1
    ) -> None:
        if not (_LOWEST_HZ <= rate_hz <= _HIGHEST_HZ and 0 < channels <= _MOST_CHANNELS):
            raise HearoutError(f"Sound of {rate_hz} Hz in {channels} channels cannot be used.")
        self._resampler = soxr.ResampleStream(rate_hz, clock.SAMPLE_RATE_HZ, 1)
        self._channels, self._received, self._held = channels, 0, silence(0)
        self._orders: asyncio.Queue[Order | None] = asyncio.Queue(_MOST_QUEUED)
        self.pipeline = Pipeline(assistant, lambda: self._received, True, slots, duty)

    async def hear(self, pcm: bytes) -> None:
        if len(pcm) % (2 * self._channels) or len(pcm) > MAX_CHUNK_BYTES:
            raise HearoutError(
                f"Sound comes as whole 16-bit samples, up to {MAX_CHUNK_BYTES:,} bytes."
            )
        mixed = np.frombuffer(pcm, "<i2").reshape(-1, self._channels).mean(axis=1, dtype=np.float32)
        await self.order(self._feeding(self._resampler.resample_chunk(mixed / 32768)))

    async def order(self, order: Order | None) -> None:
        """Runs after the sound so far has been heard. None ends the stream."""
        await self._orders.put(order)

    def _feeding(self, sound: Samples) -> Order:
        self._received += len(sound)
        whole = np.concatenate([self._held, sound])
        end = len(whole) - len(whole) % clock.FRAME_SAMPLES
        frames, self._held = whole[:end].reshape(-1, clock.FRAME_SAMPLES), whole[end:]
        return lambda pipeline: (each for frame in frames for each in pipeline.feed(frame))

    async def events(self) -> AsyncIterator[list[PipelineEvent]]:
        """What each chunk or order brings, which is mostly nothing."""
        thread, stalled_s = ThreadPoolExecutor(1), 0.0
        try:
            while stalled_s < _GONE_S:
                try:
                    order, stalled_s = await asyncio.wait_for(self._orders.get(), _STALL_S), 0.0
                except TimeoutError:
                    order, stalled_s = self._feeding(silence(_STALL_S)), stalled_s + _STALL_S
                if order is None:
                    return
                yield await asyncio.wrap_future(thread.submit(self._carry_out, order))
        finally:
            thread.shutdown(wait=False)

    def _carry_out(self, order: Order) -> list[PipelineEvent]:
        return list(order(self.pipeline))
