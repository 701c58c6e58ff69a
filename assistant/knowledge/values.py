"""The values that a query can give."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from convertdate import gregorian, julian

from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Term
from assistant.knowledge.vocabulary import JULIAN_CALENDAR, NO_UNIT, short_id

_DATE = re.compile(r"\+?(-?\d{3,})(?:-(\d\d))?(?:-(\d\d))?")
_DATE_TYPES = frozenset({"dateTime", "date", "gYear", "gYearMonth"})
_NUMBER = re.compile(r"[-+]?\d*\.?\d+([eE][-+]?\d{1,2})?")
_NUMBER_TYPES = frozenset({"decimal", "integer", "int", "long", "double", "float"})
# Longitude comes first. A globe other than the Earth goes before it; Virtuoso writes POINT.
_DEGREES = r"(-?\d+(?:\.\d*)?(?:e-\d+)?)"
_POINT = re.compile(rf"(?:<\S+> )?point\({_DEGREES} {_DEGREES}\)", re.IGNORECASE)
_POINT_TYPES = frozenset({"wktLiteral", "Geometry"})


class Precision(IntEnum):
    """Wikibase's codes; anything coarser or finer is taken as the nearest of these."""

    MILLENNIUM = 6
    CENTURY = 7
    DECADE = 8
    YEAR = 9
    MONTH = 10
    DAY = 11


@dataclass(frozen=True)
class Time:
    """A date as RDF has it: Gregorian, even if first recorded as Julian, and year 0 is 1 BCE."""

    year: int
    month: int
    day: int
    precision: Precision
    julian: bool = False
    is_circa: bool = False

    @property
    def day_number(self) -> float:
        """The Julian day, by which any two dates can be compared and subtracted."""
        return float(gregorian.to_jd(self.year, self.month, 1)) + self.day - 1

    def as_recorded(self) -> tuple[int, int, int]:
        """Year, month and day in the calendar of the time, which is how history books give it."""
        if not (self.julian and self.precision is Precision.DAY):
            return self.year, self.month, self.day
        year, month, day = julian.from_gregorian(self.year, self.month, self.day)
        return year, month, day

    def __str__(self) -> str:
        return f"{'-' * (self.year < 0)}{abs(self.year):04}-{self.month:02}-{self.day:02}"


def today() -> Time:
    date = datetime.date.today()
    return Time(date.year, date.month, date.day, Precision.DAY)


@dataclass(frozen=True)
class Quantity:
    amount: float
    unit: Item | None = None

    def __str__(self) -> str:
        return f"{self.amount:.15g}"


@dataclass(frozen=True)
class Point:
    """In degrees north and east, to the four decimals on which engines agree."""

    latitude: float
    longitude: float

    def __str__(self) -> str:
        return f"{self.latitude:.7g}, {self.longitude:.7g}"


@dataclass(frozen=True)
class Unknown:
    """The graph says that there is a value, and that nobody knows it."""


Value = Item | Time | Quantity | Point | Unknown | str | bool


def decode(term: Term, details: Sequence[Term] = ()) -> Value:
    """A result's cell as a value. Details are a date's precision and calendar, or a unit."""
    if term.type == "blank" or "/.well-known/genid/" in term.text:
        return Unknown()
    if term.type == "iri" and ITEM_ID.fullmatch(item := short_id(term.text)):
        return Item(item)
    if term.type in _DATE_TYPES and (date := _DATE.match(term.text)):
        month, day = max(1, int(date[2] or 1)), max(1, int(date[3] or 1))
        # With no precision on record, 1 January is far likelier to stand for its year.
        precision = Precision.DAY if date[3] else Precision.MONTH
        if codes := [int(detail.text) for detail in details if detail.text.isdecimal()]:
            precision = Precision(min(max(codes[0], 6), 11))
        elif (month, day) == (1, 1):
            precision = Precision.YEAR
        was_julian = Item(JULIAN_CALENDAR) in map(decode, details)
        return Time(int(date[1]), min(month, 12), day, precision, was_julian)
    if term.type in _NUMBER_TYPES and _NUMBER.fullmatch(term.text):
        unit = decode(details[0]) if details else None
        return Quantity(
            float(term.text), unit if isinstance(unit, Item) and unit.id != NO_UNIT else None
        )
    if term.type in _POINT_TYPES and (point := _POINT.fullmatch(term.text)):
        return Point(round(float(point[2]), 4), round(float(point[1]), 4))
    return term.text in ("true", "1") if term.type == "boolean" else term.text
