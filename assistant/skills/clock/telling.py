"""Tells the time and the date, and counts days."""

import calendar
from dataclasses import replace
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from assistant.dialogue.grammar import agree, listed, sentence
from assistant.dialogue.phrases import Phrases, beside
from assistant.dialogue.skill import Answer
from assistant.skills.everyday import not_told, told
from assistant.spoken import saying
from assistant.spoken.resolving import Calendar, times_of_day
from assistant.spoken.saying import counted, say_date, say_duration, say_moment, say_time
from assistant.spoken.when import When
from assistant.words import Words

PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
_SOUTHERN = frozenset({"AU", "NZ", "ZA", "AR", "CL", "UY", "PY", "BR", "NA", "BW", "ZW"})
_NEAR_ENOUGH_MINUTES, _NIGHT_ENDS = 5, 5
NO_SUCH_DAY = not_told(phrase("dates", "no_such_day"))


def _dated(text: str, day: date) -> Answer:
    return Answer(sentence(text), values=[{"value": day.isoformat(), "precision": "day"}])


def now(intent: str, said: Words, at: Calendar) -> Answer:
    moment = at.now
    is_south = at.country in _SOUTHERN
    fillers = {
        "time": say_time(moment),
        "clock": f"{moment.hour % 12 or 12}:{moment.minute:02}",
        "date": say_date(moment),
        "weekday": calendar.day_name[moment.weekday()],
        "month": calendar.month_name[moment.month],
        "year": moment.year,
        "part": saying.part_of_day(moment.hour),
        "season": PHRASES["seasons"][(moment.month // 3 + 2 * is_south) % 4],
    }
    if "leap" in said:
        intent = "leap" if calendar.isleap(moment.year) else "not_leap"
    elif intent == "part" and moment.hour < _NIGHT_ENDS:
        intent = "small_hours"
    text = phrase("now", intent, **fillers)
    return _dated(text, moment.date()) if intent == "date" else told(text, moment.isoformat())


def time_then(when: When, at: Calendar) -> Answer | None:
    if not (when.is_from_now and (moment := next(iter(at.moments(when)), None))):
        return None
    return told(phrase("now", "then", moment=say_moment(moment, at.now)), moment.isoformat())


def _name(when: When) -> str | None:
    return when.feast if not when.shift else None


def day_of(when: When, at: Calendar) -> Answer:
    if not (days := at.days(when)):
        return NO_SUCH_DAY
    day, today = days[0], at.now.date()
    relative = saying.PHRASES["days"].get((day - today).days)
    if name := _name(when):
        said = say_date(day, with_weekday=not name.endswith(calendar.day_name[day.weekday()]))
        text = phrase("dates", "on", name=name, date=said)
    elif when.day and not when.shift:
        weekday = calendar.day_name[day.weekday()]
        text = phrase("dates", "weekday", date=say_date(day, with_weekday=False), weekday=weekday)
    elif day == today:
        text = phrase("now", "date", date=say_date(day))
    else:
        text = phrase("dates", "is", name=relative or "that", date=say_date(day))
    return _dated(agree(text, past=day < today), day)


def check(when: When, said: Words, at: Calendar) -> Answer:
    """ "Is it Tuesday?", "is it Friday tomorrow?" or "is it three o'clock?"."""
    moment = at.now + timedelta(when.days or 0)
    claims = [
        when.weekdays and moment.weekday() in when.weekdays,
        when.day and moment.day == when.day,
        when.month and moment.month == when.month,
        when.feast and at.feasts.date(when.feast, moment.year) == moment.date(),
        when.part and saying.part_of_day(moment.hour) == when.part,
        when.clock
        and any(
            _is_near(datetime.combine(moment, e, moment.tzinfo), moment) for e in times_of_day(when)
        ),
        moment.weekday() > 4 if "weekend" in said else None,
        moment.weekday() < 5 if "weekday" in said else None,
    ]
    is_so = all(each for each in claims if each is not None)
    key, said_date = "yes" if is_so else "no", say_date(moment, with_year=False)
    if when.days:
        day = saying.PHRASES["days"].get(when.days, "that")
        return told(phrase("check", f"{key}_then", day=day, date=said_date), is_so)
    return told(
        phrase("check", key, now=say_time(moment) if when.clock or when.part else said_date), is_so
    )


def _is_near(first: datetime, second: datetime) -> bool:
    return abs(first - second) <= timedelta(minutes=_NEAR_ENOUGH_MINUTES)


def _in_units(first: date, last: date, said: Words) -> str:
    apart, days = relativedelta(last, first), (last - first).days
    parts = {"day": days}
    if "weeks" in said:
        parts = dict(zip(("week", "day"), divmod(days, 7), strict=True))
    elif "months" in said:
        parts = {"month": 12 * apart.years + apart.months, "day": apart.days}
    elif apart.years and not {"days", "sleeps"} & {*said}:
        parts = {"year": apart.years, "month": apart.months, "day": apart.days}
    return listed([counted(count, unit) for unit, count in parts.items() if count])


def until(when: When, said: Words, at: Calendar) -> Answer:
    is_past = not {"since", "ago"}.isdisjoint(said)
    if ahead := [each for each in at.moments(when) if each > at.now]:
        seconds = (min(ahead).timestamp() - at.now.timestamp() + at.now.second) // 60 * 60
        then = say_moment(min(ahead), at.now)
        return told(phrase("dates", "until", length=say_duration(seconds), name=then), seconds)
    if not (days := at.days(replace(when, which="last") if is_past else when)):
        return NO_SUCH_DAY
    day, today, name = days[0], at.now.date(), _name(when)
    if day == today:
        return told(sentence(phrase("dates", "today", name=name or say_date(day, False))), 0)
    named = phrase("dates", "named", name=name, date=say_date(day)) if name else say_date(day)
    length = _in_units(min(day, today), max(day, today), said)
    text = phrase("dates", "until" if day > today else "since", length=length, name=named)
    return told(text, abs((day - today).days))


def month_length(when: When, at: Calendar) -> Answer | None:
    if not (when.month or when.months is not None) or not (days := at.days(replace(when, day=28))):
        return None
    year, month = days[0].year, days[0].month
    count = calendar.monthrange(year, month)[1]
    return told(
        phrase("dates", "length", month=calendar.month_name[month], year=year, days=count), count
    )


def holiday(when: When, said: Words, at: Calendar) -> Answer:
    day = (at.days(when) or [at.now.date()])[0]
    public = [pair for year in (day.year, day.year + 1) for pair in at.feasts.public(year).items()]
    if not (coming := sorted((on, name) for name, on in public if on >= day)):
        return not_told(phrase("dates", "no_country"))
    on, name = coming[0]
    text = phrase("dates", "holiday", name=name, date=say_date(on))
    if said[0] != "is" or "there" in said:
        return _dated(text, on)
    return told(
        phrase("dates", "is_holiday" if on == day else "no_holiday", name=name, next=text),
        on == day,
    )


def age(year: int, said: Words, at: Calendar) -> Answer | None:
    if (years := at.now.year - year) <= 0:
        return None
    key = "age" if {"old", "age"} & {*said} else "ago"
    return told(
        phrase("dates", key, year=year, age=years, less=years - 1, length=counted(years, "year")),
        years,
    )
