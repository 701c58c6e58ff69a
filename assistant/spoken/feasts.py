"""The days that have names, in the home country."""

import re
from datetime import date, timedelta
from functools import cached_property

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from assistant import words
from assistant.dialogue.phrases import beside

_KNOWN = beside(__file__, "feasts")


def nth_weekday(first: date, day: int, nth: int) -> date:
    """Of the month that `first` begins."""
    return first + relativedelta(day=31 if nth < 0 else 1, weekday=weekday(day, nth))


class Feasts:
    def __init__(self, country: str | None) -> None:
        self._country = country
        self._years: dict[int, dict[str, date]] = {}

    def public(self, year: int) -> dict[str, date]:
        """The public holidays, by name."""
        if self._country and year not in self._years:
            import holidays  # slow to load, and needed only with a home country

            try:
                found = holidays.country_holidays(self._country, years=year, language="en_US")
            except NotImplementedError:
                return {}
            named = ((name, day) for day in sorted(found)[::-1] for name in found.get_list(day))
            self._years[year] = {name: day for name, day in named if not re.search(r"\(", name)}
        return self._years.get(year, {})

    @cached_property
    def names(self) -> dict[str, str]:
        """Each way of saying one, and its name."""
        named = [(name, name) for name in self.public(date.today().year)]
        named += [(s, name) for name, each in _KNOWN.items() for s in (name, *each.get("said", ()))]
        return {" ".join(words.split(said)): name for said, name in named}

    def date(self, name: str, year: int) -> date | None:
        if name not in _KNOWN:
            return self.public(year).get(name)
        match _KNOWN[name].get("in", {}).get(self._country, _KNOWN[name]["on"]):
            case [month, day]:
                return date(year, month, day)
            case [month, day, nth]:
                return nth_weekday(date(year, month, 1), day, nth)
            case after_easter:
                return easter(year) + timedelta(after_easter)
