"""Whether two pieces of speech are one person's. No voice is kept for long, or ever stored."""

from assistant import clock
from assistant.arriving import Arriving
from assistant.audio.samples import Samples
from assistant.audio.speaker_encoder import SpeakerEncoder
from assistant.inference import Floats
from assistant.listening.levels import ASKER_MEMORY_S

# Of a stretch with its lead-in. In less than this the encoder hears the words more than the voice.
SHORTEST_S, _LONGEST_S = 1.6, 6.4
# Of the dev speakers' pairs, 1% from one voice are under the first, and 1% from two over the other.
_SURELY_OTHER, _SURELY_SAME = 0.5, 0.72


class Voices:
    """Each comparison gives None if it cannot tell."""

    def __init__(self, encoder: Arriving[SpeakerEncoder]) -> None:
        self._encoder = encoder
        self._asker: Floats | None = None
        self._asked_at = 0

    def _embed(self, speech: Samples) -> Floats | None:
        encoder = clock.seconds(len(speech)) >= SHORTEST_S and self._encoder.get()
        return encoder.embed(speech[-clock.samples(_LONGEST_S) :]) if encoder else None

    def _matches(self, known: Floats | None, speech: Samples) -> bool | None:
        if known is None or (other := self._embed(speech)) is None:
            return None
        likeness = float(known @ other)
        return None if _SURELY_OTHER <= likeness < _SURELY_SAME else likeness >= _SURELY_SAME

    def are_one(self, first: Samples, second: Samples) -> bool | None:
        return self._matches(self._embed(first), second)

    def is_asker(self, speech: Samples) -> bool | None:
        return self._matches(self._asker, speech)

    def keep_asker(self, speech: Samples, at: int) -> None:
        """A turn too short to tell by is taken to be the same person's."""
        voice, self._asked_at = self._embed(speech), at
        self._asker = self._asker if voice is None else voice

    def forget_in_time(self, at: int) -> None:
        if clock.seconds(at - self._asked_at) > ASKER_MEMORY_S:
            self._asker = None
