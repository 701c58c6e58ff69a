"""Finds the times and lengths of time among a request's words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from assistant.spoken import days
from assistant.spoken.clock_times import clock_time
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.durations import Duration, duration
from assistant.spoken.when import When
from assistant.words import Words

_LEADS = ("on", "for", "in", "of the", "of", "from", "to", "until", "till", "by", "starting", "at")


@dataclass(frozen=True)
class Mention:
    """`lead` is the word that led up to it, and is among its `places`."""

    places: range
    value: When | Duration
    lead: str = ""


def _day(cursor: Cursor, feasts: Mapping[str, str]) -> When | None:
    return (
        days.repeat(cursor)
        or days.feast(cursor, feasts)
        or days.nth_weekday(cursor)
        or days.relative_day(cursor)
        or days.weekday(cursor)
        or days.date(cursor)
    )


@attempt
def _led(cursor: Cursor, feasts: Mapping[str, str], after_a_time: bool) -> When | Duration | None:
    """The "to" of "to Friday" belongs to it, but not that of "the Friday club"."""
    if cursor.peek() == "on" and cursor.peek(-1) in ("whats", "anything", "got"):
        return None  # the "on" of "what's on tomorrow" is the question
    lead = cursor.take(*_LEADS)
    if lead in ("of", "from") and not after_a_time:
        return None
    if lead in ("for", "by", "to") and (length := duration(cursor)):
        return length
    return _day(cursor, feasts) if lead else None


def mentions(said: Words, feasts: Mapping[str, str], is_expected: bool = False) -> list[Mention]:
    """`feasts` has the names of special days. If a time `is_expected`, a bare number is one."""
    found: list[Mention] = []
    cursor = Cursor(said)
    while not cursor.is_over:
        start = cursor.at
        follows = bool(found) and found[-1].places.stop == start
        is_dated = follows and isinstance(last := found[-1].value, When) and not last.clock
        value = (
            days.date(cursor)
            or days.counted_weekday(cursor)
            or clock_time(cursor, is_expected or is_dated)
            or days.shift(cursor)
            or days.part_of_day(cursor)
            or _day(cursor, feasts)
            or _led(cursor, feasts, follows)
            or duration(cursor)
        )
        if value is None:
            cursor.at += 1
        else:
            lead = said[start] if said[start] in _LEADS else ""
            found.append(Mention(range(start, cursor.at), value, lead))
    return found


def joined(found: Sequence[Mention]) -> Iterator[Mention]:
    """With each run of words about one time as one: "at eight on Friday evening"."""
    run: Mention | None = None
    for each in found:
        is_next = run and run.places.stop == each.places.start
        if run and is_next and (both := merged(run.value, each.value)):
            run = Mention(range(run.places.start, each.places.stop), both, run.lead)
            continue
        yield from filter(None, [run])
        run = each
    yield from filter(None, [run])


def merged(first: When | Duration, second: When | Duration) -> When | None:
    if isinstance(first, Duration) or isinstance(second, Duration) or first.clashes(second):
        return None
    return first.with_(second)
