"""Gives the answer for a reading of a question of fact, or declines."""

from dataclasses import replace

from assistant.dialogue.reply import Kind, Sureness
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Request, Topic
from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.query import Form, Item, Link, Query, Relation
from assistant.skills.facts.answering import Answerer
from assistant.skills.facts.assessment import Assessment
from assistant.skills.facts.confidence import (
    LEAST_CONFIDENCE,
    LEAST_TO_OFFER,
    LEAST_TO_VERIFY,
    meant,
    support,
)
from assistant.skills.facts.declining import decline, is_far_fetched, which_was_taken
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.skills.facts.rivals import Rival
from assistant.skills.facts.tags import Tags
from assistant.understanding.by_label import by_label
from assistant.understanding.mentions import PRONOUNS, Mention
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.sketch import Role

# A namesake with less of the weight than this does not put the answer in doubt.
_NEGLIGIBLE = 0.02
_COORDINATES, _NUMERIC_VALUE = Relation(vocabulary.COORDINATES), Relation("P1181")
_ROLES = frozenset({Relation("P39"), Relation("P106")})  # an office, and an occupation
_FOR_FIGURES = frozenset(PHRASES["values"]["asking_for_coordinates"])


def conclude(assessment: Assessment, rival: Rival | None, request: Request) -> Answer:
    read, graph = assessment.understanding, assessment.graph
    if best := meant(read, rival, request.left):
        answer = _verified(assessment, rival, best, request)
    else:
        answer = decline(read, None, graph)
    knows_what_it_lacks = best and not best.answers and assessment.confidence >= LEAST_CONFIDENCE
    is_settled = answer.kind is not Kind.UNKNOWN or knows_what_it_lacks or request.left
    lexicon = assessment.verifier.lexicon
    if not (is_settled or request.refused) and (labelled := by_label(read, graph, lexicon)):
        answer = _answer(labelled, read, graph, {})
    if answer.kind is Kind.UNKNOWN and graph.origin is Origin.STARTER:
        text = f"{answer.text} {phrase('unknown', 'starter')}"
        answer = replace(answer, text=text, hint=phrase("hints", "starter"))
    if answer.kind is Kind.UNKNOWN and "who" in request.words:
        # A "he" that follows is whoever could not be named, and nobody who came before.
        answer = replace(answer, topics=(*answer.topics, Topic()))
    is_chosen = (rival and request.asked) or request.settled
    is_understood = answer.kind is not Kind.UNKNOWN or knows_what_it_lacks
    sureness = 1.0 if is_chosen and is_understood else min(answer.sureness, assessment.sureness)
    return replace(answer, subject=" ".join(read.name), sureness=sureness)


def _verified(
    assessment: Assessment, rival: Rival | None, best: Reading, request: Request
) -> Answer:
    """Saying which fact is missing takes only the ranker's word, but an answer the verifier's."""
    read, graph = assessment.understanding, assessment.graph
    is_chosen = bool(rival and (rival.key in request.left or request.refused))
    confidence = support(read, assessment.rivals.all, rival, is_chosen)
    if confidence < (LEAST_TO_VERIFY if best.answers else LEAST_TO_OFFER):
        return decline(read, best, graph)
    if _tells_who_a_topic_is(best, read, request):
        return decline(replace(read, readings=()), None, graph)
    graph.expect_answer(best.query)
    # A name that the person chose or agreed to is right, however the ranker liked it.
    is_settled = any(e.is_settled and not _is_tacked_on(e, read, request) for e in best.mentions)
    is_agreed = is_chosen or (is_settled and not read.description)
    is_agreed = is_agreed or (request.is_joined and _has_a_false_start(best, read))
    is_claim = best.answers or best.query.form is Form.CHECK
    if not is_claim and is_far_fetched(read):
        return decline(read, best, graph)
    verdict = assessment.verdict(best, confidence, is_agreed) if is_claim else None
    if verdict and not verdict.is_sure:
        # A word that is left over may have been misheard.
        return replace(decline(read, best, graph, verdict.left_over), sureness=Sureness.PLAUSIBLE)
    subjects = _subject(assessment, rival, request) if rival else {}
    answer = _answer(best, read, graph, subjects)
    if verdict or not best.mentions:
        return answer
    if answer.kind is Kind.ANSWER:  # that there is none
        return answer if confidence >= LEAST_CONFIDENCE else decline(read, best, graph)
    taken = "" if subjects else which_was_taken(read, best.mentions[0].item, graph)
    return replace(answer, text=answer.text + taken)


