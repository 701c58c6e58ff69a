"""One turn's speech, with its pauses cut out, and the words in it so far."""

from collections.abc import Sequence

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


class Transcript:
    """Decoding the pieces together gives each the other's context, and mends a cut-off word."""

    def __init__(self, recogniser: Recogniser, expected: Sequence[str] = ()) -> None:
        self._recogniser, self._expected = recogniser, expected
        self._fixed = Hypothesis("")
        self._fixed_speech: Stretches | None = ()  # None once it is too long to hear again
        self._stream = recogniser.stream() if isinstance(recogniser, Streaming) else None
        # Replaced and never changed, so that a shallow copy is a snapshot.
        self._ended: Stretches = ()
        self._pieces: tuple[Samples, ...] = ()
        self.length = self._streamed = 0
        self.hypothesis = Hypothesis("")

    @property
    def text(self) -> str:
        return self.hypothesis.text

    def add(self, sound: Samples) -> None:
        self._pieces += (sound,)
        self.length += len(sound)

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
        if self._stream:
            self.hypothesis = self._stream.hear(self.sound[self._streamed :], paused)
            self._streamed = self.length
        elif self.length:
            expected = self._expected if paused else ()
            self.hypothesis = self.heard_by(self._recogniser, self.stretches, expected)
        if paused:
            self._ended, self._pieces = self.stretches, ()
        if clock.seconds(self.length) > (SETTLED_S if paused else _LIMIT_S):
            speech = self._fixed_speech is not None and self._fixed_speech + self.stretches
            is_kept = speech and clock.seconds(sum(map(len, speech))) <= _LIMIT_S
            self._fixed_speech = speech if speech and is_kept else None
            self._fixed, self._ended, self._pieces = self.hypothesis, (), ()
            self.length = self._streamed = 0
        return self.text

    def heard_by(
        self, recogniser: Recogniser, speech: Stretches, expected: Sequence[str] = ()
    ) -> Hypothesis:
        """The turn's words, if this is what follows the fixed ones. Another engine hears all."""
        fixed = self._fixed
        if recogniser is not self._recogniser and self._fixed_speech:
            fixed, speech = Hypothesis(""), self._fixed_speech + speech
        rest = recognised(recogniser, speech, expected)
        return Hypothesis(f"{fixed.text} {rest.text}".strip(), fixed.confidence * rest.confidence)
