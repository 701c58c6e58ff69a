"""The learned verifier: the chance that a reading's answer answers the question that was asked."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.inference import Floats, open_model
from assistant.knowledge.graph import Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item
from assistant.understanding.accounting import Account
from assistant.understanding.evidence import evidence
from assistant.understanding.lexicon import Lexicon
from assistant.understanding.reading import Reading, Understanding
from assistant.words import Words

FILE = "verifier.onnx"
BAR = "bar"  # the key, in the model's metadata, of the least chance that is answered on
_BEST_KNOWN = 3


@dataclass(frozen=True)
class Case:
    """All that the verifier sees: a row for each of the `words`, and one for the whole."""

    words: Words
    of_words: Floats
    of_whole: Floats


@dataclass(frozen=True)
class Verdict:
    chance: float
    is_sure: bool
    left_over: Words = ()  # the words that the reading does not account for


def best_known(reading: Reading, graph: Graph) -> list[Profile]:
    """The answers that would be spoken, so that a server is asked for no others."""
    labels = graph.labels([each for each in reading.answers if isinstance(each, Item)])
    ranked = sorted(labels, key=lambda each: (-labels[each].sitelinks, each.id))
    return list(graph.profiles(ranked[:_BEST_KNOWN]).values())


def case(
    read: Understanding,
    reading: Reading,
    confidence: float,
    graph: Graph,
    lexicon: Lexicon,
    excused: Words = (),
) -> Case:
    """The words of a description are held to the sub-query that it stood for."""
    answers = best_known(reading, graph)
    accounts = [Account(read.hearing.beliefs, reading, answers, lexicon, excused)]
    if described := read.description:
        meant = [each.profile for each in reading.mentions if each.item in described.items]
        accounts += [Account(described.beliefs, described.reading, meant, lexicon)]
    asked_for = np.min([each.asked_for() for each in accounts], axis=0)
    return Case(
        tuple(word for each in accounts for word in each.words or ("",)),
        np.vstack([each.rows() for each in accounts]),
        np.array([*evidence(read, reading, confidence, answers), *asked_for], np.float32),
    )


class Verifier:
    def __init__(self, folder: Path) -> None:
        self.lexicon, self._session = Lexicon(folder), open_model(folder / FILE)
        self._bar = float(self._session.get_modelmeta().custom_metadata_map[BAR])

    def verdict(
        self, read: Understanding, reading: Reading, confidence: float, graph: Graph, excused: Words
    ) -> Verdict:
        """`confidence` is the ranker's, that this reading or one that agrees with it is meant."""
        seen = case(read, reading, confidence, graph, self.lexicon, excused)
        given = {"words": seen.of_words, "whole": seen.of_whole}
        chance, strays = self._session.run(None, given)
        left_over = tuple(w for w, p in zip(seen.words, strays, strict=True) if w and p > 0.5)
        return Verdict(float(chance), chance >= self._bar and not left_over, left_over)
