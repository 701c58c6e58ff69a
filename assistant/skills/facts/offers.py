"""Names that Hearout may offer for a hole. An offer is always a question, never an assumption."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from assistant import words
from assistant.dialogue.skill import Hole
from assistant.dialogue.splicing import joined
from assistant.dialogue.state import Option, Request
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.skills.facts.confidence import LEAST_CONFIDENCE
from assistant.skills.facts.interpreting import Interpreter, talked_of
from assistant.skills.facts.naming import Namer
from assistant.understanding import referents
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap
from assistant.words import Words

_FAR_AHEAD, _MAY_LACK_THE_FACT = 0.8, 0.2
_MOST_TRIED, _MOST_TRIED_IF_RATIONED = 5, 2
Around = tuple[str, str]


def around(read: Understanding, name: Words) -> Around:
    """The question's words before and after a name."""
    said = read.hearing.words
    start, end = words.find(said, name) or (len(said), len(said))
    return " ".join(said[:start]), " ".join(said[end:])


def option(item: Item, place: Around, graph: Graph) -> Option:
    label = graph.profiles([item])[item].label or item.id
    return Option(item.id, Namer(graph, ()).name(item), joined(place[0], label, place[1]))


def for_hole(
    hole: Hole, read: Understanding, request: Request, interpreter: Interpreter, graph: Graph
) -> tuple[Option, ...]:
    """The latest thing talked of that fits, or the rest of a name if one ending is far ahead."""
    is_begun = read.hearing.gap is Gap.IN_NAME and bool(read.name)
    before, after = hole.around or around(read, read.name if is_begun else ())

    def fitting(items: Iterable[Item]) -> Iterator[Option]:
        """Those that would make a question which the graph can answer."""
        for item in (each for each in items if each.id not in request.refused):
            offer = option(item, (joined(before, hole.link), after), graph)
            filled = replace(request.reworded(offer.request), settled=(item.id, *request.settled))
            whole = interpreter.read(filled, graph)
            answers = not whole.missing and whole.readings and whole.readings[0].answers
            if answers and whole.confidence >= LEAST_CONFIDENCE:
                yield offer

    if request.is_forgotten and hole.noun:
        return tuple(filter(None, [next(fitting(talked_of(request)[:_MOST_TRIED]), None)]))
    if not is_begun or request.refused:
        return ()
    most = _MOST_TRIED_IF_RATIONED if graph.is_rationed else _MOST_TRIED
    shares = dict(list(referents.completions(read.name, graph).items())[:most])
    graph.profiles(shares)  # from a server, in one request
    found = {Item(each.key): each for each in fitting(shares)}
    # Those that were not tried may fit too, and the graph may just lack the others' facts.
    tried = sum(
        share * (1 if item in found else _MAY_LACK_THE_FACT) for item, share in shares.items()
    )
    least = _FAR_AHEAD * (tried + 1 - sum(shares.values()))
    return tuple(offer for item, offer in found.items() if shares[item] >= least)
