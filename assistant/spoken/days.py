"""Reads a day, a part of one, or how often: "next Friday", "the third of May", "every evening"."""

import re
from collections.abc import Mapping
from dataclasses import replace

from assistant.spoken import numbers
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.durations import MINUTE_S, Duration, duration
from assistant.spoken.vocabulary import (
    DAYS,
    EMPTY,
    LENGTHS,
    LISTS,
    MONTHS,
    PARTS,
    WEEKDAYS,
    is_number,
)
from assistant.spoken.when import When

_WHICH = {"this": "this", "this coming": "this", "coming": "this", "the coming": "this"}
_WHICH |= {"upcoming": "this", "next": "next", "the next": "next", "following": "next"}
_WHICH |= {"last": "last", "past": "last", "previous": "last", "the previous": "last"}
_STEP = {"this": 0, "next": 1, "last": -1}
_DAYS = DAYS | {f"{the}day after tomorrow": 2 for the in ("", "the ")}
_DAYS |= {f"{the}day before yesterday": -2 for the in ("", "the ")}
_EACH_WEEKDAY = {f"{word}s": n for word, n in WEEKDAYS.items() if word.endswith("day")}
_GROUPS = {"weekday": (0, 1, 2, 3, 4), "week day": (0, 1, 2, 3, 4), "weekend": (5, 6)}
_DAY, _WEEK, _LONGEST_FEAST = Duration(days=1), Duration(days=7), 5


@attempt
def relative_day(cursor: Cursor) -> When | None:
    if cursor.take("tonight", "tonights"):
        return When(days=0, part="night")
    if (days := cursor.look_up(_DAYS, 4)) is not None:
        return When(days=days, shift=_WEEK if days >= 0 and cursor.take("week") else None)
    if cursor.take("last night"):
        return When(days=-1, part="night")
    which = cursor.look_up(_WHICH, 2)
    if which == "this" and (part := cursor.look_up(PARTS)):
        return When(days=0, part=part)
    unit = which and cursor.take("week", "weeks", "month", "year")
    return When(**{f"{unit.rstrip('s')}s": _STEP[which]}) if which and unit else None  # type: ignore[arg-type]


@attempt
def part_of_day(cursor: Cursor) -> When | None:
    """A bare "morning" is one only after a day, since there are also morning papers."""
    is_after_a_day = cursor.peek(-1) in DAYS | WEEKDAYS
    if cursor.take("after", "before", "at") and (meal := cursor.look_up(LISTS["meals"])):
        cursor.take("time")
        return When(part=meal)
    is_led = cursor.take("in the", "the", "during the", "in") or cursor.peek(-1) == "at"
    is_led = cursor.take("early", "late") or is_led or cursor.peek().endswith("time")
    part = cursor.look_up(PARTS)
    is_whole = cursor.peek(-2) != "the" or cursor.peek(-3) in ("in", "during") or cursor.is_over
    return When(part=part) if part and ((is_led and is_whole) or is_after_a_day) else None


def _weekdays(cursor: Cursor, names: Mapping[str, int]) -> tuple[int, ...]:
    found: list[int] = []
    while (day := cursor.look_up(names)) is not None:
        found.append(day)
        if cursor.peek(1) not in names:
            continue
        if cursor.take("to", "through"):
            found += [(day + n) % 7 for n in range((names[cursor.peek()] - day) % 7)]
        cursor.take("and")
    return tuple(sorted(set(found)))


@attempt
def weekday(cursor: Cursor) -> When | None:
    which = cursor.look_up(_WHICH, 2)
    is_dated = cursor.peek(1)[:1].isdigit() or cursor.peek(1) in MONTHS
    day = cursor.look_up(WEEKDAYS | (LISTS["short_weekdays"] if is_dated else {}))
    if day is None:
        return None
    is_later = cursor.take("week", "after next")
    return When(
        weekdays=(day,), which="this" if is_later else which, shift=_WEEK if is_later else None
    )


@attempt
def counted_weekday(cursor: Cursor) -> When | None:
    """ "Two Sundays from now"."""
    count, day = numbers.small(cursor), cursor.look_up(_EACH_WEEKDAY)
    if not count or day is None or not (way := cursor.take("from now", "time", "ago", "back")):
        return None
    if way in ("ago", "back"):
        return When(weekdays=(day,), which="last", shift=_WEEK.times(1 - count))
    return When(weekdays=(day,), which="this", shift=_WEEK.times(count - 1))


@attempt
def nth_weekday(cursor: Cursor) -> When | None:
    """ "The first Monday of", which the month then follows."""
    cursor.take("the")
    nth = -1 if cursor.take("last") else numbers.ordinal(cursor)
    day = cursor.look_up(WEEKDAYS)
    is_last_day = day is None and nth == -1 and cursor.take("day")
    if not nth or nth > 5 or (day is None and not is_last_day) or not cursor.take("of", "in"):
        return None
    found = When(weekdays=None if day is None else (day,), nth=nth)
    if cursor.take("the month"):
        return found
    if month := cursor.look_up(MONTHS):
        return replace(found, month=month, year=_year(cursor))
    return found


@attempt
def _day_number(cursor: Cursor) -> int | None:
    cursor.take("the")
    found = numbers.ordinal(cursor) or numbers.small(cursor)
    is_other = cursor.peek() in ("am", "pm", "oclock")
    return found if found and found <= 31 and not is_other else None


@attempt
def _year(cursor: Cursor) -> int | None:
    cursor.take("of", "in")
    return numbers.year(cursor)


