"""Ties what was said about a time to the calendar. Where it may mean two things, it gives both."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from assistant.spoken.feasts import Feasts, nth_weekday
from assistant.spoken.when import When

_MONTH_FIRST = frozenset({"US", "PH", "PR"})
_SMALL_HOURS, _LEAP_YEARS_APART = 4, 8
# The chance that a bare hour is in the morning. These are judgements, not measurements.
_IN_THE_MORNING = {12: 0.02, 1: 0.02, 2: 0.02, 3: 0.02, 4: 0.03, 5: 0.04}
_ON_WAKING = dict.fromkeys(range(4, 12), 0.98)


@dataclass(frozen=True)
class Calendar:
    now: datetime
    country: str | None
    feasts: Feasts

    def days(self, when: When) -> list[date]:
        """None, if there is no such day. With no year it is the next, unless "last" was said."""
        with suppress(ValueError, OverflowError):
            shift = when.shift and relativedelta(months=when.shift.months, days=when.shift.days)
            if shift and when.weekdays and not when.which and (shift.months or shift.days % 7):
                near = self.now.date() + shift  # "two months from today, on the Tuesday"
                apart = when.weekdays[0] - near.weekday()
                return sorted({near + timedelta(apart % 7), near - timedelta(-apart % 7)})
            found = (each + (shift or timedelta()) for each in self._named(when))
            return list(dict.fromkeys(found))
        return []

    def _named(self, when: When) -> Iterator[date]:
        today = self.now.date()
        if when.days is not None:
            # Just after midnight, tomorrow begins when one has slept.
            is_unslept = when.days == 1 and self.now.hour < _SMALL_HOURS and when.clock
            yield from [today] * bool(is_unslept)
            yield today + timedelta(when.days)
        elif when.feast or when.day or when.month or when.nth:
            for each in self._orders(when):
                yield from self._dated(each)
        elif when.weekdays:
            yield from self._weekday(when, when.weekdays[0])
        else:
            yield today + relativedelta(
                weeks=when.weeks or 0, months=when.months or 0, years=when.years or 0
            )

    def _orders(self, when: When) -> list[When]:
        if not (when.is_swappable and when.day and when.month):
            return [when]
        both = [when, replace(when, day=when.month, month=when.day)]
        real = [each for each in both if (each.month or 0) <= 12]
        return [both[self.country in _MONTH_FIRST]] if self.country and real[1:] else real

    def _dated(self, when: When) -> list[date]:
        today = self.now.date()
        is_fixed = when.year or when.years is not None or when.months is not None
        is_yearly = when.feast or when.month
        step = relativedelta(years=1) if is_yearly else relativedelta(months=1)
        start = today.replace(year=when.year or today.year, month=when.month or today.month, day=1)
        start += relativedelta(years=when.years or 0, months=when.months or 0)
        way = -1 if when.which == "last" else 1
        firsts = (start + step * way * n for n in range(1 if is_fixed else _LEAP_YEARS_APART + 1))
        days = (self._within(first, when) for first in firsts)
        wanted = (e for e in days if e and (is_fixed or (e < today) == (way < 0)))
        if not (found := next(wanted, None)):
            return []
        # "Monday the third" when the third is a Tuesday has a slip in it, but which?
        is_odd = when.weekdays and found.weekday() not in when.weekdays and not when.year
        apart = ((when.weekdays or (0,))[0] - found.weekday() + 3) % 7 - 3
        return [found, found + timedelta(apart)] if is_odd else [found]

    def _within(self, first: date, when: When) -> date | None:
        if when.feast:
            return self.feasts.date(when.feast, first.year)
        if when.nth and not when.weekdays:
            return first + relativedelta(day=31)
        if when.nth and when.weekdays:
            found = nth_weekday(first, when.weekdays[0], when.nth)
            return found if found.month == first.month else None
        with suppress(ValueError):
            return first.replace(day=when.day or 1)
        return None

    def _weekday(self, when: When, day: int) -> list[date]:
        today, week = self.now.date(), timedelta(7)
        in_this_week = today + timedelta(day - today.weekday())
        coming = today + timedelta((day - today.weekday()) % 7)
        if when.weeks is not None:
            return [in_this_week + when.weeks * week]
        if when.which == "last":
            return [coming - week]
        if when.which == "next":
            is_in_doubt = coming == in_this_week != today
            return [coming, coming + week] if is_in_doubt else [in_this_week + week]
        return [coming, coming + week] if coming == today and not when.shift else [coming]

    def moments(self, when: When, is_waking: bool = False) -> dict[datetime, float]:
        """Each with its chance, whether or not it has gone by. None, if no time was said."""
        if when.shift and when.is_from_now:
            with suppress(OverflowError, ValueError):
                later = self.now.astimezone(UTC) + timedelta(seconds=when.shift.total_s)
                return {later.astimezone(self.now.tzinfo): 1.0}
        found: dict[datetime, float] = {}
        for of_day, chance in times_of_day(when, is_waking).items():
            days = self.days(when)
            is_past_midnight = of_day.hour < _SMALL_HOURS + 1 and (
                when.part in ("night", "evening") or (of_day == time() and not when.part)
            )
            is_today = when.days == 0 and self.now.time() < of_day
            for day in days:
                day += timedelta(is_past_midnight and when.names_a_day and not is_today)
                moment = datetime.combine(day, of_day, self.now.tzinfo)
                is_gone = moment <= self.now and not when.names_a_day
                found[moment + timedelta(is_gone)] = chance / len(days)
        return found


def times_of_day(when: When, is_waking: bool = False) -> dict[time, float]:
    if not when.clock:
        return {}
    hour, minute = when.clock
    if when.is_24_hour:
        return {time(hour, minute): 1.0}
    early, late = time(hour % 12, minute), time(hour % 12 + 12, minute)
    if when.part:
        is_small_hour = when.part in ("night", "evening") and hour % 12 == 0
        is_small_hour |= when.part == "night" and hour <= _SMALL_HOURS
        return {early if when.part == "morning" or is_small_hour else late: 1.0}
    chance = (_IN_THE_MORNING | (_ON_WAKING if is_waking else {})).get(hour, 0.5)
    return {early: chance, late: 1 - chance}
