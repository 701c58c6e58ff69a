"""Weighs a question up: what it may mean, and how the gate scores it."""

from dataclasses import dataclass

from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.skills.facts.confidence import worth
from assistant.skills.facts.gate import Scores
from assistant.skills.facts.rivals import Rival, Rivals
from assistant.understanding.reading import Understanding


@dataclass(frozen=True, eq=False)
class Assessment:
    understanding: Understanding
    scores: Scores
    rivals: Rivals

    @property
    def graph(self) -> Graph:
        return self.rivals.graph

    @property
    def confidence(self) -> float:
        """The chance that the question is understood, whichever rival is meant."""
        return max(self.understanding.confidence, sum(each.weight for each in self.rivals.all))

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
