"""What is said of a word's letters and sounds, apart from its meaning. No model takes part."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.finding import shapes


def fits(word, *clues):
    shape = shapes.read(clues)
    return all(re.fullmatch(e, word) for e in (*shape.squares.values(), *shape.letters.values()))


@pytest.mark.parametrize(
    ("clue", "right", "wrong"),
    [
        ("it begins with a C", "colander", "sieve"),
        ("It starts with an A.", "apron", "napkin"),
        ("I think it starts with a B or a P", "poker", "tongs"),
        ("it begins with see", "candle", "saucer"),
        ("starts with S T", "stool", "sofa"),
        ("W for William at the beginning", "walnut", "almond"),
        ("ends in O R", "tractor", "trailer"),
        ("the third letter is V", "novice", "rookie"),
        ("there's a double T in it", "attic", "loft"),
        ("five letters", "rhino", "elephant"),
        ("a 7-letter word", "content", "glad"),
        ("about six letters", "spade", "hoe"),
        ("seven down, an artist's stand, five", "easel", "tripod"),
        ("L blank D blank E", "ladle", "lodges"),
        ("C, then five blanks, then R", "cobbler", "copper"),
        ("c?t?e", "cutie", "cattle"),
        ("_a_e", "cake", "coke"),
    ],
)
def test_a_shape(clue, right, wrong):
    assert fits(right, clue) and not fits(wrong, clue)


@pytest.mark.parametrize(
    "clue",
    [
        "it starts with a big bang",
        "you put it up when it starts to rain",
        "the paper thing the letter goes in",
        "it's a, something, something you sit on",
        "it has all 26 letters on its keys",
        "what is it? a thing for soup?",
    ],
)
def test_other_words_are_left_as_they_were(clue):
    shape = shapes.read([clue])
    assert (shape.squares, shape.letters, shape.meanings) == ({}, {}, [clue])


def test_the_meaning_is_what_is_left():
    shape = shapes.read(["Five letters, a large African animal, starts with R", "rhymes with wino"])
    assert (shape.meanings, shape.rhyme) == (["a large african animal"], "wino")


def test_a_second_thought_replaces_the_first():
    assert fits("kettle", "it begins with C", "no, it begins with K")


def test_a_length_binds_only_in_a_crossword():
    assert shapes.read(["a young swan, six letters"]).squares
    assert not shapes.read(["a young swan", "six letters"]).squares


@given(st.text("bcdefghjklmns", min_size=3, max_size=12), st.data())
def test_a_word_fits_any_spelling_of_it_with_blanks(word, data):
    said = [data.draw(st.sampled_from([each, "blank"])) for each in word[:-1]]
    clue = f"a tool, {' '.join(said)} blank"
    assert fits(word, clue) and not fits(f"{word}s", clue)


PIECES = "a b i blank something , letters six begins with ends rhymes like not ( [ \\ ? _ * 99 é"


@given(st.lists(st.sampled_from(PIECES.split()), max_size=30).map(" ".join))
def test_any_words_give_patterns_that_can_be_matched(clue):
    assert fits("word", clue) in (True, False)
