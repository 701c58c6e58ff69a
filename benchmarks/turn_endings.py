"""The ways of ending a turn that are compared, each on Hearout's own recogniser and answerer."""

import copy
import functools
import hashlib
import time
from dataclasses import replace

import numpy as np

from assistant import clock, words
from assistant.downloads import Download, from_wheel
from assistant.inference import open_model
from assistant.listening.pipeline import Pipeline
from assistant.turns.events import Verdict
from assistant.turns.machine import State

_MODEL = "pipecat/audio/turn/smart_turn/data/smart-turn-v3.2-cpu.onnx"
_SUM = "2bb026316b14a660486a75b1733cd3fbab8c2fd0314dc9af7be49f8cca967e4f"
# Pipecat 1.19's defaults: the model is asked after 0.2 s of silence, about the last 8 s.
_ASKED_AFTER_S, _MOST_SILENCE_S, _WINDOW_S = 0.2, 3.0, 8


class Stopwatch:
    """A clock on which sound arrives as from a microphone, and computing takes its real time."""

    def __init__(self):
        self.reset()

    def reset(self):
        self._zero = time.perf_counter()

    def now(self):
        return clock.samples(time.perf_counter() - self._zero)

    def skip(self, duration_s):
        self._zero -= duration_s

    def wait_until(self, position):
        self.skip(max(0.0, clock.seconds(position - self.now())))


class Remembered:
    """Decodes a sound once, and when it comes again charges the clock what that took."""

    is_ready = True

    def __init__(self, recogniser, stopwatch):
        self._recogniser, self._stopwatch, self._known = recogniser, stopwatch, {}

    def transcribe(self, sound, expected=""):
        if (key := (hashlib.md5(sound).digest(), expected)) in self._known:
            self._stopwatch.skip(self._known[key][1])
        else:
            began = time.perf_counter()
            heard = self._recogniser.transcribe(sound, expected)
            self._known[key] = heard, time.perf_counter() - began
        return self._known[key][0]


class WithoutRepair:
    """The actions, with no memory of an unfinished question."""

    def __init__(self, actions):
        self._actions = actions

    def track(self, turn, slots):
        return self._actions.track(turn, {})

    def respond(self, turn, slots):
        return replace(self._actions.respond(turn, {}), slots={})

    def commit(self, response):
        return response


class Forgetful(Pipeline):
    """Never hears a turn again together with the next."""

    def _extended(self, prepared):
        return None


class Fixed(Forgetful):
    """Every pause gets one verdict, and the words are transcribed once the turn has ended."""

    # Being told of a finished turn would make its voice detector stricter, which is Hearout's way.
    verdict = None

    def _transcribe(self, paused):
        return iter(())

    def _judge(self):
        return Verdict.FINISHED

    def _prepare(self):
        # It is spared noise and empty turns, as Hearout is.
        if words.split(self._transcript.update(paused=True)) and not self._is_faint:
            super()._prepare()
        else:
            self._state = State()


@functools.cache
def _smart_turn():
    from transformers import WhisperFeatureExtractor

    folder = Download(
        "smart-turn-3.2", 13, from_wheel("pipecat-ai==1.19.0", {_MODEL: _SUM})
    ).fetch()
    return open_model(folder / _MODEL.rpartition("/")[2]), WhisperFeatureExtractor(
        chunk_length=_WINDOW_S
    )


class SmartTurn(Fixed):
    """The verdict is the model's, which hears the turn with its pauses."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._heard, (self._model, self._features) = [], _smart_turn()

    def feed(self, frame):
        self._heard.append(frame)
        return super().feed(frame)

    def _judge(self):
        since = (self._position - self._began + clock.samples(0.5)) // clock.FRAME_SAMPLES
        sound = np.concatenate(self._heard[-since:])[-clock.samples(_WINDOW_S) :]
        sound = np.pad(sound, (clock.samples(_WINDOW_S) - len(sound), 0))
        given = self._features(sound, sampling_rate=16000, return_tensors="np", do_normalize=True)
        chance = self._model.run(None, {"input_features": given.input_features})[0].item()
        return Verdict.FINISHED if chance > 0.5 else Verdict.UNFINISHED


def systems(assistant):
    """Each as a name, a kind of pipeline, and the assistant that it runs on."""

    def variant(**changes):
        other = copy.copy(assistant)
        other.settings = assistant.settings.changed(changes, "benchmark")
        other.actions = WithoutRepair(assistant.actions)
        return other

    yield "Hearout", Pipeline, assistant
    yield "Hearout without repair", Forgetful, variant()
    once = {"rejoin_s": 0, "most_stretch": 1}
    waits = {
        "settle_s": _ASKED_AFTER_S,
        "finished_silence_s": _ASKED_AFTER_S,
        "patience_s": _MOST_SILENCE_S,
    }
    yield "Smart Turn v3.2", SmartTurn, variant(**waits, **once)
    for silence_s in (0.7, 1.25, 3):
        yield f"Fixed {silence_s} s", Fixed, variant(finished_silence_s=silence_s, **once)
