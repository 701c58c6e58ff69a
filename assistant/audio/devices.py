"""The microphone and the speaker, with the speaker's echo taken out of the microphone."""

import atexit
import itertools
import queue
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any, Self

import numpy as np
import soxr
from livekit import rtc
from numpy.typing import NDArray

from assistant import jobs
from assistant.audio import portaudio
from assistant.audio.samples import Samples, mono
from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import NoAudioDeviceError

# WebRTC's echo canceller takes 10 ms at a time.
_BLOCK = SAMPLE_RATE_HZ // 100
_STALLED_S, _RETRY_S = 2.0, 1.0
# A sound server hides the loss of a microphone: the stream runs on, with nothing but zeros in it.
_DEAD_S = 10.0
_STOPPED = "The microphone or speaker has stopped. Waiting for it to come back."
_STUCK = "The sound system has hung. If a device comes back and is not found, start Hearout again."
_DEAD = "No sound at all is coming from the microphone. Is it muted or unplugged?"
_FULL_SCALE = 32767
# An array's further channels may carry what it is playing.
_CHANNELS_HEARD = 2

Block = NDArray[np.int16]


class EchoCanceller:
    def __init__(self) -> None:
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def clean(self, heard: Block, *played: Block) -> Samples:
        """`played` is what the speaker has been given since the last block was heard."""
        for block in played:
            self._module.process_reverse_stream(_frame(block))
        frame = _frame(heard)
        self._module.process_stream(frame)
        return (np.frombuffer(frame.data, np.int16) / _FULL_SCALE).astype(np.float32)


def _frame(block: Block) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(block.tobytes()), SAMPLE_RATE_HZ, 1, len(block))


class _Converter:
    """Turns what passes through a device into blocks in Hearout's own format."""

    def __init__(self, rate_hz: float) -> None:
        self._resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1, quality="LQ")
        self._held: Block = np.zeros(0, np.int16)

    def blocks(self, sound: Block) -> Block:
        mixed = mono(sound[:, :_CHANNELS_HEARD].astype(np.float32))
        new = self._resampler.resample_chunk(mixed).clip(-_FULL_SCALE, _FULL_SCALE)
        whole = np.concatenate([self._held, new.astype(np.int16)])
        end = len(whole) - len(whole) % _BLOCK
        self._held = whole[end:]
        return whole[:end].reshape(-1, _BLOCK)


class Devices:
    """A stream for each, since the two may have no format or host API in common."""

    def __init__(
        self, microphone: str | None, speaker: str | None, notify: Callable[[str], None]
    ) -> None:
        self._wanted, self._notify = {"input": microphone, "output": speaker}, notify
        self._chosen = self._choose()
        self._recorded_s = self._sounded_s = 0.0
        self._closing: list[Future[Any]] = []  # streams that have hung
        self._streams: dict[str, Any] = {}
        # What was heard and what was played, in the order in which they happened.
        self._passed: queue.SimpleQueue[tuple[str, float, Block]] = queue.SimpleQueue()
        self._to_play: deque[Block] = deque()
        self._echo = EchoCanceller()

    def _choose(self) -> dict[str, Any]:
        return {kind: portaudio.find(kind, name) for kind, name in self._wanted.items()}

    @property
    def position(self) -> int:
        return round(self._recorded_s * SAMPLE_RATE_HZ)

    def __enter__(self) -> Self:
        self._streams = {}
        try:
            for kind, callback in (("output", self._give), ("input", self._take)):
                self._streams[kind] = portaudio.open_stream(kind, self._chosen[kind], callback)
            self._rates_hz = {kind: each.samplerate for kind, each in self._streams.items()}
            self._converters = {kind: _Converter(rate) for kind, rate in self._rates_hz.items()}
            self.hush()
            for stream in self._streams.values():
                stream.start()
        except (NoAudioDeviceError, portaudio.library().PortAudioError) as error:
            self.__exit__()
            raise NoAudioDeviceError(str(error)) from error
        return self

    def __exit__(self, *exception: object) -> None:
        streams, self._streams = self._streams.values(), {}
        closing = jobs.start(lambda: [(e.abort(), e.close()) for e in streams], in_background=True)
        try:
            closing.exception(_STALLED_S)
        except TimeoutError:
            # A stream whose device has gone can hang, and shutting PortAudio down would wait on it.
            atexit.unregister(portaudio.library()._exit_handler)
            self._closing.append(closing)

    def _take(self, heard: Block, count: int, *_: Any) -> None:
        self._passed.put(("input", time.monotonic(), heard.copy()))
        self._recorded_s += count / self._rates_hz["input"]
        if heard.any():
            self._sounded_s = self._recorded_s

    def _give(self, playing: Block, count: int, *_: Any) -> None:
        to_play = self._to_play
        playing[:] = to_play.popleft()[:, None] if to_play else 0
        self._passed.put(("output", time.monotonic(), playing.copy()))

    def blocks(self) -> Iterator[Samples]:
        """While a device is away the conversation's clock stands still, so no turn is lost."""
        trouble, tried_s = None, 0.0
        while True:
            for block in self._until_stalled():
                if trouble == _STOPPED or (trouble and self._sounded_s > tried_s):
                    trouble = None
                    self._notify("Listening again.")
                yield block
                if self._recorded_s - max(self._sounded_s, tried_s) > _DEAD_S and not self._to_play:
                    now = _DEAD
                    break
            else:
                now = _STOPPED
            if now != trouble:
                self._notify(trouble := now)
            tried_s = self._recorded_s
            self._reopen()

    def _until_stalled(self) -> Iterator[Samples]:
        last, played = dict.fromkeys(self._streams, time.monotonic()), list[Block]()
        while max(last.values()) - min(last.values()) < _STALLED_S:
            try:
                kind, at, sound = self._passed.get(timeout=_STALLED_S)
            except queue.Empty:
                return
            last[kind] = max(at, last[kind])
            for block in self._converters[kind].blocks(sound):
                if kind == "input":
                    yield self._echo.clean(block, *played)
                    played.clear()
                else:
                    played.append(block)

    def _reopen(self) -> None:
        self.__exit__()
        for attempt in itertools.count():
            # PortAudio sees a new device only when it starts, and cannot while a stream hangs.
            self._closing = [each for each in self._closing if not each.done()]
            if self._closing and attempt == 1:
                self._notify(_STUCK)
            if not self._closing:
                portaudio.library()._terminate()
                portaudio.library()._initialize()
            try:
                self._chosen = self._choose()
                self.__enter__()
                return
            except NoAudioDeviceError:
                time.sleep(_RETRY_S)

    def play(self, sound: Samples) -> None:
        """After whatever is playing."""
        size = self._streams["output"].blocksize
        sound = soxr.resample(sound, SAMPLE_RATE_HZ, self._rates_hz["output"])
        whole = np.pad(sound, (0, -len(sound) % size)).clip(-1, 1) * _FULL_SCALE
        self._to_play.extend(whole.astype(np.int16).reshape(-1, size))

    def hush(self) -> None:
        self._to_play = deque()
