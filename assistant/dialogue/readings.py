"""Rival readings of one request, and what tells them apart."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assistant import words
from assistant.dialogue import evpi
from assistant.dialogue.skill import Reading
from assistant.dialogue.state import Option, Request, Topic
from assistant.logistic import Doubles
from assistant.words import Words

# The utility of the right answer is 1, and of a wrong one 0.
_HONEST_BLANK = 0.3


@dataclass(frozen=True)
class Facet:
    """An open question, the chance that a person can answer it, and each reading's value."""

    question: str
    can_answer: float
    values: Sequence[str | None]
    key: str = ""


@dataclass(frozen=True)
class Question(evpi.Candidate):
    """A clarifying question. Its utilities are gains over answering at once."""

    options: tuple[Option, ...] = ()  # those that it names, in order
    choices: list[dict[str, str]] = field(default_factory=list)


class Readings(list[Reading]):
    """Likeliest first. A skill that has more than labels to go by returns a subclass."""

    frame = "{options}"
    is_worth_asking = True
    topics: tuple[Topic, ...] = ()  # what "it" means if a question about them goes unanswered
    sureness = 1.0  # that the words were heard rightly

    def __init__(self, readings: Iterable[Reading]) -> None:
        super().__init__(sorted(readings, key=lambda each: -each.weight))

    def left(self, request: Request) -> list[Reading]:
        """Those that no reply has ruled out, which share the weight of those that were."""
        chosen = [each for each in self if each.key in request.left] or self
        kept = [each for each in chosen if each.key not in request.refused]
        total, now = (sum(each.weight for each in some) for some in (self, kept))
        return [replace(each, weight=min(total, 1) * each.weight / (now or 1)) for each in kept]

    def worth(self, among: Sequence[Reading]) -> Doubles:
        """`worth[a, b]` is the utility of answering for reading a, to someone who meant b."""
        return np.diag([1.0 if each.has_answer else _HONEST_BLANK for each in among])

    def tag(self, reading: Reading, among: Sequence[Reading], is_first: bool) -> str | None:
        """The words that mark it out in a choice, if there are any."""
        return reading.label or None

    def facets(self, among: Sequence[Reading]) -> Iterable[Facet]:
        return ()

    def pointed_to(self, said: Words, among: Sequence[Reading]) -> list[str]:
        return sharing_most(said, {each.key: each.label for each in among})

    def reworded(
        self, question: Question, among: Sequence[Reading], asked: Sequence[str]
    ) -> Question | None:
        """What to ask, now that the question has been found to pay."""
        return question


def sharing_most(said: Words, labels: dict[str, str]) -> list[str]:
    """The keys of the labels that have most of the words, if any has one."""
    telling = set(said) - words.FUNCTION_WORDS
    shared = {key: len(telling.intersection(words.split(text))) for key, text in labels.items()}
    return [key for key, count in shared.items() if count == max(shared.values()) > 0]


def as_readings(readings: Sequence[Reading]) -> Readings:
    return readings if isinstance(readings, Readings) else Readings(readings)
