"""Makes many lines of talk from few, by giving each the chatter and the stored words of others."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from assistant.training.voices import Line
from assistant.words import Words

_OTHER_STORED, _OTHER_CHATTER, _NO_CHATTER, _EVENING = 0.5, 0.15, 0.2, 0.35


def _sort(line: Line) -> tuple[str, Words]:
    """What follows "remind me to" cannot follow "remind me that"."""
    return line.label, line.before[-1:]


class Varier:
    def __init__(self, lines: Sequence[Line], chance: random.Random) -> None:
        self._chance = chance
        self._labelled = defaultdict[str, list[Line]](list)
        self._stored = defaultdict[tuple[str, Words], list[Words]](list)
        for line in lines:
            self._labelled[line.label].append(line)
            self._stored[_sort(line)] += [line.stored] * bool(line.stored)
        self._chatty = [each for each in lines if each.lead or each.tail]
        self._requests = {each.label for each in self._chatty}
        # A rare label is drawn more often than its share.
        self._weights = [len(each) ** (1 - _EVENING) for each in self._labelled.values()]

    def draw(self) -> Line:
        chance = self._chance
        line = chance.choice(chance.choices([*self._labelled.values()], self._weights)[0])
        if line.stored and chance.random() < _OTHER_STORED:
            line = replace(line, stored=chance.choice(self._stored[_sort(line)]))
        if (luck := chance.random()) < _NO_CHATTER:
            return replace(line, lead=(), tail=())
        if luck < _NO_CHATTER + _OTHER_CHATTER and line.label in self._requests:
            other = chance.choice(self._chatty)
            return replace(line, lead=other.lead, tail=other.tail)
        return line
