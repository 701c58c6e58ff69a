"""Says a measurement in the unit that was asked for, or else in one that suits its size."""

from fractions import Fraction
from itertools import pairwise

from assistant.dialogue.grammar import listed, plural
from assistant.knowledge.values import Quantity
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.spoken_values import say_number
from assistant.spoken import units
from assistant.spoken.cursor import Cursor
from assistant.spoken.units import Unit
from assistant.words import Words

_METRE, _KILOMETRE, _SQUARE_METRE, _SQUARE_KILOMETRE = "Q11573", "Q828224", "Q25343", "Q712226"
# From this amount on, the larger unit is easier to take in.
_LARGER = {_METRE: (1e5, _KILOMETRE), _SQUARE_METRE: (1e6, _SQUARE_KILOMETRE)}
# Below this many, what is left over is given in the smaller unit.
_FEW = {"foot": 10, "stone": 50}
_SECOND, _MINUTE, _HOUR, _DAY = "Q11574", "Q7727", "Q25235", "Q573"
_SECONDS = {_DAY: 86_400, _HOUR: 3600, _MINUTE: 60, _SECOND: 1}
_MEASURES, _SHORTEST_NAME = ("length", "area", "weight", "time"), 2


def _unit_at(said: Words, start: int) -> tuple[Unit, int] | None:
    """And where its name ends, which for "feet and inches" is after both."""
    cursor = Cursor(said, start)
    unit = units.unit(cursor, None)
    name = " ".join(said[start : cursor.at])
    if not unit or unit.measure not in _MEASURES or len(name) < _SHORTEST_NAME:
        return None
    # "In stone" is a weight, but "in second" and "in years" seldom ask for a unit.
    if name == unit.one != unit.many or (unit.measure == "time" and not unit.id):
        return None
    end = cursor.at
    is_in_two = (
        cursor.take("and") and (small := units.unit(cursor, None)) and small.one == unit.smaller
    )
    return unit, cursor.at if is_in_two else end


def asked_for(said: Words) -> tuple[Unit, tuple[int, int]] | None:
    """The unit in "in feet" or "how many miles", and where those words are."""
    for start, word in enumerate(said):
        if word in ("in", "many") and (found := _unit_at(said, start + 1)):
            return found[0], (start, found[1])
    return None


def before_unit(said: Words) -> Words:
    """All but the "in feet" that the words end with, or nothing if they do not."""
    start, end = found[1] if (found := asked_for(said)) else (0, 0)
    return said[:start] if end == len(said) and said[start:][:1] == ("in",) else ()


def spelled_out(said: Words) -> Words:
    """With "in" before a unit that was added to the end of a question by itself."""
    ends = (
        i for i in range(1, len(said)) if (found := _unit_at(said, i)) and found[1] == len(said)
    )
    start = next(ends, 0)
    is_measure = start and said[0] == "how" and not asked_for(said) and said[1:2] != ("many",)
    return (*said[:start], "in", *said[start:]) if is_measure else said


def say(quantity: Quantity, label: str | None, asked: Words = ()) -> str:
    """`label` is the graph's name for the quantity's own unit."""
    amount, own = quantity.amount, quantity.unit.id if quantity.unit else ""
    if own in _SECONDS and own != _DAY and amount * _SECONDS[own] >= _SECONDS[_MINUTE]:
        return _duration(round(amount * _SECONDS[own]))
    if not (given := units.by_id().get(own)):
        return _with_name(amount, label)
    least, larger = _LARGER.get(own, (0, own))
    unit, (start, end) = units.by_id()[larger if amount >= least else own], (0, 0)
    if (wanted := asked_for(asked)) and wanted[0].measure == given.measure:
        unit, (start, end) = wanted
    if unit == given and "and" not in asked[start:end]:
        return _with_name(amount, label)
    changed = units.Quantity(Fraction(str(amount)), given).in_(unit)
    if "and" in asked[start:end] or 1 <= changed.amount < _FEW.get(unit.one, 0):
        return changed.said_in_two()
    return _in_unit(float(changed.amount), unit)


def _duration(seconds: int) -> str:
    """In the largest unit that fits, and the next."""
    large, small = next(pair for pair in pairwise(_SECONDS) if seconds >= _SECONDS[pair[0]])
    count = round(seconds / _SECONDS[small])
    parts = zip(divmod(count, _SECONDS[large] // _SECONDS[small]), (large, small), strict=True)
    both = listed([_in_unit(amount, units.by_id()[unit]) for amount, unit in parts if amount])
    return both if count * _SECONDS[small] == seconds else phrase("values", "about", amount=both)


def _in_unit(amount: float, unit: Unit) -> str:
    return f"{say_number(amount)} {unit.named(amount == 1)}"


def _with_name(amount: float, label: str | None) -> str:
    if not label:
        return say_number(amount)
    return f"{say_number(amount)} {label if amount == 1 or label == 'percent' else plural(label)}"
