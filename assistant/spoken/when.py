"""What was said about a time, before it is tied to the calendar. None is what was not said."""

from dataclasses import dataclass, fields, replace

from assistant.spoken.durations import Duration


@dataclass(frozen=True)
class When:
    clock: tuple[int, int] | None = None
    is_24_hour: bool | None = None  # whether `clock` needs no part of the day
    part: str | None = None  # "morning", "afternoon", "evening" or "night"
    days: int | None = None  # from today
    weekdays: tuple[int, ...] | None = None  # Monday is 0
    which: str | None = None  # "this", "next" or "last"
    weeks: int | None = None  # from this week, for "Tuesday of next week"
    day: int | None = None
    month: int | None = None
    months: int | None = None  # from this month
    year: int | None = None
    years: int | None = None  # from this year
    is_swappable: bool | None = None  # the day and month were figures, in either order
    nth: int | None = None  # such weekday of the month; -1 is the last
    feast: str | None = None
    shift: Duration | None = None  # from now, or from the day that is named
    every: Duration | None = None

    @property
    def said(self) -> dict[str, object]:
        values = ((each.name, getattr(self, each.name)) for each in fields(self))
        return {name: value for name, value in values if value is not None}

    @property
    def names_a_day(self) -> bool:
        return not _DAY.isdisjoint(self.said) or bool(self.shift and not self.shift.seconds)

    @property
    def is_from_now(self) -> bool:
        """Such as "in ten minutes", which needs no time of day."""
        return bool(self.shift and self.shift.seconds)

    def clashes(self, other: "When") -> bool:
        if any(other.said.get(name, value) != value for name, value in self.said.items()):
            return True
        return self._rules_out(other) or other._rules_out(self)

    def _rules_out(self, other: "When") -> bool:
        if self.is_from_now:
            return bool(other.said.keys() - {"days", "every"})
        is_other_half = self.clock and other.part and self.is_24_hour and _is_odd(self, other.part)
        return bool(is_other_half or (self.feast and other.day))

    def replaces(self, other: "When") -> bool:
        """As a correction does: "on Friday" leaves no room for "tomorrow"."""
        return self.clashes(other) or (self.names_a_day and other.names_a_day)

    def with_(self, other: "When") -> "When":
        return replace(self, **other.said)  # type: ignore[arg-type]


def _is_odd(when: When, part: str) -> bool:
    assert when.clock
    return part != "night" and (when.clock[0] < 12) != (part == "morning")


_DAY = frozenset({"days", "weekdays", "weeks", "day", "month", "months", "feast"})
