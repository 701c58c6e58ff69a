"""Dates at their precision, and numbers and coordinates rounded, for the ear."""

from inflection import ordinalize

from assistant.knowledge.values import Point, Precision, Time
from assistant.skills.facts.phrases import PHRASES, phrase


def say_ordinal(number: int) -> str:
    small = PHRASES["values"]["ordinals"]
    return str(small[number - 1] if 0 < number <= len(small) else ordinalize(number))


def say_time(time: Time) -> str:
    year, month, day = time.as_recorded()
    # RDF counts a year 0, but Wikibase shifts only the dates that are known to the year.
    before_common_era = year < 1
    year = year if year > 0 else max(1, (time.precision >= Precision.YEAR) - year)
    name = PHRASES["values"]["months"][month - 1]
    match time.precision:
        case Precision.DAY:
            date = phrase("values", "day", day=day, month=name, year=year)
        case Precision.MONTH:
            date = phrase("values", "month", month=name, year=year)
        case Precision.DECADE:
            date = phrase("values", "decade", year=year // 10 * 10)
        case Precision.CENTURY:
            date = phrase("values", "century", ordinal=ordinalize((year + 99) // 100))
        case Precision.MILLENNIUM if year < 10_000:
            date = phrase("values", "millennium", ordinal=ordinalize((year + 999) // 1000))
        case _:
            date = str(year) if year < 10_000 else say_number(year)
    date = phrase("values", "bce", date=date) if before_common_era else date
    return phrase("values", "about", amount=date) if time.is_circa else date


def say_when(time: Time) -> str:
    """ "on 14 March 1879", "in 1503"."""
    key = "on_day" if time.precision is Precision.DAY else "in_period"
    return phrase("values", key, date=say_time(time))


def say_number(amount: float) -> str:
    """Three figures, with "about" if that changed it; whole numbers below 10,000 as they are."""
    rounded = round(amount) if 100 <= abs(amount) < 10_000 else float(f"{amount:.3g}")
    text = f"{rounded:,.10f}".rstrip("0").rstrip(".")
    for scale, word in PHRASES["values"]["scales"].items():
        if abs(rounded) >= scale:
            text = f"{rounded / scale:,.6g} {word}"
            break
    return text if rounded == amount else phrase("values", "about", amount=text)


def say_point(point: Point) -> str:
    north, east = round(point.latitude, 1), round(point.longitude, 1)
    latitude = phrase("values", "south" if north < 0 else "north", degrees=f"{abs(north):g}")
    longitude = phrase("values", "west" if east < 0 else "east", degrees=f"{abs(east):g}")
    return f"{latitude}, {longitude}"
