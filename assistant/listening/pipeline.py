"""Frames of sound in, events out. Every front end that listens drives this."""

import copy
import functools
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait

from assistant import clock, jobs, words
from assistant.audio import murmur, tune
from assistant.audio.activity import VoiceActivity
from assistant.audio.samples import Samples, silence
from assistant.dialogue import state as dialogue
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.dialogue.rules.outcome import say
from assistant.listening.addressing import Overheard
from assistant.listening.announcing import Announcer, Duty
from assistant.listening.happenings import Continued, Happening, Interrupted, Partial, Spoken
from assistant.listening.preparing import Assistant, Earlier, Prepared, Setting
from assistant.listening.verdicts import from_reply, from_words
from assistant.rasa.response import Response, Slots
from assistant.speech.transcript import SETTLED_S, Transcript
from assistant.speech.utterance import Utterance
from assistant.turns import machine
from assistant.turns.events import (
    Decision,
    Dropped,
    Due,
    Event,
    Judged,
    Replying,
    Silence,
    Verdict,
    Voice,
)
from assistant.turns.machine import Phase, State
from assistant.turns.timing import Timing

# Each partial decodes all the speech again, so they come less often as it grows.
_PARTIAL_EVERY_S, _PARTIAL_SHARE = 0.5, 0.3
_SLOWER_BY = 0.85


