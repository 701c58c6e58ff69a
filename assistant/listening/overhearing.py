"""Listens to speech that is not a turn, for a call for help, the wake phrase or a question."""

import functools
from dataclasses import dataclass

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples
from assistant.dialogue.reply import Turn
from assistant.rasa.response import Responder
from assistant.speech.stretches import Stretches

_WORDS_KEPT, _PIECES_KEPT, _LONGEST_PIECE_S = 6, 2, 1.8
_PAUSE_S, _SHORTEST_S = 0.25, 0.2
# Talk that has no pause is heard this often, each time with enough of the last for a wake phrase.
_EVERY_S, _LONGEST_S = 2.5, 5.0


class Calls:
    """A halting call for help comes in pieces, none of which was meant for Hearout."""

    def __init__(self, actions: Responder, longest_pause: int) -> None:
        self._longest_pause = longest_pause
        self.is_urgent = functools.lru_cache(4)(
            lambda text: bool(text) and actions.track(Turn(text), {}).is_urgent
        )
        self._before, self._latest, self._heard_at = "", "", 0
        self._lead_up: Stretches = ()
        self._speech: Stretches = ()
        self.call: str | None = None  # the words of this piece, if they are one

    def begin(self, at: int, stands_alone: bool = False) -> None:
        """In running talk words `stand_alone`, since scraps of that can add up to anything."""
        is_recent = at - self._heard_at <= self._longest_pause and not self.call
        self._before = " ".join(self._latest.split()[-_WORDS_KEPT:]) * (
            is_recent and not stands_alone
        )
        self._lead_up = self._halting[-_PIECES_KEPT:] if is_recent else ()
        self._latest, self._speech, self.call = "", (), None

    def hear(self, text: str, speech: Stretches, at: int) -> None:
        self._latest, self._speech, self._heard_at = f"{self._before} {text}".strip(), speech, at
        self.call = next(filter(self.is_urgent, (text, self._latest)), None) if text else None

    @property
    def _halting(self) -> Stretches:
        is_short = clock.seconds(sum(map(len, self._speech))) <= _LONGEST_PIECE_S
        return self._lead_up + self._speech if is_short else ()

    @property
    def together(self) -> Stretches:
        """This piece after those before it, if they are all short and it is no call so far."""
        return self._halting if self._lead_up and not self.call else ()


@dataclass(frozen=True)
class Aside:
    """Some background speech, with the level of each frame that was clearly a voice."""

    sound: Samples
    levels: list[float]
    silence: int  # at its end, in samples

    @property
    def has_ended(self) -> bool:
        return clock.seconds(self.silence) >= _PAUSE_S


class Asides:
    """Cuts the background into pieces that a recogniser can take."""

    def __init__(self, pre_roll: int) -> None:
        self._pre_roll, self._frames, self._levels = pre_roll, list[Samples](), list[float]()
        self._voiced = self._silent = 0
        self._goes_on = False

    @property
    def has_speech(self) -> bool:
        return bool(self._voiced or self._goes_on)

    def hear(self, frame: Samples, is_voiced: bool, level_db: float | None) -> Aside | None:
        self._frames.append(frame)
        self._levels += [] if level_db is None else [level_db]
        self._voiced += len(frame) * is_voiced
        self._silent = 0 if is_voiced else self._silent + len(frame)
        if not self.has_speech:
            del self._frames[: -self._pre_roll - 1]
            return None
        if clock.seconds(self._silent) >= _PAUSE_S:
            return self.end()
        if clock.seconds(self._voiced) < _EVERY_S:
            return None
        del self._frames[: -clock.samples(_LONGEST_S) // len(frame)]
        aside = Aside(np.concatenate(self._frames), self._levels, self._silent)
        self._levels, self._voiced, self._goes_on = [], 0, True
        return aside

    def end(self) -> Aside | None:
        is_speech = clock.seconds(self._voiced) >= _SHORTEST_S or self._goes_on
        aside = is_speech and Aside(np.concatenate(self._frames), self._levels, self._silent)
        self._frames, self._levels, self._voiced, self._goes_on = [], [], 0, False
        return aside or None
