"""What the skills for the home have in common: their frames, and how they keep things."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import ClassVar

from assistant.dialogue.moves import Move
from assistant.dialogue.reply import Kind
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.skill import RESCUE, Answer, Hole, Reading, Skill
from assistant.dialogue.state import Consequence, Deed, Proposal, Reason, Request
from assistant.household.household import Household
from assistant.household.memory import Draft
from assistant.spoken.frames import Fit, Frames
from assistant.words import Words

SURE, CERTAIN, LEAST_GAIN_TO_INSIST = 0.9, 0.94, 4.0
# The moves that free words may be taken for, when they are the reply to a prompt.
WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.REMARK, Move.CHOOSE)
# How far the frames move the router's log odds. Chosen with benchmarks/everyday.py on dev.
_PER_ANCHOR, _MOST_ANCHORS, _PER_GAIN, _PER_STRANGE_WORD, _BIAS = 1.0, 2, 0.15, 0.3, -2.0
_IF_EXACT, _LEAST_CHANCE = 3.0, 0.002
# Chances from the router. They are judgements, and were not fitted.
_TRUSTED, _UNLIKELY, _RULED_OUT = 0.7, 0.02, 0.001
_RAN_OUT = 0.1

# The log odds that each of some words is to be stored or looked for.
Marker = Callable[[Words], tuple[float, ...]]


def stretches(marks: Sequence[float]) -> tuple[range, ...]:
    """Each run of words that are likelier than not to be stored or looked for."""
    runs = groupby(range(len(marks)), lambda place: marks[place] > 0)
    found = ([*each] for is_marked, each in runs if is_marked)
    return tuple(range(each[0], each[-1] + 1) for each in found)


def told(text: str, value: object = None) -> Answer:
    return Answer(text, values=[{"value": text if value is None else value}])


def not_told(text: str) -> Answer:
    return Answer(text, Kind.UNKNOWN)


def proposing(question: str, done: Answer, if_refused: str) -> list[Reading]:
    """The answer's deed, put off until the question gets a yes."""
    proposal = Proposal(Consequence(done.text, done.deed), Consequence(if_refused))
    return [Reading(Answer(question, proposal=proposal))]


def asking(prompt: str = "") -> list[Reading]:
    """With no prompt, the speaker's last words are echoed."""
    return [Reading(hole=Hole(prompt=prompt, sureness=SURE))]


def is_trusted(request: Request) -> bool:
    """Whether the router is so sure that words which no frame has may be passed over."""
    return request.chance >= _TRUSTED and request.intent != RESCUE and not request.is_elliptical


def claim_by(fit: Fit, request: Request) -> float:
    chance = min(max(request.chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    odds = math.log(chance / (1 - chance)) + _BIAS + _PER_GAIN * fit.gain
    odds += _IF_EXACT * fit.is_exact
    odds += _PER_ANCHOR * min(fit.anchors, _MOST_ANCHORS) - _PER_STRANGE_WORD * len(fit.strange)
    return max(0.5 + 0.5 * math.tanh(odds / 2), request.chance * is_trusted(request))


class Everyday(Skill):
    """A reading's meaning is its answer, since working one out takes no look-up."""

    frames: ClassVar[Frames]
    looks_outside = False
    hears_remarks = False

    def __init__(self, household: Household) -> None:
        self.household = household

    def answer(self, reading: Reading, request: Request) -> Answer:
        assert isinstance(reading.meaning, Answer)
        return reading.meaning

    def is_ruled_out(self, request: Request) -> bool:
        """Whether the router is so sure that it is another's that the frames need not be tried."""
        is_unlike = request.chance < _UNLIKELY and not self.frames.has_an_anchor(request.words)
        return is_unlike or request.chance < _RULED_OUT or not request.words

    def takes_alone(self, request: Request) -> bool:
        return self.claim(request) >= LEAST_CLAIM and bool(self.read(request))

    def completeness(self, request: Request) -> float | None:
        holes = [each.hole for each in self.read(request)[:1] if each.hole]
        return _RAN_OUT if holes and holes[0].reason is Reason.RAN_OUT else None

    def draft(self, request: Request | None = None) -> Draft:
        undoing = request and request.undoing
        return self.household.memory.draft(undoing.details if undoing else "")

    def keeping(self, answer: Answer, draft: Draft) -> Answer:
        """With the draft's changes as its deed."""
        if not draft.changes:
            return answer
        deed, undo = (Deed(self.name, each) for each in (draft.changes, draft.reversal))
        return replace(answer, deed=deed, undo=undo)

    def perform(self, details: str) -> str | None:
        self.household.memory.change(details)
        return None
