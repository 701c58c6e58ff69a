"""Plays recorded sound through a conversation, as fast as it goes or as a microphone would."""

import time
from collections.abc import Iterable, Iterator

from assistant import clock
from assistant.audio.samples import Samples, frames, silence
from assistant.listening.announcing import Duty
from assistant.listening.assistant import Assistant
from assistant.listening.events import PipelineEvent
from assistant.listening.pipeline import Pipeline


class Playback:
    def __init__(
        self, assistant: Assistant, realtime: bool = False, duty: Duty = Duty.REPLY
    ) -> None:
        self._realtime, self._began = realtime, time.monotonic()
        self.pipeline = Pipeline(assistant, self._now, live=realtime, duty=duty)

    def _now(self) -> int:
        return clock.samples(time.monotonic() - self._began) if self._realtime else 0

    def play(self, blocks: Iterable[Samples]) -> Iterator[PipelineEvent]:
        for frame in frames(blocks):
            if self._realtime:
                due_s = self.pipeline.position_s + clock.seconds(len(frame))
                time.sleep(max(0.0, due_s - clock.seconds(self._now())))
            yield from self.pipeline.feed(frame)

    def tick(self) -> Iterator[PipelineEvent]:
        """One frame of silence."""
        return self.play([silence(clock.FRAME_S)])

    def finish_turn(self) -> Iterator[PipelineEvent]:
        """Silence, until what was said has had its reply."""
        while self.pipeline.is_in_turn or self.pipeline.is_overhearing:
            yield from self.tick()
