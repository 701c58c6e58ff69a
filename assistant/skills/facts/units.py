"""Says a measurement in the unit that was asked for, or else in one that suits its size."""

from itertools import pairwise

from assistant import words
from assistant.dialogue.grammar import listed, plural
from assistant.knowledge.values import Quantity
from assistant.knowledge.vocabulary import DIMENSIONS
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.skills.facts.spoken_values import say_number
from assistant.words import Words

_METRE, _KILOMETRE, _SQUARE_METRE, _SQUARE_KILOMETRE = "Q11573", "Q828224", "Q25343", "Q712226"
_FOOT, _INCH = "Q3710", "Q218593"
# From this amount on, the larger unit is easier to take in.
_LARGER = {_METRE: (1e5, _KILOMETRE), _SQUARE_METRE: (1e6, _SQUARE_KILOMETRE)}
_FEW_FEET = 10
_SECOND, _MINUTE, _HOUR, _DAY = "Q11574", "Q7727", "Q25235", "Q573"
_SECONDS = {_DAY: 86_400, _HOUR: 3600, _MINUTE: 60, _SECOND: 1}


def asked_for(said: Words) -> tuple[str, tuple[int, int]] | None:
    """The unit in "in feet" or "how many miles", and where those words are."""
    for unit, names in PHRASES["units"].items():
        for lead in ("in", "many"):
            for name in names[1:]:
                if place := words.find(said, (lead, *name.split())):
                    return unit, place
    return None


def before_unit(said: Words) -> Words:
    """All but the "in feet" that the words end with, or nothing if they do not."""
    start, end = found[1] if (found := asked_for(said)) else (0, 0)
    return said[:start] if end == len(said) and said[start:][:1] == ("in",) else ()


def spelled_out(said: Words) -> Words:
    """With "in" before a unit that was added to the end of a question by itself."""
    names = (tuple(name.split()) for each in PHRASES["units"].values() for name in each[1:])
    name = max((each for each in names if said[-len(each) :] == each), key=len, default=())
    is_measure = name and said[0] == "how" and not asked_for(said) and said[1:2] != ("many",)
    return (*said[: -len(name)], "in", *name) if is_measure else said


def say(quantity: Quantity, label: str | None, asked: Words = ()) -> str:
    """`label` is the graph's name for the quantity's own unit."""
    amount, own = quantity.amount, quantity.unit.id if quantity.unit else ""
    if own in _SECONDS and own != _DAY and amount * _SECONDS[own] >= _SECONDS[_MINUTE]:
        return _duration(round(amount * _SECONDS[own]))
    factors = next((each for each in DIMENSIONS if own in each), {})
    least, larger = _LARGER.get(own, (0, own))
    unit = larger if amount >= least else own
    if (wanted := asked_for(asked)) and wanted[0] in factors:
        unit = wanted[0]
    if unit == own:
        return _with_name(amount, label)
    amount = float(f"{amount * factors[own] / factors[unit]:.12g}")
    if unit == _FOOT and 1 <= amount < _FEW_FEET:
        parts = zip(divmod(round(12 * amount), 12), (_FOOT, _INCH), strict=True)
        both = " ".join(_in_unit(count, each) for count, each in parts if count)
        return phrase("values", "about", amount=both)
    return _in_unit(amount, unit)


def _duration(seconds: int) -> str:
    """In the largest unit that fits, and the next."""
    large, small = next(pair for pair in pairwise(_SECONDS) if seconds >= _SECONDS[pair[0]])
    count = round(seconds / _SECONDS[small])
    parts = zip(divmod(count, _SECONDS[large] // _SECONDS[small]), (large, small), strict=True)
    both = listed([_in_unit(amount, unit) for amount, unit in parts if amount])
    return both if count * _SECONDS[small] == seconds else phrase("values", "about", amount=both)


def _in_unit(amount: float, unit: str) -> str:
    return f"{say_number(amount)} {PHRASES['units'][unit][amount != 1]}"


def _with_name(amount: float, label: str | None) -> str:
    if not label:
        return say_number(amount)
    return f"{say_number(amount)} {label if amount == 1 or label == 'percent' else plural(label)}"
