"""Frames of sound in, events out. Every front end that listens drives this.

It carries out the turn-taker's decisions: the listener hears, drafts work out a reply, and the
output says it.
"""

import functools
from collections.abc import Callable, Iterator
from concurrent.futures import wait

from assistant import clock, processes, words
from assistant.audio.samples import Samples, silence
from assistant.dialogue.reply import Turn
from assistant.dialogue.rules.outcome import say
from assistant.listening.announcing import Announcer, Duty
from assistant.listening.assistant import Assistant
from assistant.listening.attention import Address
from assistant.listening.context import Context, Earlier, adds_to_request, as_earlier
from assistant.listening.drafting import Draft, Drafted, Pause, as_typed
from assistant.listening.events import Continued, Partial, PipelineEvent, Resumed, Spoken
from assistant.listening.listener import Listener
from assistant.listening.output import Output
from assistant.listening.overhearing import Aside
from assistant.listening.prepared import Prepared
from assistant.listening.rescoring import Rescorer
from assistant.listening.verdicts import from_words, is_a_story
from assistant.rasa.response import Response, Slots
from assistant.speech.utterance import Utterance
from assistant.turns import events, machine
from assistant.turns.events import Decision, Judged, Replying, Verdict, Voice
from assistant.turns.machine import IN_TURN, WAITING, Phase, State
from assistant.turns.timing import Timing

