"""Which word asks for a hole: who, what, where or when."""

from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Comparison, Hole, Relation
from assistant.understanding.sketch import Shape, Sketch

# A word that the constraints rule out can still win, since constraints are only advice.
_AGAINST_ADVICE = 0.02


def allowed_words(relation: Relation, graph: Graph) -> set[str]:
    """The words for the classes that P2302 allows where the relation starts."""
    return {
        "who"
        if classes & vocabulary.PERSON_CLASSES
        else "where"
        if classes & vocabulary.PLACE_CLASSES
        else "what"
        for classes in graph.start_classes(relation)
    }


def _relation_from_hole(sketch: Sketch) -> Relation | None:
    if sketch.name == Hole():
        return sketch.first or sketch.measure
    if sketch.other != Hole():
        return None
    if sketch.shape in (Shape.CHECK, Shape.QUALIFIER) and sketch.first:
        return Relation(sketch.first.property, not sketch.first.inverse)
    if sketch.shape is Shape.QUALIFIED and sketch.second:
        return Relation(sketch.second.property, inverse=True)
    return sketch.second or sketch.measure


def missing_word(
    sketches: list[tuple[Sketch, float]], hunch: dict[str, float], graph: Graph
) -> str:
    """The constraints say which words fit; the encoder's hunch chooses where several do."""
    votes = dict.fromkeys(("what", "who", "where", "when"), 0.0)
    for sketch, weight in sketches[:3]:
        dated = sketch.value == Hole() and sketch.comparison is Comparison.IN_YEAR
        if sketch.when == Hole() or dated:
            allowed = {"when"}
        elif relation := _relation_from_hole(sketch):
            allowed = allowed_words(relation, graph) or {"who", "what", "where"}
        else:
            allowed = {"what"}
        chances = {
            word: (hunch[word] + 0.1) * (1 if word in allowed else _AGAINST_ADVICE)
            for word in votes
        }
        for word, chance in chances.items():
            votes[word] += weight * chance / sum(chances.values())
    return max(votes, key=votes.__getitem__) if sketches else max(hunch, key=hunch.__getitem__)
