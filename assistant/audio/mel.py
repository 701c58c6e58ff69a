"""Mel spectrograms, which Whisper, Smart Turn and the speaker encoder all start from."""

import functools

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples

_WINDOW, _HOP = 400, 160
_WHISPER_BANDS = 80


@functools.cache
def _filters(count: int) -> Samples:
    """Slaney's triangles: evenly spaced below 1 kHz (mel 15), and by ratio above."""
    ratio = np.log(6.4) / 27
    nyquist_hz = clock.SAMPLE_RATE_HZ / 2
    mels = np.linspace(0, 15 + np.log(nyquist_hz / 1000) / ratio, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(ratio * (mels - 15)))
    bins = np.linspace(0, nyquist_hz, _WINDOW // 2 + 1)
    triangles = [np.interp(bins, edges[i : i + 3], [0, 1, 0]) for i in range(count)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def powers(sound: Samples, bands: int) -> Samples:
    """A row for every 10 ms."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sound, _WINDOW // 2), _WINDOW)
    tapered = windows[::_HOP][:-1] * np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
    # Not by a matrix product, whose threads would spin on the cores that the models need next.
    return np.asarray(np.einsum("tf,bf->tb", np.abs(np.fft.rfft(tapered)) ** 2, _filters(bands)))


def whisper_features(sound: Samples) -> Samples:
    """As a batch of one."""
    levels = np.log10(np.maximum(powers(sound, _WHISPER_BANDS).T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8)[None] + 4) / 4, np.float32)
