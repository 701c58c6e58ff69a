"""Listens for a call for help in speech that does not begin with the wake phrase."""

import functools

from assistant.dialogue.reply import Turn
from assistant.rasa.response import Responder

_WORDS_KEPT = 6


class Overheard:
    """A halting call comes in pieces, each of which is a turn that was not meant for Hearout."""

    def __init__(self, actions: Responder) -> None:
        self._is_urgent = functools.lru_cache(4)(
            lambda text: actions.track(Turn(text), {}).is_urgent
        )
        self._before, self._latest, self._heard_at = "", "", 0
        self.call: str | None = None  # the words of this turn, if they are one

    def begin(self, at: int, longest_pause: int) -> None:
        is_recent = at - self._heard_at <= longest_pause and not self.call
        self._before = " ".join(self._latest.split()[-_WORDS_KEPT:]) * is_recent
        self._latest, self.call = "", None

    def hear(self, text: str, at: int) -> None:
        self._latest, self._heard_at = f"{self._before} {text}".strip(), at
        self.call = next(filter(self._is_urgent, (text, self._latest)), None) if text else None
