"""Declines a question of fact, saying what was understood and offering any fact near it."""

import re
from dataclasses import replace

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Topic
from assistant.knowledge import spelling
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.skills.facts.answering import Answerer
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER
from assistant.skills.facts.ellipsis import proper_names
from assistant.skills.facts.listing import topics
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.sentences import Sentences
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Reading, Understanding
from assistant.words import Words

# The log odds below which words are too poor a name for an exact match to count as knowing it.
_POOR_FIT = -2
# With more words left over than this, the reading is not near the question at all.
_MOST_LEFT_OVER = 2
# Another bearer of a name is worth a thought if it is in this share of as many Wikipedias.
_AS_WELL_KNOWN = 0.25
_IN_A_CLAUSE = words.AUXILIARIES | words.FIRST_PERSON | {"it", "you", "never", "been", "get", "got"}
_LONGEST_NAME = 5


def decline(
    read: Understanding, best: Reading | None, graph: Graph, left_over: Words = ()
) -> Answer:
    if is_far_fetched(read):
        return Answer(phrase("unknown", "answer"), Kind.UNKNOWN)
    likely = best.mentions if best and read.confidence >= LEAST_TO_OFFER else ()
    named = list(read.description.items[:1] if read.description else (m.item for m in likely))
    answer = _about(named, read, graph) if named else _about_nothing(read, graph)
    return _with_offer(answer, read, best, graph, left_over) if best else answer


def is_far_fetched(read: Understanding) -> bool:
    """Whether it rests on an unlikely sense of a description, to name which would only baffle."""
    return bool(read.description and read.description.confidence < LEAST_CONFIDENCE)


def which_was_taken(read: Understanding, item: Item, graph: Graph) -> str:
    """A sentence that says which bearer of the name was taken, if there was another."""
    names = [each for reading in read.readings for each in reading.mentions if each.is_exact]
    own = {each.span for each in names if each.item == item and not each.from_focus}
    others = [each for each in names if each.span in own and each.item != item]
    namer = Namer(graph, ())
    what = namer.description(item) or ""
    # A dated work is often named after something, however little known that is.
    least = (
        0 if re.search(r"\ban? \d{4}\b", what) else namer.profile(item).sitelinks * _AS_WELL_KNOWN
    )
    if what and any(not e.match.naming and e.profile.sitelinks >= least for e in others):
        return " " + sentence(phrase("unknown", "taken_as", name=namer.name(item), what=what))
    return ""


def _about(named: list[Item], read: Understanding, graph: Graph) -> Answer:
    text = sentence(phrase("unknown", "about", name=Namer(graph, ()).values(named)))
    text += which_was_taken(read, named[0], graph)
    return Answer(text, Kind.UNKNOWN, topics=topics(named, graph))


def _about_nothing(read: Understanding, graph: Graph) -> Answer:
    mentions = (each for reading in read.readings for each in reading.mentions)
    is_known = any(each.is_exact and each.span.fit > _POOR_FIT for each in mentions)
    if read.name and not (read.readings or read.missing):
        is_known = any(each.spelling == 1 for each in graph.names.bearers(read.name))
    if read.missing or is_known or not read.name:
        about = topics([each.item for each in proper_names(read)], graph)
        return Answer(phrase("unknown", "answer"), Kind.UNKNOWN, topics=about)
    if _IN_A_CLAUSE.intersection(read.name[1:]) or len(read.name) > _LONGEST_NAME:
        # The parser has taken a stretch of talk for a name, and to say it back would baffle.
        return Answer(
            phrase("unknown", "answer"), Kind.UNKNOWN, topics=(Topic(" ".join(read.name)),)
        )
    text = sentence(phrase("unknown", "name", name=spelling.written(read.name)))
    # "He", after a name that is unknown, means nobody who came before it.
    last = read.hearing.words[-len(read.name) - 1 :]
    is_proper = {"the", "this", "that", *PRONOUNS}.isdisjoint(last)
    return Answer(text, Kind.UNKNOWN, topics=(Topic(" ".join(read.name)),) * is_proper)


def _with_offer(
    declined: Answer, read: Understanding, best: Reading, graph: Graph, left_over: Words
) -> Answer:
    """The fact is named, and is said only if the person then asks for it."""
    telling = [each for each in left_over if each not in words.FUNCTION_WORDS - {"not", "other"}]
    if not best.answers or read.confidence < LEAST_CONFIDENCE or len(telling) > _MOST_LEFT_OVER:
        return declined
    said = read.spoken
    sentences = Sentences(graph, Namer(graph, said, best.mentions))
    if not (what := sentences.asked(best.query, len(best.answers) > 1)):
        return declined
    nearby = Answerer(said, best, graph, {}).answer()
    if nearby.kind is not Kind.ANSWER:
        return declined
    unsaid = phrase("unknown", "left_over", words=" ".join(telling)) if telling else ""
    parts = (declined.text, unsaid, phrase("unknown", "nearby", what=what))
    return replace(declined, text=" ".join(filter(None, parts)), more=(nearby.text, *nearby.more))
