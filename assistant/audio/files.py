"""Audio files of any common format, rate and channel count, read a block at a time."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.samples import Samples
from assistant.clock import SAMPLE_RATE_HZ
from assistant.errors import HearoutError

_LOWEST_RATE_HZ = 4000


def read_blocks(path: Path) -> Iterator[Samples]:
    if not path.is_file():
        raise HearoutError(f"{path}: there is no such file.")
    if not path.stat().st_size:
        raise HearoutError(f"{path} is empty.")
    try:
        with soundfile.SoundFile(path) as sound:
            if not sound.frames:
                raise HearoutError(f"{path} holds no sound, or its header says so.")
            if sound.samplerate < _LOWEST_RATE_HZ:
                raise HearoutError(f"{path}: {sound.samplerate} Hz is too low a rate for speech.")
            resampler = soxr.ResampleStream(sound.samplerate, SAMPLE_RATE_HZ, 1)
            while len(block := sound.read(sound.samplerate, "float32", always_2d=True)):
                yield resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except (soundfile.LibsndfileError, TypeError) as error:
        cause = getattr(error, "error_string", "it has no header.")
        raise HearoutError(
            f"{path} cannot be read as audio: {cause} WAV, FLAC, Ogg and MP3 work."
        ) from error


def read(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))
