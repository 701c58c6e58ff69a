"""The date that some words stand for, and the time from one date to another."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Finding
from assistant.knowledge.query import Form, Item, Query, Relation
from assistant.knowledge.values import Precision, Quantity, Time
from assistant.skills.facts.expressions.asking import Asked, Asker
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.words import Words

# The property that gives the end of what each of these begins.
_ENDINGS = vocabulary.ENDS | {"P580": "P582"}
_MONTHS = [each.lower() for each in PHRASES["values"]["months"]]
_AROUND_A_DATE = frozenset({"the", "of", "year", "in", "on", "was", "is"})
_DAYS = {Precision.DAY: 1, Precision.MONTH: 31, Precision.YEAR: 366, Precision.DECADE: 3653}
_LAST_YEAR = 2999


@dataclass(frozen=True)
class Dated:
    """`asked` is None for a date that was spoken as one."""

    time: Time
    asked: Asked | None = None
    finding: Finding | None = None

    @property
    def fact(self) -> str:
        """The sentence that states it, or nothing if the speaker gave it."""
        if not (self.asked and self.finding):
            return ""
        return sentence(self.asked.sentences.state(self.asked.query, [self.finding], 1))

    def is_before(self, other: "Dated") -> bool | None:
        """None if the two are not known well enough to tell."""
        one, two = self.time, other.time
        if min(one.precision, two.precision) < Precision.DECADE:
            return None
        if one.day_number + _DAYS[one.precision] - 1 <= two.day_number and one != two:
            return True
        return False if two.day_number + _DAYS[two.precision] - 1 <= one.day_number else None


def spoken_date(said: Words) -> Time | None:
    """A year, or a day with its month and year, if that is all that the words say."""
    months = [place for place, word in enumerate(said) if word in _MONTHS][:1]
    rest = tuple(w for i, w in enumerate(said) if w not in _AROUND_A_DATE and i not in months)
    for split in range(3) if months else [0]:
        day, year = ordinal(rest[:split]) if months else 1, _whole_number(rest[split:])
        month = 1 + _MONTHS.index(said[months[0]]) if months else 1
        if day and year and 100 < year <= _LAST_YEAR and day <= calendar.monthrange(year, month)[1]:
            return Time(year, month, day, Precision.DAY if months else Precision.YEAR)
    return None


def _whole_number(said: Words) -> int | None:
    is_number = said and all(each.isdecimal() for each in words.with_digits(said))
    return int(words.number(said) or 0) if is_number else None


def ordinal(said: Words) -> int | None:
    """The number in "the sixteenth", "2nd" or "4"."""
    found = re.fullmatch(r"(?:the )?(\d{1,3})(?:st|nd|rd|th)?", " ".join(words.with_digits(said)))
    return int(found[1]) if found else None


def dated(asked: Asked | None) -> Dated | None:
    """Of several dates, the first will do only for a release, or if they are all in one year."""
    found = asked.findings if asked and asked.query.form is Form.LIST else []
    times = {each.value: each for each in found if isinstance(each.value, Time)}
    if not (asked and times and asked.query.links) or asked.query.also:
        return None
    is_release = asked.namer().wording(asked.query.links[0].relation).get("only_first")
    if len({each.year for each in times}) > 1 and not is_release:
        return None
    first = min(times, key=lambda each: (each.year, -each.precision, each.day_number))
    return Dated(first, asked, times[first])


def ending(start: Asked) -> Asked | None:
    """The question of when it ended, given that of when it began."""
    link = start.query.links[0]
    if not (end := _ENDINGS.get((link.asks or link.relation).property)):
        return None
    ended = (
        replace(link, asks=Relation(end)) if link.asks else replace(link, relation=Relation(end))
    )
    return start.with_query(Query((ended,)))


def date_of(
    said: Words, asker: Asker, focus: Sequence[Item] = (), wants_end: bool = False
) -> Dated | None:
    """The words may be a date, a clause, a yes-or-no question or the name of an event."""
    if time := spoken_date(said):
        return Dated(time)
    for wording in ("when",) if words.AUXILIARIES & {*said[:1]} else ("when_was", "when"):
        if found := dated(asker.about(wording, focus, a=said)):
            is_event = wording == "when_was" and found.asked and _is_named_alone(found.asked)
            end = found.asked and is_event and wants_end and ending(found.asked)
            return dated(end) if end else found
    return None


def _is_named_alone(asked: Asked) -> bool:
    named = sum(each.span.end - each.span.start for each in asked.reading.mentions)
    return len([w for w in asked.read.hearing.words if w not in words.FUNCTION_WORDS]) <= named


@dataclass(frozen=True)
class Span:
    amount: Quantity
    text: str


def between(start: Time, end: Time) -> Span | None:
    """In whole years; under two of those, in months or days. None if either is too vague."""
    precision = min(start.precision, end.precision)
    if precision < Precision.YEAR or (end.year, end.day_number) < (start.year, 0):
        return None
    days, years = round(end.day_number - start.day_number), end.year - start.year
    months = 12 * years + end.month - start.month - (end.day < start.day)
    if precision is Precision.YEAR:
        amount, unit = years, "year"
    elif days < 100 and precision is Precision.DAY:
        amount, unit = days, "day"
    else:
        amount, unit = (months, "month") if months < 24 else (months // 12, "year")
    if amount < 0 or (not amount and precision is not Precision.DAY):
        return None
    text = f"{amount:,} {PHRASES['values']['periods'][unit][amount != 1]}"
    is_exact = precision is Precision.DAY and not (start.is_circa or end.is_circa)
    return Span(Quantity(amount), text if is_exact else phrase("values", "about", amount=text))


def weekday(time: Time) -> str:
    return str(PHRASES["values"]["weekdays"][int(time.day_number + 0.5) % 7])
