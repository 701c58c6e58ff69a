"""Puts a question to the person, and lets go when two have brought nothing."""

from dataclasses import replace

from assistant.dialogue import choices
from assistant.dialogue.grammar import sentence
from assistant.dialogue.moves import Awaited
from assistant.dialogue.phrases import phrase
from assistant.dialogue.readings import Question
from assistant.dialogue.reply import NOTHING, Kind, Reply, Sureness
from assistant.dialogue.rules.outcome import say
from assistant.dialogue.rules.proposals import carry_out
from assistant.dialogue.skill import Hole
from assistant.dialogue.state import Last, Option, Pending, Reason, State
from assistant.words import ARTICLES, AUXILIARIES, QUESTION_WORDS, Words

MOST_PROMPTS = 2
_BARE = AUXILIARIES | QUESTION_WORDS
Outcome = tuple[State, Reply]


def echo(said: Words, word: str, keeps_article: bool = False) -> str:
    """The speaker's last words, and the word that asks for the rest: "Of who?"."""
    # "Painted the" is echoed as "Painted what?", but "what is the" as "The what?".
    if not keeps_article and said[1:] and said[-1] in ARTICLES and said[-2] not in _BARE:
        said = said[:-1]
    # "Was who?" is no help, but "When was who?" is.
    last = " ".join(said[-3:] if said[-1] in AUXILIARIES else said[-1:])
    if last.startswith("who "):
        return phrase("repair", "go_on")
    return sentence(phrase("repair", "echo", echo=last, word=word))


def wording(hole: Hole, said: Words) -> str:
    is_unsaid = hole.link and hole.link not in said[-1:]
    return hole.prompt or echo((hole.link,) if is_unsaid else said, hole.word)


def _asking(state: State, reply: Reply, pending: Pending) -> Outcome:
    request = replace(state.request, is_forgotten=False, is_unmatched=False)
    if pending.reason is Reason.AMBIGUOUS:
        request = replace(request, asked=(*request.asked, reply.text))
    return replace(state, request=request, pending=pending, last=Last(reply)), reply


def _awaiting(options: tuple[Option, ...]) -> tuple[Awaited, Kind]:
    return (Awaited.OFFER, Kind.CONFIRM) if len(options) == 1 else (Awaited.CHOICE, Kind.CLARIFY)


def clarify(state: State, question: Question, sureness: float) -> Outcome:
    awaited, kind = _awaiting(question.options)
    reply = Reply(kind, question.text, sureness=sureness, choices=question.choices)
    return _asking(state, reply, Pending(awaited, Reason.AMBIGUOUS, question.options, prompts=1))


def ask_for(state: State, hole: Hole) -> Outcome:
    request, count = state.request, state.pending.prompts + 1
    pending = Pending(Awaited.HOLE, hole.reason, (), hole.link, hole.noun, hole.around, count)
    if hole.reason is Reason.UNPLACED:
        return _for_another_clue(state, hole, pending)
    offers = tuple(each for each in hole.offers if each.key not in request.refused)
    if offers and count <= MOST_PROMPTS:
        return _offer(state, hole, replace(pending, options=offers))
    is_stuck = request.is_forgotten or (count > MOST_PROMPTS and state.pending.options)
    if is_stuck and hole.noun and (count <= MOST_PROMPTS or state.pending.options):
        return _asking(
            state, say("describe", noun=hole.noun), replace(pending, prompts=MOST_PROMPTS)
        )
    if is_stuck or count > MOST_PROMPTS:
        return state.closed(), say("forgot" if is_stuck else "let_go")
    kind = Kind.CLARIFY if hole.reason is Reason.AMBIGUOUS else Kind.REPAIR
    text = wording(hole, request.words)
    return _asking(state, Reply(kind, text, sparql=hole.sparql, sureness=hole.sureness), pending)


def _offer(state: State, hole: Hole, pending: Pending) -> Outcome:
    awaited, kind = _awaiting(pending.options)
    labels = [each.label for each in pending.options]
    text = choices.spoken(labels)
    if state.request.is_forgotten and kind is Kind.CONFIRM:
        text = sentence(phrase("repair", "remembered", name=labels[0]))
    elif hole.reason is Reason.RAN_OUT and kind is Kind.CONFIRM:
        text = sentence(phrase("repair", "predicted", name=labels[0]))
    reply = Reply(kind, text, sureness=hole.sureness, choices=choices.by_place(labels))
    return _asking(state, reply, replace(pending, awaited=awaited))


def _for_another_clue(state: State, hole: Hole, pending: Pending) -> Outcome:
    """The request stays open without the clue, so that a name or another clue can finish it."""
    state = replace(state, request=state.request.without_clue())
    pending = replace(state.pending if state.pending.is_open else pending, options=())
    pending = replace(pending, awaited=Awaited.HOLE, reason=Reason.UNPLACED)
    is_last = state.pending.reason is Reason.UNPLACED
    kind, key = (Kind.UNKNOWN, "described") if is_last else (Kind.REPAIR, "another_clue")
    reply = Reply(kind, phrase("repair", key, noun=hole.noun), sureness=Sureness.LOST)
    return _asking(state, reply, replace(pending, prompts=MOST_PROMPTS))


def after_silence(state: State) -> Outcome:
    """Asks for the rest once more, then lets go. A clarifying question is never asked twice."""
    pending, asked = state.pending, state.last.reply
    if proposal := pending.proposal:
        return (
            carry_out(state, proposal.agreed) if proposal.goes_ahead else (state.closed(), NOTHING)
        )
    may_ask = pending.prompts < MOST_PROMPTS and pending.reason is not Reason.AMBIGUOUS
    if not (pending.is_open and may_ask and asked):
        return state.closed(), say("let_go")
    again = replace(asked, text=phrase("repair", "again", prompt=asked.text))
    return replace(state, pending=replace(pending, prompts=pending.prompts + 1)), again
