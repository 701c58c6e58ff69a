"""Rules for the moves that pick among offers and rivals, or refuse them."""

from collections.abc import Iterable
from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import Heard, Place
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply, Sureness
from assistant.dialogue.rules.outcome import Ruling, Then, say
from assistant.dialogue.rules.proposals import take_back
from assistant.dialogue.rules.wording import correcting, extend, revise
from assistant.dialogue.state import Option, State

_POSITIONS = {
    Place.FIRST: slice(0, 1),
    Place.SECOND: slice(1, 2),
    Place.THIRD: slice(2, 3),
    Place.LAST: slice(-1, None),
}
_NOWHERE = slice(0)
NO_SUCH = Reply(Kind.UNKNOWN, phrase("clarify", "no_such"), sureness=Sureness.LOST)


def _narrowed(state: State, keys: Iterable[str], chosen: str = "") -> Ruling:
    request = replace(correcting(state).request.narrowed(keys, chosen), refused=())
    return replace(state, request=request), Then.READ


def _taken(state: State, option: Option) -> Ruling:
    if not option.request:
        return _narrowed(state, [option.key])
    request = state.request.reworded(option.request)
    request = replace(request, settled=(option.key, *request.settled), clue="")
    return replace(state.closed(), request=request), Then.ROUTE


def _refusing(state: State, keys: Iterable[str]) -> State:
    request = state.request.narrowed(state.request.left if state.pending.is_open else ())
    return replace(state, request=replace(request, refused=(*request.refused, *keys)))


def accept(state: State, heard: Heard) -> Ruling:
    """Takes the offer."""
    return _taken(state, state.pending.options[0])


def decline(state: State, heard: Heard) -> Ruling:
    """Rules out what was offered."""
    if not state.pending.options:
        return forget(state, heard)
    return _refusing(state, (each.key for each in state.pending.options)), Then.READ


def forget(state: State, heard: Heard) -> Ruling:
    """Helps to find what is missing, or takes the likeliest."""
    state = _refusing(state, (each.key for each in state.pending.options if each.request))
    return replace(state, request=replace(state.request, is_forgotten=True)), Then.READ


def take_any(state: State, heard: Heard) -> Ruling:
    """Takes the likeliest."""
    offers = [each for each in state.pending.options if each.request]
    return _taken(state, offers[0]) if offers else forget(state, heard)


def choose(state: State, heard: Heard) -> Ruling:
    """Takes what the words point to."""
    options = state.pending.options
    if heard.place is Place.ANY:
        return take_any(state, heard)
    if heard.place is Place.OTHER:
        others = options[1:]
        return _taken(state, others[0]) if len(others) == 1 else decline(state, heard)
    by_place = options[_POSITIONS.get(heard.place, _NOWHERE)]
    if chosen := by_place or [
        each for each in options if each.request and (each.key,) == heard.pointed
    ]:
        return _taken(state, chosen[0])
    if heard.pointed:
        return _narrowed(state, heard.pointed, heard.kept)
    if heard.place is Place.WORDS and state.pending.around:
        return extend(state, heard)
    return replace(state, request=replace(state.request, is_unmatched=True)), Then.READ


def choose_or_extend(state: State, heard: Heard) -> Ruling:
    """Takes what the words point to, or else puts them into the request."""
    return (choose if heard.pointed else extend)(state, replace(heard, place=Place.WORDS))


def choose_or_revise(state: State, heard: Heard) -> Ruling:
    """Takes another rival if the words point to one, or else asks again with them."""
    given = state.last.given
    is_same = heard.pointed == (given,) and bool(state.request.asked)
    if heard.pointed and (is_same or given not in heard.pointed):
        return choose(state, replace(heard, place=Place.WORDS))
    return revise(state, heard)


def try_next(state: State, heard: Heard) -> Ruling:
    """Answers for the next rival, if there is one, or offers to undo a deed."""
    if not state.last.rivals:
        return take_back(state, heard)
    return _refusing(correcting(state), [state.last.given]), Then.READ


def choose_again(state: State, heard: Heard) -> Ruling:
    """Takes another rival, or tells of one of the things just listed."""
    last, position = state.last, _POSITIONS.get(heard.place, _NOWHERE)
    if last.options[position]:
        return _taken(state, last.options[position][0])
    if last.listed[position]:
        unlisted = {each.key for each in last.listed}
        state = replace(state, talk=tuple(e for e in state.talk if e.key not in unlisted))
        return state.talking_of(last.listed[position]), Then.ELABORATE
    if heard.place is not Place.WORDS:
        return try_next(state, heard) if heard.place is Place.OTHER else (state, say("acknowledge"))
    if heard.pointed:
        return _narrowed(state, heard.pointed, heard.kept)
    # "The Pope" is somebody else, but "the Ohio one" is a bearer of the name that is not known.
    is_another = words.split(heard.lead)[-1:] == ("the",) and not (
        heard.tail or state.request.asked
    )
    return revise(state, heard) if is_another and last.subject else (state, NO_SUCH)
