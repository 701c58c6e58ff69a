"""Learns which word asks for each class, from cut questions (SLUICE, section 5.1)."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from assistant.knowledge.graph import Graph
from assistant.training.cutting import Cut
from assistant.understanding.missing import WordTable

# Fewer matches than this are put down to spaCy's mistakes.
_LEAST_MATCHES = 5


def fit_words(cuts: Iterable[Cut], graph: Graph, folder: Path) -> None:
    """A cut's word counts for each class allowed at its hole, and for their superclasses."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for cut in cuts:
        allowed = graph.start_classes(cut.relation) if cut.relation else {}
        for each in frozenset().union(*allowed.values()):
            counts[each][cut.word] += 1
    table = {
        each: kept
        for each, found in counts.items()
        if (kept := {word: n for word, n in found.items() if n >= _LEAST_MATCHES})
    }
    (folder / WordTable.FILE).write_text(json.dumps(table, sort_keys=True), encoding="utf-8")
