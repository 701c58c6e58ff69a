"""Reads a length of time: "an hour and a half", "two hours ten", "three quarters of an hour"."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.spoken import numbers
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.vocabulary import LENGTHS

DAY_S, HOUR_S, MINUTE_S = 86_400, 3600, 60
_MONTH_DAYS = 30


@dataclass(frozen=True)
class Duration:
    """Months and days are the calendar's, which are not all of one length."""

    months: int = 0
    days: int = 0
    seconds: int = 0

    @property
    def total_s(self) -> int:
        return (self.months * _MONTH_DAYS + self.days) * DAY_S + self.seconds

    def __add__(self, other: "Duration") -> "Duration":
        return Duration(
            self.months + other.months, self.days + other.days, self.seconds + other.seconds
        )

    def times(self, count: Fraction | int) -> "Duration":
        months, part = divmod(self.months * count, 1)
        days, part = divmod(self.days * count + part * _MONTH_DAYS, 1)
        return Duration(int(months), int(days), round(self.seconds * count + part * DAY_S))

    def __neg__(self) -> "Duration":
        return self.times(-1)


@attempt
def _term(cursor: Cursor) -> tuple[Duration, Duration] | None:
    """An amount of one unit, and that unit."""
    count = numbers.number(cursor)
    if count is None and (cursor.peek(1) == "second" or not cursor.take("a", "an", "another")):
        return (Duration(seconds=1),) * 2 if cursor.take("a second") and cursor.is_over else None
    if count and count.denominator > 1:
        cursor.take("of an", "of a", "of", "an", "a")
    cursor.take("more", "extra", "additional", "further", "less", "fewer", "-")
    if not (length := cursor.look_up(LENGTHS)):
        return None
    unit = Duration(*length)
    count = Fraction(1) if count is None else count
    return unit.times(count + (_last_share(cursor) or 0)), unit


@attempt
def _last_share(cursor: Cursor) -> Fraction | None:
    """The half of "an hour and a half", but not of "an hour and half a minute"."""
    found = numbers.and_a_share(cursor)
    return None if {cursor.peek(), cursor.peek(1)} & LENGTHS.keys() else found


@attempt
def _smaller(cursor: Cursor, unit: Duration) -> tuple[Duration, Duration] | None:
    cursor.take("and")
    if term := _term(cursor):
        return term if term[1].total_s < unit.total_s else None
    is_sexagesimal = unit.seconds in (HOUR_S, MINUTE_S)
    if not is_sexagesimal or not (count := numbers.small(cursor)) or count >= 60:
        return None
    return Duration(seconds=count * unit.seconds // 60), Duration()


@attempt
def duration(cursor: Cursor) -> Duration | None:
    if not (term := _term(cursor)):
        return None
    total = term[0]
    while term := _smaller(cursor, term[1]):
        total += term[0]
    return total