def _is_tacked_on(mention: Mention, read: Understanding, request: Request) -> bool:
    """Whether a topic's name was only tried at the end of a question that had none."""
    said = read.hearing.words
    is_last = mention.span.end == len(said) and said[: mention.span.start][-1:] == ("of",)
    return is_last and "of" not in request.words


def _tells_who_a_topic_is(best: Reading, read: Understanding, request: Request) -> bool:
    """With no "he" or "she", "who is the president" asks for a person, and not about the last."""
    is_unnamed = any(e.from_focus or _is_tacked_on(e, read, request) for e in best.mentions)
    is_of_a_role = best.query.form is Form.DESCRIBE or _ROLES & {*best.query.relations}
    is_who = request.words[:1] in (("who",), ("whos",))
    return bool(is_unnamed and is_of_a_role and is_who and not PRONOUNS.keys() & {*request.words})


def _has_a_false_start(best: Reading, read: Understanding) -> bool:
    """A recogniser may make a name of the sound at a cut, just before the name that then came."""
    naming = read.hearing.beliefs.role(Role.NAME)
    return any(each.span.start and naming[each.span.start - 1] > 0.5 for each in best.mentions)


def _answer(best: Reading, read: Understanding, graph: Graph, subjects: dict[Item, str]) -> Answer:
    if _is_a_measure(best, read, graph):
        valued = Query((Link(_NUMERIC_VALUE, best.query.items[0]),))
        return Answerer(read.spoken, replace(best, query=valued), graph, {}).answer()
    return Answerer(read.spoken, _placed(best, read, graph), graph, subjects).answer()


def _is_a_measure(best: Reading, read: Understanding, graph: Graph) -> bool:
    """Whoever asks what the speed of light is wants the number, and not a definition."""
    if best.query.form is not Form.DESCRIBE or "the" not in read.hearing.words:
        return False
    measure, of, _ = Namer(graph, ()).name(best.query.items[0]).partition(" of ")
    return bool(of) and measure.islower() and graph.is_a_measure(measure)


def _placed(best: Reading, read: Understanding, graph: Graph) -> Reading:
    """Whoever asks where something is wants to hear of a place, unless they ask for figures."""
    step = best.query.step
    if not (step and step[1] == _COORDINATES and _FOR_FIGURES.isdisjoint(read.hearing.words)):
        return best
    within = [(step[0], Relation(each)) for each in vocabulary.PLACING]
    queries = [Query((Link(p, item),)) for item, p in within if graph.edges([(item, p)])]
    found = zip(queries, graph.sample(queries), strict=True)
    return next((replace(best, query=q, answers=a) for q, a in found if a - {step[0]}), best)


def _subject(assessment: Assessment, rival: Rival, request: Request) -> dict[Item, str]:
    """How to speak of an item that was described, or that shares its name with a rival."""
    read, rivals, best = assessment.understanding, assessment.rivals, rival.reading
    if rivals.of_prize or (read.description and len(read.description.items) > 1):
        return {}
    if read.description:
        namer = Namer(rivals.graph, read.hearing.words)
        what = namer.query(read.description.query, holder=rival.item)
        return {rival.item: phrase("answer", "via", name=namer.name(rival.item), what=what)}
    namesakes = [
        each
        for each in rivals.all
        if rivals.label(each) == rivals.label(rival)
        and (each.key == rival.key or each.reading.answers - best.answers)
    ]
    asks_where = any(link.relation.property in vocabulary.WITHIN for link in best.query.links)
    if len(namesakes) < 2 or asks_where or best.query.form is Form.DESCRIBE:
        return {}
    others = sum(each.weight for each in namesakes) - rival.weight
    was_in_doubt = request.asked or rival != rivals.all[0]
    was_in_doubt = was_in_doubt or (others > _NEGLIGIBLE and not rivals.graph.is_rationed)
    tag = Tags(rivals if was_in_doubt else rivals.briefly(namesakes)).tag(rival, namesakes)
    return {rival.item: tag.full} if tag and tag.item not in best.answers else {}
