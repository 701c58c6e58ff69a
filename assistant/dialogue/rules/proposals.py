"""Rules for a deed that waits for a yes or a no, and for taking one back."""

from dataclasses import replace

from assistant.dialogue import choices
from assistant.dialogue.moves import Heard
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.rules.outcome import Ruling, say
from assistant.dialogue.state import Consequence, Last, Proposal, Request, State


def carry_out(state: State, consequence: Consequence) -> tuple[State, Reply]:
    reply, deeds = Reply(Kind.SOCIAL, consequence.text), tuple(filter(None, [consequence.deed]))
    return replace(state.closed(), request=Request(), last=Last(reply), deeds=deeds), reply


def go_ahead(state: State, heard: Heard) -> Ruling:
    """Does what was proposed."""
    assert state.pending.proposal
    return carry_out(state, state.pending.proposal.agreed)


def hold_back(state: State, heard: Heard) -> Ruling:
    """Does not do it."""
    assert state.pending.proposal
    return carry_out(state, state.pending.proposal.refused)


def take_back(state: State, heard: Heard) -> Ruling:
    """Offers to undo what has just been done, or else says "All right"."""
    if not (undo := state.last.undo):
        return state, say("acknowledge")
    # "Stop" may only mean "be quiet", and a reminder must not be lost to it.
    undone, kept = Consequence(phrase("undo", "done"), undo), Consequence(phrase("undo", "kept"))
    reply = Reply(Kind.CONFIRM, phrase("undo", "offer"), choices=choices.yes_or_no())
    return replace(state.proposing(Proposal(undone, kept)), last=Last(reply)), reply
