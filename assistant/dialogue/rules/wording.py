"""Rules for the moves that bring words: a new request, more of one, or a change to one."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import Heard, Move
from assistant.dialogue.rules.outcome import Ruling, Then
from assistant.dialogue.splicing import LINKING, joined, without_stalling
from assistant.dialogue.state import Reason, Request, State, Topic


def noting(state: State, heard: Heard) -> State:
    """With whatever a story or a remark named as the latest topic."""
    return state.talking_of([Topic(heard.named)] if heard.named else [])


def correcting(state: State) -> State:
    """With the request set to replace whatever it has already done."""
    undo = state.last.undo or state.request.undoing
    return replace(state, request=replace(state.request, undoing=undo))


def begin(state: State, heard: Heard) -> Ruling:
    """Takes up a new request."""
    state = noting(state, heard).closed()
    return replace(state, request=replace(state.asking(heard.kept), later=heard.later)), Then.ROUTE


def _filled(state: State, heard: Heard) -> str:
    """The request with the words in its hole, and the word that leads up to that if unsaid."""
    before, after = state.pending.around or (heard.before, heard.after)
    is_linked = not LINKING.isdisjoint(words.split(heard.kept)[:1])
    link = "" if is_linked else state.pending.link
    before = without_stalling(before) if state.pending.lacks_words else before
    return joined(before, link, heard.kept, after)


def _grown(state: State, request: Request) -> Ruling:
    """A prompt that brought new words is not counted against the speaker."""
    has_grown = not set(request.words) <= set(state.request.words)
    return replace(state.closed() if has_grown else state, request=request), Then.ROUTE


def extend(state: State, heard: Heard) -> Ruling:
    """Puts the words into the request."""
    request = correcting(state).request
    if not request.text:
        return begin(state, heard)
    if state.pending.reason is Reason.IN_CLUE:
        clue = joined(request.clue, heard.kept)
        text = request.text.replace(request.clue, clue)
        return _grown(state, replace(request.reworded(text), clue=clue))
    longer = request.reworded(_filled(state, heard))
    if request.clue and not longer.clue and not state.pending.around:
        # The "he" of "he wrote Emma" is part of a clue, and no hole.
        longer = request.reworded(joined(request.text, heard.kept))
    return _grown(state, longer)


def describe(state: State, heard: Heard) -> Ruling:
    """Puts the words into the request as a clue."""
    request = correcting(state).request
    if not request.text:
        return begin(state, heard)
    if state.pending.reason is Reason.IN_CLUE:
        request = request.without_clue()
    clued = replace(request.reworded(_filled(state, heard)), clue=heard.kept, unclued=request.text)
    # The question stays pending, to go back to if the clue fits nothing.
    return replace(state, request=clued, pending=replace(state.pending, prompts=0)), Then.ROUTE


def _revised(state: State, heard: Heard) -> str:
    """A name gives way whole, and "the Queen" stands for a name and not for "born"."""
    said, (start, after) = (
        state.request.words,
        map(len, map(words.split, (heard.before, heard.after))),
    )
    end, subject = len(said) - after, words.find(said, words.split(state.last.subject))
    article = "the" * (words.split(heard.lead)[-1:] == ("the",))
    is_definite = article or words.split(heard.kept)[:1] == ("the",)
    is_misfit = is_definite and "the" not in said[max(0, start - 1) : start + 1]
    is_part = subject and subject[0] <= start < end <= subject[1] and (start, end) != subject
    if heard.is_amended or not (subject and (is_part or is_misfit)) or heard.move is Move.FOLLOW:
        return joined(heard.before, heard.kept, heard.after)
    return joined(" ".join(said[: subject[0]]), article, heard.kept, " ".join(said[subject[1] :]))


def revise(state: State, heard: Heard) -> Ruling:
    """Asks again with one part changed."""
    if not state.request.text:
        return begin(state, heard)
    # For a follow-up, the bearer of a name that was settled on stands, unless the name has changed.
    settled = filter(None, [state.last.given] * (heard.move is Move.FOLLOW))
    state = state if heard.move is Move.FOLLOW else correcting(state)
    request = state.request.reworded(_revised(state, heard)).narrowed(settled)
    request = replace(request, asked=(), refused=(), later=heard.later)
    return replace(state.closed(), request=request), Then.ROUTE


def fill_or_revise(state: State, heard: Heard) -> Ruling:
    """Changes a part if the words point to one, and else fills the hole."""
    is_at_end = words.split(heard.before) == state.request.words
    return (extend if is_at_end else revise)(state, heard)
