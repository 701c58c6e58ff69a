"""Reads a time of day: "half past nine", "eight oh five", "7:30 pm", "ten to midday"."""

import re
from dataclasses import replace

from assistant.spoken import numbers
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.vocabulary import DAYS, EMPTY, LENGTHS, LISTS, MONTHS, WEEKDAYS
from assistant.spoken.when import When

_NAMED = {"noon": 12, "midday": 12, "mid day": 12, "noonish": 12, "midnight": 0}
_NAMED |= {f"{twelve} {name}": hour for name, hour in _NAMED.items() for twelve in ("12", "twelve")}
_BEFORE, _AFTER = ("to", "till", "til", "before", "of"), ("past", "after", "from")
_ROUND_MINUTES = (5, 10, 20, 25)
_FOLLOWING = ("in the", "at night", "this", "tonight", "every", "each", "sharp", "ish")


@attempt
def _minutes(cursor: Cursor) -> int | None:
    is_early = cursor.take("oh", "o", "zero") or cursor.peek().startswith("0")
    found = numbers.small(cursor)
    is_other = cursor.peek() in LENGTHS or cursor.peek() in MONTHS
    return (
        found
        if found is not None and found < 60 and (is_early or found > 9) and not is_other
        else None
    )


@attempt
def _face(cursor: Cursor) -> tuple[When, bool] | None:
    """Hour first. Also gives whether it can be nothing but a time."""
    if (named := cursor.look_up(_NAMED, 2)) is not None:
        return When((named, 0), True), True
    word = cursor.peek()
    if found := re.fullmatch(r"(\d\d?)([:.]?)(\d\d)(?::\d\d)?", word):
        cursor.at += 1
        hour, minute, is_plain = int(found[1]), int(found[3]), found[2] == ":"
    elif (whole := numbers.small(cursor)) is not None:
        hour, minute, is_plain = whole, _minutes(cursor) or 0, False
    else:
        return None
    is_plain = bool(cursor.take("oclock", "hundred hours")) or is_plain
    is_24_hour = hour > 12 or word.startswith("0") or None
    return (When((hour, minute), is_24_hour), is_plain) if hour < 24 and minute < 60 else None


@attempt
def _offset(cursor: Cursor) -> tuple[int, bool] | None:
    """Minutes first: "quarter to", "ten past"."""
    if cursor.take("half past", "half"):
        return 30, cursor.peek(-1) == "past"
    is_quarter = cursor.take("a quarter", "quarter")
    count = 15 if is_quarter else numbers.small(cursor)
    is_sure = bool(cursor.take("minutes", "minute", "mins", "min") or is_quarter)
    if not count or count >= 60:
        return None
    if link := cursor.take(*_AFTER):
        return (count, is_sure or link == "past") if is_sure or link != "from" else None
    link = cursor.take(*_BEFORE)
    is_round = count in _ROUND_MINUTES or count > 12
    return (-count, is_sure and link != "of") if link and (is_sure or is_round) else None


def _with_half(cursor: Cursor, when: When) -> When | None:
    half = cursor.take("am", "pm", "in the am", "in the pm")
    if not half or not when.clock:
        return None
    hour, minute = when.clock
    return When((hour if hour > 12 else hour % 12 + 12 * half.endswith("pm"), minute), True)


@attempt
def _time(cursor: Cursor, has_offset: bool) -> tuple[When, bool] | None:
    offset = _offset(cursor) if has_offset else (0, False)
    if offset is None or not (face := _face(cursor)):
        return None
    halved = _with_half(cursor, face[0])
    when = halved or face[0]
    assert when.clock
    if has_offset and when.clock[1]:
        return None
    hour, minute = divmod(60 * when.clock[0] + when.clock[1] + offset[0], 60)
    # A quarter to one is in the hour of twelve.
    hour = hour % 24 if when.is_24_hour else hour or 12
    return replace(when, clock=(hour, minute)), bool(halved) or face[1] or offset[1]


@attempt
def clock_time(cursor: Cursor, is_expected: bool) -> When | None:
    """A bare number is a time only if one `is_expected`, or the words around it say so."""
    before = cursor.peek(-1)
    lead = cursor.take("at", "by", "for", "to", "until", "till")
    hedge = cursor.take("about", "around", "round about", "approximately", "exactly")
    if not (found := _time(cursor, True) or _time(cursor, False)):
        return None
    following = cursor.peek()
    is_followed = Cursor(cursor.words, cursor.at).take(*_FOLLOWING) or following in DAYS | WEEKDAYS
    is_led = lead == "at" or hedge == "around" or (lead and before in LISTS["timed"])
    is_alone = following in EMPTY or not following
    is_sure = found[1] or is_followed or is_led or (is_alone and (is_expected or lead == "by"))
    is_sure = is_sure and (found[1] or before != "in")
    cursor.take("sharp", "ish", "exactly")
    return found[0] if is_sure and following not in LENGTHS and following not in MONTHS else None
