"""Puts the nearest speaker's frames into a turn, and keeps its words up to date."""

import functools

from assistant import clock, jobs
from assistant.audio import barge_in
from assistant.audio.activity import VoiceActivity
from assistant.audio.samples import Samples, frames
from assistant.listening.assistant import Assistant
from assistant.listening.attention import Address, Attention, TakenUp
from assistant.listening.context import Context
from assistant.listening.pre_roll import PreRoll
from assistant.listening.turn import HeardTurn
from assistant.turns.events import Silence, Verdict, Voice
from assistant.turns.machine import IN_TURN, Phase, State

# Each partial decodes all the speech again, so they come less often as it grows.
_PARTIAL_EVERY_S, _PARTIAL_SHARE = 0.5, 0.3
# A partial is a luxury, and is skipped while the listening is this far behind the microphone.
_BEHIND_S = 0.1


def _overlap(state: State) -> int:
    """For how many frames the user has been talking over the reply, with the latest."""
    return state.overlap // clock.FRAME_SAMPLES + 1


class Listener:
    """Times are sample counts. If `live`, the strong recogniser runs beside the listening."""

    turn: HeardTurn

    def __init__(self, assistant: Assistant, longest_pause: int, live: bool) -> None:
        self._assistant, self._live = assistant, live
        self._activity = VoiceActivity(assistant.silero)
        self._recent = PreRoll(assistant.settings.pre_roll_s)
        self.attention = Attention(assistant, self._recent.usual, longest_pause)
        self.position = 0  # the end of the latest frame
        self.changed_at = 0  # when the turn last went on, or was last transcribed

    def begin(self, context: Context, is_invited: bool) -> None:
        self.attention.calls.begin(self.position)
        self.turn = HeardTurn(self._assistant, self.attention, context, is_invited)

    def hear(self, frame: Samples, state: State, is_deaf: bool) -> Voice | Silence:
        """The frame that ends at `position`, as an event for a turn-taker in that state."""
        is_near = self._is_foreground(frame * (not is_deaf), state, is_deaf)
        if state.phase is Phase.HEARING:
            self.turn.add(self._recent.take(1))
        if state.phase in IN_TURN:
            self.turn.note([frame])
        if not is_near:
            return Silence(self.position)
        is_over_reply = state.phase is Phase.SPEAKING
        worded = not is_over_reply or barge_in.has_words(self._recent.last(_overlap(state)))
        return Voice(self.position, worded)

    def _is_foreground(self, frame: Samples, state: State, is_deaf: bool) -> bool:
        is_finished = state.phase is Phase.PAUSED and state.verdict is Verdict.FINISHED
        is_voiced = self._activity.is_voiced(frame, is_finished) and not is_deaf
        self._recent.add(frame)
        is_clear = is_voiced and self._activity.is_clear
        return self.attention.is_foreground(frame, self.position, is_voiced, is_clear, state.phase)

    def catch_up(self, before: State) -> None:
        """Speech has been noticed, so the turn gets the frames in which it began.

        It gets a margin before those too, unless a reply or other people's talk would be in it.
        """
        turn, recent, is_new = self.turn, self._recent, before.phase not in IN_TURN
        missed = max(recent.usual, self.attention.soft_start) + _overlap(before)
        turn.note(recent.last(missed * is_new))
        if not (is_new or recent.bridges(missed)):
            turn.transcript.add_gap()
        elif not (is_new and self.attention.levels.has_background):
            since_reply = (self.position - before.reply_end) // clock.FRAME_SAMPLES
            for frame in recent.margin(missed, since_reply, is_new):
                turn.transcript.add_margin(frame)
        turn.add(recent.take(missed))

    def adopt(self, taken: TakenUp, is_new: bool) -> None:
        """Speech that was taken for the background belongs to the turn after all."""
        turn, aside = self.turn, taken.aside
        self._recent.take(0)
        turn.add(frames([aside.sound]))
        turn.is_clear |= bool(aside.levels)
        if is_new:
            turn.note(frames([aside.sound]))
            turn.address = taken.address
            self.attention.levels.adopt(aside.levels)

    def follow(self) -> int | None:
        """Keeps the turn to one speaker. If it drops another's frames, gives when theirs ended."""
        turn, levels = self.turn, self.attention.levels
        turn.is_clear |= self._activity.is_clear
        levels.count()
        if (louder := levels.taken_over()) and not turn.is_named:
            turn.start_again(self._recent.last(louder + self._recent.usual))
        return turn.disowned()

    def is_partial_due(self, now: int) -> bool:
        every = max(clock.samples(_PARTIAL_EVERY_S), _PARTIAL_SHARE * self.turn.transcript.length)
        is_behind = now - self.position >= clock.samples(_BEHIND_S)
        return self.position - self.changed_at >= every and not is_behind

    def transcribe(self, paused: bool) -> bool:
        """Whether there are new words for Hearout.

        The strong recogniser hears each passage of a long turn as soon as it is fixed, so that only
        the last words are left for the end.
        """
        self.changed_at, turn = self.position, self.turn
        fixed, has_news = len(turn.transcript.passages), turn.transcribe(paused)
        for passage in turn.transcript.passages[fixed:]:
            second = self._assistant.second if turn.words is not None else None
            jobs.start(functools.partial(passage.heard_again, second), self._live)
        return has_news

    def address(self, is_summoned: bool, is_awaited: bool) -> Address:
        turn = self.turn
        if not turn.is_clear:
            return Address.FAINT
        if turn.is_named or is_summoned:
            return Address.SURE
        return turn.address or self.attention.address(turn.transcript.sound, is_awaited)

    def discard(self) -> None:
        """The turn was not for Hearout."""
        if self.turn.is_talk:
            self.attention.levels.dismiss_turn()
