"""What is missing from a question of fact, and the words that ask for it."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.prompts import echo
from assistant.dialogue.reply import Sureness
from assistant.dialogue.skill import Hole
from assistant.dialogue.state import Reason, Request
from assistant.knowledge import sparql, spelling
from assistant.skills.facts import first_names, offers
from assistant.skills.facts.assessment import Assessment
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, meant, to_confirm, worth
from assistant.skills.facts.interpreting import Interpreter, wanted_kind
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap

_NOUN = PHRASES["repair"]["noun"]


def hole_in(assessment: Assessment, request: Request, interpreter: Interpreter) -> Hole | None:
    return (
        _in_clue(assessment.understanding, request, interpreter)
        or first_names.hole_in(
            assessment.understanding, request, interpreter.given_names, assessment.graph
        )
        or _missing(assessment, request, interpreter)
        or _about_nobody(assessment.understanding, request)
        or _misheard(assessment, request)
        or _loosely_described(assessment, request)
        or _scope(assessment)
    )


def _in_clue(read: Understanding, request: Request, interpreter: Interpreter) -> Hole | None:
    """A description that has run out, or that fits nothing."""
    clue = words.split(request.clue)
    if not clue or read.description or (read.kind and len(clue) <= len(read.name)):
        return None
    best = next(iter(read.readings), None)
    lengths = (m.span.end - m.span.start for m in (best.mentions if best else ()) if m.is_exact)
    is_name = max(lengths, default=0) >= max(1, len(clue) - (clue[0] in words.FUNCTION_WORDS))
    is_name |= any(each.is_settled for each in (best.mentions if best else ()))
    reads_well = (
        best
        and (best.query.is_chain or best.query.filter)
        and best.answers
        and worth(read) > LEAST_CONFIDENCE
    )
    if is_name or reads_well or (best and not read.missing and _is_all_of_it(request)):
        return None
    if clue[-1] in words.LEADING_WORDS or interpreter.parser.hear(request.clue).gap is Gap.NAME:
        return Hole(
            prompt=phrase("repair", "go_on"),
            noun=_NOUN,
            reason=Reason.IN_CLUE,
            sureness=Sureness.UNSURE,
        )
    return Hole(noun=_NOUN, reason=Reason.UNPLACED)


def _is_all_of_it(request: Request) -> bool:
    return words.FUNCTION_WORDS.difference(("when", "where")).issuperset(
        words.split(request.unclued)
    )


def _missing(assessment: Assessment, request: Request, interpreter: Interpreter) -> Hole | None:
    read, graph = assessment.understanding, assessment.graph
    gap, has_run_out = read.hearing.gap, read.hearing.complete < 0.5
    is_unspoken = read.missing and gap is Gap.UNSPOKEN and assessment.scores.unclear >= 0.5
    if not (has_run_out or is_unspoken):
        return None
    found = Namer(graph, ()).name(read.description.items[0]) if read.description else None
    is_standing_in = bool(read.kind) or " ".join(read.name) in PRONOUNS
    hole = Hole(
        read.missing or "what",
        link="of" if gap is Gap.UNSPOKEN and not is_standing_in else "",
        prompt=_prompt(read, found, request),
        noun="" if read.missing == "when" else _NOUN,
        reason=Reason.RAN_OUT if has_run_out else Reason.AMBIGUOUS,
        around=offers.around(read, read.name) if is_standing_in else None,
        sureness=Sureness.LIKELY if gap is Gap.NAME else Sureness.UNSURE,
        sparql=next((sparql.render(each.query) for each in read.readings), None),
    )
    offered = offers.for_hole(hole, read, request, interpreter, graph)
    return replace(hole, offers=offered, sureness=Sureness.UNSURE) if offered else hole


def _about_nobody(read: Understanding, request: Request) -> Hole | None:
    """With nobody for "she" to mean, "was she born in Leeds" must not list those who were."""
    said, best = request.words, next(iter(read.readings), None)
    place = int(bool(said) and said[0] in words.AUXILIARIES)
    is_subject = {"he", "she"} & {*said[place : place + 1]} and words.AUXILIARIES & {*said[:2]}
    if not (best and is_subject) or request.clue:
        return None
    if not words.QUESTION_WORDS.isdisjoint(said):
        return None  # "he" is only in the story before the question
    if read.description or any(each.from_focus or each.is_settled for each in best.mentions):
        return None
    return Hole(
        "who",
        prompt=_for_a_pronoun("who", request),
        noun=_NOUN,
        reason=Reason.AMBIGUOUS,
        around=(" ".join(said[:place]), " ".join(said[place + 1 :])),
        sureness=Sureness.UNSURE,
    )


def _misheard(assessment: Assessment, request: Request) -> Hole | None:
    read = assessment.understanding
    if read.missing or request.left:
        return None
    mention = to_confirm(read) or (assessment.doubted if meant(read, None) else None)
    if not mention or assessment.left_over:
        return None
    around = offers.around(read, read.hearing.words[mention.span.start : mention.span.end])
    return Hole(
        prompt=phrase("repair", "misheard"),
        noun=_NOUN,
        reason=Reason.MISHEARD,
        around=around,
        offers=(offers.option(mention.item, around, assessment.graph),),
        sureness=worth(read),
    )


def _loosely_described(assessment: Assessment, request: Request) -> Hole | None:
    """The name is offered with how its description was taken, which may not be what was meant."""
    read, graph = assessment.understanding, assessment.graph
    if read.missing or request.left or not (read.description and assessment.doubts_description):
        return None
    item, namer = read.description.items[0], Namer(graph, read.hearing.words)
    if item.id in request.refused:
        return Hole(noun=_NOUN, reason=Reason.UNPLACED)
    around = offers.around(read, words.split(namer.profile(item).label or ""))
    what = namer.query(read.description.query, holder=item)
    label = phrase("repair", "described", name=namer.name(item), what=what)
    offer = replace(offers.option(item, around, graph), label=label)
    return Hole(noun=_NOUN, reason=Reason.MISHEARD, around=around, offers=(offer,))


def _scope(assessment: Assessment) -> Hole | None:
    """ "What is the largest city" has an answer, but it may not be the whole world's."""
    read, unclear = assessment.understanding, assessment.scores.unclear
    if unclear < 0.5 or not any(each.answers and not each.mentions for each in read.readings[:1]):
        return None
    return Hole(
        link="in",
        prompt=phrase("clarify", "scope"),
        reason=Reason.AMBIGUOUS,
        worth_unfilled=assessment.confidence * (1 - unclear),
        sureness=assessment.sureness,
    )


