"""Importing an iCalendar file."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from assistant.errors import HearoutError
from assistant.household import calendars
from assistant.household.entries import Reminder

EVENTS = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:club
SUMMARY:Lunch club\\, at the Café
DTSTART;TZID=GMT Standard Time:20260106T123000
RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20260414T113000Z
EXDATE;TZID=GMT Standard Time:20260331T123000
BEGIN:VALARM
TRIGGER:-PT30M
END:VALARM
END:VEVENT
BEGIN:VEVENT
UID:club
RECURRENCE-ID;TZID=GMT Standard Time:20260407T123000
SUMMARY:Lunch club
DTSTART:20260408T120000Z
END:VEVENT
BEGIN:VEVENT
UID:birthday
SUMMARY:Tom's birthday
DTSTART;VALUE=DATE:19800402
RRULE:FREQ=YEARLY
END:VEVENT
BEGIN:VEVENT
UID:off
SUMMARY:Called off
STATUS:CANCELLED
DTSTART:20260401T090000
END:VEVENT
END:VCALENDAR
"""
NOW = datetime(2026, 3, 24, 10, 15, tzinfo=ZoneInfo("Europe/London"))


def times(path):
    found = []
    for each in calendars.read(path, NOW).reminders.values():
        while each and (moment := each.moment(NOW.tzinfo)).year == 2026:
            found.append(f"{moment.astimezone(NOW.tzinfo):%d %b %H:%M} {each.what}")
            each = each.after(moment, NOW.tzinfo)
    return found


@pytest.mark.parametrize(
    "saved",
    [
        EVENTS,
        EVENTS.replace("\n", " \n"),
        "\ufeff" + EVENTS.replace("\n", "\r\n"),
        EVENTS.replace("SUMMARY:Tom's birthday", "\x1b[32mSUMMARY:Tom's birthday\x1b[0m"),
        EVENTS.replace("Tom's birthday", "Tom's birthday\nSUMMARY;LANGUAGE=cy:Pen-blwydd Tom"),
        EVENTS.replace("club\\", "cl\n ub\\"),
    ],
)
def test_repeats_exceptions_and_zones(tmp_path, saved):
    (path := tmp_path / "mum.ics").write_bytes(saved.encode())
    assert times(path) == [
        "24 Mar 12:30 Lunch club, at the Café",
        "14 Apr 12:30 Lunch club, at the Café",
        "08 Apr 13:00 Lunch club",
        "02 Apr 09:00 Tom's birthday",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_gives_the_same(tmp_path, encoding):
    (path := tmp_path / "mum.ics").write_text(EVENTS, "utf-8")
    clean = calendars.read(path, NOW)
    path.write_text(EVENTS, encoding, newline="\r\n")
    assert calendars.read(path, NOW) == clean


def test_a_line_may_be_folded_inside_a_character(tmp_path):
    (path := tmp_path / "mum.ics").write_bytes(EVENTS.encode().replace(b"\xc3", b"\xc3\r\n "))
    assert any("Café" in each.what for each in calendars.read(path, NOW).reminders.values())


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("DTSTART;TZID=Mum's time:20300101T090000", "time zone, Mum's time, is not known"),
        ("DTSTART:20300101T090000\nEXDATE:2 January", "EXDATE line"),
        ("DTSTART:20300101T090000\nRRULE FREQ=DAILY", "RRULE line"),
        ("DTSTART:20300101T090000\nrrule freq=daily", "RRULE line"),
    ],
)
def test_an_event_is_not_set_without_a_line_that_says_when(tmp_path, lines, cause):
    event = f"BEGIN:VEVENT\nSUMMARY:Drops\n{lines}\nEND:VEVENT"
    (path := tmp_path / "mum.ics").write_text(f"BEGIN:VCALENDAR\n{event}\nEND:VCALENDAR")
    found = calendars.read(path, NOW)
    assert not found.reminders and cause in found.left_out[0]


def test_outlooks_name_for_a_zone_is_known(tmp_path):
    start = "DTSTART;TZID=W. Europe Standard Time:20300101T090000"
    event = f"BEGIN:VEVENT\nSUMMARY:Drops\n{start}\nEND:VEVENT"
    (path := tmp_path / "mum.ics").write_text(f"BEGIN:VCALENDAR\n{event}\nEND:VCALENDAR")
    assert [each.zone for each in calendars.read(path, NOW).reminders.values()] == ["Europe/Berlin"]


def test_an_event_is_said_at_its_alarm(house, tmp_path):
    (path := tmp_path / "mum.ics").write_text(EVENTS, "utf-8")
    draft = house.household.memory.draft()
    for key, each in calendars.read(path, NOW).reminders.items():
        draft.put(each, key)
    house.household.memory.change(draft.changes)
    assert "12:30 this afternoon: Lunch club" in house.says("what's on today")
    assert house.after(104) == ""
    assert "Lunch club, at the Café, which is at 12:30 this afternoon" in house.after(1)
    assert len(house.household.memory.draft().of(Reminder)) == 3


def test_importing_again_replaces_and_what_cannot_be_followed_is_named(hearout, tmp_path):
    def event(uid, rule):
        lines = f"UID:{uid}\nSUMMARY:{uid}\nDTSTART:20260101T090000\nRRULE:{rule}"
        return f"BEGIN:VEVENT\n{lines}\nEND:VEVENT\n"

    def add(*events):
        (path := tmp_path / "mum.ics").write_text(
            f"BEGIN:VCALENDAR\n{''.join(events)}END:VCALENDAR"
        )
        return hearout("reminders", "import", "--json", path)

    add(event("drops", "FREQ=DAILY"), event("bins", "FREQ=WEEKLY"))
    done = add(
        event("drops", "FREQ=DAILY"), event("never", "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30")
    )
    assert (done.returncode, done.lines[0]["removed"]) == (
        2,
        1,
    ) and "left out: never" in done.stderr
    assert [each["what"] for each in hearout("reminders", "list", "--json").lines] == ["drops"]


@pytest.mark.parametrize("content", ["", "Subject,Start Date\nDentist,1/2/27", EVENTS[:300]])
def test_another_kind_of_file_or_half_of_one_is_refused(tmp_path, content):
    (path := tmp_path / "mum.ics").write_text(content, "utf-8")
    with pytest.raises(HearoutError, match="iCalendar file"):
        calendars.read(path, NOW)
