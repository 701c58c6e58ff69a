"""Typed conversations on the starter graph, through the Rasa actions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

GEORGE = "George VI was the father of Elizabeth II."
LIMA = "The capital of Peru is Lima."


@pytest.mark.parametrize(
    "completion",
    [
        "Elizabeth the second",
        "um, Elizabeth II",
        "of Elizabeth the second",
        "the father of Elizabeth the second",
        "I mean Elizabeth the second",
        "who was the father of Elizabeth the second",
    ],
)
def test_repair(chat, completion):
    prompt = chat("Who was the father of")
    assert (prompt.kind, prompt.text) == ("repair", "Of who?")
    reply = chat(completion)
    assert (reply.text, reply.answers) == (GEORGE, [{"id": "Q280856", "label": "George VI"}])


@pytest.mark.parametrize(
    "finals",
    [
        ["who was the", "father of", "elizabeth the second"],
        ["who was the father", "of", "elizabeth the second"],
        ["who was the father of", "", "elizabeth", "the second"],
    ],
)
def test_one_question_in_several_finals(chat, finals):
    assert chat(*finals, resumes=True).text == GEORGE


def test_an_article_is_neither_echoed_nor_doubled(chat):
    assert chat("who painted the").text == "Painted what?"
    assert chat("the mona lisa").text == "Leonardo da Vinci created the Mona Lisa."


def test_a_new_question_drops_the_fragment(chat):
    assert chat("who was the father of", "what is the capital of peru").text == LIMA


def test_it_lets_go(chat):
    assert chat("who was the father of", "never mind").kind == "social"
    assert not chat.state.pending.is_open


def test_a_name_that_comes_back_later_still_finishes_the_question(chat):
    assert chat("who was the father of", "I forget", "elizabeth the second").text == GEORGE


def test_a_name_said_again_replaces_one_that_was_misheard(chat):
    assert chat("what is the capital of zorblaxia", "peru").text == LIMA


def test_silence_gets_one_more_prompt_and_no_third(chat):
    chat("who was the father of")
    assert chat("", silence=True).text == "Take your time. Of who?"
    assert chat("", silence=True).kind == "social"
    assert not chat.state.pending.is_open


def test_hang_on_keeps_the_question_open(chat):
    assert chat("who was the father of", "hang on", "elizabeth the second").text == GEORGE


def test_a_name_never_spoken_is_asked_for(chat):
    assert chat("what is the capital").text == "Of which country?"
    assert chat("peru").text == LIMA


def test_words_after_an_early_reply_join_the_question(chat):
    chat("what is the largest country")
    assert "Brazil" in chat("in south america", resumes=True).text


def test_thanks_after_a_reply_is_not_more_of_the_question(chat):
    chat("what is the capital of peru")
    assert chat("thank you", resumes=True).kind == "social"


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["What's the capital of Peru?"], LIMA),
        (["the what is the capital of peru the"], LIMA),
        (["what is the cap- cap- capital of of of France"], "Paris"),
        (["the capital of Austria, no, Australia"], "Canberra"),
        (["population canada"], "The population of Canada is about"),
        (["which country has lima as its capital"], "Peru"),
        (["what did jane austen write"], "Jane Austen wrote Pride and Prejudice."),
        (["who was the father of henry the eighth"], "Henry VII was"),
        (["who wrote nineteen eighty four"], "George Orwell"),
        (["when was albert ein stein born"], "Albert Einstein was born on 14 March 1879."),
        (["who painted the monor lisa", "yes"], "Leonardo da Vinci"),
        (["when did van go die"], "Vincent van Gogh died on 29 July 1890."),
        (["when was elizabeth the second's father born"], "George VI, the father of Elizabeth II,"),
        (["when and where was mozart born"], "1756. Wolfgang Amadeus Mozart was born in Salzburg."),
        (["how many countries border peru"], "five"),
        (["who were elizabeth the second's sons"], "Charles III"),
        (["is sydney the capital of australia"], "No, the capital of Australia is Canberra."),
        (["was einstein born in germany"], "Yes, Albert Einstein was born in Ulm, in Germany."),
        (["what is the largest country in south america"], "Brazil"),
        (["which is longer the danube or the nile"], "Nile is longer than"),
        (["is spain bigger than france"], "No, France is larger than Spain."),
        (["how old was mozart when he died"], "at the age of 35"),
        (["who was charles darwin"], "Charles Darwin was an English naturalist"),
        (["which countries start with z"], "Zambia"),
        (["which countries have more than one billion people"], "India"),
        (["what film did spielberg direct in 1975"], "Jaws"),
        (["how high is mount everest"], "Mount Everest is 8,849 metres above sea level."),
        (["who wrote oliver twist", "when was he born"], "Charles Dickens was born on 7 February"),
        (["what is the capital of peru", "and canada"], "Ottawa"),
        (["what is the capital of australia", "no I said austria"], "Vienna"),
        (["what is the capital of peru", "thanks", "say that again"], LIMA),
        (
            ["what is the capital of peru", "how do you know"],
            "under Peru, in the statement for capital",
        ),
        (["who wrote oliver twist", "tell me more"], "Charles Dickens was an English novelist."),
    ],
)
def test_answers(chat, turns, expected):
    reply = chat(*turns)
    assert expected in reply.text
    assert reply.kind == "answer"


def test_a_long_list_is_three_and_a_count(chat):
    reply = chat("which countries are in africa")
    assert len(reply.answers) > 50
    assert f"three of the {len(reply.answers)}" in reply.text
    first, second = chat("tell me more").text, chat("tell me more").text
    assert first.startswith("There are also") and first != second


@pytest.mark.parametrize(
    "text",
    [
        "who was the father of charles darwin",
        "how many children did jane austen have",
        "did steven spielberg direct the godfather",
        "what is the capital of zorblaxia",
    ],
)
def test_a_missing_fact_is_never_no_or_zero(chat, text):
    reply = chat(text)
    assert (reply.kind, reply.answers) == ("unknown", [])
    assert reply.text.startswith("I don't know")
    assert "kb import" in reply.hint


def test_a_poor_link_is_confirmed_first(chat):
    offer = chat("who was the father of elizabeth the third")
    assert offer.kind == "confirm" and offer.text.startswith("Do you mean Elizabeth I")
    assert chat("yes").kind == "answer"


def test_a_refused_offer_takes_another_name(chat):
    assert chat("who was the father of elizabeth the third", "no").kind == "repair"
    assert chat("george the sixth").text == "George V was the father of George VI."


@pytest.mark.parametrize("text", ["turn off the kitchen lights", "turn off the lights"])
def test_a_request_gets_one_honest_sentence(chat, text):
    assert "I can't work the lights" in chat(text).text


def test_nonsense_is_asked_about_twice_and_then_let_go(chat):
    replies = [chat("green quickly the of sandwich were") for _ in range(3)]
    assert [reply.kind for reply in replies] == ["rephrase", "rephrase", "social"]
    assert replies[0].text != replies[1].text


@pytest.mark.parametrize(
    "text",
    ["/restart", '"}{', "<script>alert(1)</script>", "SELECT * WHERE { ?s ?p ?o }", "{name}"],
)
def test_text_is_only_text(chat, text):
    assert chat("what is the capital of peru", text).text
    assert "Q419" in [each.key for each in chat.state.talk]


def test_an_overlong_turn_is_refused(chat):
    assert "too long" in chat("what is " * 500).text


TURNS = (
    "who was the father of|peru|yes|no|um|and chile|tell me more|in 1990|when was he born|it|the|"
    "who is the president|hang on|say that again|how do you know|who wrote oliver twast|how many|"
    "is france bigger than|the second one|neither|i don't know|obama's wife|"
    "who is the wife of barack|"
    "no the one in ohio|what is the population of fairview|who wrote|"
    "where was that writer born|that country|the one who wrote"
)


@settings(max_examples=80)
@given(st.lists(st.tuples(st.sampled_from(TURNS.split("|")), st.booleans()), max_size=6))
def test_no_conversation_has_no_way_out(facts_actions, chat_with, turns):
    chat = chat_with(facts_actions)
    for text, resumes in turns:
        assert chat(text, resumes=resumes).text
    assert chat("what is the capital of peru").text == LIMA
