"""Readings that the graph cannot have led astray, so that only a word left over tells against them.

The ranker is unsure of both kinds for reasons that have nothing to do with what was meant.
"""

from assistant import words
from assistant.knowledge import vocabulary
from assistant.knowledge.query import Form, Relation
from assistant.understanding.reading import Reading
from assistant.words import Words

_BEING = frozenset({"is", "was", "are", "were"})
# Occupation; what it lies within, and its location; the date and the start of an event.
_ANSWERED_BY = {
    "who": {"P106"},
    "where": {*vocabulary.WITHIN, "P276"},
    "when": {"P585", "P580"},
}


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
