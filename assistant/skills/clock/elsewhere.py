"""The time in other places."""

import calendar
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from assistant.dialogue.grammar import sentence
from assistant.dialogue.skill import Answer
from assistant.household import geography
from assistant.household.geography import Place
from assistant.skills.clock.telling import phrase
from assistant.skills.everyday import told
from assistant.spoken.resolving import Calendar
from assistant.spoken.saying import say_duration, say_time
from assistant.spoken.when import When


def find(name: str, at: Calendar) -> tuple[str, Place] | None:
    """With its country in its name, if there is another place of that name."""
    said = name.split()
    # Of "Punta Gorda, Florida" it may know only the state.
    outer = (
        geography.places(" ".join(said[i:]))
        for i in range(len(said))
        if not i or "," in said[i - 1]
    )
    if not (found := next(filter(None, outer), None)):
        return None
    is_country = found[0].name == geography.country_name(found[0].country)
    place = (
        found[0] if is_country else next((e for e in found if e.country == at.country), found[0])
    )
    has_rival = not is_country and any(each.country != place.country for each in found)
    return place.name + f", {geography.country_name(place.country)}" * has_rival, place


def _offset(zone: str, moment: datetime) -> timedelta:
    return moment.astimezone(ZoneInfo(zone)).utcoffset() or timedelta()


def _for_its_city(place: Place, moment: datetime) -> str | None:
    """The city to answer for, if the place's clocks do not all agree."""
    return place.city if len({_offset(each, moment) for each in place.zones}) > 1 else None


def _told(text: str, name: str, city: str | None, value: object) -> Answer:
    text = sentence(text)
    return told(
        sentence(phrase("elsewhere", "several", place=name, answer=text)) if city else text, value
    )


def time_in(name: str, place: Place, when: When, at: Calendar, where: str) -> Answer:
    moments = at.moments(when)
    moment = max(moments, key=moments.__getitem__, default=at.now)
    there, city = moment.astimezone(ZoneInfo(place.zone)), _for_its_city(place, moment)
    fillers = {"time": say_time(there), "weekday": calendar.day_name[there.weekday()]}
    text = phrase(
        "elsewhere",
        "then" if moments else "time",
        place=city or name,
        here=f"{say_time(moment)} {where}",
        **fillers,
    )
    return _told(text, name, city, there.isoformat())


def difference(first: tuple[str, Place], other: tuple[str, Place] | None, at: Calendar) -> Answer:
    name, place = first
    city = _for_its_city(place, at.now)
    base = _offset(other[1].zone, at.now) if other else at.now.utcoffset() or timedelta()
    seconds = (_offset(place.zone, at.now) - base).total_seconds()
    than = (_for_its_city(other[1], at.now) or other[0]) if other else phrase("elsewhere", "here")
    key = "ahead" if seconds > 0 else "behind" if seconds else "same"
    text = phrase(
        "elsewhere", key, place=city or name, other=than, length=say_duration(abs(seconds))
    )
    return _told(text, name, city, seconds / 3600)
