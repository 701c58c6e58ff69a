"""What each move does to each kind of pending question. docs/dialogue.md is drawn from this."""

from dataclasses import replace

from assistant.dialogue.moves import Awaited, Heard, Move
from assistant.dialogue.reply import Reply
from assistant.dialogue.rules.choosing import (
    accept,
    choose,
    choose_again,
    choose_or_extend,
    choose_or_revise,
    decline,
    forget,
    take_any,
    try_next,
)
from assistant.dialogue.rules.managing import (
    acknowledge,
    cite,
    drop,
    listen,
    note,
    reassure,
    recall,
    repeat,
    retry,
    slow_down,
    speed_up,
    stand_by,
    tell_more,
    wait,
)
from assistant.dialogue.rules.outcome import Rule, Ruling
from assistant.dialogue.rules.proposals import go_ahead, hold_back, take_back
from assistant.dialogue.rules.seeking import add_clue, affirm, rule_out, take_theirs
from assistant.dialogue.rules.wording import begin, describe, extend, fill_or_revise, revise
from assistant.dialogue.state import State

PENDING = (*Awaited, "proposal", "search")


def pass_over(state: State, heard: Heard) -> Ruling:
    """Goes ahead if only a no would stop it, and else takes the move as if nothing were pending."""
    assert state.pending.proposal
    if state.pending.proposal.goes_ahead:
        return go_ahead(state, heard)
    return step(state.closed(), heard)


# fmt: off
TABLE: dict[Move, tuple[Rule, Rule, Rule, Rule, Rule, Rule]] = {
    # Pending:     nothing           a hole          an offer          a choice          a proposal a search
    Move.ASK:     (begin,            begin,          begin,            begin,            pass_over, begin),
    Move.CONTINUE:(extend,           extend,         choose_or_extend, choose_or_extend, pass_over, add_clue),
    Move.DESCRIBE:(describe,         describe,       describe,         choose,           pass_over, add_clue),
    Move.FOLLOW:  (revise,           fill_or_revise, choose_or_revise, choose_or_revise, pass_over, add_clue),
    Move.CORRECT: (choose_or_revise, fill_or_revise, choose_or_revise, choose_or_revise, pass_over, take_theirs),
    Move.CHOOSE:  (choose_again,     extend,         choose,           choose,           pass_over, add_clue),
    Move.AGREE:   (acknowledge,      listen,         accept,           take_any,         go_ahead,  affirm),
    Move.REFUSE:  (try_next,         forget,         decline,          decline,          hold_back, rule_out),
    Move.DISPUTE: (stand_by,         listen,         decline,          decline,          hold_back, rule_out),
    Move.FORGET:  (reassure,         forget,         forget,           forget,           pass_over, add_clue),
    Move.WAIT:    (wait,             wait,           wait,             wait,             wait,      wait),
    Move.HESITATE:(listen,           listen,         listen,           listen,           listen,    listen),
    Move.CANCEL:  (take_back,        drop,           drop,             drop,             hold_back, drop),
    Move.REPEAT:  (repeat,           repeat,         repeat,           repeat,           repeat,    repeat),
    Move.RETRY:   (retry,            repeat,         repeat,           repeat,           repeat,    rule_out),
    Move.RECALL:  (recall,           recall,         recall,           recall,           repeat,    recall),
    Move.MORE:    (tell_more,        repeat,         repeat,           repeat,           repeat,    rule_out),
    Move.SOURCE:  (cite,             repeat,         repeat,           repeat,           repeat,    repeat),
    Move.SLOWER:  (slow_down,        slow_down,      slow_down,        slow_down,        slow_down, slow_down),
    Move.FASTER:  (speed_up,         speed_up,       speed_up,         speed_up,         speed_up,  speed_up),
    Move.REMARK:  (note,             note,           note,             note,             pass_over, note),
}
# fmt: on


def rule_for(state: State, move: Move) -> Rule:
    pending = state.pending
    column = (
        "proposal" if pending.proposal else "search" if pending.is_searching else pending.awaited
    )
    return TABLE[move][PENDING.index(column)]


def step(state: State, heard: Heard) -> Ruling:
    """A reply that a rule gives is no surer than the reading of the move."""
    after, result = rule_for(state, heard.move)(state, heard)
    if isinstance(result, Reply):
        result = replace(result, sureness=min(result.sureness, heard.chance))
    return after, result


def as_markdown() -> str:
    """The table, and what each of its rules does."""
    rows = [["Move", *PENDING], ["---"] * (1 + len(PENDING))]
    rows += [[move, *(f"`{rule.__name__}`" for rule in rules)] for move, rules in TABLE.items()]
    rows += [[], ["Rule", "What it does"], ["---", "---"]]
    used = dict.fromkeys(rule for rules in TABLE.values() for rule in rules)
    rows += [[f"`{rule.__name__}`", str(rule.__doc__)] for rule in used]
    return "\n".join(f"| {' | '.join(row)} |" if row else "" for row in rows)
