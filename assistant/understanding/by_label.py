"""Reaches a property that the encoder has not learned, by the graph's own names for it."""

from collections.abc import Iterator

import numpy as np

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.values import Time, Value
from assistant.understanding.lexicon import Lexicon
from assistant.understanding.linking import is_well_linked
from assistant.understanding.mentions import Mention
from assistant.understanding.reading import Reading, Understanding
from assistant.words import Words

# Two words stand for each other if the cosine of their vectors is this high.
_ALIKE = 0.85
_LEAST_FIT = -3.0
_IGNORED = words.FUNCTION_WORDS - {"not", "no", "other", "why"}


def _telling(said: Words, lexicon: Lexicon) -> Words:
    return tuple(w for w in said if w not in _IGNORED and not lexicon.is_harmless(w))


def _fit(asked: Words, name: Words, lexicon: Lexicon) -> float:
    """How like its nearest match the worst-matched word of either side is."""
    if not (asked and name):
        return 0.0
    cosines = lexicon.vectors(asked) @ lexicon.vectors(name).T
    cosines = np.maximum(cosines, [[one == two for two in name] for one in asked])
    return float(min(cosines.max(axis=0).min(), cosines.max(axis=1).min()))


def _suits(said: Words, answers: frozenset[Value]) -> bool:
    if "when" in said:
        return all(isinstance(each, Time) for each in answers)
    return {"who", "where"}.isdisjoint(said) or all(isinstance(each, Item) for each in answers)


def _named(read: Understanding) -> Iterator[Mention]:
    for reading in read.readings:
        for each in reading.mentions[:1]:
            is_sure = each.is_exact and each.span.fit > _LEAST_FIT and not each.match.naming
            if is_sure and is_well_linked(each, read.hearing.words):
                yield each


def by_label(read: Understanding, graph: Graph, lexicon: Lexicon) -> Reading | None:
    """Only if the words besides the name say all of one of a property's names, and no more."""
    said = read.hearing.words
    if read.missing or read.description or words.AUXILIARIES.intersection(said[:1]):
        return None
    mention = max(_named(read), key=lambda each: each.profile.sitelinks, default=None)
    rest = (*said[: mention.span.start], *said[mention.span.end :]) if mention else ()
    # "What is Paris the capital of" has the name of the property, and asks for its subject.
    if not (mention and (asked := _telling(rest, lexicon))) or said[-1] == "of" or "whose" in rest:
        return None
    fits: dict[Relation, float] = {
        relation: max(_fit(asked, _telling(words.split(each), lexicon), lexicon) for each in names)
        for relation, names in graph.property_names(mention.item).items()
        if names
    }
    if not (best := max(fits, key=fits.__getitem__, default=None)) or fits[best] < _ALIKE:
        return None
    query = Query((Link(best, mention.item),))
    (answers,) = graph.sample([query])
    is_answered = answers and _suits(rest, answers)
    return Reading(query, fits[best], (mention,), answers) if is_answered else None
