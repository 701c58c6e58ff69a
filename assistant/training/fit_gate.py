"""Calibrates the gate's two scores on texts that the encoder has not seen."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from assistant import logistic
from assistant.knowledge.graph import Graph
from assistant.skills.facts.correction import GATE_FILE
from assistant.skills.facts.gate import features
from assistant.training.example import Example
from assistant.understanding.mentions import Context
from assistant.understanding.parser import Parser

_RIDGES = {"intelligible": 0.5, "unclear": 0.5}


def fit_gate(examples: Iterable[Example], parser: Parser, graph: Graph, folder: Path) -> None:
    """Each example teaches the scores that it has a rating for."""
    rows: dict[str, list[tuple[logistic.Doubles, float]]] = {name: [] for name in _RIDGES}
    for example in examples:
        understanding = parser.read(" ".join(example.words), graph, Context(example.focus))
        for name, row in zip(_RIDGES, features(understanding), strict=True):
            if name in example.ratings and understanding.hearing.words:
                rows[name].append((row, example.ratings[name]))
    weights = {}
    for name, ridge in _RIDGES.items():
        given, targets = (np.array(each, float) for each in zip(*rows[name], strict=True))
        weights[name] = logistic.fit(given, targets, ridge).round(4).tolist()
    (folder / GATE_FILE).write_text(json.dumps(weights), encoding="utf-8")
