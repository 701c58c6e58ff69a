"""Runs of speech between pauses, and the ways of putting them together for a recogniser."""

from collections.abc import Callable

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples, silence

Stretches = tuple[Samples, ...]

# A stretch begins well before its speech and ends after it. This much is left of each at a join,
# since a recogniser takes a longer gap for the end of a sentence.
_LEAD_CUT_S, _TAIL_CUT_S = 0.18, 0.08
_LONGEST_FILLER_S, _SHORTEST_FILLER_S, _GAP_S = 1.0, 0.25, 0.08
_QUIET = 0.15  # a gap's power against the stretch's, with room for noise
# A sound has begun once it is this far over the room before it, and this share of its own peak.
_OVER_ROOM, _LEAST_OF_PEAK = 1.5, 0.01
_PEAK, _MOST_GAIN = 0.7, 30


def joined(stretches: Stretches) -> Samples:
    tail, last = clock.samples(_TAIL_CUT_S), len(stretches) - 1
    parts = (
        each[_lead(each) if index else 0 : len(each) - tail * (index < last)]
        for index, each in enumerate(stretches)
    )
    return np.concatenate([silence(0), *parts])


def _lead(stretch: Samples) -> int:
    """A soft first sound is detected late, so only what is as quiet as the room is cut."""
    levels, margin = np.abs(stretch), clock.samples(_GAP_S)
    before, peak = levels[: margin // 2].max(initial=0), levels.max(initial=0)
    room = max(_OVER_ROOM * before, _LEAST_OF_PEAK * peak)
    onset = int((levels > room).argmax()) if len(levels) else 0
    return min(max(0, onset - margin), clock.samples(_LEAD_CUT_S))


def without_fillers(speech: Stretches, is_filler: Callable[[Samples], bool]) -> Stretches | None:
    """Less each "um" that stands apart before a pause: beside words it is heard as one of them."""
    kept: list[Samples] = []
    for stretch in speech[:-1]:
        parts = _with_last_sound(stretch)
        kept += parts[0] if parts and is_filler(parts[1]) else [stretch]
    is_shorter = sum(map(len, kept)) < sum(map(len, speech[:-1]))
    return (*kept, speech[-1]) if is_shorter else None


def last_sound(stretches: Stretches) -> tuple[Stretches, Samples] | None:
    """If the speech ends in a short sound that stands apart: all before it, and that sound."""
    *before, last = stretches or (silence(0),)
    if before and _is_short(last):
        return tuple(before), last
    parts = _with_last_sound(last)
    return ((*before, *parts[0]), parts[1]) if parts and parts[0] else None


def _is_short(stretch: Samples) -> bool:
    return len(stretch) < clock.samples(_LEAD_CUT_S + _LONGEST_FILLER_S)


def _with_last_sound(stretch: Samples) -> tuple[Stretches, Samples] | None:
    head = _before_last_gap(stretch)
    if len(head) < len(stretch) and _has_speech(head):
        return (head,), stretch[len(head) - clock.samples(_GAP_S + _TAIL_CUT_S) :]
    return ((), stretch) if _is_short(stretch) else None


def _has_speech(stretch: Samples) -> bool:
    return len(stretch) > clock.samples(_LEAD_CUT_S + _SHORTEST_FILLER_S)


def _before_last_gap(stretch: Samples) -> Samples:
    width = clock.samples(_GAP_S)
    first = max(0, len(stretch) - clock.samples(_LONGEST_FILLER_S))
    energy = np.cumsum(np.square(stretch[first : -clock.samples(_SHORTEST_FILLER_S)], dtype=float))
    powers = (energy[width:] - energy[:-width]) / width
    if not len(powers) or powers.min() > _QUIET * np.square(stretch).mean():
        return stretch
    return stretch[: first + int(powers.argmin()) + width + clock.samples(_TAIL_CUT_S)]


def transcribable(sound: Samples) -> Samples:
    """At a steady loudness, since recognisers lose quiet speech."""
    return sound * min(_PEAK / (float(np.abs(sound).max(initial=0)) + 1e-9), _MOST_GAIN)
