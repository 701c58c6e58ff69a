"""The items that a description may stand for, and those that an unfinished name may become."""

from dataclasses import replace

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form, Item
from assistant.understanding import pointing
from assistant.understanding.linking import is_well_linked
from assistant.understanding.reading import Understanding
from assistant.words import Words

_MOST_COMPARED, _MOST_KEPT = 25, 8
_FITS_THE_WORDS = 30.0


def renown(sitelinks: int) -> float:
    """How often an item is meant, against others; attention grows faster than sitelinks do."""
    return float(sitelinks + 1) ** 2


def as_description(understanding: Understanding) -> Understanding:
    """Only the readings that give an item, as words known to stand for one must."""
    readings = tuple(
        each
        for each in understanding.readings
        if each.query.form is Form.LIST and any(isinstance(a, Item) for a in each.answers)
        if all(is_well_linked(name, understanding.hearing.words) for name in each.mentions)
    )
    return replace(understanding, readings=readings)


def described(description: Understanding, graph: Graph) -> dict[Item, float]:
    """Each item's share, largest first, of those that the best reading gives."""
    best = description.readings[0]
    items = [each.value for each in graph.findings(best.query) if isinstance(each.value, Item)]
    known = {item: each for item, each in graph.labels(items).items() if each.label}
    ranked = sorted(known, key=lambda item: (-known[item].sitelinks, item.id))[:_MOST_COMPARED]
    weights = {item: renown(known[item].sitelinks) for item in ranked}
    if len(ranked) > 1:
        # The query has the relation, but not the "woman" or "painter" that came before it.
        head = description.hearing.words[: min((m.span.start for m in best.mentions), default=0)]
        for item in pointing.pointed_to(head, pointing.marks_of(graph, ranked), None):
            weights[item] *= _FITS_THE_WORDS
    return _shares(weights)


def completions(begun: Words, graph: Graph) -> dict[Item, float]:
    """Each item's share, largest first, of those whose label goes on from these words."""
    profiles = graph.labels(graph.names.starting(begun))
    labels = {item: words.split(each.label or "") for item, each in profiles.items()}
    return _shares(
        {
            item: renown(profiles[item].sitelinks)
            for item, label in labels.items()
            if label[label[:1] == ("the",) and begun[0] != "the" :][: len(begun)] == begun
        }
    )


def _shares(weights: dict[Item, float]) -> dict[Item, float]:
    total = sum(weights.values())
    ranked = sorted(weights, key=lambda item: (-weights[item], item.id))[:_MOST_KEPT]
    return {item: weights[item] / total for item in ranked}
