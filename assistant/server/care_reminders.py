"""The reminders, as the carer's page lists, adds and removes them."""

import tempfile
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.errors import HearoutError
from assistant.household import calendars, repeats
from assistant.household.entries import Reminder
from assistant.household.household import Household
from assistant.household.notebook import Text
from assistant.server.phrases import phrase
from assistant.skills.reminders import describing
from assistant.skills.reminders.phrases import line
from assistant.spoken.durations import Duration
from assistant.spoken.saying import say_time
from assistant.spoken.when import When

_REPEATS = {
    "once": When(),
    "daily": When(every=Duration(days=1)),
    "weekdays": When(every=Duration(days=7), weekdays=(0, 1, 2, 3, 4)),
    "weekly": When(every=Duration(days=7)),
    "monthly": When(every=Duration(months=1)),
    "yearly": When(every=Duration(months=12)),
}


class New(BaseModel):
    model_config = ConfigDict(extra="forbid")

    link: Literal["to", "about", "that"]
    what: Annotated[Text, Field(min_length=1, max_length=200)]
    day: Annotated[date, Field(ge=date(2000, 1, 1), lt=date(2200, 1, 1))]
    at: time
    repeat: Literal["once", "daily", "weekdays", "weekly", "monthly", "yearly"]


class Chosen(BaseModel):
    key: Annotated[str, Field(min_length=1, max_length=100)]


def listed(household: Household) -> list[dict[str, str]]:
    now, kept = household.now(), household.memory.draft().of(Reminder)
    return [
        {
            "key": key,
            "what": each.what or phrase("today", each.kind),
            "when": describing.when(each, now),
            "said": line(
                "due",
                each.kind,
                what=describing.what(each),
                time=say_time(describing.moment(each, now)),
            ),
        }
        for key, each in sorted(kept.items(), key=lambda pair: describing.moment(pair[1], now))
    ]


def add(household: Household, new: New) -> str:
    """Gives it back in full, so that a wrong day or time can be seen."""
    now, draft = household.now(), household.memory.draft()
    first = datetime.combine(new.day, new.at.replace(tzinfo=None))
    # Only a day that some months or years lack needs a rule for those.
    may_be_missing = new.repeat == "monthly" or (new.day.month, new.day.day) == (2, 29)
    rule = repeats.rule_for(_REPEATS[new.repeat], new.day.day if may_be_missing else 1)
    what = new.what.removeprefix(f"{new.link} ").rstrip(".") or new.what
    made = Reminder(what=what, link=new.link, at=first, rule=rule)
    if not (coming := made.after(now, household.zone)):
        raise HearoutError(phrase("care", "gone"))
    draft.put(coming)
    household.memory.change(draft.changes)
    when = describing.when(coming, now, is_in_full=True)
    return line("set", "leading", what=describing.what(coming), when=when)


def remove(household: Household, key: str) -> None:
    if key in (draft := household.memory.draft()).of(Reminder):
        draft.remove(key)
        household.memory.change(draft.changes)


def import_calendar(household: Household, name: str, content: bytes) -> dict[str, Any]:
    """As `reminders import` does, it takes the place of an earlier file of the same name."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "calendar.ics")).write_bytes(content)
        try:
            found = calendars.read(path, household.now())
        except HearoutError as error:
            raise HearoutError(str(error).replace(str(path), name)) from error
    calendars.keep(found, name, household.memory)
    return {"imported": len(found.reminders), "past": found.past, "left_out": found.left_out}
