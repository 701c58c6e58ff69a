"""One reply's sound, rendered a piece at a time so that it can start before it is all there."""

import functools
from collections.abc import Iterator
from concurrent.futures import Future

import numpy as np

from assistant import clock, jobs
from assistant.audio.samples import Samples, silence
from assistant.speech.reading_aloud import as_spoken
from assistant.speech.speaker import Speaker

# After an interruption that came to nothing, it goes back this far.
_REPEATED_S = 0.8


class Utterance:
    def __init__(self, speaker: Speaker, text: str, speed: float, live: bool) -> None:
        self._pieces: Iterator[Samples] = speaker.pieces(as_spoken(text), speed)
        self._in_background = live and speaker.is_slow
        self._next: Future[Samples | None] | None = self._render()
        self._given: list[Samples] = []
        self.end = 0  # when the pieces given so far stop playing, in samples

    def _render(self) -> Future[Samples | None]:
        return jobs.start(functools.partial(next, self._pieces, None), self._in_background)

    def take(self, at: int) -> Samples | None:
        """The next piece, if it is ready, to play at `at` or after the one before it."""
        if not (self._next and self._next.done()):
            return None
        piece, self._next = self._next.result(), None
        if piece is not None:
            self._given.append(piece)
            self.end = max(self.end, at) + len(piece)
            self._next = self._render()
        return piece

    def resumed(self, stopped_at: int, at: int) -> Samples:
        """What was left unsaid when it was stopped, to play from `at`."""
        whole = np.concatenate([silence(0), *self._given])
        rest = whole[-(max(0, self.end - stopped_at) + clock.samples(_REPEATED_S)) :]
        self.end = at + len(rest)
        return rest
