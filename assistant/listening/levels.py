"""Tells the nearest speaker from talk in the background, by level. Times are sample counts."""

from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples
from assistant.turns.machine import IN_TURN, Phase


def _frames(duration_s: float) -> int:
    return round(clock.samples(duration_s) / clock.FRAME_SAMPLES)


_SMOOTHED = _frames(0.16)
_LOUD_PERCENTILE = 85  # a speaker's level is that of their stressed syllables
# Speech is background if it is this far under the asker, or less than this over known talk.
_UNDER_ASKER_DB, _UNDER_ASKER_IN_TALK_DB, _OVER_BACKGROUND_DB = 11, 7, 7
_TAKEOVER_DB = 9  # a voice this much louder than the turn's takes it over
# A speaker's own words trail off. They are followed for less long if it may be the background.
_TRAILING, _TRAILING_IN_TALK = _frames(0.7), _frames(0.2)
# How much must have been heard for a level to be known, and for talk to count as such.
_FEWEST_OWN, _FEWEST_BACKGROUND = _frames(0.4), _frames(0.6)
_FEWEST_TALKING, _FEWEST_RUNNING_ON = _frames(3), _frames(8)
_ONSET, _LONGEST_SOFT_START, _LONGEST_TURN = _frames(0.3), _frames(0.8), _frames(20)
BACKGROUND_MEMORY_S, ASKER_MEMORY_S = 30, 60


def loud_db(levels: Iterable[float]) -> float:
    return float(np.percentile(list(levels), _LOUD_PERCENTILE))


class Levels:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_SMOOTHED)
        self._turn: deque[float] = deque(maxlen=_LONGEST_TURN)
        self._background: deque[tuple[int, float]] = deque()
        self._asker_db: float | None = None
        self._at = self._asked_at = 0
        self._since_near = _TRAILING
        self.level_db = 0.0

    def is_foreground(self, frame: Samples, at: int, is_voiced: bool, phase: Phase) -> bool:
        """Over a reply nothing counts as trailing off, or one loud syllable would stop it."""
        self._at = at
        self._powers.append(float(frame @ frame) / len(frame))
        self.level_db = 10 * float(np.log10(sum(self._powers) / _SMOOTHED + 1e-12))
        while self._background and clock.seconds(at - self._background[0][0]) > BACKGROUND_MEMORY_S:
            self._background.popleft()
        if clock.seconds(at - self._asked_at) > ASKER_MEMORY_S:
            self._asker_db = None
        if not is_voiced:
            self._since_near = _TRAILING
            return False
        is_near = self.level_db >= self._floor_db(phase in IN_TURN)
        self._since_near = 0 if is_near else self._since_near + 1
        if phase is Phase.SPEAKING and not is_near:
            return False
        is_in_talk = self.level_db < self._background_db + _OVER_BACKGROUND_DB
        return self._since_near < (_TRAILING_IN_TALK if is_in_talk else _TRAILING)

    @property
    def _background_db(self) -> float:
        is_known = len(self._background) >= _FEWEST_BACKGROUND
        return loud_db(level for _, level in self._background) if is_known else -np.inf

    def _floor_db(self, is_in_turn: bool) -> float:
        over = self._background_db + _OVER_BACKGROUND_DB
        if is_in_turn and len(self._turn) >= _FEWEST_OWN:
            own = loud_db(self._turn)
            return min(max(over, own - _UNDER_ASKER_DB), own - _OVER_BACKGROUND_DB)
        if is_in_turn:
            return over - _OVER_BACKGROUND_DB
        under = _UNDER_ASKER_IN_TALK_DB if self._background else _UNDER_ASKER_DB
        return over if self._asker_db is None else max(over, self._asker_db - under)

    @property
    def has_background(self) -> bool:
        return len(self._background) >= _FEWEST_BACKGROUND

    @property
    def is_talking(self) -> bool:
        """Whether other people have been talking for some time."""
        return len(self._background) >= _FEWEST_TALKING

    @property
    def talk_runs_on(self) -> bool:
        """Whether it is more than a remark or two."""
        return len(self._background) >= _FEWEST_RUNNING_ON

    @property
    def stands_out(self) -> bool:
        """Whether this turn is clearly louder than they are."""
        return bool(self._turn) and loud_db(self._turn) >= self._background_db + _TAKEOVER_DB

    def is_far(self, levels: Sequence[float]) -> bool:
        """Whether these are well below the last asker's."""
        return self._asker_db is not None and loud_db(levels) < self._asker_db - _TAKEOVER_DB

    @property
    def is_turn_far(self) -> bool:
        return bool(self._turn) and self.is_far(self._turn)

    def begin_turn(self) -> None:
        self._turn.clear()

    def count(self) -> None:
        """The last frame was the turn's."""
        self._turn.append(self.level_db)

    def taken_over(self) -> int:
        """If a much louder voice has just come in, the turn's levels become its; gives how many."""
        *levels, latest = self._turn
        if len(levels) < _ONSET + (_FEWEST_OWN if self.has_background else _LONGEST_SOFT_START):
            return 0
        before = loud_db(levels[:-_ONSET])
        if min(latest, *levels[-2:]) < before + _TAKEOVER_DB:
            return 0
        recent = [*levels[-_ONSET:], latest]
        onset = next(n for n, each in enumerate(recent) if each >= before + _OVER_BACKGROUND_DB)
        self.dismiss(levels[:-_ONSET])
        self._turn.clear()
        self._turn += recent[onset:]
        return len(self._turn)

    def dismiss(self, levels: Iterable[float]) -> None:
        """They were of talk that was not meant for Hearout."""
        self._background += ((self._at, each) for each in levels)

    def dismiss_turn(self, first: int = 0, last: int | None = None) -> None:
        """Or only these frames of it."""
        levels = list(self._turn)
        self.dismiss(levels[first:last])
        del levels[first:last]
        self._turn.clear()
        self._turn += levels

    def adopt(self, levels: Sequence[float]) -> None:
        """They were taken for the background, and are the turn's after all."""
        self._turn += levels
        self._since_near = 0

    def forget_background(self) -> None:
        self._background.clear()

    def keep_asker(self) -> None:
        """The turn has had its reply."""
        if self._turn:
            self._asker_db, self._asked_at = loud_db(self._turn), self._at
            if self._asker_db < self._background_db + _OVER_BACKGROUND_DB / 2:
                self._asker_db = None
