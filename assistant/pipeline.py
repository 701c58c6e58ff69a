"""Frames of sound in, events out. Every front end that listens drives this."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant import clock, words
from assistant.audio.activity import VoiceActivity, open_silero
from assistant.audio.samples import Samples, silence
from assistant.conversation import Actions, Response, Slots
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.settings import Settings
from assistant.speech.recogniser import open_recogniser, open_second_opinion
from assistant.speech.transcript import Transcript
from assistant.speech.voice import Voice as Speaker
from assistant.turns import machine
from assistant.turns.events import Decision, Event, Judged, Replying, Silence, Verdict, Voice
from assistant.turns.machine import Phase, State, Timing

_PARTIAL_EVERY_S = 0.5
_SURELY_COMPLETE = 0.8
# Below the first a second recogniser listens too; below the second the turn-taker waits longer.
_SURE_OF_WORDS, _SURE_OF_REPLY = 0.75, 0.4
_YES = Turn("yes")
_ASKING = (Kind.REPAIR, Kind.CLARIFY, Kind.CONFIRM)


@dataclass(frozen=True)
class Partial:
    at_s: float
    text: str
    complete: float


@dataclass(frozen=True)
class Spoken:
    """A reply, whose first sound plays at `at_s`."""

    at_s: float
    heard: str
    reply: Reply
    sound: Samples


@dataclass(frozen=True)
class Interrupted:
    at_s: float


Happening = Partial | Spoken | Interrupted


class Assistant:
    """The models, loaded once for any number of conversations."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.actions = Actions(settings)
        self.silero = open_silero()
        self.recogniser = open_recogniser(settings.recogniser)
        self.speaker = Speaker(settings.voice, settings.words_per_minute)
        self.second = open_second_opinion(settings)


@dataclass(frozen=True)
class _Prepared:
    heard: str
    response: Response


