"""Reads text into weighted readings."""

import functools
import math
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from assistant import words
from assistant.knowledge.graph import Graph
from assistant.knowledge.source import Naming
from assistant.understanding import mentions, referents
from assistant.understanding.candidates import SAMPLE_SIZE, Candidate, Enumerator
from assistant.understanding.cleaning import cleaned
from assistant.understanding.encoder import Beliefs, Encoder
from assistant.understanding.features import features
from assistant.understanding.mentions import NO_CONTEXT, Context
from assistant.understanding.missing import WordTable
from assistant.understanding.ranker import Ranker
from assistant.understanding.reading import Description, Hearing, Reading, Understanding
from assistant.understanding.sketch import Act, Gap, Role, Shape
from assistant.words import Words

_BEYOND_DOUBT, _ANSWERABLE = 0.9, 0.6
_MAY_BE_CUT, _MAY_BE_IN_NAME = 0.07, 0.15
# How complete words are said to be when it took the graph to show that they are not.
_SEEMS_CUT = 0.4
_BEFORE_A_SLOT = (Gap.NAME, Gap.OTHER, Gap.KIND, Gap.VALUE)
_LEAST_TO_DESCRIBE = 0.17
# An item that fits a description but lacks the fact asked for is less likely the one meant.
_LACKS_THE_FACT = 0.2
_READABLE = (Act.QUESTION, Act.PHRASE)
# These show that a description is of one thing, though the graph may have several that fit.
_SINGLING_OUT = frozenset({"who", "that", "where", "whose", "one"})


