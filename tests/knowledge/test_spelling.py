import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.fuzzy_search import FuzzySearch


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("apollo eleven", "Apollo 11"),
        ("henry the eighth", "Henry VIII"),
        ("elizabeth the 2nd", "Elizabeth II"),
        ("nineteen eighty four", "1984"),
        ("nineteen oh five", "1905"),
        ("sao paulo", "São Paulo"),
        ("albert ein stein", "Albert Einstein"),
        ("saint lucia", "St. Lucia"),
        ("trinidad and tobago", "Trinidad & Tobago"),
    ],
)
def test_spoken_and_written_names_meet(spoken, written):
    assert spelling.key(words.split(spoken)) == spelling.key(words.split(written))


@pytest.mark.parametrize(
    ("spoken", "number"),
    [("nineteen sixty nine", 1969), ("two thousand and twelve", 2012), ("2.5 million", 2.5e6),
     ("five million", 5e6), ("1,000", 1000), ("many", None)],
)  # fmt: skip
def test_numbers(spoken, number):
    assert words.number(words.split(spoken)) == number


def test_a_search_gets_the_written_form():
    assert spelling.written(words.split("elizabeth the second")) == "Elizabeth II"


@given(st.text())
def test_any_text_splits_into_plain_words(text):
    spoken = words.split(text)
    assert all(word.replace(".", "").isalnum() and word.isascii() for word in spoken)
    if spoken:
        assert isinstance(spelling.sound(spelling.key(spoken)), str)
        assert spelling.written(spoken)
        assert words.number(spoken) is None or words.number(spoken) >= 0


@pytest.mark.parametrize(
    ("heard", "item"), [("van go", "Q5582"), ("einsteins", "Q937"), ("peruvian", "Q419")]
)
def test_the_index_finds_names_by_ear_part_and_demonym(heard, item):
    (found,) = EmbeddedGraph.starter().names.find([words.split(heard)])
    assert max(found, key=lambda match: match.spelling + match.sound).item.id == item


LETTERS = st.text("abcde0Q1", min_size=1, max_size=12)


@given(LETTERS, st.lists(LETTERS, max_size=30))
def test_the_fuzzy_search_misses_no_near_text(text, texts):
    wanted = [
        place
        for place, each in enumerate(texts)
        if Indel.normalized_similarity(text, each) >= 0.66
        and abs(len(each) - len(text)) <= 1 + len(text) // 5
    ]
    assert FuzzySearch(texts).near(text, 0.66).tolist() == wanted
