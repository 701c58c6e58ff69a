"""Judges a partial transcript in the light of any open question, without a remote look-up."""

from dataclasses import dataclass

from assistant import words
from assistant.dialogue import table
from assistant.dialogue.dialogue import MAX_CHARACTERS, Dialogue
from assistant.dialogue.moves import Awaited, Heard, Move
from assistant.dialogue.reply import Turn
from assistant.dialogue.rules.outcome import Then
from assistant.dialogue.state import Request, State

# How complete a turn can be when it is a story that may lead up to a question, and how far any
# judgement is trusted when the last word is "um".
_LEADING_UP, _AFTER_A_FILLER = 0.4, 0.6
# A call for help is never waited on, but "help me" is given a moment to become "help me spell it".
_IF_URGENT = 0.6
_SHORT_REPLIES = (Move.AGREE, Move.REFUSE, Move.CANCEL, Move.CHOOSE)
_SAYING_LITTLE = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.REMARK, Move.AGREE)
_PARTS = (Move.CONTINUE, Move.DESCRIBE, Move.CHOOSE)
_GOING_ON = words.ARTICLES | {"and", "but", "because", "or"}
_LONGEST_BACKCHANNEL = 2  # a recogniser makes a word or two of any "um"


@dataclass(frozen=True)
class Tracked:
    """`holding` is a request for time; `is_expected`, a yes or no to an open question."""

    complete: float
    holding: bool
    is_backchannel: bool = False  # no reason to stop a reply
    is_expected: bool = False
    is_filler: bool = False  # nothing but "um"
    is_fragment: bool = False  # not a turn by itself, so perhaps the rest of the last one
    is_urgent: bool = False  # to be heard with or without the wake phrase
    is_request: bool = False
    is_question: bool = False  # a request that opens as a question does
    is_remark: bool = False


def track(dialogue: Dialogue, turn: Turn, state: State) -> Tracked:
    if dialogue.heeder.urgent(turn.text[-MAX_CHARACTERS:], state):
        return Tracked(_IF_URGENT, holding=False, is_expected=True, is_urgent=True)
    said, heard = words.split(turn.text), dialogue.hear(turn, state)
    tail = dialogue.reader.read(heard.tail).move if heard.kept and heard.tail else None
    if Move.WAIT in (heard.move, tail):
        return Tracked(0.0, holding=True)
    is_open, is_filler = state.pending.is_open, bool(said) and heard.move is Move.HESITATE
    is_idle = (0 < len(said) <= _LONGEST_BACKCHANNEL or heard.move is Move.AGREE) and not is_open
    is_idle &= not turn.resumes or heard.move in (Move.REMARK, Move.AGREE)
    opens = not words.OPENERS.isdisjoint(words.split(heard.kept)[:1])
    trust = _AFTER_A_FILLER if words.FILLERS.intersection(said[-1:]) else 1.0
    is_a_clue = state.pending.is_searching and bool(heard.kept)
    return Tracked(
        trust * _completeness(dialogue, turn, heard, state),
        holding=False,
        is_backchannel=is_filler or (is_idle and heard.move in _SAYING_LITTLE and not opens),
        is_expected=is_open and heard.move in _SHORT_REPLIES and not is_a_clue,
        is_filler=is_filler,
        is_request=heard.move is Move.ASK,
        is_question=heard.move is Move.ASK and opens,
        is_remark=heard.move is Move.REMARK and _GOING_ON.isdisjoint(said[-1:]),
        is_fragment=heard.move in _PARTS or (heard.move in (Move.ASK, Move.REMARK) and not opens),
    )


def _completeness(dialogue: Dialogue, turn: Turn, heard: Heard, state: State) -> float:
    if heard.move in (Move.HESITATE, Move.REMARK):
        return _LEADING_UP * (heard.move is Move.REMARK)
    is_dangling = not words.LEADING_WORDS.isdisjoint(words.split(heard.kept)[-1:])
    if is_dangling and heard.move is not Move.ASK:
        return 0.0
    if state.pending.is_searching and heard.kept and heard.move is not Move.ASK:
        return dialogue.router.skills[state.request.skill].completeness(Request(heard.kept)) or 0.0
    after, result = table.step(state, heard)
    is_choice = heard.move in _PARTS and state.pending.awaited is Awaited.CHOICE
    if is_choice or result is not Then.ROUTE:
        return 1.0
    for request in dialogue.routes(turn, heard, state, after.request).candidates():
        judged = dialogue.router.skills[request.skill].completeness(request)
        return dialogue.reader.read(request.text).complete if judged is None else judged
    return heard.complete
