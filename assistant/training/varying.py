"""Makes many lines of talk from few, by giving each the chatter and the stored words of others."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from assistant.training.voices import Line
from assistant.words import Words

_OTHER_STORED, _OTHER_CHATTER, _NO_CHATTER, _EVENING = 0.5, 0.15, 0.25, 0.15


def _sort(line: Line, place: int) -> tuple[str, int, Words]:
    """What follows "remind me to" cannot follow "remind me that"."""
    return line.label, place, line.parts[place - 1][-1:]


class Varier:
    def __init__(self, lines: Sequence[Line], chance: random.Random) -> None:
        self._chance = chance
        labelled = defaultdict[str, list[Line]](list)
        self._stored = defaultdict[tuple[str, int, Words], list[Words]](list)
        for line in lines:
            labelled[line.label].append(line)
            for place in range(1, len(line.parts), 2):
                self._stored[_sort(line, place)].append(line.parts[place])
        self._groups = [*labelled.values()]
        self._chatty = [each for each in lines if (each.lead or each.tail) and not each.named]
        self._requests = {each.label for each in self._chatty if "/" in each.label} | {"facts"}
        # A rare label is drawn more often than its share.
        self._weights = [len(each) ** (1 - _EVENING) for each in self._groups]

    def draw(self) -> Line:
        chance = self._chance
        line = chance.choice(chance.choices(self._groups, self._weights)[0])
        if line.stored and chance.random() < _OTHER_STORED:
            parts = (
                chance.choice(self._stored[_sort(line, place)]) if place % 2 else each
                for place, each in enumerate(line.parts)
            )
            line = replace(line, parts=tuple(parts))
        if (luck := chance.random()) < _NO_CHATTER:
            return replace(line, lead=(), tail=())
        if luck < _NO_CHATTER + _OTHER_CHATTER and line.label in self._requests and self._chatty:
            other = chance.choice(self._chatty)
            return replace(line, lead=other.lead, tail=other.tail * (not line.is_cut))
        return line
