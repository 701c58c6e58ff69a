"""The kinds of thing that are kept in memory.json."""

from datetime import UTC, date, datetime, tzinfo
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, NaiveDatetime


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    what: str = ""


class Timer(_Entry):
    kind: Literal["timer"] = "timer"
    length_s: int
    ends: AwareDatetime
    paused_s: int | None = None  # what was left when it was paused


class Reminder(_Entry):
    """Its times are on the wall clock, so that eight stays eight when the clocks change."""

    kind: Literal["reminder", "alarm"] = "reminder"
    link: str = ""  # the word that leads up to `what`: "to", "about" or "that"
    at: NaiveDatetime  # the next time
    zone: str = ""  # if it is not the home's
    rule: str = ""  # an iCalendar RRULE, counted from `first`
    first: NaiveDatetime | None = None
    skipped: tuple[date, ...] = ()
    ahead_s: int = 0  # how long beforehand it is to be said
    origin: str = ""  # the calendar that it was imported from

    def _zone(self, home: tzinfo) -> tzinfo:
        return ZoneInfo(self.zone) if self.zone else home

    def moment(self, home: tzinfo) -> datetime:
        """By way of UTC, which moves an hour that the clocks skip to the one after."""
        return self.at.replace(tzinfo=self._zone(home)).astimezone(UTC)

    def after(self, moment: datetime, home: tzinfo) -> "Reminder | None":
        """At its first time later than the moment, if it has one."""
        if not self.rule:
            return self if self.moment(home) > moment else None
        later = self._times().xafter(self._wall(moment, home))
        at = next((each for each in later if each.date() not in self.skipped), None)
        return at and self.model_copy(update={"at": at, "first": self.first or self.at})

    def latest(self, moment: datetime, home: tzinfo) -> "Reminder":
        """At the last of its times from the next until the moment."""
        passed = (
            self._times().between(self.at, self._wall(moment, home), inc=True) if self.rule else []
        )
        at = next((each for each in passed[::-1] if each.date() not in self.skipped), self.at)
        return self.model_copy(update={"at": at})

    def _wall(self, moment: datetime, home: tzinfo) -> datetime:
        return moment.astimezone(self._zone(home)).replace(tzinfo=None)

    def _times(self) -> Any:
        return rrulestr(self.rule, dtstart=self.first or self.at, ignoretz=True)


class Telling(_Entry):
    """A timer or reminder that fell due, or something that the person said was done."""

    kind: Literal["telling"] = "telling"
    of: Literal["timer", "reminder", "alarm", "word"]
    link: str = ""
    due: AwareDatetime
    times: int = 0  # that it has been said
    again: AwareDatetime | None = None  # when it will be, if it is not acknowledged
    acknowledged: AwareDatetime | None = None


class Note(_Entry):
    kind: Literal["note"] = "note"
    made: AwareDatetime


class Item(_Entry):
    kind: Literal["item"] = "item"
    of: str  # the name of its list


Entry = Annotated[Timer | Reminder | Telling | Note | Item, Field(discriminator="kind")]
