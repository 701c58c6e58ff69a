"""A conversation that is played as sound."""

import copy

import numpy as np

from assistant.audio.samples import silence
from assistant.listening.events import Spoken
from assistant.listening.playback import Playback
from assistant.speech.speaker import open_speaker
from assistant.turns.machine import Phase


class Room:
    def __init__(self, assistant, say, **manner):
        self.playback, self._say, self.log = Playback(assistant, **manner), say, []

    def play(self, *parts):
        """Each part is words to say, seconds of silence, or a sound."""
        for part in parts:
            sound = self._say(part) if isinstance(part, str) else part
            self.log += self.playback.play([silence(sound) if np.isscalar(sound) else sound])
        return self

    def ask(self, *parts):
        self.play(0.3, *parts).log.extend(self.playback.finish_turn())
        return self.all(Spoken)[-1]

    def until_quiet(self):
        while self.playback.pipeline.phase is Phase.SPEAKING:
            self.play(0.032)
        return self

    def all(self, kind):
        return [each for each in self.log if isinstance(each, kind)]


def changed(assistant, **changes):
    other = copy.copy(assistant)
    other.settings = assistant.settings.changed(changes, "test")
    other.speaker = open_speaker(other.settings.voice, other.settings.spoken_words_per_minute)
    return other