def _speed(response: Response) -> float:
    return _SLOWER_BY**response.state.slowness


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
        self._overheard = Overheard(assistant.actions)
        self._assistant, self._now, self._live = assistant, now, live
        self._settings = settings = assistant.settings
        self._timing = Timing.of(settings)
        self._activity = VoiceActivity(assistant.silero)
        self._pre_roll = clock.samples(settings.pre_roll_s) // clock.FRAME_SAMPLES
        # Speech over a reply is kept from its start, though it counts only once it has gone on.
        self._recent: deque[Samples] = deque(maxlen=self._pre_roll + 64)
        self._recent += [silence(clock.seconds(clock.FRAME_SAMPLES))] * self._pre_roll
        self._state = State()
        self._position = self._partial_at = self._began = self._summoned_until = 0
        self.slots = slots or {}
        self._transcript = Transcript(assistant.recogniser)
        self._tracked = Tracked(0.0, holding=False)  # the transcript's words, as last judged
        self._earlier: Earlier | None = None
        self._resumes = self._is_invited = False
        self._job: Future[Prepared] | None = None
        self._second_look: Callable[[], Prepared] | None = None
        self._ready: tuple[Prepared, Utterance] | None = None
        self._saying: Utterance | None = None  # the last reply, or "let me see"
        self._stopped_at: int | None = None  # when this turn cut that short
        self._has_stalled = False

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def verdict(self) -> Verdict | None:
        return self._state.verdict if self.phase is Phase.PAUSED else None

    @property
    def is_in_turn(self) -> bool:
        """Whether something has been said that has yet to get its reply."""
        return self.phase in (Phase.HEARING, Phase.PAUSED, Phase.THINKING)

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

    def be_patient(self, preset: str) -> Iterator[Happening]:
        """Changes the silences for this conversation alone."""
        self._timing = Timing.of(self._settings.changed({"preset": preset}, "The patience"))
        yield from ()

    def read(self, text: str) -> Iterator[Happening]:
        """A turn that was typed or tapped, which ends whatever was being said or heard."""
        if self._is_sounding:
            yield Interrupted(clock.seconds(self._at))
        self._state = State(Phase.THINKING, pauses=self._state.pauses)
        self._saying = self._stopped_at = self._ready = self._second_look = self._earlier = None
        self._begin(resumes=False)
        self._partial_at, slots = self._position, self.slots
        self._job = jobs.start(lambda: self._as_typed(text, slots), self._live)

    def _as_typed(self, text: str, slots: Slots) -> Prepared:
        return Prepared(text, self._assistant.actions.respond(Turn(text), slots))

    def end_turn(self) -> Iterator[Happening]:
        """No more sound will come, so silence is played until any turn has had its reply."""
        while self.is_in_turn:
            if self._job:
                wait([self._job])
            yield from self.feed(silence(clock.seconds(clock.FRAME_SAMPLES)))

    @property
    def _at(self) -> int:
        return max(self._position, self._now())

    @property
    def _is_sounding(self) -> bool:
        return bool(self._saying and self._stopped_at is None and self._position < self._saying.end)

    def feed(self, frame: Samples) -> Iterator[Happening]:
        self._position += len(frame)
        deaf = self.is_shut or (self._settings.half_duplex and self._is_sounding)
        is_over = self.verdict is Verdict.FINISHED
        voiced = self._activity.is_voiced(frame * (not deaf), is_over) and not deaf
        before = self._state
        if before.phase is Phase.HEARING:
            self._transcript.add(frame)
        elif not deaf:
            self._recent.append(frame)
        over = before.overlap // clock.FRAME_SAMPLES + 1
        worded = voiced and (
            before.phase is not Phase.SPEAKING or murmur.has_words(list(self._recent)[-over:])
        )
        yield from self._tell(Voice(self._position, worded) if voiced else Silence(self._position))
        if self._duty is Duty.ANNOUNCE:
            yield from self._look_for_due()
        if self.phase is not Phase.HEARING:
            yield from self._collect()
            return
        if before.phase is not Phase.HEARING:
            yield from self._hear_again(over)
        every = max(clock.samples(_PARTIAL_EVERY_S), _PARTIAL_SHARE * self._transcript.length)
        due = self._position - self._partial_at >= every
        # A partial is a luxury: it is skipped while the pipeline is behind the microphone.
        if due and voiced and self._now() - self._position < clock.samples(0.1):
            yield from self._transcribe(paused=False)

    def _look_for_due(self) -> Iterator[Happening]:
        if response := self._announcer.due(self._position, self.phase is Phase.IDLE, self.slots):
            self._begin(resumes=False)
            self._earlier = self._job = self._second_look = None
            self._make_ready(Prepared("", response))
            yield from self._tell(Due())

    def _hear_again(self, frames_missed: int) -> Iterator[Happening]:
        """Speech has started, so whatever was being prepared or said is out of date."""
        for earlier in list(self._recent)[-(self._pre_roll + frames_missed) :]:
            self._transcript.add(earlier)
        self._recent.clear()
        self._partial_at, self._job, self._ready = self._position, None, None
        self._second_look = None
        if self._has_stalled and self._is_sounding:
            self._saying = None
            yield Interrupted(clock.seconds(self._at))

    def _tell(self, event: Event) -> Iterator[Happening]:
        self._state, decisions = machine.step(self._state, event, self._timing)
        for decision in decisions:
            match decision:
                case Decision.YIELD:
                    self._stopped_at = self._at
                    yield Interrupted(clock.seconds(self._at))
                case Decision.BEGIN | Decision.RESUME:
                    self._begin(resumes=decision is Decision.RESUME)
                case Decision.ASSESS:
                    yield from self._transcribe(paused=True)
                    if verdict := self._judge():
                        yield from self._tell(Judged(verdict))
                    else:
                        self._prepare()
                case Decision.DISCARD:
                    yield from self._carry_on()
                case Decision.RESPOND if not self._ready:
                    self._prepare()
                case Decision.NUDGE:
                    self._begin(resumes=False)
                    response = self._assistant.actions.respond(Turn(silence=True), self.slots)
                    if response.reply.text:
                        self._make_ready(Prepared("", response))
                    else:
                        self.slots = response.slots
                        yield from self._tell(Dropped())

    def _begin(self, resumes: bool) -> None:
        self._transcript = Transcript(self._assistant.recogniser)
        self._overheard.begin(self._position, self._timing.silence[Verdict.UNFINISHED])
        self._began, self._resumes, self._has_stalled = self._position, resumes, False
        self._saying = self._saying if self._stopped_at else None
        if self._earlier and not (resumes or self._is_open):
            last = self._state.reply.end if self._state.reply else 0
            is_recent = self._position < last + self._timing.answer_wait
            self._earlier = self._earlier if is_recent and not self._earlier.is_settled else None
        engaged = resumes or self._is_open or self._position < self._summoned_until
        self._is_invited = bool(engaged or not self._settings.wake_phrase)

    @property
    def _words(self) -> str | None:
        """What has been said to Hearout in this turn; None if it was not meant for it."""
        heard = self._transcript.text
        rest = self._assistant.unprefixed(heard)
        return (
            rest if self._is_invited or rest != heard or self._stopped_at else self._overheard.call
        )

    def _transcribe(self, paused: bool) -> Iterator[Partial]:
        self._partial_at, before = self._position, self._transcript.text
        text, self._overheard.call = self._transcript.update(paused), None
        if self._words is None:
            self._overheard.hear(text, self._position)
        if text and text != before and (said := self._words) is not None:
            self._tracked = self._assistant.actions.track(Turn(said, self._resumes), self.slots)
            yield Partial(clock.seconds(self._at), text, self._tracked.complete)

    @property
    def _is_faint(self) -> bool:
        turn_frames = (self._position - self._began) / clock.FRAME_SAMPLES + self._pre_roll
        return self._activity.frames_since_clear > turn_frames

    def _judge(self) -> Verdict | None:
        """The verdict, if the words alone give it; if not, the reply to them will."""
        if self._words is None or not words.split(self._transcript.text):
            return Verdict.NOTHING
        return from_words(self._tracked, self._is_faint, self._stopped_at is not None)

    def _prepare(self) -> None:
        if self._job or self._second_look:
            return
        setting = Setting(self.slots, self._resumes, self._tracked.is_fragment, self._earlier)
        if call := self._overheard.call:
            self._job = jobs.start(lambda: self._as_typed(call, setting.slots), self._live)
            return
        turn, began = (copy.copy(self._transcript), setting), self._partial_at
        first = self._job = jobs.start(lambda: self._assistant.prepare(*turn), self._live)
        self._second_look = lambda: self._assistant.reconsider(
            first.result(), *turn, lambda: self._partial_at == began
        )

    def _look_again(self) -> None:
        """Only once the pause is more than a breath, since most pauses are not."""
        is_due = self._position - self._state.last_voice >= self._timing.silence[Verdict.FINISHED]
        if self._second_look and self._job and self._job.done():
            if self._job.result().is_settled:
                self._second_look = None
            elif is_due or self.phase is Phase.THINKING:
                self._job, self._second_look = jobs.start(self._second_look, self._live), None

    def _make_ready(self, prepared: Prepared) -> None:
        text, speed = prepared.response.reply.text, _speed(prepared.response)
        self._ready = prepared, Utterance(self._assistant.speaker, text, speed, self._live)

    def _collect(self) -> Iterator[Happening]:
        """Takes up whatever work has been finished since the last frame."""
        self._look_again()
        if self._job and self._job.done() and not self._second_look:
            prepared, self._job = self._job.result(), None
            self._make_ready(prepared)
            if self.phase is Phase.PAUSED:
                reply, pending = prepared.response.reply, prepared.response.state.pending
                is_level = functools.partial(tune.ends_level, self._transcript.sound)
                verdict = from_reply(self._tracked, self._is_faint, reply, pending, is_level)
                yield from self._tell(Judged(verdict))
        elif self._job and not (self._has_stalled or self._is_faint):
            yield from self._stall()
        if self.phase is Phase.THINKING and self._ready:
            yield from self._give(*self._ready)
        elif self._saying and self._stopped_at is None and not self._has_stalled:
            while (piece := self._saying.take(self._at)) is not None:
                yield from self._play_on(piece)

    def _stall(self) -> Iterator[Spoken]:
        """Says "let me see", once, if the look-up keeps the speaker waiting."""
        if self._position - self._partial_at < clock.samples(self._settings.slow_lookup_s):
            return
        self._has_stalled, self._stopped_at, reply = True, None, say("looking")
        self._saying = Utterance(self._assistant.speaker, reply.text, 1.0, live=False)
        if (sound := self._saying.take(start := self._at)) is not None:
            yield Spoken(clock.seconds(start), "", Response(reply, self.slots, Turn(), {}), sound)

    def _give(self, prepared: Prepared, utterance: Utterance) -> Iterator[Happening]:
        start = max(self._at, self._saying.end if self._saying and self._is_sounding else 0)
        if (sound := utterance.take(start)) is None:
            return
        response = prepared.traced
        if self._duty is not Duty.TRANSCRIBE:
            response = self._assistant.actions.commit(response)
        if response.reply.text != prepared.response.reply.text:
            utterance = Utterance(
                self._assistant.speaker, response.reply.text, _speed(response), False
            )
            sound = utterance.take(start := max(start, self._at))
            assert sound is not None
        slots = response.slots
        if prepared.heard:
            # Heard again with the next turn, it would be done twice.
            self._earlier = None if prepared.response.has_deeds else self._extended(prepared)
        earlier, now = (
            dialogue.State.from_slots(each).request.words for each in (self.slots, slots)
        )
        has_grown = len(now) > len(earlier) > 0 and now[: len(earlier)] == earlier
        rejoined = self._resumes and (prepared.is_whole or has_grown)
        self.slots, self._ready, self._saying, self._stopped_at = slots, None, utterance, None
        self._has_stalled, self._summoned_until, self._resumes = False, 0, False
        yield Spoken(clock.seconds(start), prepared.heard, response, sound)
        yield from self._tell(Replying(start, utterance.end, self._is_open, rejoined))

    def _extended(self, prepared: Prepared) -> Earlier | None:
        """The turns that the next may finish: this one, after any that it went on from."""
        speech, slots, before = self._transcript.stretches, self.slots, self._earlier
        if before and (prepared.is_whole or self._tracked.is_fragment):
            speech, slots = before.speech + speech, before.slots
        is_short = self._transcript.is_short and clock.seconds(sum(map(len, speech))) < SETTLED_S
        return Earlier(speech, slots, prepared.response.reply) if is_short and speech else None

    def _play_on(self, sound: Samples) -> Iterator[Happening]:
        assert self._saying and self._state.reply
        yield Continued(clock.seconds(self._saying.end - len(sound)), sound)
        reply = self._state.reply
        yield from self._tell(Replying(reply.start, self._saying.end, reply.expects_answer))

    def _carry_on(self) -> Iterator[Happening]:
        """What stopped the reply was no turn, so the reply goes on."""
        stopped_at, self._stopped_at, self._ready = self._stopped_at, None, None
        if self._saying and stopped_at:
            yield from self._play_on(self._saying.resumed(stopped_at, self._at))
