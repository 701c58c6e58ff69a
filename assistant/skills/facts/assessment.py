"""Weighs a question up: what it may mean, and how the gate scores it."""

from dataclasses import dataclass, replace
from functools import cached_property

from assistant.dialogue import trace
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Quantity
from assistant.skills.facts import timing, units
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, LEAST_TO_OFFER, worth
from assistant.skills.facts.gate import Scores
from assistant.skills.facts.plain_cases import is_a_false_claim, is_bare, is_plainly_described
from assistant.skills.facts.rivals import Rival, Rivals
from assistant.understanding.mentions import Mention
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.verifier import Verdict, Verifier
from assistant.words import Words


@dataclass(frozen=True, eq=False)
class Assessment:
    understanding: Understanding
    scores: Scores
    rivals: Rivals
    verifier: Verifier

    @property
    def graph(self) -> Graph:
        return self.rivals.graph

    @property
    def confidence(self) -> float:
        """The chance that the question is understood, whichever rival is meant."""
        return max(self.understanding.confidence, sum(each.weight for each in self.rivals.all))

    def verdict(self, reading: Reading, confidence: float, is_agreed: bool = False) -> Verdict:
        """With its names agreed, all that is left to doubt is whether it is the question asked."""
        read = self.understanding
        said, unit = read.hearing.words, units.asked_for(read.hearing.words)
        is_amount = unit and any(isinstance(each, Quantity) for each in reading.answers)
        of_unit = said[slice(*unit[1])][1:] if unit and is_amount else ()
        excused = (*of_unit, *timing.OF_NOW)
        verdict = self.verifier.verdict(read, reading, confidence, self.graph, excused)
        if not verdict.is_sure and is_plainly_described(read, verdict.left_over):
            named = replace(read, description=None)
            verdict = self.verifier.verdict(named, reading, confidence, self.graph, excused)
        trace.note("verdict", f"{verdict.chance:.2f}; left over: {' '.join(verdict.left_over)}")
        is_meant = is_agreed or is_bare(said, reading) or is_a_false_claim(reading)
        if is_meant and confidence >= LEAST_TO_OFFER and not verdict.left_over:
            return replace(verdict, is_sure=True)
        return verdict

    @cached_property
    def _likeliest(self) -> tuple[Reading, Verdict] | None:
        """The likeliest reading that has an answer."""
        readings = [*(each.reading for each in self.rivals.all), *self.understanding.readings]
        best = next((each for each in readings if each.answers), None)
        return (best, self.verdict(best, self.confidence)) if best else None

    @property
    def left_over(self) -> Words:
        """The words that its likeliest answer ignores, so that no question about it would help."""
        return self._likeliest[1].left_over if self._likeliest else ()

    @property
    def doubted(self) -> Mention | None:
        """A name that was not heard exactly or in full, if the verifier has doubts."""
        best = next(iter(self.understanding.readings), None)
        named = best.mentions if best else ()
        inexact = next((e for e in named if not e.is_exact or e.match.naming is Naming.PART), None)
        if not (best and best.answers and inexact) or self.confidence < LEAST_CONFIDENCE:
            return None
        if self.rivals.of_prize:  # its name leaves the field open, which is asked for instead
            return None
        return None if self._likeliest and self._likeliest[1].is_sure else inexact

    @property
    def doubts_description(self) -> bool:
        """Whether there is an answer, and all that is in doubt is what was described."""
        described = self.understanding.description
        if not (described and self._likeliest) or self._likeliest[1].is_sure:
            return False
        return len(described.items) == 1 and {*self.left_over} <= {*described.beliefs.words}

    @property
    def sureness(self) -> float:
        """That the words were heard rightly. Doubt between namesakes is no doubt of that."""
        rivals = self.rivals.all
        is_exact = all(each.is_exact for rival in rivals[:1] for each in rival.reading.mentions)
        answered = sum(each.weight for each in rivals if each.reading.answers)
        return min(1.0, max(worth(self.understanding), answered * is_exact))


@dataclass(frozen=True)
class Meaning:
    """What a reading of a question of fact holds. One with no `rival` is the only one."""

    assessment: Assessment
    rival: Rival | None = None

    def __str__(self) -> str:
        readings = [self.rival.reading] if self.rival else self.assessment.understanding.readings
        return sparql.without_prefixes(sparql.render(readings[0].query)) if readings else "no query"
