"""The settings and the models that they choose, which a carer may change while it is serving."""

import copy
import functools
import secrets
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant import jobs, yaml_edit
from assistant.audio.samples import Samples
from assistant.conversation.choice import open_for_serving
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.errors import BusyError
from assistant.household.household import Household
from assistant.listening.assistant import Assistant, is_set_up
from assistant.rasa.response import Response, Slots
from assistant.server.pictures import Pictures
from assistant.settings import Settings, load_settings, own_file
from assistant.speech.speaker import Speaker, open_speaker

_OF_THE_VOICE = frozenset({"voice", "words_per_minute", "preset"})
_NOT_OF_THE_ACTIONS = _OF_THE_VOICE | {"wake_phrase", "half_duplex", "pictures"}


@dataclass(frozen=True)
class _Paced:
    """A voice at another speed, so that it need not be loaded again."""

    speaker: Speaker
    pace: float

    @property
    def is_slow(self) -> bool:
        return self.speaker.is_slow

    def render(self, text: str, speed: float = 1.0) -> Samples:
        return self.speaker.render(text, self.pace * speed)

    def pieces(self, text: str, speed: float) -> Iterator[Samples]:
        return self.speaker.pieces(text, self.pace * speed)


class Running:
    """It is the responder of every conversation, so that none is lost when the actions change."""

    def __init__(self, settings: Settings, config: Path | None) -> None:
        self.settings, self._path, self._lock = settings, own_file(config), threading.Lock()
        self.revision = secrets.token_hex(4)
        self._actions, self.household = open_for_serving(settings), Household(settings)
        self.due_every_s, self.pictures = self._actions.due_every_s, Pictures(settings)
        self._first_voice, self._usual_wpm = settings.voice, settings.spoken_words_per_minute
        self._voice = functools.cache(lambda name: open_speaker(name, self._usual_wpm, waits=False))
        self._speaker: Speaker | None = None  # once the carer has changed it
        self._load = functools.partial(Assistant, settings, self, waits=False)
        # Typing is served while the models for speech are downloaded.
        self._listening = jobs.start(self._load, in_background=not is_set_up(settings))
        if self._listening.done():
            self._listening.result()
        self._listening.add_done_callback(self._tell_failure)

    def track(self, turn: Turn, slots: Slots) -> Tracked:
        return self._actions.track(turn, slots)

    def respond(self, turn: Turn, slots: Slots) -> Response:
        return self._actions.respond(turn, slots)

    def commit(self, response: Response) -> Response:
        return self._actions.commit(response)

    def _tell_failure(self, loading: Future[Assistant]) -> None:
        if error := loading.exception():
            print(f"hearout: {error} Only typing works.", file=sys.stderr)

    @property
    def can_speak(self) -> bool:
        return self._listening.done() and not self._listening.exception()

    @property
    def assistant(self) -> Assistant:
        """With the present settings. If it could not be set up, this says why, and tries again."""
        if not (loading := self._listening).done():
            raise BusyError("set_up")
        if loading.exception():
            self._listening = jobs.start(self._load, in_background=True)
        present = copy.copy(loading.result())
        present.settings, present.speaker = self.settings, self._speaker or present.speaker
        present.may_overhear = not self.settings.wake_phrase
        return present

    def has_skill(self, name: str) -> bool:
        return self.settings.skills is None or name in self.settings.skills

    def speaker(self, settings: Settings) -> Speaker:
        """For those settings. Another voice may have to be downloaded first."""
        is_loaded = self.can_speak and settings.voice == self._first_voice
        speaker = self._listening.result().speaker if is_loaded else self._voice(settings.voice)
        return _Paced(speaker, settings.spoken_words_per_minute / self._usual_wpm)

    def change(self, given: dict[str, Any]) -> None:
        """Saves the settings and puts them to use; or, if any cannot be used, does neither."""
        with self._lock:
            old, new = self.settings, self.settings.changed(given, "")
            changes = {n: getattr(new, n) for n in given if getattr(new, n) != getattr(old, n)}
            if not changes:
                return
            speaker = self.speaker(new) if changes.keys() & _OF_THE_VOICE else self._speaker
            is_renewed = changes.keys() - _NOT_OF_THE_ACTIONS
            actions = open_for_serving(new) if is_renewed else self._actions
            household, pictures = Household(new) if is_renewed else self.household, Pictures(new)
            yaml_edit.change(self._path, changes, load_settings)
            self.settings, self._speaker, self._actions = new, speaker, actions
            self.household, self.pictures, self.revision = household, pictures, secrets.token_hex(4)