class Parser:
    def __init__(self, folder: Path) -> None:
        self.encoder, self._ranker = Encoder(folder), Ranker(folder)
        self._table = WordTable.load(folder)
        self._hear = functools.lru_cache(maxsize=64)(self._listen)
        self._read = functools.lru_cache(maxsize=64)(self._understand)

    def hear(self, text: str, graph: Graph | None = None) -> Hearing:
        """With a graph, a name that seems cut short is looked up to see whether it is."""
        return self._hear(words.split(text), graph)

    def _listen(self, spoken: Words, graph: Graph | None) -> Hearing:
        beliefs = cleaned(self.encoder, spoken)
        if not beliefs.words:
            return Hearing(beliefs, Act.NONSENSE, Gap.OPEN, 0.0)
        gaps = dict(beliefs.heads["gap"])
        if graph and gaps[Gap.IN_NAME] > _MAY_BE_IN_NAME and _ends_in_whole_name(beliefs, graph):
            gaps[Gap.NONE] += gaps[Gap.IN_NAME]
            gaps[Gap.IN_NAME] = 0.0
        complete = min(1.0, gaps[Gap.NONE] + gaps[Gap.UNSPOKEN])
        gap = max((each for each in Gap if each.is_cut == (complete < 0.5)), key=gaps.__getitem__)
        return Hearing(beliefs, Act(beliefs.best("act")), gap, complete)

    def span(self, spoken: Words, role: Role) -> tuple[int, int] | None:
        """Where the words have a name or a value, if they surely have one."""
        beliefs = self.encoder.read(spoken)
        found = mentions.spans(beliefs, role)
        return (found[0].start, found[0].end) if found and beliefs.role(role).max() > 0.4 else None

    def read(self, text: str, graph: Graph, context: Context = NO_CONTEXT) -> Understanding:
        return self._read(words.split(text), graph, context)

    def _understand(self, spoken: Words, graph: Graph, context: Context) -> Understanding:
        clue = words.find(spoken, context.clue)
        if clue and (described := self._described(spoken, clue, graph, context)):
            return described
        literal = self._literal(self._hear(spoken, graph), graph, context)
        said, clue = literal.hearing.words, mentions.clue_span(literal.hearing.beliefs)
        if not clue and (owned := self._possessed(literal, graph)):
            described = self._described(said, owned, graph, context)
            # In "what is Obama's wife called" nothing more is asked.
            asks_more = described and described.hearing.beliefs.best("shape") != Shape.DESCRIBE
            if described and asks_more and (described.missing or described.coverage > _ANSWERABLE):
                return described
            # An answer that left out "father" would be about the wrong person.
            asked = self.encoder.read(said[slice(*owned)]).likely_relations("first", 1)[0][0]
            query = literal.readings[0].query if literal.readings else None
            ignored = (
                query and not query.is_chain and asked not in (e.relation for e in query.links)
            )
            is_skipped = ignored and literal.hearing.beliefs.role(Role.NAME)[owned[1] - 1] > 0.5
            return replace(literal, readings=(), name=()) if is_skipped else literal
        if not clue or (literal.missing and clue[1] == len(said) and not literal.name):
            return literal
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
                alone = self.encoder.read(said[start:end])
                is_sure = alone.relation_chances["first"].max() > _ANSWERABLE
                if is_sure and alone.role(Role.NAME)[-1] < 0.5:
                    return start, end
        return None

    def _described(
        self, spoken: Words, clue: tuple[int, int], graph: Graph, context: Context
    ) -> Understanding | None:
        """The question with a description read as a sub-query, and a name put in its place."""
        plain = replace(context, clue=())
        hearing = self._hear(spoken[slice(*clue)], graph)
        inner = referents.as_description(self.whole(hearing, graph, plain))
        if inner.coverage < _LEAST_TO_DESCRIBE or not (shares := referents.described(inner, graph)):
            return None
        profiles, likeliest = graph.profiles(shares), next(iter(shares))
        name = words.split(profiles[likeliest].label or "")
        hearing = self._hear((*spoken[: clue[0]], *name, *spoken[clue[1] :]), None)
        if hearing.gap is Gap.IN_NAME:
            hearing = replace(hearing, gap=Gap.NONE, complete=1.0)
        outer = self._literal(hearing, graph, replace(plain, named=(likeliest, *plain.named)))
        outer = replace(outer, description=Description(inner.readings[0].query, tuple(shares)))
        if outer.missing:
            return outer
        best = next((each for each in outer.readings if likeliest in each.query.items), None)
        if not best:
            return None
        readings = [best.about(likeliest, item, profiles[item]) for item in shares]
        samples = graph.sample([each.query for each in readings], SAMPLE_SIZE)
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

    def _literal(self, hearing: Hearing, graph: Graph, context: Context) -> Understanding:
        beliefs = hearing.beliefs
        asking = sum(beliefs.heads["act"][act] for act in _READABLE)
        if not hearing.words or (asking < 0.05 and hearing.act not in (Act.NONSENSE, Act.SWAP)):
            return Understanding(hearing)
        if hearing.gap is Gap.OPEN and beliefs.relation_chances["first"].max() > _BEYOND_DOUBT:
            # "What currency does Peru" lacks only a verb that could change nothing.
            whole = self.whole(replace(hearing, gap=Gap.NONE, complete=0.5), graph, context)
            is_plain = whole.name and not mentions.clue_span(beliefs)
            if is_plain and whole.confidence > _ANSWERABLE and whole.readings[0].answers:
                return whole
        if hearing.gap.is_cut:
            return self._with_hole(hearing, graph, context)
        whole = self.whole(hearing, graph, context)
        if hearing.act is Act.QUESTION and _ends_in_half_a_name(whole):
            cut = replace(hearing, gap=Gap.IN_NAME, complete=_SEEMS_CUT)
            return self._with_hole(cut, graph, context)
        answered = whole.readings and whole.readings[0].answers
        slots = {gap: beliefs.heads["gap"][gap] for gap in _BEFORE_A_SLOT}
        is_sure = answered and whole.coverage > _ANSWERABLE
        if hearing.act is Act.QUESTION and sum(slots.values()) > _MAY_BE_CUT and not is_sure:
            # "When did Bourdieu leave" could be all of a question, but not of one that it knows.
            gap = max(slots, key=slots.__getitem__)
            return self._with_hole(replace(hearing, gap=gap, complete=_SEEMS_CUT), graph, context)
        to_nobody = " ".join(whole.name) in mentions.PRONOUNS and not whole.readings
        is_vague = beliefs.heads["unclear"]["yes"] > 0.5 and not whole.name
        is_vague &= beliefs.relation_chances["first"].max() > _ANSWERABLE
        nameless = (hearing.gap is Gap.UNSPOKEN or is_vague) and not answered
        if nameless or (to_nobody and hearing.act in _READABLE):
            holed = self._with_hole(replace(hearing, gap=Gap.UNSPOKEN), graph, NO_CONTEXT)
            return replace(holed, name=whole.name if to_nobody else ())
        return whole

    def whole(self, hearing: Hearing, graph: Graph, context: Context) -> Understanding:
        """The readings if the question is finished, whatever the encoder thinks of that."""
        beliefs = hearing.beliefs
        candidates = Enumerator(beliefs, graph, context).grounded() if hearing.words else []
        weights = self._ranker.weigh(features(candidates, beliefs)) if candidates else []
        readings = [_reading(*pair) for pair in zip(candidates, weights, strict=True)]
        # Readings that agree stand together, so that near-twins do not split the vote.
        support: dict[object, float] = defaultdict(float)
        for each in readings:
            support[each.answers] += each.weight
        readings.sort(key=lambda each: (-support[each.answers], -each.weight))
        return Understanding(hearing, tuple(readings), name=self._name(hearing))

    def _name(self, hearing: Hearing) -> Words:
        return hearing.words[slice(*self.span(hearing.words, Role.NAME) or (0, 0))]

    def _with_hole(self, hearing: Hearing, graph: Graph, context: Context) -> Understanding:
        gap = Gap.NAME if hearing.gap in (Gap.UNSPOKEN, Gap.IN_NAME) else hearing.gap
        name = self._name(hearing) if hearing.gap in (Gap.OPEN, Gap.IN_NAME) else ()
        if gap is Gap.OPEN:
            return Understanding(hearing, missing="what", name=name)
        heads = hearing.beliefs.heads
        candidates = Enumerator(hearing.beliefs, graph, context, gap).with_holes()
        total = sum(math.exp(each.prior) for each in candidates)
        weighed = [(each, math.exp(each.prior) / total) for each in candidates]
        word = self._table.word([(c.sketch, weight) for c, weight in weighed], heads["word"], graph)
        readings = tuple(_reading(*pair) for pair in weighed)
        return Understanding(hearing, readings, word, name, heads["class"])


