"""Whose speech to attend to: follows the asker by level and voice, and overhears the rest."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant import clock, words
from assistant.audio.samples import Samples
from assistant.dialogue.reply import Turn
from assistant.listening.assistant import Assistant
from assistant.listening.levels import BACKGROUND_MEMORY_S, Levels
from assistant.listening.overhearing import Aside, Asides, Calls
from assistant.listening.voices import Voices
from assistant.speech.hypothesis import Hypothesis
from assistant.speech.stretches import Stretches
from assistant.speech.transcript import recognised
from assistant.turns.machine import Phase

# Of speech that has been replied to and has asked for nothing. A radio never does ask.
_MOST_IDLE_TALK_S = 20
_LONGEST_SOFT_START_S = 1.5
# A recogniser's confidence. Less is asked of words that the strong one has heard too.
_SURE_OF_WORDS, _SURE_OF_CHECKED_CALL = 0.5, 0.15
# A second person's question must be whole and at least this long, or it may be a scrap of talk.
_FEWEST_WORDS_OF_A_QUESTION, _WHOLE = 3, 0.5


class Address(Enum):
    """How likely it is that a turn was meant for Hearout."""

    SURE = auto()
    IN_COMPANY = auto()  # other people are talking, so a remark is for them
    FAINT = auto()  # it may be anybody's, or no speech at all


@dataclass(frozen=True)
class TakenUp:
    """Background speech that is a turn after all. A `call` for help is given as its words."""

    aside: Aside
    address: Address
    call: str | None = None


class Attention:
    def __init__(self, assistant: Assistant, pre_roll: int, longest_pause: int) -> None:
        self._assistant = assistant
        self.levels, self.voices = Levels(), Voices(assistant.encoder)
        self._asides, self.calls = Asides(pre_roll), Calls(assistant.actions, longest_pause)
        self._at = self._replied_at = self._idle_talk = 0
        self.aside: Aside | None = None  # any that the last frame completed
        self.soft_start = 0  # frames before this one that seemed background, and were not

    @property
    def is_overhearing(self) -> bool:
        return self._asides.has_speech

    def is_foreground(
        self, frame: Samples, at: int, is_voiced: bool, is_clear: bool, phase: Phase
    ) -> bool:
        self._at, self.soft_start = at, 0
        self.voices.forget_in_time(at)
        is_near = self.levels.is_foreground(frame, at, is_voiced, phase)
        if not is_near:
            level_db = self.levels.level_db if is_clear else None
            self.aside = self._asides.hear(frame, is_voiced, level_db)
            return False
        self.aside = self._asides.end()
        is_short = self.aside and clock.seconds(len(self.aside.sound)) < _LONGEST_SOFT_START_S
        if self.aside and is_short and not self.levels.has_background:
            self.soft_start, self.aside = len(self.aside.sound) // len(frame), None
        return True

    def overhear(self, aside: Aside, is_busy: bool, is_waiting: bool) -> TakenUp | None:
        """If it `is_waiting` for more from the asker, a soft voice in a quiet room is theirs."""
        quick = recognised(self._assistant.recogniser, (aside.sound,))
        self.calls.begin(self._at, stands_alone=self.levels.is_talking)
        heard = self.checked(quick, (aside.sound,), aside.has_ended, is_near=False).text
        if self.calls.call:
            return TakenUp(aside, Address.SURE, self.calls.call)
        address = self._address_of(aside, heard, is_busy, is_waiting) if heard else None
        if not address:
            self.levels.dismiss(aside.levels)
            return None
        self.calls.hear("", (), self._at)  # it will be heard again, as a turn
        return TakenUp(aside, address)

    def checked(
        self, quick: Hypothesis, speech: Stretches, has_ended: bool, is_near: bool
    ) -> Hypothesis:
        """The words of speech that is not yet a turn, which are also listened to for a call.

        Unsure words are heard again if they are a call, or are near and so may have hidden one.
        """
        self.calls.hear(quick.text, speech, self._at)
        heard = quick
        if self.calls.call or (has_ended and is_near):
            heard = self._surer(quick, speech)
            self.calls.hear(heard.text, speech, self._at)
        if self.levels.talk_runs_on and not is_near and not self._is_plain_call(heard, quick):
            self.calls.call = None
        if has_ended and (together := self.calls.together):
            self._hear_together(together)
        return heard

    def _hear_together(self, speech: Stretches) -> None:
        """The pieces of a halting call are heard as one, since each alone is often misheard."""
        heard = quick = recognised(self._assistant.recogniser, speech)
        if self.calls.is_urgent(quick.text) or not self.levels.talk_runs_on:
            heard = self._surer(quick, speech)
        self.calls.call = heard.text if self._is_plain_call(heard, quick) else None

    def _surer(self, quick: Hypothesis, speech: Stretches) -> Hypothesis:
        if not (second := self._assistant.second) or quick.confidence >= _SURE_OF_WORDS:
            return quick
        strong = recognised(second, speech)
        is_preferred = self.calls.is_urgent(strong.text) or strong.confidence > quick.confidence
        return strong if is_preferred else quick

    def _is_plain_call(self, heard: Hypothesis, quick: Hypothesis) -> bool:
        """A recogniser's guesses at a television would otherwise be a call every few minutes."""
        is_checked = heard is not quick or not self._assistant.second
        least = _SURE_OF_CHECKED_CALL if is_checked else _SURE_OF_WORDS
        return heard.confidence >= least and self.calls.is_urgent(heard.text)

    def _address_of(
        self, aside: Aside, heard: str, is_busy: bool, is_waiting: bool
    ) -> Address | None:
        if self._assistant.unprefixed(heard) != heard:
            return Address.SURE
        is_asker, is_alone = self.voices.is_asker(aside.sound), not self.levels.has_background
        is_soft_reply = is_alone and is_waiting and aside.has_ended and is_asker is not False
        if is_soft_reply or (is_alone and is_asker):
            return Address.SURE
        if is_busy or not (aside.has_ended and aside.levels):
            return None
        if self.levels.is_talking and self.levels.is_far(aside.levels) and not is_asker:
            return None
        tracked = self._assistant.actions.track(Turn(heard), {})
        if tracked.is_request and (is_asker or is_alone):
            return Address.IN_COMPANY
        is_long = len(words.split(heard)) >= _FEWEST_WORDS_OF_A_QUESTION
        is_clear = tracked.is_request and tracked.complete >= _WHOLE and is_long
        return Address.FAINT if is_clear else None

    def address(self, speech: Samples, is_awaited: bool) -> Address:
        """Of a turn in the foreground, by everything but its words."""
        is_asker = self.voices.is_asker(speech)
        # A television that has had a prompt would otherwise go on replying to it.
        is_expected = (is_asker or is_awaited) and not self.levels.talk_runs_on
        if self.levels.is_talking and not (self.levels.stands_out or is_expected):
            return Address.FAINT
        is_recent = clock.seconds(self._at - self._replied_at) < BACKGROUND_MEMORY_S
        runs_on = is_recent and clock.seconds(self._idle_talk) > _MOST_IDLE_TALK_S
        has_company = (
            self.levels.is_talking or runs_on or (self.levels.is_turn_far and not is_asker)
        )
        is_doubted = is_asker is False or (has_company and not is_awaited)
        return Address.IN_COMPANY if is_doubted else Address.SURE

    def replied(self, speech: Samples, is_progress: bool) -> None:
        is_recent = clock.seconds(self._at - self._replied_at) < BACKGROUND_MEMORY_S
        self._idle_talk = 0 if is_progress else self._idle_talk * is_recent + len(speech)
        self._replied_at = self._at
        if is_progress or not self.levels.is_turn_far:
            self.levels.keep_asker()
            self.voices.keep_asker(speech, self._at)
