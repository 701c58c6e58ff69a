"""The latest frames, since speech is known for what it is only after it has begun."""

from collections import deque

from assistant import clock
from assistant.audio.samples import Samples, silence

# Speech over a reply is kept from its start, though it counts only once it has gone on.
_LONGEST_OVERLAP = 64
_MARGIN = 16  # by which voice activity may miss the start of a soft word


class PreRoll:
    """Counts are of frames. `usual` is how many are kept from before speech is detected."""

    def __init__(self, duration_s: float) -> None:
        self.usual = clock.samples(duration_s) // clock.FRAME_SAMPLES
        self._frames = deque(
            [silence(clock.FRAME_S)] * self.usual,
            self.usual + _LONGEST_OVERLAP,
        )
        self._untaken = self.usual  # how many of those are in no transcript

    def add(self, frame: Samples) -> None:
        self._frames.append(frame)
        self._untaken += 1

    def last(self, count: int) -> list[Samples]:
        return list(self._frames)[-count:] if count > 0 else []

    def take(self, count: int) -> list[Samples]:
        """For a transcript, which gets no frame twice."""
        count, self._untaken = min(count, self._untaken), 0
        return self.last(count)

    def margin(self, count: int, most: int, is_new: bool) -> list[Samples]:
        """What came just before the last `count`, as far back as the last `most`.

        A turn that `is_new` may have the frames of one that was taken for a noise.
        """
        reach = min(count + _MARGIN, most, most if is_new else self._untaken)
        return self.last(reach)[: -min(count, self._untaken)]

    def bridges(self, count: int) -> bool:
        """Whether the last `count`, with their margin, reach back to what was last taken."""
        return self._untaken <= count + _MARGIN
