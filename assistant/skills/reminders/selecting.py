"""Finds the timers and reminders that a request is about, and lists them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from assistant import words
from assistant.dialogue.grammar import agree, say_count
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Reading
from assistant.household.entries import Reminder, Timer
from assistant.skills.everyday import told
from assistant.skills.reminders import describing
from assistant.skills.reminders.describing import Kept
from assistant.skills.reminders.phrases import PHRASES, line, phrase
from assistant.skills.reminders.setting import Work
from assistant.spoken import times
from assistant.spoken.durations import Duration
from assistant.spoken.gist import gist
from assistant.spoken.resolving import times_of_day
from assistant.spoken.saying import part_of_day, say_day
from assistant.spoken.times import Mention
from assistant.spoken.when import When

# Words for an entry as such, which its own wording need not have.
GENERIC = ("appointment", "reminder", "meeting", "event", "alarm", "timer", "one", "next", "time",
           "day", "take", "go", "see", "due")  # fmt: skip
_POINTING = frozenset({"it", "that", "this"})
_AT_ONCE, _MOST_LISTED, _LONGEST_NAME = 3, 30, 4


def days_of(work: Work, when: When) -> list[date]:
    """All of "this week", or the one day that is meant."""
    days = work.calendar.days(when)[:1] if when.names_a_day else []
    if not days or when.day or when.weekdays or when.days is not None or when.feast or when.shift:
        return days
    if when.weeks is not None:
        return [days[0] + timedelta(n - days[0].weekday()) for n in range(7)]
    month = (days[0].replace(day=1) + timedelta(n) for n in range(31))
    return [each for each in month if each.month == days[0].month]


def on_day(entry: Kept, days: Sequence[date], now: datetime) -> Kept | None:
    """As it will next be on one of the days, if it will."""
    assert now.tzinfo
    if isinstance(entry, Reminder):
        eve = datetime.combine(days[0], time(), now.tzinfo) - timedelta(seconds=1)
        if not (
            later := entry if describing.moment(entry, now) > eve else entry.after(eve, now.tzinfo)
        ):
            return None
        entry = later
    return entry if describing.moment(entry, now).date() in days else None


def _fits(work: Work, entry: Kept, value: When | Duration) -> bool:
    if isinstance(value, Duration):
        return isinstance(entry, Timer) and entry.length_s == value.total_s
    if value.names_a_day:
        if not (days := days_of(work, value)) or not (then := on_day(entry, days, work.now)):
            return False
        entry = then
    moment = describing.moment(entry, work.now)
    if value.clock:
        return moment.time().replace(second=0) in times_of_day(value)
    late = {"evening", "night"}
    return (
        not value.part
        or value.part == (part := part_of_day(moment.hour))
        or {value.part, part} <= late
    )


def _entries(work: Work) -> dict[str, Kept]:
    return {**work.draft.of(Timer), **work.draft.of(Reminder)}


def _by_strange_words(work: Work, found: dict[str, Kept]) -> dict[str, Kept]:
    """Words that were not understood may name some entry, so no other is changed in its place."""
    asked = work.asked
    strange = gist(" ".join(asked.fit.strange), GENERIC)
    named = {key: each for key, each in found.items() if strange & gist(each.what)}
    is_safe = not strange or asked.kind or asked.fit.intent == "ask"
    return named or (found if is_safe else {})


def selected(work: Work, by: Sequence[Mention], about: str | None = None) -> dict[str, Kept]:
    """Soonest first. Every word and time that was given must fit."""
    kind, wanted = work.asked.kind, gist(work.asked.what if about is None else about, GENERIC)
    entries = _entries(work)
    # People call any of them an alarm.
    is_loose = kind == "alarm" and not any(each.kind == kind for each in entries.values())
    found = {
        key: each
        for key, each in entries.items()
        if (
            kind in ("", each.kind)
            or (is_loose and each.kind == "timer")
            or (wanted and kind != "timer")
        )
        and wanted <= gist(each.what)
        and all(_fits(work, each, mention.value) for mention in times.joined(by))
    }
    found = found if wanted else _by_strange_words(work, found)
    return dict(sorted(found.items(), key=lambda pair: describing.moment(pair[1], work.now)))


def just_named(work: Work) -> dict[str, Kept]:
    """Those that Hearout's last answer told of, if the request points back."""
    entries = _entries(work) if _POINTING & {*work.asked.words} else {}
    return {key: each for key, each in entries.items() if each.what and each.what in work.follows}


def likeliest(work: Work) -> dict[str, Kept]:
    """When a story hides which is meant: any that it has a word of, or else any just told of."""
    told = gist(" ".join(work.asked.words), GENERIC)
    entries = _entries(work)
    shared = {key: len(told & gist(each.what)) for key, each in entries.items()}
    most = {key: entries[key] for key, count in shared.items() if count == max(shared.values()) > 0}
    return most or just_named(work)


def none_found(work: Work, by: Sequence[Mention]) -> list[Reading]:
    asked = work.asked
    which = " " + phrase("listing", "about", what=asked.what) if asked.what else ""
    if days := days_of(work, asked.when) if by else []:
        is_day = len(days) == 1 and not (asked.when.clock or asked.when.part)
        day = say_day(days[0], work.now.date())
        which += " " + phrase("listing", "on_day" if is_day else "at_that_time", day=day)
    elif by:
        which += " " + phrase("listing", "at_that_time")
    kinds = PHRASES["listing"]["kinds"][asked.kind]
    answer = told(line("listing", "none", kinds=kinds, which=which))
    # What is no reminder may yet be in the notebook, which tries only after a failure.
    is_unknown = asked.what and not asked.kind and asked.fit.intent == "ask"
    return [
        Reading(replace(answer, kind=Kind.UNKNOWN, is_of_some_help=True) if is_unknown else answer)
    ]


def listing(work: Work, about: str | None = None) -> list[Reading]:
    asked, found = work.asked, selected(work, work.asked.found, about)
    if "how" in asked.words and any(isinstance(each, Timer) for each in found.values()):
        found = {key: each for key, each in found.items() if isinstance(each, Timer)}
    if not found:
        # A word of the question that no entry has must not hide one that has the rest.
        near = (
            selected(work, asked.found, word)
            for word in words.split(asked.what)
            if gist(word, GENERIC)
        )
        found = {key: each for some in near for key, each in some.items()}
    if not found and "how" in asked.words and not asked.kind:
        found = dict(work.draft.of(Timer))  # "how long has my cake got"
    is_when = asked.words[:1] == ("when",) or asked.words[:2] == ("what", "time")
    if not (found or is_when) and len(words.split(asked.what)) > _LONGEST_NAME:
        return listing(replace(work, asked=replace(asked, slot=range(0))))  # those name nothing
    if not found:
        return none_found(work, asked.found)
    days = days_of(work, asked.when)
    entries = [(days and on_day(each, days, work.now)) or each for each in found.values()]
    entries.sort(key=lambda each: describing.moment(each, work.now))
    is_next = "next" in asked.words and not asked.found
    lines = [
        describing.status(each, work.now) for each in entries[: 1 if is_next else _MOST_LISTED]
    ]
    pages = [" ".join(lines[start : start + _AT_ONCE]) for start in range(0, len(lines), _AT_ONCE)]
    if pages[1:]:
        rest = len(entries) - _AT_ONCE
        count = agree(f"[is|are] {say_count(rest)}", rest > 1)
        pages[0] += " " + phrase("listing", "more", count=count)
    answer = replace(told(pages[0]), more=tuple(pages[1:]), source=phrase("listing", "source"))
    return [Reading(replace(answer, values=[{"value": each} for each in lines]))]
