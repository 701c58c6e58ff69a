"""Frames of sound in, events out. Every front end that listens drives this."""

import copy
import functools
from collections.abc import Callable, Iterator
from concurrent.futures import wait

from assistant import clock, words
from assistant.audio import barge_in
from assistant.audio.activity import VoiceActivity
from assistant.audio.samples import Samples, frames, silence
from assistant.dialogue import state as dialogue
from assistant.dialogue.reply import Turn
from assistant.dialogue.rules.outcome import say
from assistant.listening.announcing import Announcer, Duty
from assistant.listening.assistant import Assistant
from assistant.listening.attention import Address, Attention
from assistant.listening.drafting import Draft, Drafted, Pause, as_typed, hear_ahead
from assistant.listening.events import Continued, Partial, PipelineEvent, Resumed, Spoken
from assistant.listening.overhearing import Aside
from assistant.listening.pre_roll import PreRoll
from assistant.listening.rescoring import Earlier, Prepared, Rescorer, Setting
from assistant.listening.saying import Saying
from assistant.listening.turn import HeardTurn
from assistant.listening.verdicts import from_words
from assistant.rasa.response import Response, Slots
from assistant.speech.transcript import SETTLED_S
from assistant.speech.utterance import Utterance
from assistant.turns import machine
from assistant.turns.events import (
    Decision,
    Disowned,
    Dropped,
    Due,
    Event,
    Judged,
    Replying,
    Silence,
    Typing,
    Verdict,
    Voice,
)
from assistant.turns.machine import IN_TURN, WAITING, Phase, State
from assistant.turns.timing import Timing

# Each partial decodes all the speech again, so they come less often as it grows.
_PARTIAL_EVERY_S, _PARTIAL_SHARE = 0.5, 0.3
_SLOWER_BY = 0.85


