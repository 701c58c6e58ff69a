"""Gives the answer for a reading of a question of fact, or declines."""

from dataclasses import replace

from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Request, Topic
from assistant.knowledge import spelling, vocabulary
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.query import Form, Item
from assistant.skills.facts.answering import Answerer, topics
from assistant.skills.facts.assessment import Assessment
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER
from assistant.skills.facts.ellipsis import proper_names
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.rivals import Rival
from assistant.skills.facts.tags import Tags
from assistant.understanding.linking import is_well_linked
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Reading, Understanding

# The log odds below which words are too poor a name for an exact match to count as knowing it.
_POOR_FIT = -2
# A namesake with less of the weight than this does not put the answer in doubt.
_NEGLIGIBLE = 0.02


def conclude(assessment: Assessment, rival: Rival | None, request: Request) -> Answer:
    read, graph = assessment.understanding, assessment.graph
    best = None if read.missing else rival.reading if rival else next(iter(read.readings), None)
    doubted = (e for e in (best.mentions if best else ()) if e.item.id not in request.left)
    if not (best and all(is_well_linked(each, read.hearing.words) for each in doubted)):
        answer = _decline(read, None, graph)
    elif _is_sure_enough(assessment, rival, best, request):
        graph.expect_answer(best.query)
        subjects = _subject(assessment, rival, request) if rival else {}
        answer = Answerer(read.hearing.words, best, graph, subjects).answer()
    else:
        answer = _decline(read, best, graph)
    if answer.kind is Kind.UNKNOWN and graph.origin is Origin.STARTER:
        text = f"{answer.text} {phrase('unknown', 'starter')}"
        answer = replace(answer, text=text, hint=phrase("hints", "starter"))
    is_chosen = (rival and request.asked) or request.settled
    sureness = 1.0 if is_chosen else assessment.sureness
    return replace(answer, subject=" ".join(read.name), sureness=sureness)


def _is_sure_enough(
    assessment: Assessment, rival: Rival | None, best: Reading, request: Request
) -> bool:
    read, rivals = assessment.understanding, assessment.rivals.all
    is_chosen = rival and (rival.key in request.left or request.refused)
    alike = (e for e in rivals if is_chosen or bool(e.reading.answers) == bool(best.answers))
    confidence = sum(each.weight for each in alike)
    if not rival or rival.item in read.readings[0].query.items:
        confidence = max(confidence, read.confidence)
    # Saying which fact is missing, or one about a name that was agreed to, needs less confidence.
    is_agreed = any(each.is_settled for each in best.mentions) and not read.description
    return confidence >= (LEAST_CONFIDENCE if best.answers and not is_agreed else LEAST_TO_OFFER)


def _subject(assessment: Assessment, meant: Rival, request: Request) -> dict[Item, str]:
    """How to speak of an item that was described, or that shares its name with a rival."""
    read, rivals, best = assessment.understanding, assessment.rivals, meant.reading
    if rivals.of_prize or (read.description and len(read.description.items) > 1):
        return {}
    if read.description:
        namer = Namer(rivals.graph, read.hearing.words)
        what = namer.query(read.description.query, holder=meant.item)
        return {meant.item: phrase("answer", "via", name=namer.name(meant.item), what=what)}
    namesakes = [
        each
        for each in rivals.all
        if rivals.label(each) == rivals.label(meant)
        and (each.key == meant.key or each.reading.answers - best.answers)
    ]
    asks_where = any(link.relation.property in vocabulary.WITHIN for link in best.query.links)
    if len(namesakes) < 2 or asks_where or best.query.form is Form.DESCRIBE:
        return {}
    others = sum(each.weight for each in namesakes) - meant.weight
    was_in_doubt = request.asked or meant != rivals.all[0]
    was_in_doubt = was_in_doubt or (others > _NEGLIGIBLE and not rivals.graph.is_rationed)
    tag = Tags(rivals if was_in_doubt else rivals.briefly(namesakes)).tag(meant, namesakes)
    return {meant.item: tag.full} if tag and tag.item not in best.answers else {}


def _decline(read: Understanding, best: Reading | None, graph: Graph) -> Answer:
    likely = best.mentions if best and read.confidence >= LEAST_TO_OFFER else ()
    named = list(read.description.items[:1] if read.description else (m.item for m in likely))
    mentions = (each for reading in read.readings for each in reading.mentions)
    is_known = any(each.is_exact and each.span.fit > _POOR_FIT for each in mentions)
    if named:
        text, about = (
            phrase("unknown", "about", name=Namer(graph, ()).values(named)),
            topics(named, graph),
        )
    elif read.name and not (read.missing or is_known):
        # "He", after a name that is unknown, means nobody who came before it.
        text = phrase("unknown", "name", name=spelling.written(read.name))
        is_proper = not (
            {"the", "this", "that", *PRONOUNS} & {*read.hearing.words[-len(read.name) - 1 :]}
        )
        about = (Topic(" ".join(read.name)),) * is_proper
    else:
        text, about = (
            phrase("unknown", "answer"),
            topics([each.item for each in proper_names(read)], graph),
        )
    return Answer(sentence(text), Kind.UNKNOWN, topics=about)
