"""The reply that is being said: its pieces, and its stopping and going on. Times are samples."""

from collections.abc import Iterator

from assistant import clock
from assistant.audio.samples import Samples
from assistant.listening.events import Continued, Interrupted
from assistant.rasa.response import Response
from assistant.speech.speaker import Speaker
from assistant.speech.utterance import Utterance

_SLOWER_BY = 0.85  # each time that it is asked to slow down


class Output:
    """It holds the last reply, or else a stall, which is "let me see" during a slow look-up."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self.pace = speaker, 1.0
        self.clear()

    def clear(self) -> None:
        self.start(None)

    def start(self, utterance: Utterance | None, is_stall: bool = False) -> None:
        self._utterance, self.is_stall = utterance, is_stall
        self._stopped_at: int | None = None

    def render(self, response: Response, live: bool) -> Utterance:
        speed = self.pace * _SLOWER_BY**response.state.slowness
        return Utterance(self._speaker, response.reply.text, speed, live)

    @property
    def end(self) -> int:
        """When what has been given to the speaker stops playing."""
        return self._utterance.end if self._utterance and self._stopped_at is None else 0

    @property
    def is_interrupted(self) -> bool:
        """Whether a reply has been stopped, and so may be resumed."""
        return self._stopped_at is not None and not self.is_stall

    def is_sounding(self, position: int) -> bool:
        return position < self.end

    def stop(self, at: int) -> Iterator[Interrupted]:
        if self._utterance:
            self._stopped_at = at
            yield Interrupted(clock.seconds(at))

    def more(self, at: int) -> Iterator[Continued]:
        """Whatever of a reply has been rendered since."""
        while self._utterance and self._stopped_at is None and not self.is_stall:
            if (piece := self._utterance.take(at)) is None:
                return
            yield self._continued(piece)

    def resumed(self, at: int) -> Continued:
        assert self._utterance and self._stopped_at is not None
        rest, self._stopped_at = self._utterance.resumed(self._stopped_at, at), None
        return self._continued(rest)

    def _continued(self, sound: Samples) -> Continued:
        return Continued(clock.seconds(self.end - len(sound)), sound)