Events = Iterator[PipelineEvent]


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
        self._listener = Listener(assistant, self._timing.silence[Verdict.UNFINISHED], live)
        self._output = Output(assistant.speaker)
        self._free_at = self._summoned_until = self._replied_at = 0
        self._earlier: Earlier | None = None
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
    def position_s(self) -> float:
        return clock.seconds(self._position)

    @property
    def is_in_turn(self) -> bool:
        """Whether something has been said that has yet to get its reply."""
        return self.phase in IN_TURN

    @property
    def is_overhearing(self) -> bool:
        """Whether something in the background, or after a stopped reply, may yet be a turn."""
        return self._listener.attention.is_overhearing or self._output.is_interrupted

    @property
    def is_shut(self) -> bool:
        """Whether push-to-talk has the microphone off."""
        at_rest = self.phase in (Phase.IDLE, Phase.SPEAKING) and not self._is_open
        return self._settings.push_to_talk and at_rest and not self._is_summoned

    def summon(self) -> None:
        """The button is pressed: the next turn is meant for Hearout."""
        self._summoned_until = self._at + clock.samples(self._settings.answer_wait_s)

    def be_patient(self, preset: str) -> Events:
        """Changes the silences and the speed of speech, for this conversation alone."""
        usual, changed = self._settings, self._settings.changed({"preset": preset}, "The patience")
        self._timing = Timing.of(changed)
        self._output.pace = changed.spoken_words_per_minute / usual.spoken_words_per_minute
        yield from ()

    def note_typing(self) -> Events:
        yield from self._tell(events.Typing(self._position))

    def read(self, text: str) -> Events:
        """A turn that was typed or tapped. It may be the rest of one that is being spoken."""
        turn = self._listener.turn
        if self.phase is Phase.HEARING:
            turn.transcribe(paused=True)
        yield from self._take_over(text, turn.words if self.is_in_turn else None)

    def end_turn(self) -> Events:
        """No more sound will come, so silence is played until any turn has had its reply."""
        while self.is_in_turn or self.is_overhearing:
            if self._draft and self._draft.job:
                wait([self._draft.job])
            yield from self.feed(silence(clock.FRAME_S))

    def feed(self, frame: Samples) -> Events:
        listener, before = self._listener, self._state
        listener.position += len(frame)
        is_deaf = self.is_shut or (self._settings.half_duplex and self._is_sounding)
        yield from self._tell(heard := listener.hear(frame, before, is_deaf))
        if self.phase is Phase.HEARING and before.phase is not Phase.HEARING:
            listener.catch_up(before)
            yield from self._outdate()
        if before.phase is Phase.SPEAKING and self.phase is Phase.IDLE:
            processes.return_memory()  # now, while nobody is waiting
        if listener.attention.aside:
            yield from self._overhear(listener.attention.aside)
        if self._output.is_interrupted and not self.is_in_turn:
            yield from self._resume_reply()
        if clock.seconds(self._position - self._replied_at) > self._settings.idle_s:
            self._forget()
        if self._duty is Duty.ANNOUNCE:
            yield from self._look_for_due()
        if self.phase is not Phase.HEARING:
            yield from self._collect()
        elif isinstance(heard, Voice):
            yield from self._follow()

    @property
    def _position(self) -> int:
        return self._listener.position

    @property
    def _at(self) -> int:
        """The earliest that anything can be played, which is later if computing has taken time."""
        return max(self._position, self._now())

    @property
    def _is_open(self) -> bool:
        """Whether a prompt is waiting for its reply. Only then is that slot filled."""
        return bool(self.slots.get("pending"))

    @property
    def _is_sounding(self) -> bool:
        return self._output.is_sounding(self._position)

    @property
    def _is_summoned(self) -> bool:
        return self._position < self._summoned_until

    def _tell(self, event: events.Event) -> Events:
        self._state, decisions = machine.step(self._state, event, self._timing)
        for decision in decisions:
            match decision:
                case Decision.YIELD:
                    yield from self._output.stop(self._at)
                case Decision.BEGIN | Decision.RESUME:
                    self._begin(resumes=decision is Decision.RESUME)
                case Decision.ASSESS:
                    yield from self._assess()
                case Decision.DISCARD:
                    self._draft = self._ready = None
                    self._listener.discard()
                case Decision.NUDGE:
                    yield from self._nudge()

    def _begin(self, resumes: bool) -> None:
        self._may_stall, has_interrupted = False, self._output.is_interrupted
        if not has_interrupted:
            self._output.clear()
        if self._earlier and not (resumes or self._is_open):
            is_recent = self._position < self._state.reply_end + self._timing.answer_wait
            self._earlier = self._earlier if is_recent and not self._earlier.is_settled else None
        is_engaged = resumes or self._is_open or self._is_summoned or has_interrupted
        context = Context(self.slots, resumes, self._earlier)
        self._listener.begin(context, is_invited=is_engaged or not self._settings.wake_phrase)

    def _outdate(self) -> Events:
        """Speech has started, so whatever was being prepared or said is out of date."""
        self._listener.changed_at, self._draft, self._ready = self._position, None, None
        if self._output.is_stall and self._is_sounding:
            yield from self._output.stop(self._at)

    def _follow(self) -> Events:
        if last_voice := self._listener.follow():
            yield from self._tell(events.Disowned(last_voice))
        elif self._listener.is_partial_due(self._now()):
            yield from self._transcribe(paused=False)
            if self._listener.turn.runs_on:
                yield from self._tell(Judged(Verdict.NOTHING))

    def _transcribe(self, paused: bool) -> Events:
        if self._listener.transcribe(paused):
            turn = self._listener.turn
            yield Partial(clock.seconds(self._at), turn.transcript.text, turn.tracked.complete)

    def _overhear(self, aside: Aside) -> Events:
        is_waiting = self.phase is Phase.AWAITING or self.verdict in WAITING
        is_busy, is_new = self.phase is not Phase.IDLE and not is_waiting, not self.is_in_turn
        taken = self._listener.attention.overhear(aside, is_busy, is_waiting)
        if taken and taken.call:
            yield from self._take_over(taken.call)
        elif taken and (is_new or (taken.address is Address.SURE and not is_busy)):
            yield from self._tell(Voice(self._position - aside.silence, is_meant=True))
            yield from self._outdate()
            self._listener.adopt(taken, is_new)

    def _assess(self) -> Events:
        """The words may give a verdict at once. If not, the reply to them will."""
        yield from self._transcribe(paused=True)
        listener, has_interrupted = self._listener, self._output.is_interrupted
        turn, began = listener.turn, listener.changed_at
        turn.pause(self._state.last_voice)
        is_summoned = self._is_summoned or self._duty is Duty.TRANSCRIBE
        address = listener.address(is_summoned, is_awaited=self._is_open)
        is_imagined = address is Address.FAINT and turn.has_doubtful_call()
        if turn.words is None or not words.split(turn.transcript.text) or is_imagined:
            yield from self._tell(Judged(Verdict.NOTHING))
            return
        if turn.call:
            self._draft_as_typed(turn.call, Judged(Verdict.DOUBTFUL))
            return
        verdict = from_words(turn.tracked, address, has_interrupted)
        rescorer = Rescorer(self._assistant, turn, lambda: listener.changed_at == began)
        pause = Pause(rescorer, address, has_interrupted, turn.ending())
        self._draft = pause.draft(is_judged=verdict is not None, live=self._live)
        is_asked = address is Address.SURE and not is_a_story(turn.tracked, turn.transcript.text)
        self._may_stall = is_asked and not self._output.is_stall
        if verdict:
            yield from self._tell(Judged(verdict))

    def _take_over(self, text: str, begun: str | None = None) -> Events:
        """These words are the next turn, whatever was being heard or said."""
        if self._is_sounding:
            yield from self._output.stop(self._at)
        self._output.clear()
        self._state = State(Phase.THINKING, pauses=self._state.pauses)
        self._ready = self._earlier = None
        self._begin(resumes=False)
        self._listener.changed_at = self._position
        self._draft_as_typed(text, None, begun)

    def _draft_as_typed(self, text: str, judged: Judged | None, begun: str | None = None) -> None:
        reply = functools.partial(as_typed, self._assistant.actions, self.slots, text, begun)
        stages = (lambda: Drafted(reply(), judged)), None, None
        self._draft, self._may_stall = Draft(stages, self._live), True

    def _nudge(self) -> Events:
        self._output.clear()
        self._begin(resumes=False)
        response = self._assistant.actions.respond(Turn(silence=True), self.slots)
        if response.reply.text:
            self._make_ready(Prepared("", response))
        else:
            self.slots = response.slots
            yield from self._tell(events.Dropped())

    def _look_for_due(self) -> Events:
        if response := self._announcer.due(self._position, self.phase is Phase.IDLE, self.slots):
            self._begin(resumes=False)
            self._earlier = self._draft = None
            self._make_ready(Prepared("", response))
            yield from self._tell(events.Due())

    def _forget(self) -> None:
        """After a long quiet the talk starts afresh, so that "he" is nobody from the day before."""
        if self.phase is Phase.IDLE:
            self.slots = {name: self.slots[name] for name in self.slots.keys() & {"slowness"}}
            self._earlier, self._replied_at = None, self._position

    def _make_ready(self, prepared: Prepared) -> None:
        self._ready = prepared, self._output.render(prepared.response, self._live)

    def _collect(self) -> Events:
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
        else:
            for more in self._output.more(self._at):
                yield from self._play_on(more)

    def _stall(self) -> Events:
        """Says "let me see", once, if the look-up keeps the speaker waiting."""
        waited_s = clock.seconds(self._position - max(self._free_at, self._listener.changed_at))
        if waited_s < self._settings.slow_lookup_s:
            return
        self._may_stall, response = False, Response(say("looking"), self.slots, Turn(), {})
        self._output.start(utterance := self._output.render(response, live=False), is_stall=True)
        if (sound := utterance.take(start := self._at)) is not None:
            yield Spoken(clock.seconds(start), "", response, sound)

    def _give(self, prepared: Prepared, utterance: Utterance) -> Events:
        """Whatever the reply stores or sends is done only now, and if that fails it says so."""
        if (sound := utterance.take(start := max(self._at, self._output.end))) is None:
            return
        response, turn = prepared.traced, self._listener.turn
        if self._duty is not Duty.TRANSCRIBE:
            response = self._assistant.actions.commit(response)
        if response.reply.text != prepared.reply.text:
            utterance = self._output.render(response, live=False)
            sound = utterance.take(start := max(start, self._at))
            assert sound is not None
        if prepared.heard:
            goes_on_from = self._earlier if prepared.is_whole or turn.tracked.is_fragment else None
            self._earlier = as_earlier(turn.transcript, prepared, self.slots, goes_on_from)
        is_rest = prepared.is_whole or adds_to_request(self.slots, response.slots)
        self.slots, self._ready = response.slots, None
        self._summoned_until, self._replied_at = 0, start
        self._output.start(utterance)
        yield Spoken(clock.seconds(start), prepared.heard, response, sound)
        rejoined = turn.context.resumes and is_rest
        yield from self._tell(Replying(start, utterance.end, self._is_open, rejoined))
        if turn.transcript.text:
            self._listener.attention.replied(turn.transcript.sound, prepared.is_progress)

    def _play_on(self, more: Continued) -> Events:
        reply = self._state.reply
        assert reply
        yield more
        yield from self._tell(Replying(reply.start, self._output.end, reply.expects_answer))

    def _resume_reply(self) -> Events:
        """What stopped the reply was no turn. It may lead up to one, so this waits a little."""
        if self._position - self._state.last_voice >= self._timing.silence[Verdict.DOUBTFUL]:
            yield Resumed(clock.seconds(self._at))
            yield from self._play_on(self._output.resumed(self._at))
