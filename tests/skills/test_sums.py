from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.skills.sums.amounts import NoAnswerError
from assistant.skills.sums.arithmetic import RanOutError, Sum, whole_sum
from assistant.skills.sums.converting import conversion


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["what's twelve times seven"], "12 times 7 is 84."),
        (["0.1 + 0.2"], "0.1 plus 0.2 is 0.3."),
        (["what is two plus three times four"], "2 plus 3 times 4 is 14."),
        (["take seven from two hundred thousand"], "200,000 minus 7 is 199,993."),
        (["what's fifteen percent of eighty"], "15 percent of 80 is 12."),
        (["what's 20% off £35"], "20 percent off 35 pounds is 28 pounds."),
        (
            ["twenty pounds take away six pounds fifty"],
            "20 pounds minus 6 pounds 50 is 13 pounds 50.",
        ),
        (["what is the square root of two"], "The square root of 2 is about 1.4142."),
        (["what's twelve times", "um, nine"], "12 times 9 is 108."),
        (["what's twelve times seven, no, eight"], "12 times 8 is 96."),
        (["what's twelve times seven", "sorry, I meant six"], "12 times 6 is 72."),
        (["what's twelve times seven", "and double that"], "Double 84 is 168."),
        (["what's one divided by three", "times three"], "About 0.3333 times 3 is 1."),
        (["seven divided by zero"], "Nothing can be divided by zero, so that has no answer."),
        (["how many ounces in a pound"], "1 pound is 16 ounces."),
        (["what's 180 centigrade in Fahrenheit"], "180 degrees Celsius is 356 degrees Fahrenheit."),
        (["convert five foot ten to centimetres"], "5 feet 10 inches is 177.8 centimetres."),
        (["what's 1.8 metres in feet and inches"], "1.8 metres is about 5 feet 11 inches."),
        (["what is 75 kilos in stone"], "75 kilograms is about 11 stone 11 pounds."),
        (["convert twenty miles", "kilometres"], "20 miles is about 32.19 kilometres."),
        (
            ["what's 200 celsius as a gas mark"],
            "Gas mark 6 is about 200 degrees Celsius, or 400 Fahrenheit.",
        ),
        (["how many ml in a pint"], "1 imperial pint is about 568.3 millilitres."),
        (["how many ounces in a pint"], "1 imperial pint is 20 imperial fluid ounces."),
        (["how many litres in a US gallon"], "1 US gallon is about 3.785 litres."),
    ],
)
def test_it_works_out(house, turns, reply):
    assert house.says(*turns) == reply


def test_a_pint_is_the_home_countrys(house_set_to):
    assert "473.2" in house_set_to(home_country="USA").says("how many millilitres in a pint")


def test_a_cup_has_no_weight(house):
    assert "one measures volume and the other weight" in house.says("what is two cups in grams")


@pytest.mark.parametrize(
    "text", ["9 to the power of 99999999", "99 factorial", "9" * 40 + " plus 1"]
)
def test_too_large_a_sum_is_refused(house, text):
    assert "up to 30 digits" in house.says(f"what is {text}")


SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/"}


steps = st.tuples(st.sampled_from([*SIGNS]), st.integers(1, 999))


@given(st.integers(1, 9999), st.lists(steps, min_size=1, max_size=5))
def test_a_sum_is_what_python_makes_of_it(first, rest):
    said = " ".join([str(first), *(f"{sign} {number}" for sign, number in rest)])
    written = f"Fraction({first})" + "".join(f"{SIGNS[s]}Fraction({n})" for s, n in rest)
    assert whole_sum(Sum(tuple(said.split()))).value == eval(written, {"Fraction": Fraction})


PIECES = """0 7 2.5 1/2 a half of and from by percent pounds minus times ^ squared add share then
    that feet in"""


@given(st.lists(st.sampled_from(PIECES.split()), max_size=9).map(tuple))
def test_any_words_are_read_or_turned_down(said):
    cursor = Sum(said)
    try:
        total = whole_sum(cursor)
    except (RanOutError, NoAnswerError):
        return
    assert (total is None) == (cursor.at == 0)
    assert (found := conversion(said, None, None)) is None or "feet" in said or "pounds" in said, (
        found
    )
