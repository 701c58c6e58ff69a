"""A question that comes at the end of a story: "my grandson was asking me ... who wrote Emma"."""

from assistant import words
from assistant.dialogue.confidence import LEAST_CONFIDENCE, worth
from assistant.knowledge.graph import Graph
from assistant.understanding import mentions
from assistant.understanding.mentions import Context
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Understanding

_SHORTEST, _MOST_TRIED = 4, 3


def without_preamble(
    whole: Understanding, parser: Parser, graph: Graph, context: Context
) -> Understanding | None:
    """The words from a question word on, if the speaker's own affairs came before that."""
    said = whole.hearing.words
    if whole.missing or whole.description:
        return None
    # "The wife of the man who directed Jaws" does not ask who directed it.
    clue = range(*mentions.clue_span(whole.hearing.beliefs) or (0, 0))
    starts = [
        place
        for place, word in enumerate(said)
        if word in words.QUESTION_WORDS and place >= _SHORTEST and place not in clue[1:]
        if not words.FIRST_PERSON.isdisjoint(said[:place])
    ]
    tails = (parser.read(" ".join(said[start:]), graph, context) for start in starts[-_MOST_TRIED:])
    best = max(tails, key=worth, default=None)
    if not (best and best.readings) or best.missing:
        return None
    if worth(whole) < LEAST_CONFIDENCE:
        return best if worth(best) > worth(whole) else None
    # The story changed nothing, but would make the question seem less intelligible.
    return best if best.readings[0].query == whole.readings[0].query else None
