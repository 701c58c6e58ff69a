"""Which word asks for a hole: who, what, where or when."""

import functools
import json
from pathlib import Path

from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Comparison, Hole, Relation
from assistant.understanding.sketch import Shape, Sketch

WORDS = ("what", "who", "where", "when")
# A word that the constraints rule out can still win, since constraints are only advice.
_AGAINST_ADVICE = 0.03
_AGAINST_HUNCH = 0.02
# The encoder has seen the constraints' effects already, and under-rates people. Chosen on dev.
_ADVICE_POWER, _LEANING = 0.6, {"who": 2.0}


class WordTable:
    """For each class in a type constraint, how often each word asked for it (SLUICE, 5.1)."""

    FILE = "words.json"

    def __init__(self, counts: dict[str, dict[str, int]]) -> None:
        self.counts = counts
        self.advice = functools.lru_cache(maxsize=64)(self._advice)

    @classmethod
    def load(cls, folder: Path) -> "WordTable":
        return cls(json.loads((folder / cls.FILE).read_bytes()))

    def _advice(self, relation: Relation, graph: Graph) -> dict[str, float] | None:
        """Each word's share over the classes that P2302 allows where the relation starts."""
        rows = []
        for allowed, above in graph.start_classes(relation).items():
            known = [self.counts[each] for each in sorted(above) if each in self.counts]
            # The superclass with the fewest cuts beneath it is the nearest.
            if row := self.counts.get(allowed) or min(known, key=_total, default=None):
                rows.append(row)
        if not rows:
            return None
        return {w: sum(row.get(w, 0) / _total(row) for row in rows) / len(rows) for w in WORDS}

    def word(
        self, sketches: list[tuple[Sketch, float]], hunch: dict[str, float], graph: Graph
    ) -> str:
        """The constraints' advice, weighed with the encoder's hunch from the words."""
        votes = dict.fromkeys(WORDS, 0.0)
        for sketch, weight in sketches[:3]:
            dated = sketch.value == Hole() and sketch.comparison is Comparison.IN_YEAR
            advice: dict[str, float] | None = None
            if sketch.when == Hole() or dated:
                votes["when"] += weight
                continue
            if relation := _relation_from_hole(sketch):
                advice = self.advice(relation, graph)
            chances = {
                word: (hunch[word] + _AGAINST_HUNCH)
                * (advice.get(word, 0) + _AGAINST_ADVICE if advice else 1) ** _ADVICE_POWER
                * _LEANING.get(word, 1)
                for word in WORDS
            }
            for word, chance in chances.items():
                votes[word] += weight * chance / sum(chances.values())
        chosen = votes if sketches else hunch
        return max(chosen, key=chosen.__getitem__)


def _total(row: dict[str, int]) -> int:
    return sum(row.values())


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
