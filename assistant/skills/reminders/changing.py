"""Cancels, moves, lengthens or pauses a timer or a reminder. Which one is never guessed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from assistant.dialogue.grammar import say_count
from assistant.dialogue.skill import Answer, Reading
from assistant.household.entries import Reminder, Timer
from assistant.household.memory import Draft
from assistant.skills.everyday import asking, proposing, told
from assistant.skills.reminders import describing, setting
from assistant.skills.reminders.describing import Kept
from assistant.skills.reminders.phrases import line, phrase
from assistant.skills.reminders.selecting import (
    days_of,
    just_named,
    likeliest,
    none_found,
    on_day,
    selected,
)
from assistant.skills.reminders.setting import Work
from assistant.spoken import times
from assistant.spoken.durations import Duration
from assistant.spoken.resolving import times_of_day
from assistant.spoken.saying import say_day, say_duration
from assistant.spoken.times import Mention
from assistant.spoken.when import When

_ALL = frozenset({"all", "every", "both", "everything", "timers", "alarms", "reminders", "clear"})
_MOST_OFFERED = 3
Change = Callable[[Work, str, Kept], list[Reading]]


def _to_one(work: Work, by: Sequence[Mention], change: Change) -> list[Reading]:
    found = selected(work, by)
    if not (by or work.asked.what) and len(pointed := just_named(work)) == 1:
        found = {key: each for key, each in found.items() if key in pointed} or found
    if not found:
        return _offered(work, change) * (not by) or none_found(work, by)
    if len(found) == 1:
        return change(work, *found.popitem())
    if work.is_forgotten:
        return setting.refusal("left")
    if len(found) > _MOST_OFFERED:
        return asking(phrase("asking", "which", count=say_count(len(found))))
    readings = []
    for key, entry in found.items():
        first = change(replace(work, draft=work.draft.fresh()), key, entry)[0]
        label = describing.label(entry, work.now)
        readings.append(replace(first, label=label, key=key, weight=1 / len(found)))
    return readings


def _offered(work: Work, change: Change) -> list[Reading]:
    """The one that is probably meant is changed only after a yes."""
    if len(found := likeliest(work)) != 1:
        return []
    key, entry = found.popitem()
    readings = change(replace(work, draft=work.draft.fresh()), key, entry)
    if len(readings) != 1 or not ((done := readings[0].meaning) and done.deed):
        return readings
    question = phrase("asking", "this_one", name=describing.label(entry, work.now))
    return proposing(question, done, phrase("refusing", "left"))


def _done(work: Work, key: str, **fillers: object) -> list[Reading]:
    return [Reading(work.keeping(told(line("changed", key, **fillers)), work.draft))]


def _skipping(work: Work, entry: Reminder, *days: object) -> Reminder | None:
    assert work.now.tzinfo
    skipped = entry.model_copy(update={"skipped": (*entry.skipped, *days)})
    return skipped.after(work.now, work.now.tzinfo)


def _cancel(work: Work, key: str, entry: Kept) -> list[Reading]:
    days = [] if work.asked.when.every else days_of(work, work.asked.when)
    if days and isinstance(entry, Reminder) and entry.rule:
        work.draft.put(_skipping(work, entry, *days), key)
        day = describing.moment(on_day(entry, days, work.now) or entry, work.now).date()
        return _done(
            work, "skipped", name=describing.name(entry), day=say_day(day, work.now.date())
        )
    work.draft.remove(key)
    return _done(work, "cancelled", name=describing.label(entry, work.now))


def cancel(work: Work) -> list[Reading]:
    found = selected(work, work.asked.found)
    if len(found) < 2 or _ALL.isdisjoint(work.asked.words):
        return _to_one(work, work.asked.found, _cancel)
    for key, entry in found.items():
        _cancel(work, key, entry)
    count = say_count(len(found))
    done = work.keeping(told(line("changed", "several", count=count)), work.draft)
    if work.asked.kind == "timer":
        return [Reading(done)]
    return proposing(phrase("asking", "all", count=count), done, phrase("refusing", "left"))


def _retimed(work: Work, key: str, timer: Timer, left_s: int, **changes: object) -> list[Reading]:
    if not 0 < left_s <= setting.LONGEST_TIMER_S:
        return setting.refusal("too_long" if left_s > 0 else "too_short")
    paused_s = None if timer.paused_s is None else left_s
    changes = {"ends": work.later(left_s), "paused_s": paused_s, **changes}
    work.draft.put(timer.model_copy(update=changes), key)
    is_paused = changes["paused_s"] is not None
    said = "timer" if is_paused == (paused_s is not None) else "paused" if is_paused else "resumed"
    return _done(work, said, name=describing.name(timer), left=say_duration(left_s))


def _moved(work: Work, key: str, old: Reminder, when: When) -> list[Reading]:
    """What is not said stays as it was, and of a repeating one a new day moves only the next."""
    assert work.now.tzinfo
    zone, was = work.now.tzinfo, describing.moment(old, work.now)
    is_of_all = bool(old.rule) and not (when.names_a_day or when.is_from_now or when.every)
    if not when.is_from_now:
        options = times_of_day(when) or [was.time()]
        nearest = min(options, key=lambda each: abs(each.hour - was.hour))
        when = replace(when, clock=(nearest.hour, nearest.minute), is_24_hour=True, part=None)
    if not (when.names_a_day or when.is_from_now or when.every or old.rule):
        when = replace(when, day=was.day, month=was.month, year=was.year)

    def answer(new: Reminder, draft: Draft) -> Answer:
        if is_of_all:
            first = (old.first or old.at).replace(hour=new.at.hour, minute=new.at.minute)
            new = (
                new.model_copy(update={"rule": old.rule, "first": first}).after(work.now, zone)
                or new
            )
        is_once = bool(old.rule) and not new.rule
        draft.put(_skipping(work, old, old.at.date()) if is_once else new, key)
        if is_once:
            draft.put(new)
        said = describing.when(new, work.now, is_in_full=True)
        text = line("changed", "once" if is_once else "moved", name=describing.name(old), when=said)
        return work.keeping(told(text), draft)

    return setting.at_each_time(work, old, when, answer)


def _new_value(work: Work) -> tuple[When | Duration | None, list[Mention]]:
    """And the times before it, which say which one is to change."""
    found = list(work.asked.found)
    start = max((i for i, e in enumerate(found) if e.lead in ("to", "until", "till")), default=0)
    return next((each.value for each in times.joined(found[start:])), None), found[:start]


def change(work: Work) -> list[Reading]:
    value, by = _new_value(work)

    def changed(work: Work, key: str, entry: Kept) -> list[Reading]:
        length = value.shift if isinstance(value, When) else value
        if isinstance(entry, Timer):
            if not length:
                return asking(phrase("asking", "how_long"))
            return _retimed(work, key, entry, length.total_s, length_s=length.total_s)
        if value is None:
            return asking(phrase("asking", "to_when"))
        return _moved(work, key, entry, value if isinstance(value, When) else When(shift=value))

    return _to_one(work, by, changed)


def shift(work: Work, way: int) -> list[Reading]:
    """In "add five minutes to the ten minute timer" the first length is the one to add."""
    lengths = work.asked.lengths
    if not lengths:
        return asking(phrase("asking", "by_how_much"))
    mention, seconds = next((each for each in lengths if each[0].lead == "by"), lengths[0])

    def shifted(work: Work, key: str, entry: Kept) -> list[Reading]:
        if isinstance(entry, Timer):
            return _retimed(work, key, entry, describing.left_s(entry, work.now) + way * seconds)
        if seconds > setting.LONGEST_TIMER_S:
            return asking(phrase("asking", "to_when"))
        at = describing.moment(entry, work.now) + timedelta(seconds=way * seconds)
        when = When((at.hour, at.minute), True, day=at.day, month=at.month, year=at.year)
        return _moved(work, key, entry, when)

    return _to_one(work, [each for each in work.asked.found if each is not mention], shifted)


def pause(work: Work, is_paused: bool) -> list[Reading]:
    def paused(work: Work, key: str, entry: Kept) -> list[Reading]:
        if not isinstance(entry, Timer):
            return []
        left_s = max(1, describing.left_s(entry, work.now))
        return _retimed(work, key, entry, left_s, paused_s=left_s if is_paused else None)

    return _to_one(work, work.asked.found, paused) if work.asked.kind == "timer" else []
