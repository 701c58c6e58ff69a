"""Reads words as they stand, taking each name for a name and none for a description."""

import functools
import math
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from assistant.knowledge.graph import Graph
from assistant.knowledge.source import Naming
from assistant.understanding import mentions
from assistant.understanding.candidates import Candidate, Enumerator
from assistant.understanding.cleaning import cleaned
from assistant.understanding.encoder import Beliefs, Encoder
from assistant.understanding.endings import EndingModel, reconsidered
from assistant.understanding.features import features
from assistant.understanding.mentions import NO_CONTEXT, Context
from assistant.understanding.missing import WordTable
from assistant.understanding.ranker import Ranker
from assistant.understanding.reading import Hearing, Reading, Understanding
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import FUNCTION_WORDS, Words

_BEYOND_DOUBT, _ANSWERABLE = 0.9, 0.6
_MAY_BE_CUT, _MAY_BE_IN_NAME = 0.07, 0.15
# How complete words are said to be when it took the graph to show that they are not.
SEEMS_CUT = 0.4
_BEFORE_A_SLOT = (Gap.NAME, Gap.OTHER, Gap.KIND, Gap.VALUE)
_ASKING_WHO = (("who", "is"), ("who", "was"), ("whos",))
_READABLE = (Act.QUESTION, Act.PHRASE)


class LiteralReader:
    def __init__(self, folder: Path, second: EndingModel | None = None) -> None:
        self._second = second
        self.encoder, self._ranker = Encoder(folder), Ranker(folder)
        self._table = WordTable.load(folder)
        self.hear = functools.lru_cache(maxsize=64)(self._hear)

    def _hear(self, spoken: Words, graph: Graph | None) -> Hearing:
        beliefs = cleaned(self.encoder, spoken)
        if not beliefs.words:
            return Hearing(beliefs, Act.NONSENSE, Gap.OPEN, 0.0)
        beliefs = reconsidered(beliefs, self._second) if self._second else beliefs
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

    def read(self, hearing: Hearing, graph: Graph, context: Context) -> Understanding:
        if context.is_whole:
            return self.whole(replace(hearing, gap=Gap.NONE, complete=1.0), graph, context)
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
        name = self.part(hearing.words, Role.NAME) if hearing.gap is Gap.OPEN else ()
        if (
            name
            and hearing.words[: -len(name)] in _ASKING_WHO
            and _ends_in_whole_name(beliefs, graph)
        ):
            # It could go on to "married to", but it is a whole question already.
            return self.whole(
                replace(hearing, gap=Gap.NONE, complete=1 - SEEMS_CUT), graph, context
            )
        if hearing.gap is Gap.IN_NAME and self._leads_nowhere(hearing, graph):
            return self.whole(
                replace(hearing, gap=Gap.NONE, complete=1 - SEEMS_CUT), graph, context
            )
        if hearing.gap.is_cut:
            return self._with_hole(hearing, graph, context)
        whole = self.whole(hearing, graph, context)
        if hearing.act is Act.QUESTION and _ends_in_half_a_name(whole):
            cut = replace(hearing, gap=Gap.IN_NAME, complete=SEEMS_CUT)
            return self._with_hole(cut, graph, context)
        answered = whole.readings and whole.readings[0].answers
        slots = {gap: beliefs.heads["gap"][gap] for gap in _BEFORE_A_SLOT}
        is_sure = answered and whole.coverage > _ANSWERABLE
        if hearing.act is Act.QUESTION and sum(slots.values()) > _MAY_BE_CUT and not is_sure:
            # "When did Bourdieu leave" could be all of a question, but not of one that it knows.
            gap = max(slots, key=slots.__getitem__)
            return self._with_hole(replace(hearing, gap=gap, complete=SEEMS_CUT), graph, context)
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
        return Understanding(hearing, tuple(readings), name=self.part(hearing.words, Role.NAME))

    def part(self, spoken: Words, role: Role) -> Words:
        """The words that play a role, if any do."""
        return spoken[slice(*self.span(spoken, role) or (0, 0))]

    def _leads_nowhere(self, hearing: Hearing, graph: Graph) -> bool:
        """A name that no known one goes on from is unknown, and not unfinished."""
        name, is_sure = (
            self.part(hearing.words, Role.NAME),
            hearing.beliefs.heads["gap"][Gap.IN_NAME] > _BEYOND_DOUBT,
        )
        may_be_whole = name and not is_sure and hearing.words[-1] not in FUNCTION_WORDS
        return bool(may_be_whole) and not graph.is_remote and not graph.names.starting(name)

    def _with_hole(self, hearing: Hearing, graph: Graph, context: Context) -> Understanding:
        gap = Gap.NAME if hearing.gap in (Gap.UNSPOKEN, Gap.IN_NAME) else hearing.gap
        name = self.part(hearing.words, Role.NAME) if hearing.gap in (Gap.OPEN, Gap.IN_NAME) else ()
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
