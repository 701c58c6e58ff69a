"""A kind in place of a name, as in "where was that painter born". On the standard graph."""

import pytest

from assistant.dialogue.reply import Kind

SPIELBERG = "Steven Spielberg, the director of Jaws, was born in Cincinnati."


@pytest.fixture
def chat(chat_with, standard_actions):
    return chat_with(standard_actions)


@pytest.mark.parametrize(
    ("turns", "prompt"),
    [
        (["who directed that film"], "Which film?"),
        (["when did the singer die"], "Which singer?"),
        (["how old is that chap"], "Which chap?"),
        (["who is married to", "the tennis player"], "Which tennis player?"),
        (["who was the father of", "the famous scientist"], "Which scientist?"),
        (["what is the birthplace of", "she was a singer"], "Which singer?"),
        (["how old is that chap", "that actor"], "Which actor?"),
        (["who was marie curie", "when did that man die"], "Which man?"),
        (["I went to the shops and I was wondering who directed that film"], "Which film?"),
    ],
)
def test_it_asks_which(chat, turns, prompt):
    reply = chat(*turns)
    assert (reply.kind, reply.text) == (Kind.REPAIR, prompt)


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["who wrote", "that book", "dracula"], "Bram Stoker wrote Dracula."),
        (["when was", "the painter", "van gogh", "born"], "30 March 1853"),
        (["who directed that film", "from russia with love"], "Terence Young directed"),
        (["what is the population of the city", "of paris"], "The population of Paris"),
        (["what is the capital of the country", "whose currency is the yen"], "Japan is Tokyo"),
        (["where was that director born", "who directed jaws"], SPIELBERG),
        (["where was that director born", "the one who made", "jaws"], SPIELBERG),
        (["where was that director born", "the one who made", "steven spielberg"], "Cincinnati"),
        (["where was that director born", "I can't remember", "spielberg"], "Cincinnati"),
    ],
)
def test_a_name_or_a_clue_finishes_the_question(chat, turns, part):
    assert part in chat(*turns).text


@pytest.mark.parametrize("begun", [[], ["the one who made"]])
def test_a_question_whose_answer_is_of_another_kind_is_a_new_one(chat, begun):
    reply = chat("when did that singer die", *begun, "who directed jaws")
    assert reply.text == "Steven Spielberg directed Jaws."


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["who directed jaws", "when was that film released"], "20 June 1975"),
        (["who directed jaws", "where was that director born"], "Cincinnati"),
        (["who was marie curie", "when did that woman die"], "4 July 1934"),
        (["who wrote dracula", "when was the author born"], "Bram Stoker"),
    ],
)
def test_it_may_be_something_just_spoken_of(chat, turns, part):
    assert part in chat(*turns).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("who directed the pianist", "Roman Polanski"),
        ("who invented the telephone", "the telephone"),
        ("what is the largest city", "the most populous city"),
        ("name a band that plays indie rock", "ndie rock"),
        ("where does the shannon river end", "the mouth of"),
        ("who currently holds the award once won by", "By who?"),
        ("what is the official language", "Of which country?"),
        ("tell me the capital city", "Of which country?"),
        ("who is the president", "Of which country?"),
    ],
)
def test_other_nouns_are_no_stand_ins(chat, text, part):
    assert part in chat(text).text
