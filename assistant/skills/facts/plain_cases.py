"""Kinds of reading that the verifier or the gate doubts for reasons other than their meaning."""

import itertools

from assistant import words
from assistant.knowledge import vocabulary
from assistant.knowledge.query import Form, Relation
from assistant.understanding.reading import Reading, Understanding
from assistant.words import Words

_BEING = frozenset({"is", "was", "are", "were"})
# Occupation; its place; the date and the start of an event.
_ANSWERED_BY = {
    "who": {"P106"},
    "where": {*vocabulary.PLACING},
    "when": {"P585", "P580"},
}
# The ranker's weight. Chosen on dev descriptions, against ones by relations that the graph lacks.
_PLAINLY_DESCRIBED = 0.6


def is_bare(said: Words, reading: Reading) -> bool:
    """Who, where or when a named thing is: several facts answer that equally well."""
    if not (reading.query.step and len(reading.mentions) == 1 and reading.mentions[0].is_exact):
        return False
    span = reading.mentions[0].span
    rest = [each for each in (*said[: span.start], *said[span.end :]) if each not in words.ARTICLES]
    is_plain = len(rest) == 2 and rest[1] in _BEING
    return is_plain and reading.query.step[1] in map(Relation, _ANSWERED_BY.get(rest[0], ()))


def is_a_false_claim(reading: Reading) -> bool:
    """The ranker doubts any reading that finds nothing, so the words alone chose this one."""
    is_unfounded = reading.query.form is Form.CHECK and not reading.answers
    return is_unfounded and all(each.is_exact for each in reading.mentions)


def is_a_claim_about_a_topic(read: Understanding) -> bool:
    """Whether it is like "was he Irish", which only its shortness makes the gate doubt."""
    said, best = read.hearing.words, next(iter(read.readings), None)
    if not (best and best.query.form is Form.CHECK and said[0] in _BEING):
        return False
    spans = sorted((e.span.start, e.span.end, e.from_focus) for e in best.mentions if e.is_exact)
    return spans == [(1, 2, True), (2, len(said), False)]


def is_plainly_described(read: Understanding, left_over: Words) -> bool:
    """Someone who has lost a name describes it loosely, and the answer says how that was taken.

    So its spare words are let pass, unless one qualifies a noun, as in "the future capital of".
    """
    if not (described := read.description) or described.reading.weight < _PLAINLY_DESCRIBED:
        return False
    said = described.beliefs.words
    names = {word for e in described.reading.mentions for word in said[e.span.start : e.span.end]}
    nouns = {*said} - names - words.FUNCTION_WORDS - {*left_over}
    return not any(a in left_over and b in nouns for a, b in itertools.pairwise(said[1:]))
