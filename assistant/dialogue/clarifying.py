"""The questions that could tell rivals apart, each with what its replies would be worth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.dialogue import choices, evpi
from assistant.dialogue.readings import Question, Readings
from assistant.dialogue.skill import Reading
from assistant.dialogue.state import Option

MOST_IN_A_ROW = 2
# The chance that someone can answer a choice of so many. These are judgements, not measurements:
# "I don't know" is the other reply, and gains nothing.
_CAN_CHOOSE = (0.95, 0.98, 0.93)
# A choice that lacks what was meant serves that person less well than an open question.
_LEFT_OUT = 0.85
# Nobody is offered an option that is less likely than this beside the first.
_LEAST_OFFERED = 0.01
# An open question is no use if this share of the rivals has no value for it.
_MOST_UNKNOWN = 0.3

Group = list[int]  # places among the rivals


@dataclass(frozen=True)
class _Split:
    """A question, with the utility of the replies that settle it and the groups that do not."""

    question: Question
    can_answer: float
    groups: list[Group]
    settled: float = 0.0
    discount: float = 1.0


class Clarifier:
    def __init__(self, readings: Readings, among: Sequence[Reading], turn_cost: float) -> None:
        self._readings, self._among, self._turn_cost = readings, among, turn_cost
        self._weights = np.array([each.weight for each in among])
        self._worth = readings.worth(among)
        self._all = list(range(len(among)))

    def _at_once(self, group: Group) -> float:
        """What the likeliest rival's answer is worth, summed over those who meant each."""
        return float(self._worth[group[0], group] @ self._weights[group]) if group else 0.0

    def _headroom(self, group: Group) -> float:
        """What perfect information would add, less what a turn costs."""
        mass = self._weights[group].sum()
        return float(mass - self._at_once(group) - self._turn_cost * mass / self._weights.sum())

    @property
    def may_pay(self) -> bool:
        """If not, nothing need be looked up to word a question."""
        return (
            self._readings.is_worth_asking and len(self._all) > 1 and self._headroom(self._all) > 0
        )

    def questions(self, asked: Sequence[str]) -> list[Question]:
        """Best first."""
        now = self._at_once(self._all)
        return evpi.ranked(
            replace(split.question, replies=((split.can_answer, self._after(split, asked) - now),))
            for split in self._splits(self._all, asked)
        )

    def _after(self, split: _Split, asked: Sequence[str]) -> float:
        asked = [*asked, split.question.text]
        return split.settled + split.discount * sum(self._best(g, asked) for g in split.groups)

    def _best(self, group: Group, asked: Sequence[str]) -> float:
        """The worth of answering at once, or of another question if that pays."""
        now = self._at_once(group)
        splits = self._splits(group, asked) if self._headroom(group) > 0 else ()
        gain = max((e.can_answer * (self._after(e, asked) - now) for e in splits), default=0.0)
        cost = self._turn_cost * self._weights[group].sum() / self._weights.sum()
        return now + max(0.0, gain - float(cost))

    def _splits(self, group: Group, asked: Sequence[str]) -> list[_Split]:
        if len(asked) >= MOST_IN_A_ROW or len(group) < 2:
            return []
        splits = (*self._open(group), *self._closed(group))
        return [each for each in splits if each.question.text not in asked]

    def _open(self, group: Group) -> Iterator[_Split]:
        """ "In which state?" """
        for facet in self._readings.facets([self._among[i] for i in group]):
            sorts: dict[str, Group] = defaultdict(list)
            for place, value in zip(group, facet.values, strict=True):
                sorts[value or ""].append(place)
            unknown = self._weights[sorts.pop("", [])].sum() / self._weights[group].sum()
            if len(sorts) > 1 and unknown < _MOST_UNKNOWN:
                question = Question(facet.question, (), choices=choices.by_name([*sorts]))
                yield _Split(question, facet.can_answer, [*sorts.values()])

    def _closed(self, group: Group) -> Iterator[_Split]:
        """ "Do you mean A?", "A or B?", "A, B or C?" """
        options, served = tuple[Option, ...](), np.zeros(len(group))
        for (place, tag), can_answer in zip(self._offered(group), _CAN_CHOOSE, strict=False):
            options += (Option(self._among[place].key, tag),)
            served = np.maximum(served, self._worth[place, group])
            tags = [each.label for each in options]
            text = choices.spoken(tags, self._readings.frame)
            yield _Split(
                Question(text, (), options, choices.by_place(tags)),
                can_answer,
                [[i for i, worth in zip(group, served, strict=True) if not worth]],
                float(served @ self._weights[group]),
                _LEFT_OUT if len(options) > 1 else 1.0,
            )

    def _offered(self, group: Group) -> Iterator[tuple[int, str]]:
        """Each option is the one that does most for those whom the earlier ones serve badly."""
        weights, served, tags = self._weights[group], np.zeros(len(group)), set[str]()
        likely = [i for i in group if self._weights[i] >= _LEAST_OFFERED * weights[0]]
        likely = [i for i in likely if self._among[i].has_answer or i in group[:2]]
        among, place = [self._among[i] for i in likely], group[0]
        while likely:
            likely.remove(place)
            tag = self._readings.tag(self._among[place], among, not tags)
            if tag and tag not in tags:
                tags.add(tag)
                served = np.maximum(served, self._worth[place, group])
                yield place, tag
            gains = {i: np.maximum(served, self._worth[i, group]) @ weights for i in likely}
            place = max(gains, key=gains.__getitem__, default=place)
