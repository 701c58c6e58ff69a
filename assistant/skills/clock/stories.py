"""Finds a year, a place or a day in a request that is told as a story."""

from collections.abc import Mapping

from assistant.household.geography import Place
from assistant.skills.clock import elsewhere
from assistant.spoken import numbers, times, tokens
from assistant.spoken.cursor import Cursor
from assistant.spoken.resolving import Calendar
from assistant.spoken.when import When
from assistant.words import Words

THAT = frozenset({"that", "thats"})
_POINTING = THAT | {"then", "it"}
_EARLIEST_YEAR, _LONGEST_PLACE = 1000, 4


def year(said: Words, at: Calendar) -> int | None:
    """ "In thirty two" is the last such year that has been."""
    whole = (numbers.year(Cursor(said, place)) for place in range(len(said)))
    if found := max((each for each in whole if each and each >= _EARLIEST_YEAR), default=None):
        return found
    dating = (place + 1 for place, word in enumerate(said) if word in ("in", "from", "since"))
    short = next(filter(None, (numbers.small(Cursor(said, each)) for each in dating)), None)
    return at.now.year - (at.now.year - short) % 100 if short and short < 100 else None


def place(said: Words, at: Calendar) -> tuple[str, Place] | None:
    starts = [start + 1 for start, word in enumerate(said) if word == "in"]
    names = (said[e : e + length] for length in range(_LONGEST_PLACE, 0, -1) for e in starts)
    return next(filter(None, (elsewhere.find(" ".join(each), at) for each in names if each)), None)


def may_be_a_place(name: str, at: Calendar) -> bool:
    return len(name.split()) <= _LONGEST_PLACE or bool(elsewhere.find(name, at))


def day_pointed_to(said: Words, answer: str, feasts: Mapping[str, str]) -> When | None:
    """The one date of the last answer, for "how many days does that give me"."""
    found = (each.value for each in times.mentions(tokens.words_of(tokens.read(answer)), feasts))
    whens = [each for each in found if isinstance(each, When)]
    dates = [each for each in whens if each.day] or [each for each in whens if each.feast]
    return dates[0] if len(dates) == 1 and not _POINTING.isdisjoint(said) else None
