"""Reads an iCalendar file's events and to-dos as reminders."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from assistant import extras, text_file
from assistant.errors import HearoutError
from assistant.household.entries import Reminder
from assistant.household.memory import Memory

MAX_BYTES, _LONGEST_TITLE = 10_000_000, 200
_ALL_DAY_AT, _FURTHEST_AHEAD = time(9), timedelta(days=7)
_NEEDED = re.compile(r"\b(SUMMARY|DUE|DTSTART|RRULE|RDATE|EXDATE|RECURRENCE-ID)\b", re.I)
_WEEKLY_PARTS = {"FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST", "BYDAY", "BYMONTH"}
_MONTHLY_PARTS = _WEEKLY_PARTS | {"BYMONTHDAY", "BYSETPOS"}
# With any other part, a rule may never come true, and looking for its next time takes minutes.
_PARTS = {"HOURLY": _WEEKLY_PARTS - {"BYDAY", "BYMONTH"}, "DAILY": _WEEKLY_PARTS}
_PARTS |= {"WEEKLY": _WEEKLY_PARTS, "MONTHLY": _MONTHLY_PARTS, "YEARLY": _MONTHLY_PARTS}


@dataclass
class Imported:
    reminders: dict[str, Reminder] = field(default_factory=dict)
    past: int = 0
    left_out: list[str] = field(default_factory=list)  # each with the reason


def _as_list(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [] if given is None else [given]


def _wall(when: date, zone: tzinfo) -> datetime:
    if not isinstance(when, datetime):
        return datetime.combine(when, _ALL_DAY_AT)
    return (when.astimezone(zone) if when.tzinfo else when).replace(tzinfo=None)


def _dates(event: Any, name: str) -> list[date]:
    given = (each.dt for line in _as_list(event.get(name)) for each in line.dts)
    return [each[0] if isinstance(each, tuple) else each for each in given]


def _rule(event: Any, zone: tzinfo) -> str:
    if not (rules := _as_list(event.get("RRULE"))):
        return ""
    rule: Any = rules[0].copy()
    is_known = set(rule) <= _PARTS.get(str(rule.get("FREQ", [""])[0]).upper(), set())
    if rules[1:] or not is_known or int(rule.get("INTERVAL", [1])[0]) < 1:
        raise ValueError("it repeats in a way that Hearout cannot follow")
    if until := rule.get("UNTIL"):
        is_timed = isinstance(until[0], datetime)
        rule["UNTIL"] = [
            _wall(until[0], zone) if is_timed else datetime.combine(until[0], time.max)
        ]
    return str(rule.to_ical().decode())


def _ahead_s(event: Any, start: date) -> int:
    """By its first alarm. One that lasts all day is said on the morning itself."""
    triggers = (each.decoded("TRIGGER", None) for each in event.walk("VALARM"))
    before = [
        -each for each in triggers if isinstance(each, timedelta) and -each <= _FURTHEST_AHEAD
    ]
    return max(0, round(min(before, default=timedelta()).total_seconds())) * isinstance(
        start, datetime
    )


def _title(event: Any) -> str:
    """The first, since some calendars give one for each language."""
    return " ".join(str(next(iter(_as_list(event.get("SUMMARY"))), "")).split())[:_LONGEST_TITLE]


def _check(event: Any) -> None:
    """icalendar passes over a line that it cannot read, and takes an unknown zone for none."""
    for name, problem in event.errors:
        if found := _NEEDED.search(name or problem):
            raise ValueError(f"its {found[0].upper()} line cannot be read")
    for line in filter(None, map(event.get, ("DUE", "DTSTART"))):
        if (zone := line.params.get("TZID")) and not getattr(line.dt, "tzinfo", True):
            raise ValueError(f"its time zone, {zone}, is not known")


def _reminders(event: Any, moved: list[date], origin: str, home: tzinfo) -> Iterator[Reminder]:
    _check(event)
    start = event.decoded("DUE", None) or event.decoded("DTSTART", None)
    if not isinstance(start, date):
        raise ValueError("it has no date")
    own = getattr(start, "tzinfo", None)
    name = getattr(own, "key", None) or "UTC" * (own is UTC)
    zone = ZoneInfo(name) if name else home
    model = Reminder(
        what=_title(event),
        link="about",
        at=_wall(start, zone),
        zone=name,
        ahead_s=_ahead_s(event, start),
        origin=origin,
    )
    skipped = tuple(_wall(each, zone).date() for each in (*_dates(event, "EXDATE"), *moved))
    yield model.model_copy(update={"rule": _rule(event, zone), "skipped": skipped})
    yield from (
        model.model_copy(update={"at": _wall(each, zone)}) for each in _dates(event, "RDATE")
    )


def _lines(path: Path) -> str:
    """Unfolded. A space at the end of a line counts only if the line is folded there."""
    # A line of UTF-8 may be folded inside a character, so that is undone before it is decoded.
    content = re.sub(rb"\r?\n[ \t]", b"", text_file.read_bytes(path, MAX_BYTES))
    unfolded = re.sub(r"\n[ \t]", "", text_file.decoded(content, path))
    return "".join(f"{line.rstrip()}\r\n" for line in unfolded.strip().split("\n"))


def _events(path: Path) -> list[Any]:
    content = _lines(path).encode(errors="replace")
    extras.CALENDAR.fetch()
    import icalendar

    try:
        calendars = icalendar.Calendar.from_ical(content, multiple=True)
        found = [
            each for one in calendars for name in ("VEVENT", "VTODO") for each in one.walk(name)
        ]
    except (ValueError, RecursionError) as error:
        raise HearoutError(f"{path} is not an iCalendar file: {str(error)[:200]}") from error
    if not calendars:
        raise HearoutError(f"{path} is not a whole iCalendar file: it should end in END:VCALENDAR.")
    return found


def read(path: Path, now: datetime) -> Imported:
    """Each is at its next time. Its key is the same whenever the file is read."""
    assert now.tzinfo
    events, found = _events(path), Imported()
    moved: dict[str, list[date]] = {}
    for event in events:
        if isinstance(instead_of := getattr(event.get("RECURRENCE-ID"), "dt", None), date):
            moved.setdefault(str(event.get("UID")), []).append(instead_of)
    for event in events:
        if str(event.get("STATUS", "")).upper() in ("CANCELLED", "COMPLETED"):
            continue
        uid = str(event.get("UID"))
        try:
            others = [] if "RECURRENCE-ID" in event else moved.get(uid, [])
            for each in _reminders(event, others, path.name, now.tzinfo):
                key = hashlib.sha256(f"{uid} {each.what} {each.at}".encode()).hexdigest()[:12]
                if coming := each.after(now, now.tzinfo):
                    found.reminders[key] = coming
                found.past += not coming
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            found.left_out.append(f"{_title(event) or uid}: {error}")
    return found


def keep(found: Imported, origin: str, memory: Memory) -> int:
    """What came from a file of that name before gives way. Gives how many are no longer in it."""
    draft = memory.draft()
    old = {key for key, each in draft.of(Reminder).items() if each.origin == origin}
    draft.remove(*old)
    for key, each in found.reminders.items():
        draft.put(each.model_copy(update={"origin": origin}), key)
    if draft.changes:
        memory.change(draft.changes)
    return len(old - {*found.reminders})
