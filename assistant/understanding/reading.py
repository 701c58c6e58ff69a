"""What the parser makes of a text."""

from dataclasses import dataclass, field

from assistant.knowledge.query import Query
from assistant.knowledge.values import Value
from assistant.understanding.mentions import Mention
from assistant.understanding.sketch import Act, Gap
from assistant.words import Words


@dataclass(frozen=True)
class Hearing:
    """What can be told from the words alone, quickly enough for every partial transcript."""

    words: Words
    act: Act
    gap: Gap
    complete: float
    intelligible: float


@dataclass(frozen=True)
class Reading:
    """One way to take the question. `answers` is a sample, enough to tell rivals apart."""

    query: Query
    weight: float
    mentions: tuple[Mention, ...] = ()
    answers: frozenset[Value] = frozenset()


@dataclass(frozen=True)
class Understanding:
    """Readings are likeliest first. `name` is the stretch of words taken for the main name."""

    hearing: Hearing
    readings: tuple[Reading, ...] = ()
    missing: str | None = None
    name: Words = ()
    classes: dict[str, float] = field(default_factory=dict)  # what a missing name may be

    @property
    def confidence(self) -> float:
        """The chance that the best reading's answer is the right one."""
        if not self.readings:
            return 0.0
        best = self.readings[0]
        rivals = (each for each in self.readings[1:] if best.answers & each.answers)
        return best.weight + sum(each.weight for each in rivals)

    @property
    def needs_clarification(self) -> float:
        """The weight of a name never spoken, or of rival items that give other answers."""
        if self.hearing.gap is Gap.UNSPOKEN and self.missing:
            return self.hearing.complete
        answered = [each for each in self.readings if each.answers]
        rivals = sum(
            each.weight
            for each in answered[1:]
            if each.query.items != answered[0].query.items
            and not each.answers & answered[0].answers
        )
        return min(1.0, rivals / (answered[0].weight + 1e-9)) * 2 * rivals if answered else 0.0
