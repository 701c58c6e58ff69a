"""Ends a request with an answer or a failure, and keeps what may be referred back to."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue import choices
from assistant.dialogue.phrases import PHRASES, phrase
from assistant.dialogue.prompts import MOST_PROMPTS, Outcome
from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.skill import Answer, Reading
from assistant.dialogue.state import Last, Request, State


def as_answer(given: str | Answer) -> Answer:
    return Answer(given) if isinstance(given, str) else given


def as_reply(answer: Answer) -> Reply:
    source = answer.citation or answer.source or None
    return Reply(
        Kind.CONFIRM if answer.proposal else answer.kind,
        answer.text,
        answer.values,
        answer.sparql,
        answer.hint,
        answer.sureness,
        choices.yes_or_no() if answer.proposal else [],
        source,
    )


def _varied(answer: Answer, failures: int) -> Answer:
    """Failures in a row are not all met with the same words, nor with a third request to retry."""
    wordings = PHRASES["failures"][answer.kind]
    first, later = wordings[:MOST_PROMPTS], wordings[MOST_PROMPTS:]
    is_early = failures < MOST_PROMPTS
    text = (first[failures] if is_early else later[failures % len(later)]).format(reply=answer.text)
    lets_go = answer.kind is Kind.REPHRASE and not is_early
    return replace(answer, text=text, kind=Kind.SOCIAL if lets_go else answer.kind)


def conclude(state: State, answer: Answer, rivals: Sequence[Reading] = ()) -> Outcome:
    """`rivals` are the reading that was answered for, and then the others that are left."""
    request, failed = state.request, answer.kind.is_failure
    if failed and not answer.is_of_some_help:
        # "I still didn't catch it" must follow a turn that it did not catch.
        was_caught = state.last.reply and state.last.reply.kind is Kind.UNKNOWN
        is_first_miss = answer.kind is Kind.REPHRASE and was_caught and state.last.failures == 1
        answer = _varied(answer, 0 if is_first_miss else state.last.failures)
    elif request.is_forgotten:
        answer = replace(answer, text=phrase("clarify", "guess", answer=answer.text))
    reply = as_reply(answer)
    is_same_choice = request.asked and not state.pending.is_open
    last = Last(
        reply,
        answer="" if failed else answer.text,
        subject=answer.subject,
        given=rivals[0].key if rivals else "",
        rivals=tuple(each.key for each in rivals[1:] if each.has_answer),
        options=state.last.options if is_same_choice else state.pending.options,
        listed=answer.listed,
        more=answer.more,
        source=answer.source,
        failures=(state.last.failures + 1) * (failed and not answer.is_of_some_help),
        undo=answer.undo if answer.deed else request.undoing,
    )
    deeds = (*filter(None, [request.undoing]), answer.deed) if answer.deed else ()
    request = replace(request, later="", is_forgotten=False, is_unmatched=False, undoing=None)
    state = state.proposing(answer.proposal) if answer.proposal else state.closed()
    state = replace(state, request=request, last=last, deeds=(*state.deeds, *deeds))
    return state.talking_of(answer.topics), reply


def announce(state: State, answer: Answer) -> Outcome:
    """Says what nobody asked for, after which there is no request to follow up."""
    return conclude(replace(state, request=Request()), answer)


def merged(first: Reply, second: Reply) -> Reply:
    """The replies to two requests that came in one turn."""
    lead = first if first.kind is Kind.ANSWER and not second.choices else second
    kind = second.kind if second.kind in (Kind.REPAIR, Kind.CLARIFY, Kind.CONFIRM) else lead.kind
    text, answers = f"{first.text} {second.text}", [*first.answers, *second.answers]
    sureness = min(first.sureness, second.sureness)
    return replace(lead, kind=kind, text=text, answers=answers, sureness=sureness)
