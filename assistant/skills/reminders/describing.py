"""Names a timer or a reminder, and says when it is."""

from datetime import datetime

from assistant.household import repeats
from assistant.household.entries import Reminder, Telling, Timer
from assistant.skills.reminders.phrases import line, phrase
from assistant.spoken.saying import say_day, say_duration, say_moment, say_time

Kept = Timer | Reminder


def left_s(timer: Timer, now: datetime) -> int:
    running = max(0, round(timer.ends.timestamp() - now.timestamp()))
    return running if timer.paused_s is None else timer.paused_s


def moment(entry: Kept, now: datetime) -> datetime:
    assert now.tzinfo
    found = entry.ends if isinstance(entry, Timer) else entry.moment(now.tzinfo)
    return found.astimezone(now.tzinfo)


def what(entry: Reminder | Telling) -> str:
    return f"{entry.link} {entry.what}".strip() if entry.what else ""


def name(entry: Kept) -> str:
    if isinstance(entry, Reminder):
        return phrase("names", "entry", kind=entry.kind, what=what(entry))
    key = "named_timer" if entry.what else "timer"
    return phrase("names", key, label=entry.what, length=say_duration(entry.length_s))


def when(reminder: Reminder, now: datetime, is_in_full: bool = False) -> str:
    at = moment(reminder, now)
    if not reminder.rule:
        return phrase("names", "once", moment=say_moment(at, now))
    every = repeats.say_rule(reminder)
    if repeats.parts(reminder.rule)["FREQ"] in ("HOURLY", "MINUTELY"):
        return phrase(
            "names", "from", when=every, day=phrase("names", "once", moment=say_moment(at, now))
        )
    said = phrase("names", "repeating", every=every, time=say_time(at))
    day = say_day(at.date(), now.date())
    return phrase("names", "from", when=said, day=day) if is_in_full else said


def label(entry: Kept, now: datetime) -> str:
    """Tells it from its rivals."""
    if isinstance(entry, Timer):
        return name(entry)
    return phrase("names", "timed", name=name(entry), when=when(entry, now))


def status(entry: Kept, now: datetime) -> str:
    if isinstance(entry, Timer):
        key = "timer" if entry.paused_s is None else "paused"
        return line("listing", key, name=name(entry), left=say_duration(left_s(entry, now)))
    if entry.origin:
        at = phrase("names", "once", moment=say_moment(moment(entry, now), now))
        return line("listing", "event", when=at, what=entry.what)
    return line("listing", entry.kind, when=when(entry, now), what=what(entry))
