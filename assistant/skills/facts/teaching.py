"""Fits the gate's correction to the user's own labels, and again when the weights change."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.graph import Graph
from assistant.skills.facts import own_labels
from assistant.skills.facts.correction import Correction
from assistant.skills.facts.gate import Gate
from assistant.skills.facts.own_labels import Label
from assistant.understanding.parser import Parser


def retrained(labels: Sequence[Label], parser: Parser, gate: Gate, graph: Graph) -> Correction:
    readings = [parser.read(each.question, graph) for each in labels]
    return Correction.fit(
        np.stack([each.hearing.beliefs.meaning for each in readings]),
        np.stack([gate.log_odds(each) for each in readings]),
        np.array([(each.intelligible, each.needs_clarification) for each in labels], float),
    )


def learn(models: Path, parser: Parser) -> Correction | None:
    """None with no labels. Only the graph on this computer is used, so they go nowhere."""
    if not (labels := list(own_labels.load().values())):
        return None
    return retrained(labels, parser, Gate(models), EmbeddedGraph.open().as_graph())


def taught_gate(models: Path) -> Gate:
    """A correction that was fitted to other weights, such as an earlier release's, is remade."""
    correction = Correction.load(models)
    if not correction and Correction.is_stored() and (correction := learn(models, Parser(models))):
        with suppress(OSError):  # a home may be read-only
            correction.save(models)
    return Gate(models, correction)
