"""All that the everyday skills share."""

import time
from collections.abc import Callable
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from dateutil import tz

from assistant import places
from assistant.household import geography
from assistant.household.memory import Memory
from assistant.household.notebook import NotebookFile
from assistant.settings import Settings
from assistant.spoken.feasts import Feasts
from assistant.spoken.resolving import Calendar


class Household:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.country = settings, geography.country_code(settings.home_country)
        self.feasts = Feasts(self.country)
        self.zone: tzinfo = ZoneInfo(settings.time_zone) if settings.time_zone else tz.tzlocal()
        self.move_to(places.home(), time.time)

    def move_to(self, folder: Path, clock_s: Callable[[], float]) -> None:
        """A script has a folder and a clock of its own, and leaves the real reminders alone."""
        self.memory, self.notebook, self._clock_s = Memory(folder), NotebookFile(folder), clock_s

    def now(self) -> datetime:
        """From the wall clock, which runs on while a laptop sleeps."""
        return datetime.fromtimestamp(int(self._clock_s()), self.zone)

    def calendar(self) -> Calendar:
        return Calendar(self.now(), self.country, self.feasts)