class Pipeline:
    """One conversation. `now` is the live sample count, which runs on while this computes."""

    def __init__(self, assistant: Assistant, now: Callable[[], int] = lambda: 0) -> None:
        self._assistant, self._now = assistant, now
        settings = assistant.settings
        self._timing = Timing.of(settings)
        self._activity = VoiceActivity(assistant.silero)
        self._pre_roll = clock.samples(settings.pre_roll_s) // clock.FRAME_SAMPLES
        # Speech over a reply is kept from its start, though it counts only once it has gone on.
        self._recent: deque[Samples] = deque(maxlen=self._pre_roll + 64)
        self._recent += [silence(clock.seconds(clock.FRAME_SAMPLES))] * self._pre_roll
        self._state = State()
        self._position = self._partial_at = self._began = 0
        self._slots: Slots = {}
        self._transcript = Transcript(assistant.recogniser)
        self._earlier: Samples | None = None
        self._resumes = False
        self._prepared: _Prepared | None = None

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def verdict(self) -> Verdict | None:
        return self._state.verdict

    @property
    def position_s(self) -> float:
        return clock.seconds(self._position)

    def feed(self, frame: Samples) -> Iterator[Happening]:
        self._position += len(frame)
        deaf = self._assistant.settings.half_duplex and self.phase is Phase.SPEAKING
        voiced = self._activity.is_voiced(frame * (not deaf)) and not deaf
        before = self._state
        if before.phase is Phase.HEARING:
            self._transcript.add(frame)
        elif not deaf:
            self._recent.append(frame)
        yield from self._tell(Voice(self._position) if voiced else Silence(self._position))
        if self.phase is not Phase.HEARING:
            return
        if before.phase is not Phase.HEARING:
            kept = self._pre_roll + before.overlap // clock.FRAME_SAMPLES + 1
            for earlier in list(self._recent)[-kept:]:
                self._transcript.add(earlier)
            self._recent.clear()
            self._partial_at = self._position
        due = self._position - self._partial_at >= clock.samples(_PARTIAL_EVERY_S)
        # A partial is a luxury: it is skipped while the pipeline is behind the microphone.
        if due and voiced and self._now() - self._position < clock.samples(0.1):
            yield from self._transcribe(paused=False)

    def _tell(self, event: Event) -> Iterator[Happening]:
        self._state, decisions = machine.step(self._state, event, self._timing)
        for decision in decisions:
            match decision:
                case Decision.YIELD:
                    yield Interrupted(self._live_s())
                case Decision.BEGIN | Decision.RESUME:
                    self._transcript = Transcript(self._assistant.recogniser)
                    self._began = self._position
                    self._resumes = decision is Decision.RESUME
                case Decision.ASSESS:
                    yield from self._transcribe(paused=True)
                    yield from self._tell(Judged(self._assess()))
                case Decision.RESPOND:
                    yield from self._give(self._prepared or self._prepare())
                case Decision.NUDGE:
                    response = self._assistant.actions.respond(Turn(silence=True), self._slots)
                    yield from self._give(_Prepared("", response))

    def _live_s(self) -> float:
        return clock.seconds(max(self._position, self._now()))

    def _transcribe(self, paused: bool) -> Iterator[Partial]:
        self._partial_at, before = self._position, self._transcript.text
        if (text := self._transcript.update(paused)) and text != before:
            yield Partial(self._live_s(), text, self._track().complete)

    def _track(self) -> Tracked:
        return self._assistant.actions.track(Turn(self._transcript.text), self._slots)

    def _assess(self) -> Verdict:
        """Prepares the reply to words that sound finished, while their silence is still running."""
        self._prepared = None
        if not words.split(self._transcript.text):
            return Verdict.NOTHING
        turn_frames = (self._position - self._began) / clock.FRAME_SAMPLES + self._pre_roll
        if self._activity.frames_since_clear > turn_frames:
            # Recognisers find words in any sound, so faint ones must make a real question.
            self._prepared = self._prepare()
            answered = self._prepared.response.reply.answers
            return Verdict.DOUBTFUL if answered else Verdict.NOTHING
        tracked = self._track()
        if tracked.holding:
            return Verdict.HOLD
        if tracked.complete < 0.5:
            return Verdict.UNFINISHED
        self._prepared = self._prepare()
        reply = self._prepared.response.reply
        if reply.kind is Kind.REPAIR:
            return Verdict.UNFINISHED
        sure = tracked.complete >= _SURELY_COMPLETE and reply.sureness >= _SURE_OF_REPLY
        return Verdict.FINISHED if sure and reply.kind not in _ASKING else Verdict.DOUBTFUL

    def _prepare(self) -> _Prepared:
        assistant, transcript = self._assistant, self._transcript
        joinable = (self._resumes or self._slots.get("is_open")) and transcript.is_short
        earlier = self._earlier if joinable else None
        best: _Prepared | None = None
        offers: dict[str, str] = {}  # each name offered, and what was heard when it first was
        for recogniser in filter(None, (assistant.recogniser, assistant.second)):
            heard = transcript.heard_by(recogniser) if best else transcript.text
            turn = Turn(heard, resumes=self._resumes)
            for together in (False, True)[: 1 + (earlier is not None)]:
                if together:
                    turn = replace(turn, together=transcript.heard_by(recogniser, earlier))
                response = assistant.actions.respond(turn, self._slots)
                if response.reply.kind is Kind.CONFIRM and not together:
                    first_heard = offers.setdefault(response.slots["offered"], heard)
                    if words.split(first_heard) != words.split(heard):
                        # Two different mishearings that lead to one name confirm each other.
                        return _Prepared(heard, assistant.actions.respond(_YES, response.slots))
                if not best or response.reply.sureness > best.response.reply.sureness:
                    best = _Prepared(heard, response)
                if best.response.reply.sureness >= _SURE_OF_WORDS:
                    return best
        assert best
        return best

    def _give(self, prepared: _Prepared) -> Iterator[Happening]:
        reply = prepared.response.reply
        if prepared.heard and reply.kind is not Kind.SOCIAL:
            whole = self._transcript.is_short and not self._slots.get("is_open")
            self._earlier = self._transcript.sound if whole else None
        self._slots, self._prepared = prepared.response.slots, None
        sound = self._assistant.speaker.render(reply.text)
        start = max(self._position, self._now())
        yield Spoken(clock.seconds(start), prepared.heard, reply, sound)
        expects = bool(self._slots.get("is_open"))
        yield from self._tell(Replying(start, start + len(sound), expects))
