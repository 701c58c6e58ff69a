"""Tells "um" from a short word."""

from assistant.audio.samples import Samples
from assistant.dialogue.reply import Turn
from assistant.listening.assistant import Assistant
from assistant.speech.transcript import recognised


class Fillers:
    """For one turn, whose every pause asks about the same earlier sounds again."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._known = assistant, dict[int, bool]()

    def is_one(self, sound: Samples) -> bool:
        """The sound is heard by itself: where a name is due, a recogniser makes a name of it."""
        if (key := hash(sound.tobytes())) not in self._known:
            heard = recognised(self._assistant.recogniser, (sound,)).text
            self._known[key] = self._assistant.actions.track(Turn(heard), {}).is_filler
        return self._known[key]
