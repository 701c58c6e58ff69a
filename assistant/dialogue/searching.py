"""Looks for a word or a name with the person: offers a guess, asks about it, or stops kindly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from assistant.dialogue import choices, evpi, trace
from assistant.dialogue.grammar import sentence
from assistant.dialogue.moves import Awaited
from assistant.dialogue.phrases import PHRASES, phrase
from assistant.dialogue.prompts import Outcome
from assistant.dialogue.readings import Facet, Readings
from assistant.dialogue.reply import Kind, Reply, Sureness
from assistant.dialogue.skill import Reading
from assistant.dialogue.state import Last, Option, Pending, Reason, Request, Search, State, Topic
from assistant.logistic import Doubles

YES, NO = "yes", "no"
MOST_TURNS, MOST_WITH_NO_CLUE, MOST_WITH_A_WAY_OUT = 10, 5, 3
# These are judgements. An offer that met with another clue, and no yes, is seldom right; a reply
# about a trait is sometimes wrong; and being asked for more finds it this often.
_IF_PASSED_OVER, _IF_CONTRADICTED, _BY_ANOTHER_CLUE = 0.03, 0.1, 0.25
_LEAST_OFFERED, _PLAINLY = 0.04, 0.5
_LEAST_SHOWN, _MOST_SHOWN = 0.01, 3


@dataclass(frozen=True)
class Guess(Reading):
    """Its `label` is how it is offered. Taking it puts its `request` in hand, if it has one."""

    request: str = ""
    value: dict[str, Any] = field(default_factory=dict)
    topic: Topic = field(default_factory=Topic)


class Guesses(Readings):
    """Their weights leave out the chance that it is none of them. Facets get a yes or a no."""

    noun = ""
    invitation = ""  # asks for the first clue, if none came with the request
    way_out: Option | None = None  # a request that does without what cannot be found

    def __bool__(self) -> bool:
        """A search with no guess yet is still a search."""
        return True

    def left(self, request: Request) -> list[Reading]:
        if request.left:
            return super().left(request)
        weights, search = np.array([each.weight for each in self]), request.search
        rest, replies = 1 - weights.sum(), dict(search.replies)
        weights *= [_IF_PASSED_OVER ** (each.key in search.passed) for each in self]
        weights *= [each.key not in request.refused for each in self]
        for facet in self.facets(self):
            if reply := replies.get(facet.key):
                fits = {reply: 1 - _IF_CONTRADICTED, None: 0.5}
                weights *= [fits.get(each, _IF_CONTRADICTED) for each in facet.values]
                rest /= 2
        chances = (weights / (weights.sum() + rest or 1)).tolist()
        found = (replace(each, weight=chance) for each, chance in zip(self, chances, strict=True))
        return sorted((each for each in found if each.weight), key=lambda each: -each.weight)


@dataclass(frozen=True)
class _Move(evpi.Candidate):
    guess: Guess | None = None
    facet: str = ""


def _by_offers(weights: Doubles, turns: int, turn_cost: float) -> float:
    """The worth of offering them one by one, when each turn costs a share of what is left."""
    likeliest = np.sort(weights)[::-1][:turns]
    return float(likeliest @ (1 - turn_cost) ** np.arange(len(likeliest)))


def _offer(guess: Guess, search: Search) -> str:
    key = "sure" if guess.weight >= _PLAINLY else "next" if search.turns else "unsure"
    key = "still" if guess.key in search.passed else key
    return sentence(phrase("search", key, guess=guess.label))


def _moves(
    guesses: Guesses, left: Sequence[Reading], state: State, turns: int, turn_cost: float
) -> Iterator[_Move]:
    """An offer is a question too, and the only one that can end the search."""
    search, weights = state.request.search, np.array([each.weight for each in left])
    if left and left[0].weight >= _LEAST_OFFERED and isinstance(guess := left[0], Guess):
        worth = _by_offers(weights, turns, turn_cost)
        yield _Move(_offer(guess, search), ((1.0, worth),), guess)
        yield from (
            _asking(each, weights, turns - 1, turn_cost)
            for each in guesses.facets(left)
            if each.key not in dict(search.replies)
        )
    if not search.is_invited and turns > 1:
        text = guesses.invitation or phrase("repair", "another_clue", noun=guesses.noun)
        yield _Move(phrase("search", "more") if search.turns else text, ((_BY_ANOTHER_CLUE, 1.0),))


def _asking(facet: Facet, weights: Doubles, turns: int, turn_cost: float) -> _Move:
    is_true = np.array([{YES: 1.0, NO: 0.0, None: 0.5}[each] for each in facet.values])
    if_told = sum(_by_offers(weights * each, turns, turn_cost) for each in (is_true, 1 - is_true))
    if_not = _by_offers(weights, turns, turn_cost)
    replies = ((facet.can_answer, if_told), (1 - facet.can_answer, if_not))
    later = tuple((chance, (1 - turn_cost) * worth) for chance, worth in replies)
    return _Move(facet.question, later, facet=facet.key)


def go_on(guesses: Guesses, state: State, turn_cost: float) -> Outcome:
    search = state.request.search
    most = MOST_WITH_A_WAY_OUT if guesses.way_out else MOST_TURNS
    turns = min(most - search.turns, MOST_WITH_NO_CLUE - search.turns_with_no_clue)
    left = guesses.left(state.request)
    moves = evpi.ranked(_moves(guesses, left, state, turns, turn_cost)) if turns > 0 else []
    for each in moves[:3]:
        trace.note("evpi", f"{each.expected_utility:.2f} {each.text}")
    if not moves or (guesses.way_out and not (moves[0].guess or moves[0].facet)):
        return _stopped(guesses, state)
    move = moves[0]
    shown = (e for e in left if isinstance(e, Guess) and e.weight >= _LEAST_SHOWN)
    others = tuple(Option(e.key, e.label, e.request) for e in shown if e is not move.guess)
    if guess := move.guess:
        sureness = max(guess.weight, Sureness.PLAUSIBLE)
        reply = Reply(Kind.CONFIRM, move.text, [guess.value], sureness=sureness)
        option = Option(guess.key, guess.label, guess.request)
        return _put(state.talking_of([guess.topic]), reply, option, others=others)
    reply = Reply(Kind.CLARIFY if move.facet else Kind.REPAIR, move.text, sureness=Sureness.UNSURE)
    return _put(state, reply, facet=move.facet, others=others)


def _put(
    state: State,
    reply: Reply,
    option: Option | None = None,
    facet: str = "",
    others: tuple[Option, ...] = (),
) -> Outcome:
    is_closed, old = bool(option or facet), state.request.search
    search = replace(
        old,
        facet=facet,
        turns=old.turns + 1,
        turns_with_no_clue=old.turns_with_no_clue + 1,
        is_invited=old.is_invited or not is_closed,
    )
    shown = choices.yes_or_no() * is_closed + [PHRASES["choices"]["unsure"]] * bool(facet)
    reply, options = replace(reply, choices=shown), (option,) if option else ()
    awaited = Awaited.OFFER if is_closed else Awaited.HOLE
    pending = Pending(awaited, Reason.SEARCHING, options, prompts=1, others=others[:_MOST_SHOWN])
    request = replace(state.request, search=search, is_forgotten=False)
    return replace(state, request=request, pending=pending, last=Last(reply)), reply


def _stopped(guesses: Guesses, state: State) -> Outcome:
    way_out, request = guesses.way_out, state.request
    if way_out and way_out.key not in (*request.refused, *request.search.passed):
        reply = Reply(Kind.CONFIRM, phrase("search", "way_out", noun=guesses.noun))
        return _put(state, reply, way_out)
    reply = Reply(
        Kind.UNKNOWN, phrase("search", "not_kept" if way_out else "stop", noun=guesses.noun)
    )
    return replace(state.closed(), request=Request(), last=Last(reply)), reply
