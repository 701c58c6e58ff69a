"""Pitch, and what the tune of some speech says about whether there is more to come."""

import numpy as np
from numpy.typing import NDArray

from assistant import clock
from assistant.audio.samples import Samples

_LOWEST_HZ, _HIGHEST_HZ = 70, 450
PITCH_LAGS = slice(clock.SAMPLE_RATE_HZ // _HIGHEST_HZ, clock.SAMPLE_RATE_HZ // _LOWEST_HZ)
_WINDOW, _HOP = 640, 160
_PITCHED, _AUDIBLE = 0.6, 1 / 300
# Without this, a multiple of the period would fit as well as the period.
_OCTAVE_COST = 0.02
_ENDING_HOPS, _FEWEST_HOPS = 8, 15
# The share of the speech that is lower than its ending. Under this is a fall, and over it a rise.
_LEVEL = (0.4, 0.9)


def power_spectra(windows: NDArray[np.floating]) -> NDArray[np.float64]:
    """Padded to twice the length, so that the inverse is each window's autocorrelation."""
    tapered = windows * np.hanning(windows.shape[-1])
    return np.asarray(np.abs(np.fft.rfft(tapered, 2 * windows.shape[-1])) ** 2 + 1e-12)


def _pitches_hz(sound: Samples) -> NDArray[np.float64]:
    """Of each hop that has one."""
    padded = np.pad(sound, (0, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    echoes, taper = (np.fft.irfft(power_spectra(each)) for each in (windows, np.ones(_WINDOW)))
    lags = np.arange(_WINDOW)[PITCH_LAGS]
    fits = echoes[:, lags] / echoes[:, :1] / (taper[lags] / taper[0])
    fits -= _OCTAVE_COST * np.log2(lags / lags[0])
    is_pitched = (fits.max(axis=1) > _PITCHED) & (echoes[:, 0] > _AUDIBLE * echoes[:, 0].max())
    return np.asarray(clock.SAMPLE_RATE_HZ / lags[fits.argmax(axis=1)][is_pitched])


def ends_level(sound: Samples) -> bool:
    """A question ends by falling or rising; a voice that stays level is holding the turn."""
    pitches = _pitches_hz(sound)
    if len(pitches) < _FEWEST_HOPS:
        return False
    return bool(_LEVEL[0] < (pitches < np.median(pitches[-_ENDING_HOPS:])).mean() < _LEVEL[1])
