"""Decides, for any skill's readings, whether to ask for a piece, to clarify, or to answer."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.dialogue import clarifying, prompts, searching, trace
from assistant.dialogue.concluding import as_answer, conclude
from assistant.dialogue.phrases import phrase
from assistant.dialogue.prompts import Outcome
from assistant.dialogue.readings import Question, Readings, as_readings
from assistant.dialogue.reply import Sureness
from assistant.dialogue.rules.choosing import NO_SUCH
from assistant.dialogue.skill import Hole, Reading, Skill
from assistant.dialogue.state import Reason, Request, State

_CAN_FILL, _MOST_TRACED = 0.95, 5


class Step(StrEnum):
    """Each is a Rasa action."""

    REPAIR = "repair"
    CLARIFY = "clarify"
    ANSWER = "answer"


@dataclass(frozen=True)
class Plan:
    step: Step
    why: str
    carry_out: Callable[[], Outcome]
    is_lost: bool = False  # whether another skill had better try


def questions(readings: Readings, request: Request, turn_cost: float) -> list[Question]:
    """Those that might pay for their turn, best first."""
    left = readings.left(request)
    if not left or len(request.asked) >= clarifying.MOST_IN_A_ROW:
        return []
    if hole := left[0].hole:
        gain = ((_CAN_FILL, left[0].weight - hole.worth_unfilled),)
        question = Question(prompts.wording(hole, request.words), gain)
        is_new = hole.reason is Reason.AMBIGUOUS and question.text not in request.asked
        return [question] * is_new
    clarifier = clarifying.Clarifier(readings, left, turn_cost)
    return clarifier.questions(request.asked) if clarifier.may_pay else []


def worth_asking(readings: Readings, request: Request, turn_cost: float) -> Question | None:
    best = next(iter(questions(readings, request, turn_cost)), None)
    gain = best.expected_utility if best else 0.0
    trace.note("evpi", f"a question would gain {gain:.2f}, and a turn costs {turn_cost}")
    if not best or gain <= turn_cost:
        return None
    return readings.reworded(best, readings.left(request), request.asked)


def _is_needed(hole: Hole, request: Request) -> bool:
    """One that only makes a request clearer is left to EVPI, until it cannot be remembered."""
    return hole.reason is not Reason.AMBIGUOUS or (request.is_forgotten and not hole.worth_unfilled)


def decide(skill: Skill, state: State, turn_cost: float) -> Plan:
    request = state.request
    readings = as_readings(skill.read(request))
    left = readings.left(request)
    for each in left[:_MOST_TRACED]:
        trace.note("reading", f"{each.weight:.2f} {each.label or each.meaning}")
    if isinstance(readings, searching.Guesses) and not request.left:
        going_on = functools.partial(searching.go_on, readings, state, turn_cost)
        return Plan(Step.CLARIFY, "something is being sought", going_on)
    if not left:
        return Plan(Step.ANSWER, "every reading was refused", lambda: (state.closed(), NO_SUCH))
    hole = left[0].hole
    if hole and _is_needed(hole, request):
        step = Step.CLARIFY if hole.reason is Reason.MISHEARD else Step.REPAIR
        why = f"a piece is missing: {hole.reason}"
        is_lost = hole.reason in (Reason.UNPLACED, Reason.IN_CLUE)
        return Plan(step, why, lambda: prompts.ask_for(state, hole), is_lost)
    if not request.is_forgotten and (question := worth_asking(readings, request, turn_cost)):
        asking = functools.partial(
            _clarify, state.talking_of(readings.topics), question, hole, readings.sureness
        )
        return Plan(Step.CLARIFY, "a question is worth its turn", asking)
    if request.is_unmatched:
        return Plan(Step.ANSWER, "the choice fits no reading", lambda: _no_such(state, left))
    return Plan(
        Step.ANSWER, "nothing is worth asking", lambda: _answer(skill, state, readings, left)
    )


def _clarify(state: State, question: Question, hole: Hole | None, sureness: float) -> Outcome:
    if hole:
        return prompts.ask_for(state.closed(), hole)
    after, reply = prompts.clarify(state, question, sureness)
    if state.request.is_unmatched:
        text = phrase("clarify", "try_again", question=reply.text)
        reply = replace(reply, text=text, sureness=Sureness.LOST)
    return after, reply


def _no_such(state: State, left: Sequence[Reading]) -> Outcome:
    """The person may yet name one that it does know."""
    last = replace(state.last, reply=NO_SUCH, rivals=tuple(each.key for each in left))
    return replace(state.closed(), request=state.request.narrowed(()), last=last), NO_SUCH


def _answer(skill: Skill, state: State, readings: Readings, left: Sequence[Reading]) -> Outcome:
    answer, request = as_answer(skill.answer(left[0], state.request)), state.request
    others = [each for each in readings if each.key not in (left[0].key, *request.refused)]
    return conclude(state, answer, [left[0], *others])
