"""The turn-taker: one table says what each phase does with each event."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from assistant.clock import FRAME_SAMPLES, samples
from assistant.settings import Settings
from assistant.turns.events import Decision, Event, Judged, Replying, Silence, Verdict, Voice


class Phase(Enum):
    IDLE = "idle"
    HEARING = "hearing"
    PAUSED = "paused"
    THINKING = "thinking"
    SPEAKING = "speaking"
    AWAITING = "awaiting"


@dataclass(frozen=True)
class Timing:
    """Durations in samples. `silence` is how long a pause must last, for each verdict."""

    silence: dict[Verdict, int]
    settle: int
    answer_wait: int
    rejoin: int
    barge_in: int

    @classmethod
    def of(cls, settings: Settings) -> "Timing":
        silence_s = {
            Verdict.FINISHED: settings.finished_silence_s,
            Verdict.DOUBTFUL: settings.doubtful_silence_s,
            Verdict.UNFINISHED: settings.patience_s,
            Verdict.HOLD: settings.hold_s,
        }
        settle_s, rejoin_s = settings.settle_s, settings.rejoin_s
        if settings.turn_mode == "fixed":
            silence_s = dict.fromkeys(silence_s, settings.fixed_silence_s)
            settle_s, rejoin_s = settings.fixed_silence_s, 0.0
        return cls(
            silence={verdict: samples(each) for verdict, each in silence_s.items()},
            settle=samples(settle_s),
            answer_wait=samples(settings.answer_wait_s),
            rejoin=samples(rejoin_s),
            barge_in=samples(settings.barge_in_s),
        )


@dataclass(frozen=True)
class State:
    phase: Phase = Phase.IDLE
    last_voice: int = 0
    verdict: Verdict | None = None
    reply: Replying | None = None
    overlap: int = 0  # how long the user has been talking over the reply


Step = tuple[State, tuple[Decision, ...]]


def _begin(state: State, event: Voice, timing: Timing) -> Step:
    onset = event.at - state.overlap - FRAME_SAMPLES
    early = state.reply is not None and timing.rejoin and onset < state.reply.start + timing.rejoin
    heard = State(Phase.HEARING, event.at, reply=state.reply)
    return heard, (Decision.RESUME if early else Decision.BEGIN,)


def _go_on(state: State, event: Voice, timing: Timing) -> Step:
    return State(Phase.HEARING, event.at, reply=state.reply), ()


def _settle(state: State, event: Silence, timing: Timing) -> Step:
    if event.at - state.last_voice < timing.settle:
        return state, ()
    return replace(state, phase=Phase.PAUSED), (Decision.ASSESS,)


def _judge(state: State, event: Judged, timing: Timing) -> Step:
    if event.verdict is Verdict.NOTHING:
        return _rest(state), (Decision.DISCARD,)
    return replace(state, verdict=event.verdict), ()


def _wait(state: State, event: Silence, timing: Timing) -> Step:
    if state.verdict is None or event.at - state.last_voice < timing.silence[state.verdict]:
        return state, ()
    return State(Phase.THINKING), (Decision.RESPOND,)


def _speak(state: State, event: Replying, timing: Timing) -> Step:
    return State(Phase.SPEAKING, reply=event), ()


def _talked_over(state: State, event: Voice, timing: Timing) -> Step:
    assert state.reply
    if event.at >= state.reply.end:
        return _begin(state, event, timing)
    if state.overlap + FRAME_SAMPLES < timing.barge_in and event.at > state.reply.start:
        return replace(state, overlap=state.overlap + FRAME_SAMPLES), ()
    heard, decisions = _begin(state, event, timing)
    return heard, (Decision.YIELD, *decisions)


def _finish(state: State, event: Silence, timing: Timing) -> Step:
    assert state.reply
    if event.at < state.reply.end:
        return replace(state, overlap=max(0, state.overlap - FRAME_SAMPLES)), ()
    return _rest(state), ()


def _nudge(state: State, event: Silence, timing: Timing) -> Step:
    assert state.reply
    if event.at < state.reply.end + timing.answer_wait:
        return state, ()
    return State(Phase.THINKING), (Decision.NUDGE,)


def _rest(state: State) -> State:
    expecting = state.reply is not None and state.reply.expects_answer
    return State(Phase.AWAITING if expecting else Phase.IDLE, reply=state.reply)


@dataclass(frozen=True)
class Rule:
    act: Callable[[State, Any, Timing], Step]
    leads_to: dict[Phase, str]  # where it may move to, and when; the docs' diagram is made of this


_QUIET = {Phase.IDLE: "", Phase.AWAITING: ", a prompt is open"}
TABLE: dict[tuple[Phase, type], Rule] = {
    (Phase.IDLE, Voice): Rule(_begin, {Phase.HEARING: "voice"}),
    (Phase.HEARING, Voice): Rule(_go_on, {}),
    (Phase.HEARING, Silence): Rule(_settle, {Phase.PAUSED: "silence settles"}),
    (Phase.PAUSED, Voice): Rule(_go_on, {Phase.HEARING: "voice"}),
    (Phase.PAUSED, Judged): Rule(_judge, {to: f"no words{why}" for to, why in _QUIET.items()}),
    (Phase.PAUSED, Silence): Rule(_wait, {Phase.THINKING: "the verdict's silence is over"}),
    (Phase.THINKING, Replying): Rule(_speak, {Phase.SPEAKING: "reply ready"}),
    (Phase.SPEAKING, Voice): Rule(_talked_over, {Phase.HEARING: "talked over"}),
    (Phase.SPEAKING, Silence): Rule(
        _finish, {to: f"reply over{why}" for to, why in _QUIET.items()}
    ),
    (Phase.AWAITING, Voice): Rule(_begin, {Phase.HEARING: "voice"}),
    (Phase.AWAITING, Silence): Rule(_nudge, {Phase.THINKING: "no answer"}),
}


def step(state: State, event: Event, timing: Timing) -> Step:
    """An event with no rule changes nothing."""
    rule = TABLE.get((state.phase, type(event)))
    return rule.act(state, event, timing) if rule else (state, ())


def diagram() -> str:
    """The table as a Mermaid state diagram."""
    arrows = (
        f"    {phase.value} --> {to.value}: {when}"
        for (phase, _), rule in TABLE.items()
        for to, when in rule.leads_to.items()
    )
    return "\n".join(["stateDiagram-v2", *arrows])
