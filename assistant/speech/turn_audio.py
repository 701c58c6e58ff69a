"""The sound of one turn, kept once, and divided differently for each recogniser."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.stretches import Stretches


@dataclass(frozen=True)
class TurnAudio:
    """`margins`, `pauses` and `gaps` are places in `frames`. `length` is of the speech, in samples.

    A margin was not taken for speech, but a soft word may be in it. A gap is a pause so long that
    its margins do not meet.
    """

    frames: tuple[Samples, ...] = ()
    margins: frozenset[int] = frozenset()
    pauses: tuple[int, ...] = ()
    gaps: tuple[int, ...] = ()
    length: int = 0

    def with_speech(self, frame: Samples) -> "TurnAudio":
        return replace(self, frames=(*self.frames, frame), length=self.length + len(frame))

    def with_margin(self, frame: Samples) -> "TurnAudio":
        margins = self.margins | {len(self.frames)}
        return replace(self, frames=(*self.frames, frame), margins=margins)

    def with_pause(self) -> "TurnAudio":
        return replace(self, pauses=(*self.pauses, len(self.frames)))

    def with_gap(self) -> "TurnAudio":
        return replace(self, gaps=(*self.gaps, len(self.frames)))

    @property
    def stretches(self) -> Stretches:
        """For the quick recogniser: the speech alone, divided at every pause."""
        return tuple(self._divided(self.pauses, left_out=self.margins))

    def with_context(self, after: Sequence[Samples] = ()) -> Stretches:
        """For the strong one: with its margins and what came `after`, and divided only at gaps."""
        is_open = len(self.frames) > max(self.gaps, default=0)
        whole = replace(self, frames=(*self.frames, *after)) if is_open else self
        return tuple(whole._divided(self.gaps, left_out=frozenset()))

    def _divided(self, at: Sequence[int], left_out: frozenset[int]) -> Iterator[Samples]:
        for start, end in pairwise((0, *at, len(self.frames))):
            if run := [self.frames[each] for each in range(start, end) if each not in left_out]:
                yield np.concatenate(run)
