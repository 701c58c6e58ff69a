"""A name with words after it that say which bearer is meant: "Springfield, Ohio"."""

from dataclasses import replace

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.skills.facts.confidence import worth
from assistant.understanding import pointing
from assistant.understanding.linking import is_well_linked
from assistant.understanding.mentions import Context
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Role

_LONGEST_TAIL, _MOST_BEARERS = 4, 16
# A reading that ignores those words may look as sure, but is not as good.
_MARGIN = 0.15


def qualified(
    understanding: Understanding, parser: Parser, graph: Graph, context: Context
) -> Understanding | None:
    """The question read without those words and about that bearer, if that reads better."""
    beliefs, said = understanding.hearing.beliefs, understanding.hearing.words
    best = understanding.readings[0] if understanding.readings else None
    naming = beliefs.role(Role.NAME) + beliefs.role(Role.OTHER)
    places = [place for place, chance in enumerate(naming) if chance > 0.4]
    if len(places) < 2 or understanding.description:
        return None
    start, end = places[0], places[-1] + 1
    spans = [
        each.span
        for each in (best.mentions if best else ())
        # Each way of splitting the words takes a search, so there a near name is good enough.
        if each.is_exact or (graph.is_rationed and is_well_linked(each, said))
    ]
    if all(any(span.start <= place < span.end for span in spans) for place in places):
        return None
    for split in range(end - 1, max(start, end - 1 - _LONGEST_TAIL), -1):
        name, tail = said[start:split], said[split:end]
        if name[-1] in words.FUNCTION_WORDS or not (wanted := len(pointing.telling(tail))):
            continue
        matches = [each for each in graph.names.bearers(name) if each.spelling == 1]
        profiles = graph.profiles(
            [each.item for each in matches if not each.naming][:_MOST_BEARERS]
        )
        marks = pointing.marks_of(graph, profiles)
        fits = pointing.fits(tail, marks, graph) if marks else {}
        meant = max(fits, key=lambda item: (fits[item], profiles[item].sitelinks), default=None)
        if meant and fits[meant] >= wanted:
            label = words.split(profiles[meant].label or "")
            text = " ".join((*said[:start], *label, *said[end:]))
            again = parser.read(text, graph, replace(context, named=(meant, *context.named)))
            return again if worth(again) > worth(understanding) - _MARGIN else None
    return None
