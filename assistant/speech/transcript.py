"""One turn's speech, with its pauses cut out, and the words in it so far."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples, silence
from assistant.speech import stretches
from assistant.speech.hypothesis import UNHEARD, Hypothesis
from assistant.speech.recogniser import Recogniser, Streaming
from assistant.speech.second_opinion import SecondOpinion
from assistant.speech.stretches import Stretches
from assistant.speech.turn_audio import TurnAudio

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
    """Decoding the pieces together gives each the other's context, and mends a cut-off word.

    Its fields are replaced and never changed, so a shallow copy is a snapshot.
    """

    def __init__(self, recogniser: Recogniser, expected: Sequence[str] = ()) -> None:
        self._recogniser, self._expected = recogniser, expected
        self._stream = recogniser.stream() if isinstance(recogniser, Streaming) else None
        self._streamed = 0
        self._fixed = self.hypothesis = Hypothesis("")
        self.passages: tuple[Passage, ...] = ()
        self.audio = TurnAudio()  # what follows the passages

    @property
    def text(self) -> str:
        return self.hypothesis.text

    @property
    def length(self) -> int:
        return self.audio.length

    @property
    def stretches(self) -> Stretches:
        return self.audio.stretches

    @property
    def sound(self) -> Samples:
        return np.concatenate([silence(0), *self.stretches])

    @property
    def is_short(self) -> bool:
        """Whether `sound` is still all of the turn."""
        return not self._fixed.text

    def add(self, sound: Samples) -> None:
        self.audio = self.audio.with_speech(sound)

    def add_margin(self, sound: Samples) -> None:
        self.audio = self.audio.with_margin(sound)

    def add_gap(self) -> None:
        self.audio = self.audio.with_gap()

    def update(self, paused: bool) -> str:
        latest = self.hypothesis
        if self._stream:
            latest = self.hypothesis = self._stream.hear(self.sound[self._streamed :], paused)
            self._streamed = self.length
        elif self.length:
            latest = recognised(self._recogniser, self.stretches, self._expected if paused else ())
            self.hypothesis = _in_sequence(self._fixed, latest)
        if paused:
            self.audio = self.audio.with_pause()
        if clock.seconds(self.length) > (SETTLED_S if paused else _LIMIT_S):
            added = replace(latest, text=self.text.removeprefix(self._fixed.text).strip())
            self.passages += (Passage(stretches.joined(self.audio.with_context()), added),)
            self._fixed, self.audio, self._streamed = self.hypothesis, TurnAudio(), 0
        return self.text

    def ending_in(self, speech: Stretches) -> Hypothesis:
        """The turn's words, if this were what follows the fixed ones."""
        return _in_sequence(self._fixed, recognised(self._recogniser, speech))

    def second_opinion(
        self,
        second: SecondOpinion,
        speech: Stretches,
        expected: Sequence[str],
        is_wanted: Callable[[], bool],
    ) -> Hypothesis:
        """The same by the strong recogniser. Unless it hears the end, it has no opinion at all."""
        before = [each.heard_again(second) for each in self.passages]
        sound = stretches.transcribable(stretches.joined(speech))
        last = second.recognise(sound, expected, is_wanted) if sound.any() else Hypothesis("")
        return UNHEARD if last == UNHEARD else _in_sequence(*before, last)
