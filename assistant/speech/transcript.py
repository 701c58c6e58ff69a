"""One turn's speech, with its pauses cut out, and the words in it so far."""

import threading
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples, silence
from assistant.speech import stretches
from assistant.speech.hypothesis import Hypothesis
from assistant.speech.recogniser import Recogniser, Streaming
from assistant.speech.stretches import Stretches

# Speech longer than this has its words fixed at the next pause, so that a long turn costs no
# more for each partial than a short one. With no pause they are fixed at the limit.
SETTLED_S, _LIMIT_S = 8.0, 20.0


def recognised(
    recogniser: Recogniser, speech: Stretches, expected: Sequence[str] = ()
) -> Hypothesis:
    sound = stretches.transcribable(stretches.joined(speech))
    return recogniser.recognise(sound, expected) if sound.any() else Hypothesis("")


def _in_sequence(*parts: Hypothesis) -> Hypothesis:
    text = " ".join(each.text for each in parts if each.text)
    return Hypothesis(text, float(np.prod([each.confidence for each in parts])))


class Passage:
    """A part of a long turn whose words are fixed. A stronger recogniser hears it only once."""

    def __init__(self, sound: Samples, words: Hypothesis) -> None:
        self._sound: Samples | None = sound
        self._words, self._lock = words, threading.Lock()

    def heard_again(self, recogniser: Recogniser | None) -> Hypothesis:
        with self._lock:
            if self._sound is not None and recogniser:
                heard = recognised(recogniser, (self._sound,))
                self._words = heard if heard.text else self._words
            self._sound = None
            return self._words


class Transcript:
    """Decoding the pieces together gives each the other's context, and mends a cut-off word."""

    def __init__(self, recogniser: Recogniser, expected: Sequence[str] = ()) -> None:
        self._recogniser, self._expected = recogniser, expected
        self._fixed = Hypothesis("")
        self._stream = recogniser.stream() if isinstance(recogniser, Streaming) else None
        # Replaced and never changed, so that a shallow copy is a snapshot.
        self._ended: Stretches = ()
        self._pieces: tuple[Samples, ...] = ()
        # The same speech for a stronger recogniser: with its margins, and cut only at long pauses.
        self._runs: Stretches = ()
        self._uncut: tuple[Samples, ...] = ()
        self.passages: tuple[Passage, ...] = ()
        self.length = self._streamed = 0
        self.hypothesis = Hypothesis("")

    @property
    def text(self) -> str:
        return self.hypothesis.text

    def add(self, sound: Samples) -> None:
        self._pieces += (sound,)
        self._uncut += (sound,)
        self.length += len(sound)

    def add_margin(self, sound: Samples) -> None:
        """It was not taken for speech, but a soft word may be in it."""
        self._uncut += (sound,)

    def cut(self) -> None:
        """A long pause is left out here."""
        self._runs, self._uncut = self.uncut(()), ()

    @property
    def stretches(self) -> Stretches:
        return (*self._ended, np.concatenate(self._pieces)) if self._pieces else self._ended

    @property
    def sound(self) -> Samples:
        return np.concatenate([silence(0), *self.stretches])

    @property
    def is_short(self) -> bool:
        """Whether `sound` is still all of the turn."""
        return not self._fixed.text

    def update(self, paused: bool) -> str:
        latest = self.hypothesis
        if self._stream:
            latest = self.hypothesis = self._stream.hear(self.sound[self._streamed :], paused)
            self._streamed = self.length
        elif self.length:
            latest = recognised(self._recogniser, self.stretches, self._expected if paused else ())
            self.hypothesis = _in_sequence(self._fixed, latest)
        if paused:
            self._ended, self._pieces = self.stretches, ()
        if clock.seconds(self.length) > (SETTLED_S if paused else _LIMIT_S):
            added = replace(latest, text=self.text.removeprefix(self._fixed.text).strip())
            self.passages += (Passage(stretches.joined(self.uncut(())), added),)
            self._fixed = self.hypothesis
            self._ended = self._pieces = self._runs = self._uncut = ()
            self.length = self._streamed = 0
        return self.text

    def heard_by(
        self, recogniser: Recogniser, speech: Stretches, expected: Sequence[str] = ()
    ) -> Hypothesis:
        """The turn's words, if this is what follows the fixed ones. Another engine hears all."""
        before = [self._fixed]
        if recogniser is not self._recogniser:
            before = [each.heard_again(recogniser) for each in self.passages]
        return _in_sequence(*before, recognised(recogniser, speech, expected))

    def uncut(self, after: Sequence[Samples]) -> Stretches:
        """What follows the fixed words, with its margins, and with the sound that came `after`."""
        return (*self._runs, np.concatenate([*self._uncut, *after])) if self._uncut else self._runs