def _for_a_pronoun(word: str, request: Request) -> str:
    """Whoever has just described somebody has already said who they mean."""
    is_unfound = request.follows_a_failure and word == "who"
    return sentence(phrase("repair", "unfound" if is_unfound else "pronoun", word=word))


def _prompt(read: Understanding, label: str | None, request: Request) -> str:
    """`label` is the name that a description was found to stand for."""
    said, gap, name = read.hearing.words, read.hearing.gap, read.name
    word = phrase("repair", "which_year") if read.missing == "when" else read.missing or "what"
    if read.kind:
        return sentence(phrase("repair", "which_one", kind=" ".join(read.kind)))
    if gap is Gap.UNSPOKEN and (pronoun := " ".join(name)) in PRONOUNS:
        return _for_a_pronoun("who" if PRONOUNS[pronoun] else "what", request)
    if kind := wanted_kind(read):
        return sentence(phrase("repair", "which", echo="of", kind=kind))
    if gap is Gap.UNSPOKEN:
        return echo(("of",), word)
    if gap is Gap.OPEN and name and said[-len(name) :] == name and name[0] not in PRONOUNS:
        return sentence(phrase("repair", "go_on_after", name=label or spelling.written(name)))
    if not said or (gap is Gap.OPEN and said[-1] not in words.ARTICLES):
        return phrase("repair", "go_on")
    return echo(said, word, keeps_article=gap is Gap.OPEN)
