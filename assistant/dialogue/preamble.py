"""A question that comes at the end of a story: "my grandson was asking me ... who wrote Emma"."""

import itertools

from assistant import words
from assistant.dialogue.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER, worth
from assistant.dialogue.splicing import filled
from assistant.knowledge.graph import Graph
from assistant.understanding import mentions
from assistant.understanding.mentions import Context
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap, Role
from assistant.words import Words

_SHORTEST, _MOST_TRIED = 4, 3
_OWNING = frozenset({"my", "our"})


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
    starts = starts[-_MOST_TRIED:]
    if starts and (told := _about_the_story(said[: starts[-1]], said[starts[-1] :], parser, graph)):
        return told
    tails = (parser.read(" ".join(said[start:]), graph, context) for start in starts)
    best = max(tails, key=worth, default=None)
    if best and best.kind and worth(whole) < LEAST_TO_OFFER:
        return best
    if not (best and best.readings) or best.missing:
        return None
    if worth(whole) < LEAST_CONFIDENCE:
        return best if worth(best) > worth(whole) else None
    # The story changed nothing, but would make the question seem less intelligible.
    return best if best.readings[0].query == whole.readings[0].query else None


def _about_the_story(
    story: Words, tail: Words, parser: Parser, graph: Graph
) -> Understanding | None:
    """ "I was reading about Marie Curie, where was she born" has its name in the story."""
    asked = parser.read(" ".join(tail), graph)
    if (asked.kind or asked.hearing.gap is Gap.UNSPOKEN) and (name := _last_name(story, parser)):
        whole = parser.read(" ".join(filled(asked, name)), graph)
        return whole if worth(whole) > LEAST_TO_OFFER else None
    return None


def _last_name(story: Words, parser: Parser) -> Words:
    """Unless it is one of the speaker's own people, as in "my son John"."""
    beliefs = parser.hear(" ".join(story)).beliefs
    is_named = beliefs.role(Role.NAME) + beliefs.role(Role.OTHER) > 0.5
    runs = itertools.groupby(range(len(beliefs.words)), key=is_named.__getitem__)
    last = [list(places) for is_name, places in runs if is_name][-1:]
    if not last or not _OWNING.isdisjoint(beliefs.words[: last[0][0]][-2:]):
        return ()
    return beliefs.words[last[0][0] : last[0][-1] + 1]
