"""Finds a microphone or a speaker, and opens it in a format that it takes."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import NoAudioDeviceError

_NOUNS = {"input": "microphone", "output": "speaker"}
_LATENCY_S, _BLOCKS_A_SECOND = 0.06, 100


def library() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoAudioDeviceError(
            "PortAudio is not installed. On Debian or Ubuntu: sudo apt install libportaudio2"
        ) from error
    module: ModuleType = sounddevice
    return module


def _default(kind: str) -> Any:
    sounddevice = library()
    try:
        return sounddevice.query_devices(kind=kind)
    except (sounddevice.PortAudioError, ValueError):
        return None


def _listed(kind: str) -> list[dict[int, str]]:
    """The devices of each host API, the default's first. Windows lists a device once in each."""
    usual, found = (_default(kind) or {}).get("hostapi"), dict[int, dict[int, str]]()
    for each in sorted(library().query_devices(), key=lambda each: each["hostapi"] != usual):
        if each[f"max_{kind}_channels"]:
            found.setdefault(each["hostapi"], {})[each["index"]] = each["name"]
    return list(found.values())


def names(kind: str) -> list[str]:
    """Of the "input" or "output" devices."""
    return list(dict.fromkeys(name for some in _listed(kind) for name in some.values()))


def find(kind: str, wanted: str | None) -> Any:
    """The device with this name or with it in its name, or else the default."""
    if wanted and (listed := _listed(kind)):
        exact = [i for some in listed for i, name in some.items() if name.lower() == wanted.lower()]
        near = (
            [i for i, name in some.items() if wanted.lower() in name.lower()] for some in listed
        )
        if len(like := exact[:1] or next(filter(None, near), [])) == 1:
            return library().query_devices()[like[0]]
        problem = f"More than one {_NOUNS[kind]} is" if like else f"No {_NOUNS[kind]} is"
        raise NoAudioDeviceError(f"{problem} called {wanted!r}: {', '.join(names(kind))}.")
    if not (default := _default(kind)):
        raise NoAudioDeviceError(
            f"No {_NOUNS[kind]} was found. Plug one in; with"
            " PulseAudio or PipeWire, also: sudo apt install libasound2-plugins"
        )
    return default


def open_stream(kind: str, device: Any, callback: Callable[..., None]) -> Any:
    """Of 16-bit samples, and not yet started. In Hearout's own format if the device takes that.

    Many take only their own rate and channels, and some do not report those rightly.
    """
    sounddevice, most = library(), device[f"max_{kind}_channels"]
    make = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
    failure = None
    for rate_hz in dict.fromkeys([SAMPLE_RATE_HZ, int(device["default_samplerate"]), 48000, 44100]):
        for channels in dict.fromkeys([1, min(2, most), most]):
            try:
                return make(
                    samplerate=rate_hz,
                    blocksize=rate_hz // _BLOCKS_A_SECOND,
                    device=device["index"],
                    channels=channels,
                    dtype="int16",
                    latency=_LATENCY_S,
                    callback=callback,
                )
            except sounddevice.PortAudioError as error:
                failure = error
    raise NoAudioDeviceError(f"The {_NOUNS[kind]} could not be opened: {failure}") from failure
