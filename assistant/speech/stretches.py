"""Runs of speech between pauses, and the ways of putting them together for a recogniser."""

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples, silence

Stretches = tuple[Samples, ...]

# A stretch begins well before its speech and ends after it. This much is left of each at a join,
# since a recogniser takes a longer gap for the end of a sentence.
_LEAD_CUT_S, _TAIL_CUT_S = 0.18, 0.08
_LONGEST_FILLER_S, _SHORTEST_FILLER_S, _GAP_S = 1.0, 0.25, 0.08
_QUIET = 0.15  # a gap's power against the stretch's, with room for noise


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
    room = max(1.5 * levels[: margin // 2].max(initial=0), 0.01 * levels.max(initial=0))
    onset = int((levels > room).argmax()) if len(levels) else 0
    return min(max(0, onset - margin), clock.samples(_LEAD_CUT_S))


def without_fillers(stretches: Stretches) -> Stretches | None:
    """Less each short sound that stands apart before a pause: it may be "um" heard as a word."""
    kept = (*map(_before_last_gap, stretches[:-1]), *stretches[-1:])
    if sum(map(len, kept)) == (whole := sum(map(len, stretches))):
        return None
    kept = tuple(filter(_has_speech, kept))
    # Someone who pauses after every word would be left with none.
    return kept if 2 * sum(map(len, kept)) >= whole else None


def last_sound(stretches: Stretches) -> tuple[Stretches, Samples] | None:
    """If the speech ends in a short sound that stands apart: all before it, and that sound."""
    *before, last = stretches or (silence(0),)
    if before and len(last) < clock.samples(_LEAD_CUT_S + _LONGEST_FILLER_S):
        return tuple(before), last
    head = _before_last_gap(last)
    if len(head) == len(last) or not _has_speech(head):
        return None
    return (*before, head), last[len(head) - clock.samples(_GAP_S + _TAIL_CUT_S) :]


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
    return sound * min(0.7 / (float(np.abs(sound).max(initial=0)) + 1e-9), 30)
