"""Repeating times, as iCalendar's rules and as they are said."""

import calendar

from inflection import ordinalize

from assistant.dialogue.grammar import listed
from assistant.household.entries import Reminder
from assistant.spoken.durations import HOUR_S, MINUTE_S
from assistant.spoken.saying import PHRASES, phrase, say_date
from assistant.spoken.when import When

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_EVERY_MONTH_HAS = 28


def rule_for(when: When, day: int) -> str:
    """`day` is of the month, the first time. A month that is too short for it has its last."""
    if not (every := when.every):
        return ""
    if every.months:
        if when.nth and when.weekdays:
            days = f";BYDAY={when.nth}{_DAYS[when.weekdays[0]]}"
        else:
            last = ",".join(map(str, range(_EVERY_MONTH_HAS, day + 1)))
            days = f";BYMONTHDAY={last};BYSETPOS=-1" * (day > _EVERY_MONTH_HAS)
        is_yearly = not every.months % 12 and not days
        return (
            f"FREQ=YEARLY;INTERVAL={every.months // 12}"
            if is_yearly
            else f"FREQ=MONTHLY;INTERVAL={every.months}{days}"
        )
    if every.seconds:
        name, size = ("MINUTELY", MINUTE_S) if every.seconds % HOUR_S else ("HOURLY", HOUR_S)
        return f"FREQ={name};INTERVAL={every.total_s // size}"
    if every.days % 7:
        return f"FREQ=DAILY;INTERVAL={every.days}"
    days = ",".join(_DAYS[each] for each in when.weekdays or ())
    return f"FREQ=WEEKLY;INTERVAL={every.days // 7}" + f";BYDAY={days}" * bool(days)


def parts(rule: str) -> dict[str, str]:
    return dict(each.partition("=")[::2] for each in rule.split(";") if each)


def say_rule(reminder: Reminder) -> str:
    """ "every Monday and Thursday", "every 2 weeks on Friday", "every month on the 3rd"."""
    rule, at = parts(reminder.rule), reminder.at
    count, unit = int(rule.get("INTERVAL", 1)), PHRASES["repeats"]["units"][rule["FREQ"]]
    every = phrase("repeats", "several" if count > 1 else "every", count=count, unit=unit)
    named = rule.get("BYDAY", _DAYS[at.weekday()] * (unit == "week")).split(",")
    days = listed([_say_day(each) for each in named if each])
    if count == 1 and unit in ("week", "day") and days:
        is_working_week = set(named) == set(_DAYS[:5])
        return phrase("repeats", "weekdays" if is_working_week else "every", unit=days)
    first = (reminder.first or at).day
    dated = {"month": f"the {ordinalize(first)}", "year": say_date(at, False, False)}.get(unit)
    return phrase("repeats", "on_days", every=every, days=days or dated) if days or dated else every


def _say_day(code: str) -> str:
    """Of "MO", "2TU" or "-1FR"."""
    name, nth = calendar.day_name[_DAYS.index(code[-2:])], int(code[:-2] or 0)
    return f"the {'last' if nth == -1 else ordinalize(nth)} {name}" if nth else name