class Pipeline:
    """One conversation. `now` is the sample count, which runs on while this computes.

    If `live`, look-ups run beside the listening; if not, each is over before the next frame.
    """

    def __init__(
        self,
        assistant: Assistant,
        now: Callable[[], int] = lambda: 0,
        live: bool = False,
        slots: Slots | None = None,
        duty: Duty = Duty.REPLY,
    ) -> None:
        self._duty, self._announcer = duty, Announcer(assistant.actions)
        self._assistant, self._now, self._live = assistant, now, live
        self._settings = settings = assistant.settings
        self._timing, self._state, self.slots = Timing.of(settings), State(), slots or {}
        self._pace = 1.0
        self._activity = VoiceActivity(assistant.silero)
        self._recent = PreRoll(settings.pre_roll_s)
        self._position = self._partial_at = self._free_at = self._summoned_until = 0
        self._replied_at = 0
        self._attention = Attention(
            assistant, self._recent.usual, self._timing.silence[Verdict.UNFINISHED]
        )
        self._earlier: Earlier | None = None
        self._saying: Saying | None = None  # the last reply, or "let me see"
        self._draft: Draft | None = None
        self._ready: tuple[Prepared, Utterance] | None = None
        self._begin(resumes=False)

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def verdict(self) -> Verdict | None:
        return self._state.verdict if self.phase is Phase.PAUSED else None

    @property
    def is_in_turn(self) -> bool:
        """Whether something has been said that has yet to get its reply."""
        return self.phase in IN_TURN

    @property
    def _is_open(self) -> bool:
        """Whether a prompt is waiting for its reply. Only then is that slot filled."""
        return bool(self.slots.get("pending"))

    @property
    def position_s(self) -> float:
        return clock.seconds(self._position)

    @property
    def is_shut(self) -> bool:
        """Whether push-to-talk has the microphone off."""
        at_rest = self.phase in (Phase.IDLE, Phase.SPEAKING) and not self._is_open
        return self._settings.push_to_talk and at_rest and self._position >= self._summoned_until

    def summon(self) -> None:
        """The button is pressed: the next turn is meant for Hearout."""
        self._summoned_until = self._at + clock.samples(self._settings.answer_wait_s)

    def be_patient(self, preset: str) -> Iterator[PipelineEvent]:
        """Changes the silences and the speed of speech, for this conversation alone."""
        changed = self._settings.changed({"preset": preset}, "The patience")
        self._timing = Timing.of(changed)
        self._pace = changed.spoken_words_per_minute / self._settings.spoken_words_per_minute
        yield from ()

    def note_typing(self) -> Iterator[PipelineEvent]:
        yield from self._tell(Typing(self._position))

    def read(self, text: str) -> Iterator[PipelineEvent]:
        """A turn that was typed or tapped. It may be the rest of one that is being spoken."""
        if self.phase is Phase.HEARING:
            self._turn.transcribe(paused=True)
        yield from self._take_over(text, self._turn.words if self.is_in_turn else None)

    def _take_over(self, text: str, begun: str | None = None) -> Iterator[PipelineEvent]:
        if self._saying and self._is_sounding:
            yield self._saying.stop(self._at)
        self._state = State(Phase.THINKING, pauses=self._state.pauses)
        self._saying = self._ready = self._earlier = None
        self._begin(resumes=False)
        self._partial_at = self._position
        self._draft_as_typed(text, None, begun)

    def _draft_as_typed(self, text: str, judged: Judged | None, begun: str | None = None) -> None:
        reply = functools.partial(as_typed, self._assistant.actions, self.slots, text, begun)
        stages = (lambda: Drafted(reply(), judged)), None, None
        self._draft, self._may_stall = Draft(stages, self._live), True

    def end_turn(self) -> Iterator[PipelineEvent]:
        """No more sound will come, so silence is played until any turn has had its reply."""
        while self.is_in_turn or self.is_overhearing:
            if self._draft and self._draft.job:
                wait([self._draft.job])
            yield from self.feed(silence(clock.seconds(clock.FRAME_SAMPLES)))

    @property
    def is_overhearing(self) -> bool:
        """Whether something in the background, or after a stopped reply, may yet be a turn."""
        return self._attention.is_overhearing or self._has_interrupted

    @property
    def _at(self) -> int:
        return max(self._position, self._now())

    @property
    def _is_sounding(self) -> bool:
        return bool(self._saying and self._saying.is_sounding(self._position))

    @property
    def _has_interrupted(self) -> bool:
        return bool(self._saying and self._saying.stopped_at and not self._saying.is_stall)

    def feed(self, frame: Samples) -> Iterator[PipelineEvent]:
        self._position += len(frame)
        before = self._state
        is_near = self._is_foreground(frame)
        over = before.overlap // clock.FRAME_SAMPLES + 1
        worded = is_near and (
            before.phase is not Phase.SPEAKING or barge_in.has_words(self._recent.last(over))
        )
        if before.phase is Phase.HEARING:
            self._turn.add(self._recent.take(1))
        if self.is_in_turn:
            self._turn.note([frame])
        yield from self._tell(Voice(self._position, worded) if is_near else Silence(self._position))
        if self.phase is Phase.HEARING and before.phase is not Phase.HEARING:
            missed = max(self._recent.usual, self._attention.soft_start) + over
            self._hear_again(missed, is_new=before.phase not in IN_TURN)
            yield from self._outdate()
        if self._attention.aside:
            yield from self._overhear(self._attention.aside)
        if self._has_interrupted and not self.is_in_turn:
            yield from self._carry_on()
        if clock.seconds(self._position - self._replied_at) > self._settings.idle_s:
            self._forget()
        if self._duty is Duty.ANNOUNCE:
            yield from self._look_for_due()
        if self.phase is Phase.HEARING and is_near:
            yield from self._follow()
        elif self.phase is not Phase.HEARING:
            yield from self._collect()

    def _is_foreground(self, frame: Samples) -> bool:
        deaf = self.is_shut or (self._settings.half_duplex and self._is_sounding)
        frame = frame * (not deaf)
        voiced = self._activity.is_voiced(frame, self.verdict is Verdict.FINISHED) and not deaf
        self._recent.add(frame)
        is_clear = voiced and self._activity.is_clear
        return self._attention.is_foreground(frame, self._position, voiced, is_clear, self.phase)

    def _follow(self) -> Iterator[PipelineEvent]:
        """Keeps the turn to one speaker, and shows its words as they come."""
        turn, levels = self._turn, self._attention.levels
        turn.is_clear |= self._activity.is_clear
        levels.count()
        if (louder := levels.taken_over()) and not turn.is_named:
            turn.start_again(self._recent.last(louder + self._recent.usual))
        if last_voice := turn.disowned():
            yield from self._tell(Disowned(last_voice))
            return
        every = max(clock.samples(_PARTIAL_EVERY_S), _PARTIAL_SHARE * turn.transcript.length)
        # A partial is a luxury: it is skipped while the pipeline is behind the microphone.
        is_behind = self._now() - self._position >= clock.samples(0.1)
        if self._position - self._partial_at >= every and not is_behind:
            yield from self._transcribe(paused=False)
            if turn.runs_on:
                yield from self._tell(Judged(Verdict.NOTHING))

    def _overhear(self, aside: Aside) -> Iterator[PipelineEvent]:
        is_waiting = self.phase is Phase.AWAITING or self.verdict in WAITING
        is_busy = self.phase is not Phase.IDLE and not is_waiting
        if not (taken := self._attention.overhear(aside, is_busy, is_waiting)):
            return
        if taken.call:
            yield from self._take_over(taken.call)
            return
        if self.is_in_turn and (taken.address is not Address.SURE or is_busy):
            return
        is_new, ended = not self.is_in_turn, self._position - aside.silence
        yield from self._tell(Voice(ended, is_meant=True))
        self._recent.take(0)
        yield from self._outdate()
        self._turn.add(frames([aside.sound]))
        self._turn.note(frames([aside.sound] * is_new))
        self._turn.is_clear |= bool(aside.levels)
        if is_new:
            self._turn.address = taken.address
            self._attention.levels.adopt(aside.levels)

    def _forget(self) -> None:
        """Or this morning's "he" would be whoever was spoken of last night."""
        if self.phase is Phase.IDLE:
            self.slots = {name: self.slots[name] for name in self.slots.keys() & {"slowness"}}
            self._earlier, self._replied_at = None, self._position

    def _look_for_due(self) -> Iterator[PipelineEvent]:
        if response := self._announcer.due(self._position, self.phase is Phase.IDLE, self.slots):
            self._begin(resumes=False)
            self._earlier = self._draft = None
            self._make_ready(Prepared("", response))
            yield from self._tell(Due())

    def _hear_again(self, missed: int, is_new: bool) -> None:
        """Speech began this many frames ago. A reply or other people's talk makes no margin."""
        recent, reply = self._recent, self._state.reply
        self._turn.note(recent.last(missed * is_new))
        if not (is_new or recent.bridges(missed)):
            self._turn.transcript.cut()
        elif not (is_new and self._attention.levels.has_background):
            since_reply = (self._position - (reply.end if reply else 0)) // clock.FRAME_SAMPLES
            for frame in recent.margin(missed, since_reply, is_new):
                self._turn.transcript.add_margin(frame)
        self._turn.add(recent.take(missed))

    def _outdate(self) -> Iterator[PipelineEvent]:
        """Speech has started, so whatever was being prepared or said is out of date."""
        self._partial_at, self._draft, self._ready = self._position, None, None
        if self._saying and self._saying.is_stall and self._is_sounding:
            yield self._saying.stop(self._at)

    def _tell(self, event: Event) -> Iterator[PipelineEvent]:
        self._state, decisions = machine.step(self._state, event, self._timing)
        for decision in decisions:
            match decision:
                case Decision.YIELD if self._saying:
                    yield self._saying.stop(self._at)
                case Decision.BEGIN | Decision.RESUME:
                    self._begin(resumes=decision is Decision.RESUME)
                case Decision.ASSESS:
                    yield from self._assess()
                case Decision.DISCARD:
                    self._discard()
                case Decision.NUDGE:
                    self._saying = None
                    self._begin(resumes=False)
                    response = self._assistant.actions.respond(Turn(silence=True), self.slots)
                    if response.reply.text:
                        self._make_ready(Prepared("", response))
                    else:
                        self.slots = response.slots
                        yield from self._tell(Dropped())

    def _begin(self, resumes: bool) -> None:
        self._attention.calls.begin(self._position)
        self._saying, self._may_stall = self._saying if self._has_interrupted else None, False
        if self._earlier and not (resumes or self._is_open):
            last = self._state.reply.end if self._state.reply else 0
            is_recent = self._position < last + self._timing.answer_wait
            self._earlier = self._earlier if is_recent and not self._earlier.is_settled else None
        setting = Setting(self.slots, resumes, self._earlier)
        self._turn = HeardTurn(self._assistant, self._attention, setting)
        engaged = resumes or self._is_open or self._is_summoned or self._has_interrupted
        self._turn.is_invited = engaged or not self._settings.wake_phrase

    @property
    def _is_summoned(self) -> bool:
        return self._position < self._summoned_until

    def _transcribe(self, paused: bool) -> Iterator[Partial]:
        self._partial_at, turn = self._position, self._turn
        fixed, has_news = len(turn.transcript.passages), turn.transcribe(paused)
        for passage in turn.transcript.passages[fixed:]:
            second = self._assistant.second if turn.words is not None else None
            hear_ahead(passage, second, self._live)
        if has_news:
            yield Partial(clock.seconds(self._at), turn.transcript.text, turn.tracked.complete)

    def _address(self) -> Address:
        turn = self._turn
        if not turn.is_clear:
            return Address.FAINT
        if turn.is_named or self._is_summoned or self._duty is Duty.TRANSCRIBE:
            return Address.SURE
        return turn.address or self._attention.address(turn.transcript.sound, self._is_open)

    def _assess(self) -> Iterator[PipelineEvent]:
        """The words may give a verdict at once. If not, the reply to them will."""
        yield from self._transcribe(paused=True)
        turn, began = self._turn, self._partial_at
        turn.pause(self._state.last_voice)
        address, has_interrupted = self._address(), self._has_interrupted
        is_imagined = address is Address.FAINT and turn.has_doubtful_call()
        if turn.words is None or not words.split(turn.transcript.text) or is_imagined:
            yield from self._tell(Judged(Verdict.NOTHING))
            return
        if turn.call:
            self._draft_as_typed(turn.call, Judged(Verdict.DOUBTFUL))
            return
        verdict = from_words(turn.tracked, address, has_interrupted)
        heard = copy.copy(turn.transcript), turn.setting, turn.tracked, turn.tail
        rescorer = Rescorer(self._assistant, *heard, lambda: self._partial_at == began)
        pause = Pause(rescorer, address, has_interrupted, turn.ending())
        self._draft = pause.draft(is_judged=verdict is not None, live=self._live)
        self._may_stall = address is Address.SURE and not (self._saying and self._saying.is_stall)
        if verdict:
            yield from self._tell(Judged(verdict))

    def _utterance(self, response: Response, live: bool) -> Utterance:
        speed = self._pace * _SLOWER_BY**response.state.slowness
        return Utterance(self._assistant.speaker, response.reply.text, speed, live)

    def _make_ready(self, prepared: Prepared) -> None:
        self._ready = prepared, self._utterance(prepared.response, self._live)

    def _collect(self) -> Iterator[PipelineEvent]:
        """Takes up whatever work has been finished since the last frame."""
        is_needed, silent = self.phase is Phase.THINKING, self._position - self._state.last_voice
        is_past_a_breath = silent >= self._timing.silence[Verdict.FINISHED]
        if self._draft and (drafted := self._draft.advance(is_past_a_breath, is_needed)):
            self._draft, judged = None, drafted.judged
            if not judged or judged.verdict is not Verdict.NOTHING:
                self._make_ready(drafted.prepared)
            if judged:
                yield from self._tell(judged)
        elif not (self._draft and self._draft.job) or self.verdict:
            self._free_at = self._position
        elif self._may_stall:
            yield from self._stall()
        if self.phase is Phase.THINKING and self._ready:
            yield from self._give(*self._ready)
        elif self._saying and not self._saying.is_stall:
            for more in self._saying.more(self._at):
                yield from self._play_on(more)

    def _stall(self) -> Iterator[Spoken]:
        """Says "let me see", once, if the look-up keeps the speaker waiting."""
        waited_s = clock.seconds(self._position - max(self._free_at, self._partial_at))
        if waited_s < self._settings.slow_lookup_s:
            return
        self._may_stall, response = False, Response(say("looking"), self.slots, Turn(), {})
        utterance = self._utterance(response, live=False)
        self._saying = Saying(utterance, is_stall=True)
        if (sound := utterance.take(start := self._at)) is not None:
            yield Spoken(clock.seconds(start), "", response, sound)

    def _give(self, prepared: Prepared, utterance: Utterance) -> Iterator[PipelineEvent]:
        last = self._saying.utterance.end if self._saying and self._is_sounding else 0
        if (sound := utterance.take(start := max(self._at, last))) is None:
            return
        response, turn = prepared.traced, self._turn
        if self._duty is not Duty.TRANSCRIBE:
            response = self._assistant.actions.commit(response)
        if response.reply.text != prepared.response.reply.text:
            utterance = self._utterance(response, live=False)
            sound = utterance.take(start := max(start, self._at))
            assert sound is not None
        if prepared.heard:
            # Heard again with the next turn, it would be done twice.
            self._earlier = None if prepared.response.has_deeds else self._extended(prepared)
        earlier, now = (
            dialogue.State.from_slots(each).request.words for each in (self.slots, response.slots)
        )
        has_grown = len(now) > len(earlier) > 0 and now[: len(earlier)] == earlier
        rejoined = turn.setting.resumes and (prepared.is_whole or has_grown)
        self.slots, self._ready, self._saying = response.slots, None, Saying(utterance)
        self._summoned_until, self._replied_at = 0, start
        yield Spoken(clock.seconds(start), prepared.heard, response, sound)
        yield from self._tell(Replying(start, utterance.end, self._is_open, rejoined))
        if turn.transcript.text:
            self._attention.replied(turn.transcript.sound, prepared.is_progress)

    def _extended(self, prepared: Prepared) -> Earlier | None:
        """The turns that the next may finish: this one, after any that it went on from."""
        transcript, slots, before = self._turn.transcript, self.slots, self._earlier
        speech = transcript.stretches
        if before and (prepared.is_whole or self._turn.tracked.is_fragment):
            speech, slots = before.speech + speech, before.slots
        is_short = transcript.is_short and clock.seconds(sum(map(len, speech))) < SETTLED_S
        return Earlier(speech, slots, prepared.response.reply) if is_short and speech else None

    def _play_on(self, more: Continued) -> Iterator[PipelineEvent]:
        assert self._saying and self._state.reply
        reply = self._state.reply
        yield more
        yield from self._tell(
            Replying(reply.start, self._saying.utterance.end, reply.expects_answer)
        )

    def _discard(self) -> None:
        self._draft = self._ready = None
        if self._turn.is_talk:
            self._attention.levels.dismiss_turn()

    def _carry_on(self) -> Iterator[PipelineEvent]:
        """What stopped the reply was no turn. "Sorry" may lead up to one, so it waits a little."""
        silent = self._position - self._state.last_voice
        if self._saying and silent >= self._timing.silence[Verdict.DOUBTFUL]:
            yield Resumed(clock.seconds(self._at))
            yield from self._play_on(self._saying.resumed(self._at))
