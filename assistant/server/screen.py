"""What the page shows of a reply. An open question comes with all that is needed to resume it.

The page gives that back with the answer, so it does not matter if the server has meanwhile been
restarted, has forgotten the conversation, or has stopped waiting.
"""

import re
from dataclasses import replace
from typing import Any

from assistant.dialogue import choices
from assistant.dialogue.moves import Awaited
from assistant.dialogue.reply import Kind, Turn
from assistant.dialogue.state import Option, State
from assistant.rasa.response import Response, Slots
from assistant.server.running import Running
from assistant.server.today import today

ITEM = re.compile(r"Q[1-9][0-9]{0,15}")


def _goes_ahead(state: State) -> bool:
    """Whether a message to the carer is waiting for a no. Nothing may replace or revive that."""
    return bool(state.pending.proposal and state.pending.proposal.goes_ahead)


def _is_announcing(state: State) -> bool:
    return bool(state.pending.proposal and not state.request.text)


def _part(state: State) -> Slots:
    return State(state.request, state.pending, state.talk, state.last).to_slots()


def resumed(slots: Slots, given: State) -> Slots:
    if _goes_ahead(state := State.from_slots(slots)) or _goes_ahead(given):
        return slots
    question = {name: getattr(given, name) for name in ("request", "pending", "last")}
    return replace(state, talk=given.talk or state.talk, **question).to_slots()


def _guess(state: State, option: Option) -> dict[str, Any]:
    """To tap a guess is to say yes to it, as if it had been the one that was offered."""
    pending = replace(state.pending, awaited=Awaited.OFFER, options=(option,), others=())
    resume = _part(replace(state, pending=pending))
    return {"label": option.label, "say": choices.yes_or_no()[0]["say"], "resume": resume}


def _question(state: State) -> dict[str, Any] | None:
    if not (state.pending.is_open and (prompt := state.last.reply)):
        return None
    return {
        "words": state.request.text,
        "has_gap": state.pending.lacks_words,
        "prompt": prompt.text,
        "choices": prompt.choices,
        "guesses": [_guess(state, each) for each in state.pending.others],
        "resume": None if _goes_ahead(state) else _part(state),
    }


def _subject(response: Response) -> dict[str, str] | None:
    """The one thing that was answered or offered, or else what the answer is about."""
    reply, about = response.reply, response.state.talk[:1]
    named = [each for each in reply.answers if "id" in each]
    if reply.kind is Kind.ANSWER and reply.sparql and not named:
        named = [{"id": each.key, "label": each.label} for each in about]
    is_one = len(named) == 1 and ITEM.fullmatch(named[0]["id"]) and named[0].get("label")
    return {"id": named[0]["id"], "label": named[0]["label"]} if is_one else None


def shown(response: Response, running: Running) -> dict[str, Any]:
    """The field `screen`. "Let me see" has none, since it changes nothing that is shown."""
    if (turn := response.turn) == Turn():
        return {"screen": None}
    state, before, day = response.state, State.from_slots(response.before), today(running)
    # A reminder that is due has a card of its own, and is not also put as a question.
    has_card = _is_announcing(state) and bool(day["due"])
    is_acknowledged = _is_announcing(before) and not state.request.text
    is_unchanged = (state.request, state.pending) == (before.request, before.pending)
    is_aside = is_unchanged and (state.pending.is_open or response.reply.kind is Kind.SOCIAL)
    is_unasked = turn.is_idle or (turn.silence and not before.pending.proposal)
    is_joined = before.pending.is_open and state.request.text and not before.pending.proposal
    screen = {
        "asked": "" if is_acknowledged else state.request.text if is_joined else turn.text,
        "question": None if has_card else _question(state),
        "keeps_question": is_unasked or is_acknowledged or is_aside,
        "is_only_card": has_card and turn.is_idle,
        "is_brief": is_acknowledged,
        "picture": _subject(response) if running.pictures.are_on else None,
        "today": day,
    }
    return {"screen": screen}
