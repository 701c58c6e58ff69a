"""Awkward facts, said properly."""

import pytest

from assistant.knowledge.query import Item
from assistant.knowledge.source import Term
from assistant.knowledge.values import Precision, Quantity, Time, decode
from assistant.skills.facts import units
from assistant.skills.facts.spoken_values import say_number, say_point, say_time


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("when did julius caesar die", "Julius Caesar died on 15 March 44 BCE."),
        ("when was homer born", "Homer was born in the 8th century BCE."),
        ("when was chaucer born", "Geoffrey Chaucer was born in the 1340s."),
        ("when was shakespeare born", "William Shakespeare was born in 1564."),
        ("who was the father of homer", "Nobody knows the father of Homer."),
        ("who were the children of elizabeth the first", "Elizabeth I had no children."),
        ("who is the father of elizabeth the second", "George VI was the father of Elizabeth II."),
        ("what is the capital of ruritania", "The capital of Ruritania is Strelsau."),
        (
            "what was the capital of ruritania in 1920",
            "The capital of Ruritania was Zenda in 1920.",
        ),
        ("what was the former capital of ruritania", "The former capital of Ruritania was Zenda."),
        (
            "who is the head of state of ruritania",
            "The head of state of Ruritania was Rudolf V, but that has ended, and I know of"
            " nothing since.",
        ),
        ("how high is mount tarlen", "Mount Tarlen is 3,000 feet above sea level."),
        (
            "what is the highest mountain in ruritania",
            "Of those I know, the highest mountain in Ruritania is Mount Wintenberg.",
        ),
    ],
)
def test_facts(facts_actions, chat_with, question, reply):
    assert chat_with(facts_actions)(question).text == reply


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (
            ["who was the father of", "elizabeth the second"],
            "George VI was the father of Elizabeth II.",
        ),
        (["who painted the", "mona lisa"], "Leonardo da Vinci created the Mona Lisa."),
        (["who is the prime minister", "italy"], "The prime minister of Italy is Giorgia Meloni."),
        (["who is the italian prime minister"], "The prime minister of Italy is Giorgia Meloni."),
        (["who won the nobel prize in physics in 1921"], "Albert Einstein received"),
        (["who was prime minister in 2020", "the united kingdom"], "Boris Johnson"),
        (["what is the highest mountain in nepal"], "Mount Everest"),
        (["when did apollo eleven launch"], "1969"),
        (["what is the population of sao paulo"], "São Paulo"),
    ],
)
def test_on_the_standard_set(standard_actions, chat_with, turns, reply):
    assert reply in chat_with(standard_actions)(*turns).text


@pytest.mark.parametrize(
    ("amount", "said"),
    [(40_000_000, "40 million"), (2_229_621, "about 2.23 million"), (8848, "8,848"), (0, "0"),
     (643_801, "about 644,000"), (1.85, "1.85"), (999_999, "about 1 million"), (-12.5, "-12.5")],
)  # fmt: skip
def test_numbers_are_rounded_for_the_ear(amount, said):
    assert say_number(amount) == said


@pytest.mark.parametrize(
    ("amount", "unit", "asked", "said"),
    [
        (2e9, ("Q25343", "square metre"), "", "2,000 square kilometres"),
        (6.69e6, ("Q11573", "metre"), "", "6,690 kilometres"),
        (8848, ("Q11573", "metre"), "", "8,848 metres"),
        (8848, ("Q11573", "metre"), "how high is it in feet", "about 29,000 feet"),
        (185, ("Q174728", "centimetre"), "in feet", "about 6 feet 1 inch"),
        (1.82, ("Q11573", "metre"), "in feet", "about 6 feet"),
        (6690, ("Q828224", "kilometre"), "how many miles long is it", "about 4,157 miles"),
        (1, ("Q253276", "mile"), "in feet", "5,280 feet"),
        (100, ("Q712226", "square kilometre"), "in square miles", "about 38.6 square miles"),
        (70, ("Q11570", "kilogram"), "in miles", "70 kilograms"),
        (5, ("Q4917", "dollar"), "in pounds", "5 dollars"),
    ],
)
def test_a_measurement_is_said_in_a_fitting_unit(amount, unit, asked, said):
    assert units.say(Quantity(amount, Item(unit[0])), unit[1], tuple(asked.split())) == said


@pytest.mark.parametrize(
    ("time", "said"),
    [
        (Time(0, 1, 1, Precision.YEAR), "1 BCE"),
        (Time(1900, 1, 1, Precision.CENTURY), "the 19th century"),
        (Time(2001, 1, 1, Precision.CENTURY), "the 21st century"),
        (Time(1969, 7, 1, Precision.MONTH), "July 1969"),
        (Time(1616, 5, 3, Precision.DAY, julian=True), "23 April 1616"),
    ],
)
def test_dates_keep_their_precision(time, said):
    assert say_time(time) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Point(2.352222 48.856667)", "48.9 degrees north, 2.4 degrees east"),
        ("POINT(-59.0 -21.0)", "21 degrees south, 59 degrees west"),
        ("Point(-1.0E-4 51.47)", "51.5 degrees north, 0 degrees east"),
        (
            "<http://www.wikidata.org/entity/Q405> Point(23.47 0.67)",
            "0.7 degrees north, 23.5 degrees east",
        ),
    ],
)
def test_coordinates(text, said):
    assert say_point(decode(Term(text, "wktLiteral"))) == said


def test_a_long_name_that_differs_in_one_word_is_not_taken_for_it(standard_actions, chat_with):
    reply = chat_with(standard_actions)("who was the prime minister of the uk in 1985")
    assert not (reply.kind == "answer" and "Japan" in reply.text)
