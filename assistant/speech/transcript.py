"""One turn's speech, with its pauses cut out, and the words in it so far."""

import numpy as np

from assistant import clock
from assistant.audio.samples import Samples, silence
from assistant.speech.recogniser import Recogniser, Streaming

# Speech longer than this has its words fixed at the next pause, so that a long turn costs no
# more for each partial than a short one. With no pause they are fixed at the limit.
_SETTLED_S, _LIMIT_S = 8.0, 20.0


class Transcript:
    """Decoding the pieces together gives each the other's context, and mends a cut-off word."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._fixed = ""
        self._stream = recogniser.stream() if isinstance(recogniser, Streaming) else None
        # Replaced and never changed, so that a shallow copy is a snapshot.
        self._pieces: tuple[Samples, ...] = ()
        self._length = self._streamed = 0
        self.text = ""

    def add(self, sound: Samples) -> None:
        self._pieces += (sound,)
        self._length += len(sound)

    @property
    def sound(self) -> Samples:
        return np.concatenate([silence(0), *self._pieces])

    @property
    def is_short(self) -> bool:
        """Whether `sound` is still all of the turn."""
        return not self._fixed

    def update(self, paused: bool) -> str:
        if self._stream:
            self.text = self._stream.hear(self.sound[self._streamed :], paused)
            self._streamed = self._length
        elif self._pieces:
            self.text = self.heard_by(self._recogniser)
        if clock.seconds(self._length) > (_SETTLED_S if paused else _LIMIT_S):
            self._fixed, self._pieces, self._length, self._streamed = self.text, (), 0, 0
        return self.text

    def heard_by(self, recogniser: Recogniser, before: Samples | None = None) -> str:
        sound = self.sound if before is None else np.concatenate([before, self.sound])
        # Recognisers lose quiet speech.
        loudest = float(np.abs(sound).max(initial=0))
        words = recogniser.transcribe(sound * min(0.7 / loudest, 30)) if loudest else ""
        return f"{self._fixed} {words}".strip()
