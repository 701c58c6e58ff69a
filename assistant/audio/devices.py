"""The microphone and the speaker, with the speaker's echo taken out of the microphone."""

import queue
from collections import deque
from collections.abc import Iterator
from types import ModuleType
from typing import Any, Self

import numpy as np
from livekit import rtc
from numpy.typing import NDArray

from assistant.audio.samples import Samples
from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import NoAudioDeviceError

# WebRTC's echo canceller takes 10 ms at a time.
_BLOCK = SAMPLE_RATE_HZ // 100
_STALLED_S = 3.0
_FULL_SCALE = 32767

Block = NDArray[np.int16]


def portaudio() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoAudioDeviceError(
            "PortAudio is not installed. On Debian or Ubuntu: sudo apt install libportaudio2"
        ) from error
    module: ModuleType = sounddevice
    return module


def device_name(kind: str) -> str:
    """The name of the default "input" or "output" device."""
    sounddevice = portaudio()
    try:
        return str(sounddevice.query_devices(kind=kind)["name"])
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoAudioDeviceError(
            f"No {'microphone' if kind == 'input' else 'speaker'} was found. Plug one in; with"
            " PulseAudio or PipeWire, also: sudo apt install libasound2-plugins"
        ) from error


class EchoCanceller:
    def __init__(self) -> None:
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def clean(self, heard: Block, played: Block) -> Samples:
        self._module.process_reverse_stream(_frame(played))
        frame = _frame(heard)
        self._module.process_stream(frame)
        return (np.frombuffer(frame.data, np.int16) / _FULL_SCALE).astype(np.float32)


def _frame(block: Block) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(block.tobytes()), SAMPLE_RATE_HZ, 1, len(block))


class Devices:
    """One duplex stream, so that what was played and what was heard stay in step."""

    def __init__(self) -> None:
        device_name("input"), device_name("output")
        self.position = 0
        self._recorded: queue.SimpleQueue[tuple[Block, Block]] = queue.SimpleQueue()
        self._to_play: deque[Block] = deque()
        self._echo = EchoCanceller()

    def __enter__(self) -> Self:
        sounddevice = portaudio()
        try:
            self._stream = sounddevice.Stream(
                SAMPLE_RATE_HZ, _BLOCK, channels=1, dtype="int16", latency=0.06, callback=self._tick
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise NoAudioDeviceError(f"The microphone could not be opened: {error}") from error
        return self

    def __exit__(self, *exception: object) -> None:
        self._stream.abort()
        self._stream.close()

    def _tick(self, heard: Block, playing: Block, count: int, *_: Any) -> None:
        to_play = self._to_play
        playing[:, 0] = to_play.popleft() if to_play else 0
        self._recorded.put((heard[:, 0].copy(), playing[:, 0].copy()))
        self.position += count

    def blocks(self) -> Iterator[Samples]:
        while True:
            try:
                yield self._echo.clean(*self._recorded.get(timeout=_STALLED_S))
            except queue.Empty:
                raise NoAudioDeviceError("The microphone has stopped. Is it plugged in?") from None

    def play(self, sound: Samples) -> None:
        whole = np.pad(sound, (0, -len(sound) % _BLOCK)).clip(-1, 1) * _FULL_SCALE
        self._to_play = deque(whole.astype(np.int16).reshape(-1, _BLOCK))

    def hush(self) -> None:
        self._to_play = deque()
