"""Reads text into weighted readings."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding import mentions
from assistant.understanding.candidates import Candidate, Enumerator
from assistant.understanding.encoder import Beliefs, Encoder
from assistant.understanding.features import features
from assistant.understanding.missing import missing_word
from assistant.understanding.ranker import Ranker
from assistant.understanding.reading import Hearing, Reading, Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

_BEYOND_DOUBT = 0.9
_ASKING = (Act.QUESTION, Act.PHRASE)


def cleaned(encoder: Encoder, spoken: Words) -> Beliefs:
    """The beliefs about the words that remain when fillers and false starts are struck out."""
    beliefs = encoder.read(spoken)
    drop = beliefs.role(Role.DROP)
    kept = tuple(word for word, chance in zip(beliefs.words, drop, strict=True) if chance < 0.6)
    return encoder.read(kept)


class Parser:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._ranker = Encoder(folder), Ranker(folder)

    def hear(self, text: str, graph: Graph | None = None) -> Hearing:
        """With a graph, a name that seems cut short is looked up to see whether it is."""
        beliefs = cleaned(self._encoder, words.split(text))
        if not beliefs.words:
            return Hearing((), Act.NONSENSE, Gap.OPEN, 0.0, 0.0)
        gaps = dict(beliefs.heads["gap"])
        if graph and gaps[Gap.IN_NAME] > 0.15 and self._ends_in_whole_name(beliefs, graph):
            gaps[Gap.NONE] += gaps[Gap.IN_NAME]
            gaps[Gap.IN_NAME] = 0.0
        complete = min(1.0, gaps[Gap.NONE] + gaps[Gap.UNSPOKEN])
        gap = max((each for each in Gap if each.is_cut == (complete < 0.5)), key=gaps.__getitem__)
        acts = beliefs.heads["act"]
        return Hearing(
            beliefs.words, Act(beliefs.best("act")), gap, complete, 1 - acts[Act.NONSENSE]
        )

    def _ends_in_whole_name(self, beliefs: Beliefs, graph: Graph) -> bool:
        return any(
            mention.span.end == len(beliefs.words) and mention.span.fit > -1 and mention.is_exact
            for role in (Role.NAME, Role.OTHER)
            for mention in mentions.link(beliefs, role, graph, ())
            if mention.profile.sitelinks >= 30 or not mention.match.naming
        )

    def span(self, spoken: Words, role: Role) -> tuple[int, int] | None:
        """Where the words have a name or a value, if they surely have one."""
        beliefs = self._encoder.read(spoken)
        found = mentions.spans(beliefs, role)
        return (found[0].start, found[0].end) if found and beliefs.role(role).max() > 0.4 else None

    def read(self, text: str, graph: Graph, focus: Sequence[Item] = ()) -> Understanding:
        hearing = self.hear(text, graph)
        if not hearing.words:
            return Understanding(hearing)
        beliefs = self._encoder.read(hearing.words)
        asking = sum(beliefs.heads["act"][act] for act in _ASKING)
        if asking < 0.05 and hearing.act not in (Act.NONSENSE, Act.SWAP):
            return Understanding(hearing)
        if hearing.gap is Gap.OPEN and beliefs.relation_chances["first"].max() > _BEYOND_DOUBT:
            # "What currency does Peru" lacks only a verb that could change nothing.
            whole = self.read_as_whole(replace(hearing, gap=Gap.NONE, complete=0.5), graph, focus)
            if whole.name and whole.confidence > _BEYOND_DOUBT and whole.readings[0].answers:
                return whole
        if hearing.gap.is_cut:
            return self._with_hole(hearing, beliefs, graph, focus)
        whole = self.read_as_whole(hearing, graph, focus)
        nameless = not whole.name or " ".join(whole.name) in mentions.PRONOUNS
        if nameless and hearing.act in _ASKING and not whole.readings:
            unspoken = replace(hearing, gap=Gap.UNSPOKEN)
            if hearing.gap is Gap.UNSPOKEN or whole.name:
                return replace(self._with_hole(unspoken, beliefs, graph, ()), name=whole.name)
        if hearing.gap is Gap.UNSPOKEN and not (whole.readings and whole.readings[0].answers):
            return self._with_hole(hearing, beliefs, graph, ())
        return whole

    def read_as_whole(self, hearing: Hearing, graph: Graph, focus: Sequence[Item]) -> Understanding:
        """The readings if the question is finished, whatever the encoder thinks of that."""
        beliefs = self._encoder.read(hearing.words)
        start, end = self.span(hearing.words, Role.NAME) or (0, 0)
        candidates = Enumerator(beliefs, graph, focus).grounded()
        weights = self._ranker.weigh(features(candidates, beliefs)) if candidates else []
        readings = [_reading(*pair) for pair in zip(candidates, weights, strict=True)]
        # Readings that agree stand together, so that near-twins do not split the vote.
        support: dict[object, float] = defaultdict(float)
        for each in readings:
            support[each.answers] += each.weight
        readings.sort(key=lambda each: (-support[each.answers], -each.weight))
        return Understanding(hearing, tuple(readings), name=hearing.words[start:end])

    def _with_hole(
        self, hearing: Hearing, beliefs: Beliefs, graph: Graph, focus: Sequence[Item]
    ) -> Understanding:
        gap = Gap.NAME if hearing.gap in (Gap.UNSPOKEN, Gap.IN_NAME) else hearing.gap
        if gap is Gap.OPEN:
            return Understanding(hearing, missing="what")
        candidates = Enumerator(beliefs, graph, focus, gap).with_holes()
        total = sum(math.exp(each.prior) for each in candidates)
        weighed = [(each, math.exp(each.prior) / total) for each in candidates]
        sketches = [(each.sketch, weight) for each, weight in weighed]
        word = missing_word(sketches, beliefs.heads["word"], graph)
        readings = tuple(_reading(*pair) for pair in weighed)
        return Understanding(hearing, readings, word, classes=beliefs.heads["class"])


def _reading(candidate: Candidate, weight: float) -> Reading:
    named = tuple(mention for mention in (candidate.name, candidate.other) if mention)
    return Reading(candidate.sketch.query(), weight, named, candidate.answers)
