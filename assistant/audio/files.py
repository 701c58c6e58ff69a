"""Audio files of any common format, rate and channel count, read a block at a time."""

import itertools
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from assistant import extras
from assistant.audio.samples import Samples, mono, silence
from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import HearoutError, RecordingError

_LOWEST_RATE_HZ = 4000


def _options(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        head = file.read(8)
    # A recorder that is killed leaves a WAV header that gives too short a length.
    is_longer = head[:4] == b"RIFF" and int.from_bytes(head[4:], "little") + 8 < path.stat().st_size
    # With no protocol allowed, a playlist can name no other file and no address.
    return {"protocol_whitelist": "none", "ignore_length": str(int(is_longer))}


def _frames(path: Path) -> Iterator[Any]:
    """Of the first sound track. What is damaged is left out, with a warning."""
    extras.RECORDINGS.fetch()
    import av

    damaged_at_s, played_s = None, 0.0
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", container_options=_options(path), metadata_errors="ignore") as media,
        ):
            for packet in media.demux(audio=0) if media.streams.audio else ():
                try:
                    frames: list[Any] = packet.decode()
                except av.FFmpegError:
                    damaged_at_s = played_s if damaged_at_s is None else damaged_at_s
                    continue
                played_s += sum(each.samples / each.sample_rate for each in frames)
                yield from frames
    except (av.FFmpegError, OSError) as error:
        raise RecordingError(
            f"{path} cannot be read as audio: {error.strerror}."
            " WAV, FLAC, Ogg, MP3, M4A, AAC, WebM and AMR work."
        ) from error
    if not played_s:
        raise RecordingError(f"{path} cannot be read as audio: it holds no sound.")
    if damaged_at_s is not None:
        logging.getLogger(__name__).warning(
            "hearout: %s is damaged or cut short at %.1f s. The rest was used.", path, damaged_at_s
        )


def _converted(frames: Iterable[Any], rate_hz: int) -> Iterator[Samples]:
    import av

    as_floats = av.AudioResampler("flt", frame_size=rate_hz)
    resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1)
    for frame in itertools.chain(frames, [None]):
        for block in as_floats.resample(frame):
            channels = block.to_ndarray().reshape(block.samples, -1)
            yield resampler.resample_chunk(mono(np.nan_to_num(channels).clip(-1, 1)))
    yield resampler.resample_chunk(silence(0), last=True)


def read_blocks(path: Path) -> Iterator[Samples]:
    if not path.is_file():
        raise RecordingError(f"{path}: there is no such file.")
    if not path.stat().st_size:
        raise RecordingError(f"{path} is empty.")
    # Recordings that were joined end to end may each have a format of their own.
    for (rate_hz, *_), frames in itertools.groupby(
        _frames(path), lambda each: (each.sample_rate, each.layout.name, each.format.name)
    ):
        if rate_hz < _LOWEST_RATE_HZ:
            raise RecordingError(f"{path}: {rate_hz} Hz is too low a rate for speech.")
        yield from _converted(frames, rate_hz)


def read(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))


def read_rendered(path: Path) -> Samples:
    """The system voice's own WAV or AIFF, which must not wait for a decoder to be installed."""
    try:
        sound, rate_hz = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise HearoutError(f"The voice's sound cannot be read: {error.error_string}") from error
    return np.asarray(soxr.resample(sound.mean(axis=1), rate_hz, SAMPLE_RATE_HZ))
