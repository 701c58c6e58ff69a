"""The reply that is being said: its pieces, and its stopping and going on. Times are samples."""

from collections.abc import Iterator

from assistant import clock
from assistant.audio.samples import Samples
from assistant.listening.events import Continued, Interrupted
from assistant.speech.utterance import Utterance


class Saying:
    def __init__(self, utterance: Utterance, is_stall: bool = False) -> None:
        self.utterance, self.is_stall = utterance, is_stall  # a stall is "let me see"
        self.stopped_at: int | None = None

    def is_sounding(self, position: int) -> bool:
        return self.stopped_at is None and position < self.utterance.end

    def stop(self, at: int) -> Interrupted:
        self.stopped_at = at
        return Interrupted(clock.seconds(at))

    def more(self, at: int) -> Iterator[Continued]:
        """Whatever has been rendered since."""
        while self.stopped_at is None and (piece := self.utterance.take(at)) is not None:
            yield self._continued(piece)

    def resumed(self, at: int) -> Continued:
        assert self.stopped_at is not None
        rest, self.stopped_at = self.utterance.resumed(self.stopped_at, at), None
        return self._continued(rest)

    def _continued(self, sound: Samples) -> Continued:
        return Continued(clock.seconds(self.utterance.end - len(sound)), sound)
