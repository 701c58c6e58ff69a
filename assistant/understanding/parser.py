"""Reads text into weighted readings, with any description resolved to the name it stands for."""

import functools
import math
from dataclasses import replace
from pathlib import Path

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.understanding import mentions, referents
from assistant.understanding.endings import EndingModel
from assistant.understanding.literal import LiteralReader
from assistant.understanding.mentions import NO_CONTEXT, Context
from assistant.understanding.reading import Description, Hearing, Understanding
from assistant.understanding.sketch import Gap, Role, Shape
from assistant.understanding.stand_ins import with_stand_in
from assistant.words import Words

_LEAST_TO_DESCRIBE, _LIKELY = 0.17, 0.6
# An item that fits a description but lacks the fact asked for is less likely the one meant.
_LACKS_THE_FACT = 0.2
# These show that a description is of one thing, though the graph may have several that fit.
_SINGLING_OUT = frozenset({"who", "that", "where", "whose", "one"})


class Parser:
    def __init__(self, folder: Path, second: EndingModel | None = None) -> None:
        self._reader = LiteralReader(folder, second)
        self.span, self.part = self._reader.span, self._reader.part
        self._read = functools.lru_cache(maxsize=64)(self._understand)

    def hear(self, text: str, graph: Graph | None = None) -> Hearing:
        """With a graph, a name that seems cut short is looked up to see whether it is."""
        return self._reader.hear(words.split(text), graph)

    def read(self, text: str, graph: Graph, context: Context = NO_CONTEXT) -> Understanding:
        return self._read(words.split(text), graph, context)

    def _understand(self, spoken: Words, graph: Graph, context: Context) -> Understanding:
        read = self._with_descriptions(spoken, graph, context)
        heard = self._reader.hear(spoken, graph)
        return with_stand_in(heard, read, self._reader, graph, context) or read

    def _with_descriptions(self, spoken: Words, graph: Graph, context: Context) -> Understanding:
        clue = words.find(spoken, context.clue)
        if clue and (described := self._described(spoken, clue, graph, context)):
            return described
        literal = self._reader.read(self._reader.hear(spoken, graph), graph, context)
        if clue and self._reader.hear(spoken[slice(*clue)], graph).gap is Gap.NAME:
            # The words after an unfinished clue are not the rest of it.
            return Understanding(literal.hearing)
        if clue := mentions.clue_span(literal.hearing.beliefs):
            return self._with_clue(literal, clue, graph, context)
        owned = self._possessed(literal, graph)
        return self._with_possessive(literal, owned, graph, context) if owned else literal

    def _with_clue(
        self, literal: Understanding, clue: tuple[int, int], graph: Graph, context: Context
    ) -> Understanding:
        """The better of two: both steps in one query, or the description by itself first."""
        said = literal.hearing.words
        if literal.missing and clue[1] == len(said) and not literal.name:
            return literal  # the description itself is unfinished
        described = self._described(said, clue, graph, context)
        if not (described and described.description):
            return literal
        if (
            literal.missing
            or described.missing
            or not (literal.readings and literal.readings[0].answers)
        ):
            return described
        is_one = len(described.description.items) == 1 or _SINGLING_OUT & set(said[slice(*clue)])
        answered = described.readings and described.readings[0].answers
        margin = 0.3 if is_one and answered else -0.3
        return described if described.coverage + margin > literal.confidence else literal

    def _with_possessive(
        self, literal: Understanding, owned: tuple[int, int], graph: Graph, context: Context
    ) -> Understanding:
        said = literal.hearing.words
        described = self._described(said, owned, graph, context)
        # In "what is Obama's wife called" nothing more is asked.
        asks_more = described and described.hearing.beliefs.best("shape") != Shape.DESCRIBE
        if described and asks_more and (described.missing or described.coverage > _LIKELY):
            return described
        # An answer that left out "father" would be about the wrong person.
        asked = self._reader.encoder.read(said[slice(*owned)]).likely_relations("first", 1)[0][0]
        query = literal.readings[0].query if literal.readings else None
        ignored = query and not query.is_chain and asked not in (e.relation for e in query.links)
        is_skipped = ignored and literal.hearing.beliefs.role(Role.NAME)[owned[1] - 1] > 0.5
        return replace(literal, readings=(), name=()) if is_skipped else literal

    def _possessed(self, literal: Understanding, graph: Graph) -> tuple[int, int] | None:
        """Where "Obama's wife" stands, if more is asked of it. Speech has no apostrophes."""
        said, naming = literal.hearing.words, literal.hearing.beliefs.role(Role.NAME)
        places = [place for place, chance in enumerate(naming) if chance > 0.5]
        for last in (place for place in places if said[place].endswith("s")):
            start, end = places[0], last + 2
            rest = {*said[:start], *said[end:]} - words.FUNCTION_WORDS
            if end > len(said) or said[end - 1] in words.FUNCTION_WORDS or not rest - {"name"}:
                continue
            matches = graph.names.find([said[start : last + 1], said[start:end]], by_ear=0)
            # A spelling short of 1 shows that the name itself has no final s.
            if matches[0] and max(each.spelling for found in matches for each in found) < 1:
                alone = self._reader.encoder.read(said[start:end])
                is_sure = alone.relation_chances["first"].max() > _LIKELY
                if is_sure and alone.role(Role.NAME)[-1] < 0.5:
                    return start, end
        return None

    def _described(
        self, spoken: Words, clue: tuple[int, int], graph: Graph, context: Context
    ) -> Understanding | None:
        """The question with a description read as a sub-query, and a name put in its place."""
        plain = replace(context, clue=())
        hearing = self._reader.hear(spoken[slice(*clue)], graph)
        inner = referents.as_description(self._reader.whole(hearing, graph, plain))
        if inner.coverage < _LEAST_TO_DESCRIBE or not (shares := referents.described(inner, graph)):
            return None
        profiles, likeliest = graph.profiles(shares), next(iter(shares))
        name = words.split(profiles[likeliest].label or "")
        hearing = self._reader.hear((*spoken[: clue[0]], *name, *spoken[clue[1] :]), None)
        if hearing.gap is Gap.IN_NAME:
            hearing = replace(hearing, gap=Gap.NONE, complete=1.0)
        outer = self._reader.read(hearing, graph, replace(plain, named=(likeliest, *plain.named)))
        description = Description(
            inner.hearing.beliefs, inner.readings[0], tuple(shares), inner.coverage
        )
        outer = replace(outer, description=description)
        if outer.missing:
            return outer
        best = next((each for each in outer.readings if likeliest in each.query.items), None)
        if not best:
            return None
        readings = [best.about(likeliest, item, profiles[item]) for item in shares]
        samples = graph.sample([each.query for each in readings], to_answer=1)
        odds = [
            share * (1 if found else _LACKS_THE_FACT)
            for share, found in zip(shares.values(), samples, strict=True)
        ]
        # The ranker's weight allowed for the words not being a description at all.
        sure = min(
            math.sqrt(inner.coverage), max(best.weight, outer.confidence * bool(best.answers))
        )
        readings = [
            replace(each, weight=sure * odd / sum(odds), answers=found)
            for each, odd, found in zip(readings, odds, samples, strict=True)
        ]
        return replace(outer, readings=tuple(sorted(readings, key=lambda each: -each.weight)))
