"""Finds the sum in a story: the router says what to do, and the reader marks the numbers."""

import functools
from collections.abc import Iterator, Sequence

from assistant.skills.sums.amounts import Amount, operate
from assistant.skills.sums.arithmetic import figure
from assistant.spoken.cursor import Cursor
from assistant.words import Words

SIGNS = {"plus": "+", "minus": "-", "times": "*", "share": "/"}  # by intent


def _amounts(said: Words, marks: Sequence[float]) -> Iterator[tuple[Amount, bool]]:
    """Each number, and whether it is marked."""
    cursor = Cursor(said)
    while not cursor.is_over:
        start = cursor.at
        if amount := figure(cursor):
            yield amount, max(marks[start : cursor.at]) > 0
        else:
            cursor.at += 1


def sum_in(said: Words, marks: Sequence[float], intent: str, last: Amount | None) -> Amount | None:
    """`last` is the result before, which one number alone goes on from."""
    if not (sign := "-" if "change" in said and intent != "convert" else SIGNS.get(intent)):
        return None
    found = [*_amounts(said, marks)]
    amounts = [each for each, is_marked in found if is_marked or len(found) <= 2]
    if len(found) == 1 and last:
        amounts.insert(0, last)
    if len(amounts) < 2 or (sign != "+" and amounts[2:]) or any(e.is_percent for e in amounts):
        return None
    if sign in "-/":
        # At home nothing is left below zero, and it is the money that gets shared.
        amounts.sort(key=lambda each: (sign == "/" and not each.money, -each.value))
    return functools.reduce(functools.partial(operate, sign), amounts)
