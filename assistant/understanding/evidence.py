"""The evidence, apart from its words, that a reading's answer is of the sort that was asked for."""

import math
from collections.abc import Sequence

from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Form, Item, Period, Query
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Point, Quantity, Time
from assistant.understanding.encoder import Beliefs
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.sketch import Act, Gap
from assistant.words import AUXILIARIES, QUESTION_WORDS, Words

_ASKING = ("who", "when", "where", "how many", "how", "what", "which")
CONFIDENCE = 1  # the place of the ranker's among the evidence
_LEAST = 1e-3


def _odds(chance: float) -> float:
    return math.log((max(chance, 0) + _LEAST) / (max(1 - chance, 0) + _LEAST)) / 3


def _asking(said: Words) -> list[bool]:
    """Which question word comes first; failing one, whether it opens as a yes-or-no question."""
    place = next((i for i, word in enumerate(said) if word in QUESTION_WORDS), len(said))
    opening = " ".join(said[place : place + 2])
    return [*map(opening.startswith, _ASKING), not opening and said[0] in AUXILIARIES]


def _answer(reading: Reading, profiles: Sequence[Profile]) -> list[float]:
    answers = reading.answers
    return [
        *(any(isinstance(each, sort) for each in answers) for sort in (Time, Quantity, Point, str)),
        any(each.is_person for each in profiles),
        any(each.country for each in profiles),
        any(not (each.is_person or each.country) for each in profiles),
        any(not each.label for each in profiles),
        math.log1p(len(answers)) / 2,
        len(answers) == 1,
        any(each.item in answers for each in reading.mentions),
    ]


def _shape(query: Query) -> list[float]:
    inner = query.links[0].anchor if query.is_chain else query
    links = inner.links if isinstance(inner, Query) else query.links
    return [
        *(query.form is form for form in Form),
        query.is_chain,
        len(links) > 1,
        not links,
        bool(query.also),
        bool(query.order),
        bool(query.filter),
        isinstance(query.kind, Item),
        any(each.relation.inverse for each in query.links),
        any(each.relation.inverse for each in links),
        any(each.asks or each.qualifier for each in links),
        any(each.when not in (None, Period.NOW) for each in links),
    ]


def _expected(query: Query, beliefs: Beliefs) -> list[float]:
    """What the encoder expected of the query before the graph had any say."""
    likely = dict(beliefs.likely_relations("first", 12))
    first = max((likely.get(each, 0.0) for each in query.relations), default=max(likely.values()))
    heads = beliefs.heads
    steps = (query, *(each.anchor for each in query.links))
    is_ordered = any(each.order for each in steps if isinstance(each, Query))
    return [
        _odds(first),
        _odds(max(likely.values())),
        math.log((first + _LEAST) / max(likely.values())) / 3,
        _odds(heads["pick"]["none"]) * (-1 if is_ordered else 1),
        _odds(heads["form"].get(query.form, heads["form"][Form.LIST])),
        1 - heads["period"]["none"] - heads["period"][Period.NOW],
        _odds(max(heads["shape"].values())),
        heads["gap"][Gap.NONE],
        heads["act"][Act.PHRASE],
        heads["act"][Act.REQUEST] + heads["act"][Act.NONSENSE],
    ]


def _names(read: Understanding, reading: Reading) -> list[float]:
    named = reading.mentions
    spans = {(each.span.start, each.span.end) for each in named[:1]}
    bearers = [
        each.profile.sitelinks
        for other in read.readings
        for each in other.mentions
        if each.is_exact and (each.span.start, each.span.end) in spans
    ]
    renown = math.log1p(named[0].profile.sitelinks) if named else 0.0
    return [
        len(named),
        min((each.span.fit for each in named), default=0.0) / 3,
        min((4 * (each.match.spelling - 1) for each in named), default=0.0),
        min((4 * (each.match.sound - 1) for each in named), default=0.0),
        any(each.match.naming is Naming.ALIAS for each in named),
        any(each.match.naming is Naming.PART for each in named),
        any(each.from_focus for each in named),
        any((each.profile.label or "").islower() for each in named),
        renown / 3,
        max(math.log1p(max(bearers, default=0)) - renown, 0) / 2,
    ]


def evidence(
    read: Understanding, reading: Reading, confidence: float, answers: Sequence[Profile]
) -> list[float]:
    beliefs = read.hearing.beliefs
    return [
        _odds(confidence),
        confidence,
        sum(each.weight for each in read.readings if not each.answers),
        bool(read.description),
        *_asking(beliefs.words),
        *_answer(reading, answers),
        *_shape(reading.query),
        *_expected(reading.query, beliefs),
        *_names(read, reading),
    ]
