"""Rules for the replies to a guess at a word or a name, and to a question about it."""

from dataclasses import replace

from assistant.dialogue.moves import Heard
from assistant.dialogue.rules.choosing import accept
from assistant.dialogue.rules.outcome import Ruling, Then, say
from assistant.dialogue.searching import NO, YES
from assistant.dialogue.state import State

_MOST_CLUES = 8


def _told(state: State, heard: Heard, reply: str) -> Ruling:
    request, offered = state.request, tuple(each.key for each in state.pending.options)
    search = replace(request.search, found="")
    if search.facet:
        search = replace(search, replies=(*search.replies, (search.facet, reply)), facet="")
    if heard.kept and heard.kept not in search.clues:
        clues = (*search.clues, heard.kept)[-_MOST_CLUES:]
        search = replace(search, clues=clues, turns_with_no_clue=0, is_invited=False)
    if reply == NO:
        request = replace(request, refused=(*request.refused, *offered))
    elif not heard.is_early:
        search = replace(search, passed=(*search.passed, *offered))
    return replace(state, request=replace(request, search=search)), Then.READ


def affirm(state: State, heard: Heard) -> Ruling:
    """Takes the guess, or notes that what was asked about is true."""
    if state.pending.options:
        after, then = accept(state, heard)
        # The yes may yet be taken back, and what was refused before it stays so.
        return replace(after, request=replace(after.request, refused=state.request.refused)), then
    is_telling = state.request.search.facet or heard.kept
    return _told(state, heard, YES) if is_telling else (state, say("listening"))


def rule_out(state: State, heard: Heard) -> Ruling:
    """Drops the guess, or notes that what was asked about is false. Adds any clue."""
    return _told(state, heard, NO)


def add_clue(state: State, heard: Heard) -> Ruling:
    """Adds any clue, and makes the guess less likely."""
    return _told(state, heard, "")


def take_theirs(state: State, heard: Heard) -> Ruling:
    """Takes the word, if it has come to them. Or else drops the guess, and adds any clue."""
    if not heard.stored:
        return rule_out(state, heard)
    request = replace(state.request, search=replace(state.request.search, found=heard.stored))
    return replace(state, request=request), Then.READ
