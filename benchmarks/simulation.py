"""Plays sound as a microphone would give it, without waiting through its silences."""

import hashlib
import itertools
import tempfile
import time
from concurrent.futures import Future
from pathlib import Path

import numpy as np

from assistant import clock, jobs
from assistant.audio.samples import frames, silence
from assistant.listening import drafting, listener
from assistant.speech import utterance
from assistant.turns.machine import Phase

# Work that takes longer than this is the strong recogniser's, which does one thing at a time.
_EXCLUSIVE_S = 0.3
_SCRATCH = tempfile.TemporaryDirectory()


class _Job(Future):
    def done(self):
        return self.stopwatch.now() >= self.ends


class Stopwatch:
    """A clock on which computing takes its real time, and background work runs beside the rest."""

    def __init__(self):
        self.reset()
        drafting.jobs = listener.jobs = utterance.jobs = self

    def reset(self):
        self._zero, self._busy_until = time.perf_counter(), 0

    def now(self):
        return clock.samples(time.perf_counter() - self._zero)

    def skip(self, duration_s):
        self._zero -= duration_s

    def wait_until(self, position):
        self.skip(max(0.0, clock.seconds(position - self.now())))

    def start(self, work, in_background):
        if not in_background:
            return jobs.start(work, False)
        job, began = _Job(), self.now()
        job.set_result(work())
        took = self.now() - began
        self.skip(-clock.seconds(took))
        job.stopwatch, job.ends = self, began + took
        if clock.seconds(took) > _EXCLUSIVE_S:
            job.ends = self._busy_until = max(began, self._busy_until) + took
        return job


class Remembered:
    """Decodes a sound once, and when it comes again charges the clock what that took."""

    def __init__(self, recogniser, stopwatch, known=None):
        self._recogniser, self._stopwatch = recogniser, stopwatch
        self._known = {} if known is None else known

    def recognise(self, sound, expected=(), *more):
        if found := self._known.get(key := (hashlib.md5(sound).hexdigest(), *expected)):
            self._stopwatch.skip(found[1])
            return found[0]
        began = time.perf_counter()
        heard = self._recogniser.recognise(sound, expected, *more)
        self._known[key] = heard, time.perf_counter() - began
        return heard


def _empty_household(assistant):
    """Or one sound's timer would ring in the next."""
    assistant.actions.engine.household.move_to(Path(tempfile.mkdtemp(dir=_SCRATCH.name)), time.time)


def remembering(assistant, stopwatch):
    _empty_household(assistant)
    assistant.second.recognise(assistant.speaker.render("Hello."))
    assistant.recogniser = Remembered(assistant.recogniser, stopwatch)
    assistant.second = Remembered(assistant.second, stopwatch)
    return assistant


def play(kind, assistant, stopwatch, sound, room, most_wait_s=12, to_the_end=False):
    """All that happens until the sound has had its reply. `room` runs under it, and on after it."""
    stopwatch.reset()
    pipeline, events, end = kind(assistant, stopwatch.now, live=True), [], len(sound)
    sound = np.concatenate([sound, silence(most_wait_s)])
    sound = sound + room.take(np.arange(len(sound)), mode="wrap")
    for position, frame in zip(
        itertools.count(clock.FRAME_SAMPLES, clock.FRAME_SAMPLES), frames([sound])
    ):
        stopwatch.wait_until(position)
        events += pipeline.feed(frame)
        is_speaking = to_the_end and pipeline.phase is Phase.SPEAKING
        is_over = position > end + clock.samples(0.6) and not pipeline.is_in_turn
        if is_over and not is_speaking:
            break
    _empty_household(assistant)
    return events
