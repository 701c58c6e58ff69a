"""Units as they are said, with the home country's pint, gallon and spoons. Sizes are exact."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from assistant.dialogue.phrases import beside
from assistant.spoken import numbers
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.saying import figures, phrase, say_number

_TABLE = beside(__file__, "units")
_SYSTEMS = {"us": "US", "american": "US", "imperial": "imperial", "british": "imperial"}
_SYSTEMS |= {"uk": "imperial", "english": "imperial", "metric": "metric"}
_LONGEST_NAME, _FIGURES = 4, 4


@dataclass(frozen=True)
class Unit:
    one: str
    many: str
    measure: str
    size: Fraction
    zero: Fraction = Fraction(0)
    smaller: str = ""  # the unit of what is left over
    poured: str = ""  # the unit that its name means beside a volume
    system: str = ""  # if its size differs from one country to another
    id: str = ""

    def named(self, is_one: bool = False) -> str:
        return f"{self.system} {self.one if is_one else self.many}".strip()


def _unit(measure: str, row: Mapping[str, Any], systems: tuple[str, ...]) -> Unit:
    sizes = row["size"] if isinstance(row["size"], dict) else {"": row["size"]}
    system = next(each for each in (*systems, *sizes) if each in sizes)
    size, zero = Fraction(str(sizes[system])), Fraction(str(row.get("zero", 0)))
    others = (row.get("and", ""), row.get("poured", ""), system, row.get("id", ""))
    return Unit(row["said"][0], row["said"][1], measure, size, zero, *others)


@functools.cache
def by_name(country: str | None = None) -> dict[str, Unit]:
    """A pint is imperial, unless the home country is the United States."""
    own = {"US": ("US",), "AU": ("Australian",)}.get(country or "", ())
    named = {}
    for measure, row in ((measure, row) for measure, rows in _TABLE.items() for row in rows):
        for said in (each.lower() for each in row["said"]):
            named[said] = _unit(measure, row, (*own, "imperial", "metric"))
            for word, system in _SYSTEMS.items() if named[said].system else ():
                named.setdefault(f"{word} {said}", _unit(measure, row, (system, "metric")))
    return named


@functools.cache
def by_id() -> dict[str, Unit]:
    return {each.id: each for each in by_name().values() if each.id}


def unit(cursor: Cursor, country: str | None) -> Unit | None:
    return cursor.look_up(by_name(country), _LONGEST_NAME)


@dataclass(frozen=True)
class Quantity:
    amount: Fraction
    unit: Unit

    def in_(self, other: Unit) -> "Quantity":
        return Quantity(
            (self.amount * self.unit.size + self.unit.zero - other.zero) / other.size, other
        )

    def said(self, is_rounded: bool = False) -> str:
        """One that `is_rounded` keeps a few figures, unless only a few more make it exact."""
        text, is_exact = figures(self.amount)
        is_short = is_exact and sum(map(str.isdigit, text.lstrip("0."))) <= _FIGURES + 1
        amount = say_number(self.amount, _FIGURES if is_rounded and not is_short else None)
        return f"{amount} {self.unit.named(amount.split()[-1] == '1')}"

    def said_in_two(self) -> str:
        """ "5 feet 10 inches", to the nearest of the smaller."""
        small = by_name()[self.unit.smaller]
        count = self.in_(small).amount
        parts = zip(
            divmod(round(count), self.unit.size / small.size), (self.unit, small), strict=True
        )
        both = " ".join(Quantity(Fraction(str(n)), each).said() for n, each in parts if n)
        if not both or count < 0:
            return self.said(is_rounded=True)
        return both if count.denominator == 1 else phrase("numbers", "about", number=both)


@attempt
def _term(cursor: Cursor, country: str | None) -> Quantity | None:
    amount = numbers.signed(cursor)
    if amount is None and not cursor.take("a", "an"):
        return None
    if amount and amount.denominator > 1:
        cursor.take("of an", "of a", "of", "an", "a")
    if not (found := unit(cursor, country)):
        return None
    ahead = Cursor(cursor.words, cursor.at)
    extra = numbers.and_a_share(ahead)
    if extra and not unit(Cursor(cursor.words, ahead.at + (ahead.peek() in ("a", "an"))), country):
        cursor.at = ahead.at
        return Quantity((amount or 1) + extra, found)
    return Quantity(Fraction(1) if amount is None else amount, found)


@attempt
def _smaller(cursor: Cursor, larger: Unit, country: str | None) -> Quantity | None:
    """Also the bare "ten" of "five foot ten"."""
    cursor.take("and")
    if term := _term(cursor, country):
        is_smaller = term.unit.measure == larger.measure and term.unit.size < larger.size
        return term if is_smaller else None
    small = by_name(country).get("centimetre" if larger.one == "metre" else larger.smaller)
    count = numbers.number(cursor)
    return Quantity(count, small) if small and count and count * small.size < larger.size else None


def quantity(cursor: Cursor, country: str | None) -> Quantity | None:
    """In the largest of its units."""
    if not (total := _term(cursor, country)):
        return None
    last = total.unit
    while term := _smaller(cursor, last, country):
        total, last = Quantity(total.amount + term.in_(total.unit).amount, total.unit), term.unit
    return total
