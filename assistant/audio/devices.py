"""The microphone and the speaker, with the speaker's echo taken out of the microphone."""

import atexit
import queue
import time
from collections import deque
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, Self

import numpy as np
from livekit import rtc
from numpy.typing import NDArray

from assistant import jobs
from assistant.audio.samples import Samples
from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import NoAudioDeviceError

# WebRTC's echo canceller takes 10 ms at a time.
_BLOCK = SAMPLE_RATE_HZ // 100
_STALLED_S, _RETRY_S = 2.0, 1.0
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


def names(kind: str) -> dict[int, str]:
    """The "input" or "output" devices, by PortAudio's number."""
    found = portaudio().query_devices()
    return {each["index"]: each["name"] for each in found if each[f"max_{kind}_channels"]}


def find(kind: str, wanted: str | None) -> int:
    """The device with this name or with it in its name, or else the default."""
    sounddevice, noun = portaudio(), "microphone" if kind == "input" else "speaker"
    if wanted and (known := names(kind)):
        exact = [index for index, name in known.items() if name.lower() == wanted.lower()]
        like = exact or [index for index, name in known.items() if wanted.lower() in name.lower()]
        if len(like) == 1 or exact:
            return like[0]
        problem = f"More than one {noun} is" if like else f"No {noun} is"
        raise NoAudioDeviceError(f"{problem} called {wanted!r}: {', '.join(known.values())}.")
    try:
        return int(sounddevice.query_devices(kind=kind)["index"])
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoAudioDeviceError(
            f"No {noun} was found. Plug one in; with"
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

    def __init__(
        self, microphone: str | None, speaker: str | None, notify: Callable[[str], None]
    ) -> None:
        self._wanted, self._notify = {"input": microphone, "output": speaker}, notify
        self._chosen = self._choose()
        self.position, self._is_stuck = 0, False
        self._recorded: queue.SimpleQueue[tuple[Block, Block]] = queue.SimpleQueue()
        self._to_play: deque[Block] = deque()
        self._echo = EchoCanceller()

    def _choose(self) -> tuple[int, ...]:
        return tuple(find(kind, name) for kind, name in self._wanted.items())

    def __enter__(self) -> Self:
        sounddevice = portaudio()
        try:
            self._stream = sounddevice.Stream(
                SAMPLE_RATE_HZ,
                _BLOCK,
                self._chosen,
                channels=1,
                dtype="int16",
                latency=0.06,
                callback=self._tick,
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise NoAudioDeviceError(f"The microphone could not be opened: {error}") from error
        return self

    def __exit__(self, *exception: object) -> None:
        stream = self._stream
        closing = jobs.start(lambda: (stream.abort(), stream.close()), in_background=True)
        try:
            closing.result(_STALLED_S)
        except TimeoutError:
            # A stream whose device has gone can hang, and shutting PortAudio down would wait on it.
            atexit.unregister(portaudio()._exit_handler)
            self._is_stuck = True

    def _tick(self, heard: Block, playing: Block, count: int, *_: Any) -> None:
        to_play = self._to_play
        playing[:, 0] = to_play.popleft() if to_play else 0
        self._recorded.put((heard[:, 0].copy(), playing[:, 0].copy()))
        self.position += count

    def blocks(self) -> Iterator[Samples]:
        """While a device is away the conversation's clock stands still, so no turn is lost."""
        while True:
            try:
                yield self._echo.clean(*self._recorded.get(timeout=_STALLED_S))
            except queue.Empty:
                self._notify("The microphone or speaker has stopped. Waiting for it to come back.")
                self._reopen()
                self._notify("Listening again.")

    def _reopen(self) -> None:
        self.__exit__()
        while True:
            # PortAudio sees a new device only when it starts.
            if not self._is_stuck:
                portaudio()._terminate()
                portaudio()._initialize()
            try:
                self._chosen = self._choose()
                self.__enter__()
                return
            except NoAudioDeviceError:
                time.sleep(_RETRY_S)

    def play(self, sound: Samples) -> None:
        """After whatever is playing."""
        whole = np.pad(sound, (0, -len(sound) % _BLOCK)).clip(-1, 1) * _FULL_SCALE
        self._to_play.extend(whole.astype(np.int16).reshape(-1, _BLOCK))

    def hush(self) -> None:
        self._to_play = deque()
