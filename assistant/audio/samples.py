"""Audio as the pipeline holds it: 16 kHz mono floats."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from assistant import clock

Samples = NDArray[np.float32]
_AUDIBLE = 0.005  # of full scale
_CANCELLED = 0.25


def silence(duration_s: float) -> Samples:
    return np.zeros(clock.samples(duration_s), np.float32)


def mono(channels: Samples) -> Samples:
    """Their mean, or the loudest if they cancel out, as a balanced microphone's two wires do."""
    mixed, powers = channels.mean(axis=1), np.square(channels).sum(axis=0)
    # With all the others silent, the mean would have this much power.
    alone = powers.max() / len(powers) ** 2
    cancels = mixed @ mixed < _CANCELLED * alone
    return np.ascontiguousarray(channels[:, powers.argmax()] if cancels else mixed)


def trimmed(sound: Samples) -> Samples:
    """Without the silence at its ends."""
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE)
    return sound[audible[0] : audible[-1] + 1] if len(audible) else sound


def frames(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """Blocks of any length as frames of one length; the last is filled up with silence."""
    held = silence(0)
    for block in blocks:
        held = np.concatenate([held, block])
        whole = len(held) - len(held) % clock.FRAME_SAMPLES
        yield from held[:whole].reshape(-1, clock.FRAME_SAMPLES)
        held = held[whole:]
    if len(held):
        yield np.pad(held, (0, clock.FRAME_SAMPLES - len(held)))
