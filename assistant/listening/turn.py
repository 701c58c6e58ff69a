"""One turn as it is heard: its words so far, whether they are for Hearout, and whose they are."""

import copy
import functools
from collections import deque
from collections.abc import Callable, Iterable

import numpy as np

from assistant import clock, words
from assistant.audio import prosody
from assistant.audio.samples import Samples, silence
from assistant.dialogue.dialogue import MAX_WORDS
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.listening import voices
from assistant.listening.assistant import Assistant
from assistant.listening.attention import Address, Attention
from assistant.listening.context import Context
from assistant.listening.fillers import Fillers
from assistant.listening.verdicts import is_unfinished
from assistant.speech.transcript import Transcript

_FEWEST_WORDS_OF_TALK = 3  # fewer may have been found in a noise
_LONGEST_UNADDRESSED_S = 4.0
_TAIL_FRAMES = 6  # of a pause, in which a word may still be dying away
_EVEN_CHANCE = 0.5


class HeardTurn:
    """If it `is_invited`, it needs no wake phrase. `address` is set if that is known beforehand."""

    def __init__(
        self, assistant: Assistant, attention: Attention, context: Context, is_invited: bool
    ) -> None:
        self._assistant, self._attention = assistant, attention
        self.context, self.is_invited = context, is_invited
        self.address: Address | None = None
        self.fillers = Fillers(assistant)
        self.transcript = Transcript(assistant.recogniser, context.expected)
        self.tracked = Tracked(0.0, holding=False)  # the transcript's words, as last judged
        # With its pauses, as Smart Turn hears it.
        self._sound: deque[Samples] = deque(
            maxlen=clock.samples(prosody.WINDOW_S) // clock.FRAME_SAMPLES
        )
        self._at_pause: tuple[Transcript, Tracked, int] | None = None
        self._since_pause: list[Samples] = []
        self.tail: list[Samples] = []  # the first of the last pause, which grows as it is heard
        self._drowned: Transcript | None = None  # what was being said when a louder voice came in
        self.is_clear = False
        self.call: str | None = None  # a call for help, in speech that had no wake phrase
        attention.levels.begin_turn()

    def add(self, frames: Iterable[Samples]) -> None:
        """Speech, for the transcript."""
        for frame in frames:
            self.transcript.add(frame)
            if self._at_pause:
                self._since_pause.append(frame)

    def note(self, frames: Iterable[Samples]) -> None:
        """Any sound of the turn, speech or pause."""
        for frame in frames:
            self._sound.append(frame)
            if len(self.tail) < _TAIL_FRAMES:
                self.tail.append(frame)

    def ending(self) -> Callable[[], float]:
        """For the turn as it stands. Until Smart Turn has arrived, it is an even chance."""
        model, sound = self._assistant.prosody.get(), np.concatenate([silence(0), *self._sound])
        return functools.partial(model.chance_of_end, sound) if model else lambda: _EVEN_CHANCE

    @property
    def is_named(self) -> bool:
        return self._assistant.unprefixed(self.transcript.text) != self.transcript.text

    @property
    def words(self) -> str | None:
        """What has been said to Hearout; None if it was not meant for it."""
        if self.is_invited or self.is_named:
            return self._assistant.unprefixed(self.transcript.text)
        return self.call

    @property
    def is_talk(self) -> bool:
        return self.is_clear and len(words.split(self.transcript.text)) >= _FEWEST_WORDS_OF_TALK

    @property
    def runs_on(self) -> bool:
        """Whether it has gone on for too long to be for Hearout."""
        if self.words is None:
            return clock.seconds(self.transcript.length) > _LONGEST_UNADDRESSED_S
        return self._assistant.may_overhear and len(words.split(self.words)) > MAX_WORDS

    def transcribe(self, paused: bool) -> bool:
        """Whether there are new words for Hearout."""
        if paused and self._drowned:
            self._take_back(self._drowned)
        transcript, before, self.call = self.transcript, self.transcript.text, None
        transcript.update(paused)
        if self.words is None:
            transcript.hypothesis = self._attention.checked(
                transcript.hypothesis, transcript.stretches, paused, is_near=self.is_clear
            )
            self.call = None if self.is_named else self._attention.calls.call
        text = transcript.text
        if not text or text == before or (said := self.words) is None:
            return False
        turn = Turn(said, self.context.resumes)
        self.tracked = self._assistant.actions.track(turn, self.context.slots)
        return True

    def has_doubtful_call(self) -> bool:
        """Of faint words: in running talk, a call for help must be as plain as one overheard."""
        attention, transcript = self._attention, self.transcript
        if not (self.tracked.is_urgent and attention.levels.talk_runs_on):
            return False
        attention.checked(transcript.hypothesis, transcript.stretches, True, is_near=False)
        return not attention.calls.call

    def pause(self, last_voice: int) -> None:
        self._at_pause = copy.copy(self.transcript), self.tracked, last_voice
        self._since_pause, self.tail = [], []

    def start_again(self, frames: list[Samples]) -> None:
        """A much louder voice has come in, with these."""
        self._drowned = self._at_pause[0] if self._at_pause else None
        self._restart(frames)

    def _restart(self, frames: list[Samples]) -> None:
        self.transcript = Transcript(self._assistant.recogniser, self.context.expected)
        self._at_pause, self.address = None, None
        self._sound.clear()
        self.note(frames)
        self.add(frames)

    def _take_back(self, drowned: Transcript) -> None:
        """Joins a louder voice to the one that it drowned, if they seem to be one person's.

        People raise their voices when the word that they were looking for comes to them.
        """
        self._drowned, louder = None, self.transcript.sound
        is_one = self._attention.voices.are_one(drowned.sound, louder)
        tracked = self._assistant.actions.track(Turn(drowned.text), self.context.slots)
        if is_one or (is_one is None and tracked.is_question and is_unfinished(tracked)):
            self._attention.levels.forget_background()
            self.transcript = drowned
            self.transcript.add(louder)

    def disowned(self) -> int | None:
        """If another voice has come in after a request, drops it, and gives when the asker stopped.

        After anything but a request, it is the earlier voice that is dropped.
        """
        length = len(self._since_pause) * clock.FRAME_SAMPLES
        if not self._at_pause or clock.seconds(length) < voices.SHORTEST_S:
            return None
        (before, tracked, last_voice), self._at_pause = self._at_pause, None
        frames, levels = self._since_pause, self._attention.levels
        if self._attention.voices.are_one(before.sound, np.concatenate(frames)) is not False:
            return None
        if not (tracked.is_question or self.is_named):
            levels.dismiss_turn(last=-len(frames))
            self._restart(frames)
            self.address = Address.IN_COMPANY
            return None
        levels.dismiss_turn(first=-len(frames))
        self.transcript, self.tracked = before, tracked
        return last_voice
