"""Reminders for endurance.py, a person who answers them, and how often each is said."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from assistant.household.entries import Reminder, Timer
from assistant.skills.reminders.falling_due import MOST_TELLINGS

# A question begins every other minute of the recording, and so a second before the wall clock's.
BEGINNING = datetime(2026, 3, 24, 7, 59, 59)
# The minute of each hour at which each falls due.
MINUTES = {"in quiet": 23, "in mid-question": 26, "hourly": 31, "timer": 35, "unanswered": 41}


@dataclass
class Due:
    sort: str
    what: str
    at_s: int  # on the recording's clock
    said_s: list[float]

    @property
    def is_right(self):
        """One that nobody answers is meant to be said again."""
        count = MOST_TELLINGS if self.sort == "unanswered" else 1
        return len(self.said_s) == count and self.said_s[0] >= self.at_s


def set_up(household, hours):
    draft, dues = household.memory.draft(), []
    for hour in range(hours):
        for sort, minute in MINUTES.items():
            at = BEGINNING + timedelta(hours=hour, minutes=minute, seconds=1)
            what = "drink some water" if sort == "hourly" else f"box {100 + len(dues)}"
            dues.append(Due(sort, what, (at - BEGINNING).seconds, []))
            if sort == "timer":
                draft.put(Timer(what=what, length_s=600, ends=at.replace(tzinfo=household.zone)))
            elif sort != "hourly":
                draft.put(Reminder(what=what, link="about", at=at))
            elif not hour:
                draft.put(Reminder(what=what, link="to", at=at, rule="FREQ=HOURLY"))
    household.memory.change(draft.changes)
    return dues


def note(dues, spoken):
    """Counts what the reply tells of, and says whether the person will answer it."""
    named = [each for each in dues if each.what in spoken.reply.text]
    # The hourly one has a single name, so it is the latest that has fallen due.
    told = [each for each in named if each.at_s <= spoken.at_s][-1:] or named[:1]
    for each in told:
        each.said_s.append(spoken.at_s)
    return any(each.sort != "unanswered" for each in told)


def report(dues):
    for sort in MINUTES:
        some = [each for each in dues if each.sort == sort]
        late_s = max((each.said_s[0] - each.at_s for each in some if each.said_s), default=0)
        print(
            f"Due, {sort}: {sum(each.is_right for each in some)} of {len(some)} right; said"
            f" {[len(each.said_s) for each in some]} times, at most {late_s:.1f} s late"
        )
