"""Ends a question: gives the likeliest answer, or declines, and notes what may be referred to."""

from dataclasses import replace

from assistant.dialogue import social
from assistant.dialogue.answering import Answer, Answerer
from assistant.dialogue.assessment import Assessment
from assistant.dialogue.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER
from assistant.dialogue.naming import Namer
from assistant.dialogue.phrases import phrase, sentence
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply
from assistant.dialogue.tags import Tags
from assistant.knowledge import spelling, vocabulary
from assistant.knowledge.graph import Graph, Origin
from assistant.knowledge.query import Form, Item, Query
from assistant.understanding.linking import is_well_linked
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.sketch import Act

_FOCUS_SIZE, _MOST_TOPICS = 4, 12


def conclude(assessment: Assessment, memory: Memory, graph: Graph) -> Outcome:
    understanding, rival = assessment.understanding, next(iter(assessment.left), None)
    best = rival.reading if rival else next(iter(understanding.readings), None)
    spoken = understanding.hearing.words
    if understanding.missing:
        best = None
    linked = best is not None and all(is_well_linked(each, spoken) for each in best.mentions)
    # Saying which fact is missing needs less confidence than stating one.
    needed = LEAST_CONFIDENCE if best and best.answers else LEAST_TO_OFFER
    alike = (
        each
        for each in assessment.left
        if bool(each.reading.answers) == bool(best and best.answers)
    )
    confidence = sum(each.weight for each in alike)
    if not rival or rival.item in understanding.readings[0].query.items:
        confidence = max(confidence, understanding.confidence)
    if best and (memory.offered or (linked and confidence >= needed)):
        graph.expect_answer(best.query)
        answer = Answerer(spoken, best, graph, _subject(assessment, best, graph)).answer()
    else:
        answer = _decline(understanding, best if linked else None, graph)
    answer = replace(answer, reply=social.owning_up(answer.reply, memory))
    sureness = 1.0 if memory.offered or memory.left else assessment.sureness
    memory = replace(memory, given=rival.key if rival else None)
    return _remembered(answer, memory, graph, sureness)


def _subject(assessment: Assessment, best: Reading, graph: Graph) -> dict[Item, str]:
    """How to speak of an item that was described, or that shares its name with a rival."""
    understanding, rivals = assessment.understanding, assessment.rivals
    if not assessment.left or rivals.of_prize:
        return {}
    meant = assessment.left[0]
    if description := understanding.description:
        if len(description.items) > 1:
            return {}
        namer = Namer(graph, understanding.hearing.words)
        what = namer.query(description.query, holder=meant.item)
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
    was_in_doubt = len(assessment.left) < len(rivals.all) or assessment.asked or assessment.gain
    tag = Tags(rivals if was_in_doubt else rivals.briefly(namesakes)).tag(meant, namesakes)
    return {meant.item: tag.full} if tag and tag.item not in best.answers else {}


def _decline(understanding: Understanding, best: Reading | None, graph: Graph) -> Answer:
    likely = best.mentions if best and understanding.confidence >= LEAST_TO_OFFER else ()
    named = [mention.item for mention in likely]
    if understanding.description:
        named = [understanding.description.items[0]]
    if named:
        text = phrase("unknown", "about", name=Namer(graph, ()).values(named))
    elif (understanding.name and not understanding.missing) and not any(
        mention.is_exact and mention.span.fit > -2
        for each in understanding.readings
        for mention in each.mentions
    ):
        text = phrase("unknown", "name", name=spelling.written(understanding.name))
    else:
        text = phrase("unknown", "answer")
    return Answer(Reply(Kind.UNKNOWN, sentence(text)), named)


def tell_more(memory: Memory, graph: Graph) -> Outcome:
    """Describes the last thing spoken of."""
    reading = Reading(Query(among=(Item(memory.focus[0]),), form=Form.DESCRIBE), 1.0)
    answer = Answerer((), reading, graph, {}).answer()
    said_already = (memory.last_reply or {}).get("text") == answer.reply.text
    if answer.reply.kind is not Kind.ANSWER or said_already:
        return social.to_act(Act.MORE, replace(memory, unsaid=[]))
    return _remembered(answer, memory, graph, 1.0)


def _remembered(answer: Answer, memory: Memory, graph: Graph, sureness: float) -> Outcome:
    reply = replace(answer.reply, sureness=sureness)
    if reply.kind is Kind.UNKNOWN and graph.origin is Origin.STARTER:
        text = f"{reply.text} {phrase('unknown', 'starter')}"
        reply = replace(reply, text=text, hint=phrase("hints", "starter"))
    topics = list(dict.fromkeys([*(item.id for item in answer.focus), *memory.topics]))
    return reply, replace(
        memory.closed(),
        focus=topics[:_FOCUS_SIZE],
        topics=topics[:_MOST_TOPICS],
        word=next((each.label for each in graph.labels(answer.focus[:1]).values()), None),
        listed=[item.id for item in answer.listed],
        unsaid=answer.unsaid,
        source=answer.source,
    )
