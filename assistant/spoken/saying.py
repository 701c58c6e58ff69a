"""Says times, dates, lengths of time and numbers in full, so that a mishearing can be heard."""

import calendar
from datetime import date, datetime, time
from decimal import Context, Decimal
from fractions import Fraction

from assistant.dialogue.grammar import listed
from assistant.dialogue.phrases import Phrases, beside
from assistant.spoken.durations import DAY_S, HOUR_S, MINUTE_S

PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
_PARTS = {0: "morning", 12: "afternoon", 17: "evening", 21: "night"}
_NIGHT_ENDS = 5
_UNITS = {"day": DAY_S, "hour": HOUR_S, "minute": MINUTE_S, "second": 1}
_MOST_DECIMALS, _FIGURES = 6, 4


def part_of_day(hour: int) -> str:
    return "night" if hour < _NIGHT_ENDS else _PARTS[max(each for each in _PARTS if each <= hour)]


def say_time(moment: time | datetime, parts: str = "parts") -> str:
    hour, minute = moment.hour, moment.minute
    if not minute and not hour % 12:
        return phrase("times", "midday" if hour else "midnight")
    part = PHRASES[parts]["morning" if hour < 12 else part_of_day(hour)]
    return phrase(
        "times", "clock" if minute else "hour", hour=hour % 12 or 12, minute=minute, part=part
    )


def say_date(day: date, with_year: bool = True, with_weekday: bool = True) -> str:
    parts = [calendar.day_name[day.weekday()] * with_weekday, str(day.day)]
    parts += [calendar.month_name[day.month], str(day.year) * with_year]
    return " ".join(filter(None, parts))


def say_day(day: date, today: date) -> str:
    """ "tomorrow, Friday 1 January", with the year only if it is far off."""
    apart = (day - today).days
    said = say_date(day, with_year=day.year != today.year and abs(apart) > 60)
    relative = PHRASES["days"].get(apart)
    return phrase("times", "named", relative=relative, date=said) if relative else said


def say_moment(moment: datetime, now: datetime) -> str:
    moment = moment.astimezone(now.tzinfo)
    apart, said = (moment.date() - now.date()).days, say_time(moment)
    if not apart:
        today = say_time(moment, "parts_today")
        return phrase("times", "today", time=said) if today == said else today
    if relative := PHRASES["days"].get(apart):
        return phrase("times", relative, time=said)
    return phrase("times", "dated", time=said, date=say_day(moment.date(), now.date()))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def say_duration(seconds: float) -> str:
    parts, left = [], round(seconds)
    for unit, size in _UNITS.items():
        count, left = divmod(left, size)
        parts += [counted(count, unit)] * bool(count)
    return listed(parts or [counted(0, "second")])


def figures(number: Fraction, significant: int | None = None) -> tuple[str, bool]:
    """In decimals, and whether that is exact. What does not end is cut short, but never to 0."""
    whole_digits = len(str(abs(int(number)))) * (abs(number) >= 1)
    is_short = 10**_MOST_DECIMALS % number.denominator == 0
    digits = significant or whole_digits + (2 * _MOST_DECIMALS if is_short else _FIGURES)
    context = Context(max(digits, whole_digits))
    rounded = context.divide(Decimal(number.numerator), Decimal(number.denominator))
    return f"{rounded.normalize(context):,f}", Fraction(rounded) == number


def say_number(number: Fraction, significant: int | None = None) -> str:
    text, is_exact = figures(abs(number), significant)
    text = phrase("numbers", "minus", number=text) if number < 0 else text
    return text if is_exact else phrase("numbers", "about", number=text)
