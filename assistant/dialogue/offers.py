"""Names that Hearout may offer for a hole. An offer is always a question, never an assumption."""

from collections.abc import Iterable, Iterator

from assistant.dialogue import splicing
from assistant.dialogue.assessment import Assessor
from assistant.dialogue.confidence import LEAST_CONFIDENCE
from assistant.dialogue.reply import Memory
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding import referents
from assistant.understanding.sketch import Gap

_FAR_AHEAD = 0.8
_MOST_TRIED, _MOST_TRIED_IF_RATIONED = 5, 2


def _fitting(
    items: Iterable[Item], memory: Memory, assessor: Assessor, graph: Graph
) -> Iterator[Item]:
    """Those that would make a question which the graph can answer."""
    before = assessor.read(memory, graph)
    for item in items:
        after = assessor.read(splicing.with_item(memory, before, item, graph), graph)
        answers = not after.missing and after.readings and after.readings[0].answers
        if answers and after.confidence >= LEAST_CONFIDENCE and item.id not in memory.refused:
            yield item


def predicted(memory: Memory, assessor: Assessor, graph: Graph) -> Item | None:
    """The rest of a name that was begun, if one ending is far ahead of the others."""
    understanding = assessor.read(memory, graph)
    begun = understanding.name
    if understanding.hearing.gap is not Gap.IN_NAME or not begun or memory.refused:
        return None
    most = _MOST_TRIED_IF_RATIONED if graph.is_rationed else _MOST_TRIED
    shares = dict(list(referents.completions(begun, graph).items())[:most])
    graph.profiles(shares)  # from a server, in one request
    if not (fitting := list(_fitting(shares, memory, assessor, graph))):
        return None
    # Those that were not tried may fit too, and the graph may just lack the others' facts.
    rest = sum(share * (1 if item in fitting else 0.2) for item, share in shares.items())
    return (
        fitting[0] if shares[fitting[0]] >= _FAR_AHEAD * (rest + 1 - sum(shares.values())) else None
    )


def remembered(memory: Memory, assessor: Assessor, graph: Graph) -> Item | None:
    """The latest thing talked about that would finish the question."""
    recent = [Item(each) for each in memory.topics[:_MOST_TRIED]]
    return next(_fitting(recent, memory, assessor, graph), None)
