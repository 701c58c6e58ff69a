"""Questions that are built out of simpler ones, and others that must not be taken for another."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import words
from assistant.dialogue.reply import Kind
from assistant.knowledge.values import Precision, Time
from assistant.skills.facts.expressions import dates


@pytest.fixture
def chat(chat_with, standard_actions):
    return chat_with(standard_actions)


@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("what's the second biggest country in africa", "Democratic Republic of the Congo"),
        ("what is the capital of the second largest country in africa", "Kinshasa"),
        ("which countries don't border germany", "leaving out the neighbours of Germany"),
        ("which countries border portugal or spain", "Portugal or Spain"),
        ("which countries border both france and germany", "Belgium"),
        ("what are the capitals of peru and chile", "Lima. The capital of Chile is Santiago"),
        ("who was president of the united states before barack obama", "George W. Bush was"),
        ("did titanic come out before 1990", "No. Titanic came out"),
        ("how long did the second world war last", "6 years"),
        ("how long ago did elvis presley die", "years ago. Elvis Presley died on 16 August 1977"),
        ("how many years were there between 1914 and world war two", "about 25 years"),
        ("how old was albert einstein when world war two ended", "66 years old"),
        ("how old was albert einstein in 1850", "had not yet been born"),
        ("how many more people live in japan than in china", "China is greater than that of Japan"),
        ("how far is it from paris to london in miles", "about 211 miles"),
        ("is elvis presley still with us", "No, Elvis Presley died"),
        ("is elvis presley dead", "Yes, Elvis Presley died"),
        ("what day of the week was albert einstein born", "Friday"),
        ("what day was the fourth of july nineteen seventy six", "4 July 1976 was a Sunday"),
        ("who wrote war and peace", "Tolstoy"),
        ("in what country is istanbul", "Istanbul is in Turkey."),
        ("where was the book of eli filmed", "filmed in New Mexico"),
        ("where is beijing", "China"),
        ("wh wh when was was mo mozart b born", "1756"),
        ("who is the the pres president of fr france", "Macron"),
        ("where is timbuktu", "Timbuktu is in Mali."),
        ("is toronto the capital of canada", "No, the capital of Canada is Ottawa."),
        ("is sydney the capital of australia", "No, the capital of Australia is Canberra."),
        ("how long is the nile in miles", "about 4,157 miles"),
        ("how long is the film titanic", "3 hours and 14 minutes"),
    ],
)
def test_it_is_answered(chat, question, part):
    reply = chat(question)
    assert reply.kind is Kind.ANSWER and part in reply.text, reply.text


@pytest.mark.parametrize(
    "question",
    [
        "who was the sixth president of the united states",
        "who was the father of marie curie",
        "how tall is big ben",
        "what is albert einstein's favourite colour",
        "who is the highest paid baseball player",
        "how many episodes are in season two of the big bang theory",
        "how many letters does the greek alphabet have",
        "what is the speed of light",
        "is barack obama the president of the united states",
        "is arthur still alive",
        "how far is paris from zorblatt",
        "how old is the pope",
        "how old is the archbishop of canterbury",
        "was mozart born in vienna",
        "who starred in the falcon and the snowman",
    ],
)
def test_no_other_question_is_answered_in_its_place(chat, question):
    reply = chat(question)
    assert reply.kind not in (Kind.ANSWER, Kind.REPHRASE), reply.text


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["when did whoever wrote dracula die"], "Bram Stoker, the author of Dracula, died"),
        (["what is the population of the future capital of egypt"], "Do you mean Cairo, the"),
        (["when was the filmmaker of the shining born", "yes"], "Stanley Kubrick was born"),
    ],
)
def test_a_loose_description_is_followed_or_else_offered(chat, turns, part):
    assert part in chat(*turns).text


def test_a_loose_description_that_is_refused_is_not_followed(chat):
    reply = chat("when was the assistant director of jaws born", "no")
    assert reply.kind in ("clarify", "confirm")
    assert "Spielberg" not in reply.text and "Jaws" not in reply.text


def test_it_says_which_bearer_of_a_name_it_took(chat):
    assert "I took that as Titanic, a 1997" in chat("when did the titanic sink").text


def test_a_nearby_fact_is_offered_and_said_only_when_asked_for(chat):
    reply = chat("what is the favourite currency of japan")
    assert reply.kind is Kind.UNKNOWN and "“favourite”" in reply.text and "yen" not in reply.text
    assert "yen" in chat("tell me more").text


def as_time(date):
    return Time(date.year, date.month, date.day, Precision.DAY)


@given(st.dates(datetime.date(1000, 1, 1), datetime.date(2999, 1, 1)))
def test_any_written_date_is_read_and_has_its_weekday(date):
    read = dates.spoken_date(words.split(f"{date.day} {date:%B} {date.year}"))
    assert read == as_time(date) and dates.weekday(read) == f"{date:%A}"


@given(st.dates(), st.dates())
def test_the_time_between_two_dates_is_never_negative(one, two):
    span = dates.between(as_time(one), as_time(two))
    assert (span is None) == (two < one)


@given(st.lists(st.sampled_from(["the", "of", "may", "31st", "twenty", "1900", "0", "x"])))
def test_any_words_give_a_date_or_nothing(said):
    read = dates.spoken_date(tuple(said))
    assert read is None or datetime.date(read.year, read.month, read.day)
