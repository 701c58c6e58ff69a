"""Numbers, lengths of time, times and units as they are said."""

from datetime import datetime, time
from fractions import Fraction
from zoneinfo import ZoneInfo

import pint
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.speech.reading_aloud import as_spoken
from assistant.spoken import numbers, times, tokens, units
from assistant.spoken.cursor import Cursor
from assistant.spoken.durations import duration
from assistant.spoken.feasts import Feasts
from assistant.spoken.resolving import Calendar
from assistant.spoken.saying import say_duration, say_moment, say_time
from assistant.spoken.vocabulary import LISTS

NOW = datetime(2026, 3, 24, 10, 15, tzinfo=ZoneInfo("Europe/London"))
HOME = Calendar(NOW, "GB", Feasts("GB"))


def whole(read, text):
    found = read(cursor := Cursor(tokens.words_of(tokens.read(text))))
    assert cursor.is_over
    return found


def moments(text, calendar=HOME):
    said = tokens.words_of(tokens.read(text))
    (found,) = times.joined(times.mentions(said, calendar.feasts.names))
    return [each for each, chance in calendar.moments(found.value).items() if chance > 0.1]


def in_words(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return f"{in_words(number // size)} {name} {'and ' * (0 < rest < 100)}{in_words(rest)}"
    tens = LISTS["tens"][number // 10 - 2] if number > 19 else ""
    return f"{tens} {LISTS['digits'][number % 10 if tens else number]}".replace("zero", "")


@given(
    st.integers(1, 999) | st.integers(1, 999).map(lambda n: 1000 * n) | st.integers(1, 10**9 - 1)
)
def test_any_whole_number_is_read_from_its_words(number):
    assert whole(numbers.number, in_words(number)) == number == whole(numbers.number, f"{number:,}")


@pytest.mark.parametrize(
    ("text", "value"),
    [("two and three quarters", "11/4"), ("1½", "3/2"), ("nought point oh five", "1/20"),
     ("half a dozen", "6"), ("a million and a half", "1500000"), ("2.5 million", "2500000")],
)  # fmt: skip
def test_parts_of_numbers(text, value):
    assert whole(numbers.number, text) == Fraction(value)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("an hour and a half", 90), ("three quarters of an hour", 45), ("two hours ten", 130),
     ("two and a half minutes", 2.5), ("an hour and half a minute", 60.5), ("ten, ten minutes", 10),
     ("ten minutes, sorry, half an hour", 30), ("twen- twenty um minutes", 20)],
)  # fmt: skip
def test_lengths_of_time(text, minutes):
    assert whole(duration, text).total_s == 60 * minutes


@given(st.integers(1, 10**6))
def test_a_length_of_time_is_read_as_it_is_said(seconds):
    assert whole(duration, say_duration(seconds)).total_s == seconds


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("at eight tonight", ["24 20:00"]),
        ("half past nine in the morning", ["25 09:30"]),
        ("at quarter to one", ["24 12:45"]),
        ("at ten to midnight", ["24 23:50"]),
        ("at midnight on Friday", ["28 00:00"]),
        ("at eight oh five p.m.", ["24 20:05"]),
        ("at 7.30 tomorrow", ["25 07:30", "25 19:30"]),
        ("tomorrow at eight, no, at nine am", ["25 09:00"]),
        ("on Tuesday at 3 pm", ["24 15:00", "31 15:00"]),
        ("a week on Friday at noon", ["03 12:00"]),
        ("on Monday the first of April at 9 am", ["01 09:00", "30 09:00"]),
        ("at 9 am on 5/4", ["05 09:00"]),
        ("in an hour and a half", ["24 11:45"]),
    ],
)
def test_times(text, meant):
    assert [f"{each:%d %H:%M}" for each in moments(text)] == meant


def test_figures_with_no_home_country_may_be_in_either_order():
    assert {
        each.month for each in moments("at noon on 5/4", Calendar(NOW, None, Feasts(None)))
    } == {4, 5}


@given(st.datetimes(datetime(2026, 3, 24, 11), datetime(2029, 1, 1)))
def test_a_time_is_read_as_it_is_said(wall):
    moment = wall.replace(second=0, microsecond=0, fold=0, tzinfo=NOW.tzinfo)
    if moment.time() != time() and moment == moment.astimezone(ZoneInfo("UTC")):
        assert moments(f"at {say_moment(moment, NOW)}") == [moment]


PIECES = """at on in every the of to and a half past next last 0 7 31 99 9999 12:30 3/4 5th pm May
    Friday week years ago"""


@given(st.lists(st.sampled_from(PIECES.split()), max_size=8).map(" ".join) | st.text(max_size=20))
def test_any_words_give_times_that_do_not_overlap(text):
    found = times.mentions(tokens.words_of(tokens.read(text)), HOME.feasts.names, is_expected=True)
    places = [place for each in found for place in each.places]
    assert places == sorted(set(places))
    for each in times.joined(found):
        if hasattr(each.value, "clock"):
            assert all(0 < chance <= 1 for chance in HOME.moments(each.value).values())


def test_every_unit_has_the_size_that_pint_gives_it():
    registry, table = pint.UnitRegistry(), units.by_name("US") | units.by_name()
    bases = {each.measure: each for each in table.values() if each.size == 1 and not each.zero}
    special = {"knot": "knot", "year": "common_year", "ton": "US_ton", "tonne": "metric_ton"}

    def name(unit):
        plain = (
            special.get(unit.one, unit.one)
            .replace(" an hour", "/hour")
            .replace("degree ", "degree_")
        )
        plain = plain.replace("fluid ", "fluid_").replace("nautical ", "nautical_")
        return (
            f"imperial_{plain}".replace("imperial_US_", "UK_")
            if unit.system == "imperial"
            else plain
        )

    # Pint has no metric kitchen measures, and its acre and fathom are the American surveyor's.
    unchecked = ("dessertspoon", "acre", "fathom", "furlong")
    for unit in set(table.values()):
        if unit.system not in ("metric", "Australian") and unit.one not in unchecked:
            theirs = registry.Quantity(7, name(unit)).to(name(bases[unit.measure])).magnitude
            ours = units.Quantity(Fraction(7), unit).in_(bases[unit.measure]).amount
            assert float(ours) == pytest.approx(theirs, rel=1e-9), unit


def test_times_and_numbers_to_dial_are_voiced_as_people_say_them():
    said = f"At {say_time(time(8, 5))}, phone 999, or phone Susan on +44 7700 900123."
    assert as_spoken(said) == (
        "At eight oh five in the morning, phone nine nine nine, or phone Susan on plus four four,"
        " seven seven zero zero, nine zero zero one two three."
    )
