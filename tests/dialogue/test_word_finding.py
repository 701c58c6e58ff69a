"""Cuts anywhere, slips of the tongue, and names that will not come. On the starter graph."""

import pytest

EINSTEIN = "Albert Einstein was born in Ulm."
GEORGE = "George VI was the father of Elizabeth II."


@pytest.mark.parametrize(
    ("fragment", "prompt"),
    [
        ("who painted", "Painted what?"),
        ("is barack obama married to", "To who?"),
        ("what was the population of peru in", "In which year?"),
        ("what is the highest mountain in", "In where?"),
        ("what is the", "The what?"),
        ("where did einstein", "Einstein, yes. Go on."),
    ],
)
def test_the_prompt_echoes_the_speaker(chat, fragment, prompt):
    reply = chat(fragment)
    assert (reply.kind, reply.text) == ("repair", prompt)


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["where was", "einstein", "born"], EINSTEIN),
        (["what is the", "capital of", "peru"], "Lima"),
        (["what is", "the capital of peru"], "The capital of Peru is Lima."),
        (["what is the", "birthplace of einstein"], EINSTEIN),
        (["who was the father of you", "elizabeth the second"], GEORGE),
        (["what film did spielberg direct in", "nineteen seventy five"], "Jaws"),
        (["which countries start with the letter", "z"], "Zambia"),
        (["which countries start with the letter", "m"], "countries starting with m"),
        (["is sydney the capital of", "australia"], "No, the capital of Australia is Canberra."),
        # The completion decides the property: a continent, or a country.
        (["what is the largest country in", "south america"], "Brazil"),
        (["what is the highest mountain in", "japan"], "Fuji"),
    ],
)
def test_a_cut_anywhere_is_repaired(chat, turns, expected):
    assert expected in chat(*turns).text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("where was um uh einstein born", EINSTEIN),
        ("where was mozart born no einstein", EINSTEIN),
        ("when did no where was einstein born", EINSTEIN),
        ("who was the mother no the father of elizabeth the second", GEORGE),
        ("who was who was the fa fa father of elizabeth the second", GEORGE),
    ],
)
def test_slips_are_cleaned(chat, text, expected):
    assert chat(text).text == expected


@pytest.mark.parametrize("reply", ["yes", "obama", "barack obama"])
def test_the_rest_of_a_name_is_offered_and_not_assumed(chat, reply):
    offer = chat("who is the wife of barack")
    assert (offer.kind, offer.text, offer.answers) == ("confirm", "Barack Obama?", [])
    assert chat(reply).answers == [{"id": "Q13133", "label": "Michelle Obama"}]


def test_a_name_that_the_recogniser_made_of_the_cut_gives_way(chat):
    assert chat("who was the father of anne", "elizabeth the second", resumes=True).text == GEORGE


def test_a_refused_offer_is_not_made_again(chat):
    assert chat("who is the wife of barack", "no").text == "Barack who?"


def test_nothing_is_offered_when_no_ending_is_far_ahead(chat):
    assert chat("what is the capital of south").kind == "repair"


@pytest.mark.parametrize(
    ("turns", "name", "fact"),
    [
        (["when was the man who painted the mona lisa born"], "Leonardo da Vinci", "1452"),
        (["when was", "the man who painted the mona lisa", "born"], "Leonardo da Vinci", "1452"),
        (["what is the birthday of", "oh you know obama's wife"], "Michelle Obama", "1964"),
        (["when was obama's wife born"], "Michelle Obama", "1964"),
        (["when was", "he wrote oliver twist", "born"], "Charles Dickens", "1812"),
        (["what is the population of", "the country whose capital is lima"], "Peru", "million"),
        (["is the man who wrote oliver twist older than einstein"], "Charles Dickens", "Yes"),
        (["what is the birthday of", "I can't remember", "he directed jaws"], "Spielberg", "1946"),
    ],
)
def test_a_description_does_for_a_name(chat, turns, name, fact):
    reply = chat(*turns)
    assert reply.kind == "answer" and name in reply.text and fact in reply.text


def test_the_name_is_said_even_if_the_fact_is_not_known(chat):
    reply = chat("who was the father of", "oh you know obama's wife")
    assert reply.kind == "unknown" and "Michelle Obama" in reply.text


def test_a_description_that_fits_nothing_leaves_the_question_open(chat):
    reply = chat("what is the birthplace of", "jane austen's husband")
    assert reply.kind == "repair" and "anything else you remember" in reply.text
    assert chat("einstein").text == EINSTEIN


def test_a_forgotten_name_is_offered_from_the_conversation(chat):
    chat("who wrote oliver twist", "what is the capital of peru")
    offer = chat("what is the date of birth of", "I can't remember")
    assert (offer.kind, offer.text) == ("confirm", "That's all right. Is it Charles Dickens?")
    assert "1812" in chat("yes").text


def test_a_forgotten_name_gets_one_invitation_and_no_third_prompt(chat):
    invitation = chat("who was the father of", "I forget")
    assert invitation.kind == "social" and "anything you remember" in invitation.text
    assert chat("", silence=True).kind == "social"
    assert not chat.state.pending.is_open