def _ends_in_whole_name(beliefs: Beliefs, graph: Graph) -> bool:
    """A surname will do for a whole name, but "Barack" will not."""
    return any(
        mention.span.end == len(beliefs.words) and mention.span.fit > -1 and mention.is_exact
        for role in (Role.NAME, Role.OTHER)
        for mention in mentions.link(beliefs, role, graph, NO_CONTEXT)
        if not mention.match.naming
        or (mention.profile.sitelinks >= 30 and not mentions.is_beginning(mention, beliefs.words))
    )


def _ends_in_half_a_name(whole: Understanding) -> bool:
    """ "Who painted the Mona" reads well, but only by assuming the rest."""
    said = whole.hearing.words
    last = [each for r in whole.readings for each in r.mentions if each.span.end == len(said)]
    if not last or last[0] not in whole.readings[0].mentions or not whole.readings[0].answers:
        return False
    is_whole = any(m.span == last[0].span and m.is_exact and not m.match.naming for m in last)
    # Some go by a first name alone, so an alias is half a name only if it sounds like one.
    sounds_cut = whole.hearing.beliefs.heads["gap"][Gap.IN_NAME] > _MAY_BE_IN_NAME
    is_whole |= last[0].match.naming is Naming.ALIAS and not sounds_cut
    return mentions.is_beginning(last[0], said) and not is_whole


def _reading(candidate: Candidate, weight: float) -> Reading:
    named = tuple(mention for mention in (candidate.name, candidate.other) if mention)
    return Reading(candidate.sketch.query(), weight, named, candidate.answers)