@attempt
def _month_first(cursor: Cursor) -> When | None:
    word, is_led = cursor.peek(), cursor.peek(-1) in ("in", "of", "until", "till", "it", "has")
    if not (month := cursor.look_up(MONTHS)):
        return None
    year = _year(cursor)
    day = None if year else _day_number(cursor)
    # April and June are also people, and "may" and "march" verbs.
    is_month = (
        day or year or is_led or (word.endswith(("ber", "uary")) or word in ("july", "august"))
    )
    return When(day=day, month=month, year=year or _year(cursor)) if is_month else None


@attempt
def _day_first(cursor: Cursor) -> When | None:
    follows_a_weekday = cursor.peek(-1) in WEEKDAYS
    is_led = follows_a_weekday or cursor.peek() == "the" or len(cursor.words) == 1
    if not (day := _day_number(cursor)):
        return None
    is_ordinal = numbers.ordinal(Cursor((cursor.peek(-1),))) is not None
    ahead = Cursor(cursor.words, cursor.at)
    ahead.take("day of", "of")
    if month := ahead.look_up(MONTHS):
        cursor.at = ahead.at
        return When(day=day, month=month, year=_year(cursor))
    # "The first one" and "the second floor" are no dates.
    is_alone = cursor.is_over or cursor.peek() in EMPTY - {"of"}
    is_alone |= follows_a_weekday and is_number(cursor.peek())
    is_of_month = (
        cursor.peek() in ("of", "day") and "month" in cursor.words[cursor.at : cursor.at + 4]
    )
    is_a_day = is_ordinal or (follows_a_weekday and day > 12)
    cursor.take("day" * is_of_month)
    return When(day=day) if is_of_month or (is_a_day and is_led and is_alone) else None


@attempt
def _in_figures(cursor: Cursor) -> When | None:
    word = cursor.take(cursor.peek())
    if found := re.fullmatch(r"(\d{4})-(\d+)-(\d+)", word):
        return When(day=int(found[3]), month=int(found[2]), year=int(found[1]))
    found = re.fullmatch(r"(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?", word)
    if not found or not (found[3] or cursor.is_over or cursor.peek() in EMPTY - {"of", "a", "an"}):
        return None
    year = found[3] and int(found[3]) + 2000 * (len(found[3]) == 2)
    return When(day=int(found[1]), month=int(found[2]), year=year or None, is_swappable=True)


def date(cursor: Cursor) -> When | None:
    return _in_figures(cursor) or _day_first(cursor) or _month_first(cursor)


@attempt
def feast(cursor: Cursor, feasts: Mapping[str, str]) -> When | None:
    which, name = cursor.look_up(_WHICH, 2), cursor.look_up(feasts, _LONGEST_FEAST)
    year = _year(cursor)
    # "The Christmas cards" are not for that day.
    is_alone = cursor.is_over or cursor.peek() in EMPTY or cursor.peek(-1) in ("day", "eve")
    is_alone = is_alone or cursor.peek() in (*_WHICH, *PARTS, "fall", "falls", "come")
    return When(feast=name, which=which, year=year) if name and is_alone else None


@attempt
def shift(cursor: Cursor) -> When | None:
    is_led = cursor.take("in", "after", "within")
    cursor.take("about", "around", "another" * (cursor.peek(1) not in LENGTHS))
    if not (length := duration(cursor)):
        count = numbers.small(cursor) if is_led == "in" else None
        is_minutes = count and count < 100 and cursor.peek() in ("", "to", "please")
        return When(shift=Duration(seconds=MINUTE_S * count)) if count and is_minutes else None
    if cursor.take("ago", "back"):
        return When(shift=-length)
    if cursor.take("from now", "later", "hence", "time") or is_led:
        return When(shift=length)
    # The day that it counts from is read next.
    link = cursor.take("from", "after", "before", "on") or cursor.peek() in DAYS
    is_from_a_day = link and not length.seconds and not cursor.is_over
    return When(shift=-length if link == "before" else length) if is_from_a_day else None


@attempt
def repeat(cursor: Cursor) -> When | None:
    word = cursor.peek()
    if unit := cursor.look_up(LISTS["repeats"]):
        is_adjective = cursor.peek(-2) in ("my", "the") and not cursor.peek().startswith(
            ("alarm", "remind")
        )
        part = "night" if word == "nightly" else None
        return None if is_adjective else When(every=Duration(*LENGTHS[unit]), part=part)
    if days := _weekdays(cursor, _EACH_WEEKDAY):
        if cursor.peek().startswith(("alarm", "reminder", "appointment")):
            return When(weekdays=days, which="this")  # "Thursday's reminder"
        return When(every=_WEEK, weekdays=days, part=cursor.look_up(PARTS))
    if group := cursor.look_up({f"{name}s": days for name, days in _GROUPS.items()}, 2):
        return When(every=_WEEK, weekdays=group)
    if not cursor.take("every", "each", "once a", "once an", "once every"):
        return None
    count = 2 if cursor.take("other") else 1
    cursor.take("single")
    if days := cursor.look_up(_GROUPS, 2) or _weekdays(cursor, WEEKDAYS):
        return When(every=_WEEK.times(count), weekdays=days, part=cursor.look_up(PARTS))
    if part := cursor.look_up(PARTS):
        return When(every=_DAY.times(count), part=part)
    if length := cursor.look_up(LENGTHS):
        return When(every=Duration(*length).times(count))
    return When(every=every) if (every := duration(cursor)) else None
