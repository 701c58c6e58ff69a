"""Tells the start of real speech from an "mm" or a cough, sooner than a recogniser could."""

from collections.abc import Sequence

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples

# A hum has next to none of its power above the resonance of the nose.
_NASAL_HZ, _LEAST_ABOVE = 550, 0.04
_LOWEST_HZ, _HIGHEST_HZ, _PITCHED = 70, 450, 0.45
_PITCH_LAGS = slice(clock.SAMPLE_RATE_HZ // _HIGHEST_HZ, clock.SAMPLE_RATE_HZ // _LOWEST_HZ)
_FEWEST_FRAMES = 2
_AUDIBLE = 0.01  # of the loudest frame's power
# No cough lasts this long, but a whisper does.
_LONGEST_COUGH_S = 0.6


def has_words(frames: Sequence[Samples]) -> bool:
    """Words have an open mouth, which a hum lacks, and a pitch, which a cough lacks."""
    stacked = np.stack(frames)
    # Padded to twice the length, so that the inverse is each frame's autocorrelation.
    tapered = stacked * np.hanning(stacked.shape[1])
    power = np.abs(np.fft.rfft(tapered, 2 * stacked.shape[1])) ** 2 + 1e-12
    hertz = np.fft.rfftfreq(2 * stacked.shape[1], 1 / clock.SAMPLE_RATE_HZ)
    totals = power.sum(axis=1)
    audible = totals > _AUDIBLE * totals.max()
    is_open = power[:, hertz > _NASAL_HZ].sum(axis=1) > _LEAST_ABOVE * totals
    echoes = np.fft.irfft(power)
    is_pitched = echoes[:, _PITCH_LAGS].max(axis=1) > _PITCHED * echoes[:, 0]
    is_long = clock.seconds(stacked.size) > _LONGEST_COUGH_S
    opened, pitched = ((each & audible).sum() >= _FEWEST_FRAMES for each in (is_open, is_pitched))
    return bool(opened and (pitched or is_long))
