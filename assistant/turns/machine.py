"""The turn-taker: one table says what each phase does with each event."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from assistant.clock import FRAME_SAMPLES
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
from assistant.turns.timing import Pauses, Timing, with_pause


class Phase(Enum):
    IDLE = "idle"
    HEARING = "hearing"
    PAUSED = "paused"
    THINKING = "thinking"
    SPEAKING = "speaking"
    AWAITING = "awaiting"


@dataclass(frozen=True)
class State:
    phase: Phase = Phase.IDLE
    last_voice: int = 0
    verdict: Verdict | None = None
    doubt: float = 0.0
    reply: Replying | None = None
    overlap: int = 0  # how long the user has been talking over the reply
    pauses: Pauses = ()
    typing_until: int = 0
    cut_off: tuple[Verdict | None, int] = (None, 0)  # the pause before a turn that may be the rest

    @property
    def reply_end(self) -> int:
        return self.reply.end if self.reply else 0


Step = tuple[State, tuple[Decision, ...]]
IN_TURN = (Phase.HEARING, Phase.PAUSED, Phase.THINKING)
WAITING = (Verdict.UNFINISHED, Verdict.HOLD)


def _begin(state: State, event: Voice, timing: Timing) -> Step:
    onset = event.at - state.overlap - FRAME_SAMPLES
    early = state.reply is not None and timing.rejoin and onset < state.reply.start + timing.rejoin
    # A quick reply to a prompt shows that the prompt helped, not that it came too soon.
    prompted = state.reply and state.reply.expects_answer and onset >= state.reply.end
    cut_off = (state.verdict, onset - state.last_voice) if early and not prompted else (None, 0)
    heard = State(Phase.HEARING, event.at, reply=state.reply, pauses=state.pauses, cut_off=cut_off)
    return heard, (Decision.RESUME if early else Decision.BEGIN,)


def _go_on(state: State, event: Voice, timing: Timing) -> Step:
    pauses = with_pause(state.pauses, state.verdict, event.at - state.last_voice)
    return replace(state, phase=Phase.HEARING, last_voice=event.at, verdict=None, pauses=pauses), ()


def _settle(state: State, event: Silence, timing: Timing) -> Step:
    if event.at - state.last_voice < timing.settle:
        return state, ()
    return replace(state, phase=Phase.PAUSED), (Decision.ASSESS,)


def _judge(state: State, event: Judged, timing: Timing) -> Step:
    if event.verdict is Verdict.NOTHING:
        return _rest(state), (Decision.DISCARD,)
    return replace(state, verdict=event.verdict, doubt=event.doubt), ()


def _go_back(state: State, event: Disowned, timing: Timing) -> Step:
    return replace(state, phase=Phase.PAUSED, last_voice=event.last_voice), (Decision.ASSESS,)


def _wait(state: State, event: Silence, timing: Timing) -> Step:
    needed = state.verdict and timing.needed(state.verdict, state.pauses, state.doubt)
    is_typing = state.verdict in WAITING and event.at < state.typing_until
    if needed is None or event.at - state.last_voice < needed or is_typing:
        return state, ()
    return replace(state, phase=Phase.THINKING), (Decision.RESPOND,)


def _let_type(state: State, event: Typing, timing: Timing) -> Step:
    """Keys can be slow to find, so each one is as good as "hang on"."""
    return replace(state, typing_until=event.at + timing.silence[Verdict.HOLD]), ()


def _speak(state: State, event: Replying, timing: Timing) -> Step:
    # A turn that needed no more time counts too, so that patience can shrink again.
    pause = state.cut_off if event.rejoined else (state.verdict, 0)
    return _say_more(replace(state, pauses=with_pause(state.pauses, *pause)), event, timing)


def _say_more(state: State, event: Replying, timing: Timing) -> Step:
    return replace(state, phase=Phase.SPEAKING, reply=event), ()


def _talked_over(state: State, event: Voice, timing: Timing) -> Step:
    assert state.reply
    if event.at >= state.reply.end:
        return _begin(state, event, timing)
    is_speech = event.worded and state.overlap + FRAME_SAMPLES >= timing.barge_in
    if not (is_speech or event.is_meant) and event.at > state.reply.start:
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
    if event.at < max(state.reply.end + timing.answer_wait, state.typing_until):
        return state, ()
    return State(Phase.THINKING, pauses=state.pauses), (Decision.NUDGE,)


def _announce(state: State, event: Due, timing: Timing) -> Step:
    return State(Phase.THINKING, pauses=state.pauses), ()


def _drop(state: State, event: Dropped, timing: Timing) -> Step:
    return State(pauses=state.pauses), ()


def _rest(state: State) -> State:
    expecting = state.reply is not None and state.reply.expects_answer
    return replace(state, phase=Phase.AWAITING if expecting else Phase.IDLE, overlap=0)


@dataclass(frozen=True)
class Rule:
    act: Callable[[State, Any, Timing], Step]
    leads_to: dict[Phase, str]  # where it may move to, and when; the docs' diagram is made of this


_QUIET = {Phase.IDLE: "", Phase.AWAITING: ", a prompt is open"}
TABLE: dict[tuple[Phase, type], Rule] = {
    (Phase.IDLE, Voice): Rule(_begin, {Phase.HEARING: "voice"}),
    (Phase.IDLE, Replying): Rule(_say_more, {Phase.SPEAKING: "the reply goes on"}),
    (Phase.IDLE, Due): Rule(_announce, {Phase.THINKING: "a reminder falls due"}),
    (Phase.HEARING, Voice): Rule(_go_on, {}),
    (Phase.HEARING, Silence): Rule(_settle, {Phase.PAUSED: "silence settles"}),
    (Phase.HEARING, Judged): Rule(_judge, {to: f"runs on{why}" for to, why in _QUIET.items()}),
    (Phase.HEARING, Disowned): Rule(_go_back, {Phase.PAUSED: "it is another voice"}),
    (Phase.PAUSED, Voice): Rule(_go_on, {Phase.HEARING: "voice"}),
    (Phase.PAUSED, Judged): Rule(_judge, {to: f"no words{why}" for to, why in _QUIET.items()}),
    (Phase.PAUSED, Silence): Rule(_wait, {Phase.THINKING: "the verdict's silence is over"}),
    (Phase.PAUSED, Typing): Rule(_let_type, {}),
    (Phase.THINKING, Voice): Rule(_go_on, {Phase.HEARING: "voice"}),
    (Phase.THINKING, Replying): Rule(_speak, {Phase.SPEAKING: "reply ready"}),
    (Phase.THINKING, Judged): Rule(_judge, {to: f"no turn{why}" for to, why in _QUIET.items()}),
    (Phase.THINKING, Dropped): Rule(_drop, {Phase.IDLE: "nothing to say"}),
    (Phase.SPEAKING, Voice): Rule(_talked_over, {Phase.HEARING: "talked over"}),
    (Phase.SPEAKING, Replying): Rule(_say_more, {}),
    (Phase.SPEAKING, Typing): Rule(_let_type, {}),
    (Phase.SPEAKING, Silence): Rule(
        _finish, {to: f"reply over{why}" for to, why in _QUIET.items()}
    ),
    (Phase.AWAITING, Voice): Rule(_begin, {Phase.HEARING: "voice"}),
    (Phase.AWAITING, Replying): Rule(_say_more, {Phase.SPEAKING: "the reply goes on"}),
    (Phase.AWAITING, Typing): Rule(_let_type, {}),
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
