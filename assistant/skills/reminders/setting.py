"""Sets a timer, an alarm or a reminder, asking for whatever was not said."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from assistant.dialogue.skill import Answer, Reading
from assistant.household import repeats
from assistant.household.entries import Reminder, Timer
from assistant.household.memory import Draft
from assistant.skills.everyday import asking, not_told, told
from assistant.skills.reminders import describing
from assistant.skills.reminders.asked import Asked
from assistant.skills.reminders.phrases import line, phrase
from assistant.spoken.durations import DAY_S, MINUTE_S
from assistant.spoken.resolving import Calendar, times_of_day
from assistant.spoken.saying import say_duration, say_moment, say_time
from assistant.spoken.when import When

LONGEST_TIMER_S, _MOST_OFTEN_S, _FURTHEST_YEARS = 7 * DAY_S, 5 * MINUTE_S, 100


@dataclass(frozen=True)
class Work:
    """All that is needed to answer one request."""

    asked: Asked
    calendar: Calendar
    draft: Draft
    keeping: Callable[[Answer, Draft], Answer]
    is_forgotten: bool  # the person could not say what was last asked for
    follows: str  # the answer before the request

    @property
    def now(self) -> datetime:
        return self.calendar.now

    def later(self, seconds: int) -> datetime:
        """In real seconds, whatever the clocks do meanwhile."""
        return datetime.fromtimestamp(self.now.timestamp() + seconds, self.now.tzinfo)


def refusal(key: str) -> list[Reading]:
    return [Reading(not_told(phrase("refusing", key)))]


def timer(work: Work) -> list[Reading]:
    asked = work.asked
    if not asked.lengths:
        return reminder(work, "alarm") if asked.when.clock else asking(phrase("asking", "how_long"))
    if asked.is_cut:
        return asking()
    length_s = sum(seconds for _, seconds in asked.lengths)
    if not 0 < length_s <= LONGEST_TIMER_S:
        return refusal("too_long") if length_s > 0 else asking(phrase("asking", "how_long"))
    label = re.sub("^(the|your|an?) ", "", asked.what)
    work.draft.put(Timer(what=label, length_s=length_s, ends=work.later(length_s)))
    text = line(
        "set", "named_timer" if label else "timer", label=label, length=say_duration(length_s)
    )
    return [Reading(work.keeping(told(text, work.later(length_s).isoformat()), work.draft))]


def at(model: Reminder, moment: datetime, when: When) -> Reminder:
    """ "In an hour" is tied to UTC, so that a change of the clocks cannot move it."""
    is_instant = when.is_from_now and not when.every
    wall = moment - (moment.utcoffset() or timedelta()) * is_instant
    changes = {"at": wall.replace(tzinfo=None, fold=0), "zone": "UTC" * is_instant, "first": None}
    return model.model_copy(
        update=changes | {"rule": repeats.rule_for(when, when.day or moment.day)}
    )


def _first_times(work: Work, model: Reminder, when: When) -> dict[Reminder, float]:
    assert work.now.tzinfo
    if not when.every:
        moments = work.calendar.moments(when, model.kind == "alarm")
        return {at(model, moment, when): chance for moment, chance in moments.items()}
    if when.every.seconds and not when.clock:
        return {at(model, work.later(when.every.total_s), when): 1.0}
    is_dated = when.day or when.days is not None or when.feast
    days = work.calendar.days(replace(when, weekdays=None))[:1] if is_dated else [work.now.date()]
    if when.every.days > 7 and when.weekdays and not is_dated:
        days = work.calendar.days(When(weekdays=when.weekdays, which="this"))
    found = {}
    for of_day, chance in times_of_day(when, model.kind == "alarm").items():
        for day in days:
            start = at(model, datetime.combine(day, of_day, work.now.tzinfo), when)
            found[start.after(work.now, work.now.tzinfo) or start] = chance
    return found


def at_each_time(
    work: Work, model: Reminder, when: When, answer: Callable[[Reminder, Draft], Answer]
) -> list[Reading]:
    """A reading for each time that may be meant, or a question if there is none."""
    if when.every and when.every.total_s < _MOST_OFTEN_S:
        return refusal("too_often")
    if not (when.clock or when.is_from_now or (when.every and when.every.seconds)):
        is_begun = when.said or work.asked.words[-1] == "at"
        return asking(phrase("asking", "what_time" if is_begun else "when"))
    found = _first_times(work, model, when)
    found = {
        e: chance for e, chance in found.items() if e.at.year < work.now.year + _FURTHEST_YEARS
    }
    ahead = {
        e: chance
        for e, chance in found.items()
        if describing.moment(e, work.now).timestamp() > work.now.timestamp()
    }
    if not ahead:
        return asking(phrase("asking", "gone" if found else "no_such_day"))
    readings = []
    for each, chance in sorted(ahead.items(), key=lambda pair: pair[0].at):
        moment = describing.moment(each, work.now)
        label = say_time(moment) if when.every else say_moment(moment, work.now)
        given = answer(each, work.draft.fresh())
        given = replace(given, values=[{"value": moment.isoformat()}])
        readings.append(
            Reading(given, label, chance / sum(ahead.values()), key=f"{moment:%a %d %H:%M}")
        )
    return readings


def reminder(work: Work, kind: str) -> list[Reading]:
    asked, when = work.asked, work.asked.when
    if asked.has_two_times:
        return refusal("one_at_a_time")
    if kind == "reminder" and not (asked.what or work.is_forgotten):
        return asking(phrase("asking", "about_what"))
    if asked.is_cut and asked.what and asked.words[-1] != "at":
        return asking()

    def answer(made: Reminder, draft: Draft) -> Answer:
        draft.put(made)
        said = describing.when(made, work.now, is_in_full=True)
        if when.shift and when.is_from_now and not when.every:
            moment = say_moment(describing.moment(made, work.now), work.now)
            said = phrase("names", "ahead", length=say_duration(when.shift.total_s), moment=moment)
        key = "leading" if kind == "reminder" and made.link == "that" else kind
        text = line("set", key, what=describing.what(made), when=said)
        if made.ahead_s:
            fillers = {"what": describing.what(made), "when": said}
            text = line("set", "ahead", length=say_duration(made.ahead_s), **fillers)
        return work.keeping(told(text), draft)

    fields = {
        "kind": kind,
        "what": asked.what,
        "link": asked.link,
        "ahead_s": asked.ahead_s,
        "at": work.now.replace(tzinfo=None),
    }
    return at_each_time(work, Reminder.model_validate(fields), when, answer)
