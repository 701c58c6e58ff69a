"""What new users say around their questions: stories, asides, and half a word of follow-up."""

import pytest

from assistant.dialogue.reply import Kind, Turn


@pytest.mark.parametrize(
    ("said", "part"),
    [
        ("what's your name", "I'm Hearout"),
        ("are you a real person", "I'm Hearout"),
        ("I'd like to ask a question", "Go ahead"),
        ("I'm so lonely today", "talk to someone"),
        ("you're useless", "I'll do my best"),
        ("call my daughter", "I can't phone anyone"),
        ("will I need a coat this afternoon, is it raining", "can't tell you the weather"),
        ("play me something by Vera Lynn", "can't play music"),
        ("switch the landing light on", "can't work the lights"),
        ("transfer ten pounds to my savings account", "I can't help with that"),
    ],
)
def test_an_aside_gets_a_fitting_reply(chat, said, part):
    reply = chat(said)
    assert part in reply.text and reply.kind in (Kind.SOCIAL, Kind.UNKNOWN)


def test_a_story_holds_the_turn_and_its_question_is_answered(chat, starter_actions):
    story = "my grandson was asking me the other day and I didn't know"
    assert starter_actions.track(Turn("my daughter was here yesterday"), {}).complete < 0.5
    assert "Nile" in chat(f"right so {story} what's the longest river in the world").text


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["I was reading about einstein, where was he born"], "born in Ulm"),
        (["my grandson is doing a project on egypt, what is its capital"], "Cairo"),
        (
            ["what is the capital of peru", "my daughter lives in canada, what's the capital"],
            "Ottawa",
        ),
        (["when was einstein born", "my son isaac was asking me, where was he born"], "Ulm"),
    ],
)
def test_the_name_may_be_in_the_story(chat, turns, part):
    assert part in chat(*turns).text


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["what is the population of", "actually what's the currency of japan"], "is Japanese yen"),
        (["when was einstein born", "and where"], "born in Ulm"),
        (["where was einstein born", "when"], "14 March 1879"),
        (["where was einstein born", "no I mean the man who wrote hamlet"], "Stratford"),
        (["when was einstein born", "no I meant isaac newton"], "Isaac Newton was born"),
        (["when was einstein", "no I meant isaac newton", "born"], "Isaac Newton was born"),
        (["how many countries border germany", "which ones"], "They include Belgium"),
        (
            ["which countries border germany", "the second one", "what is its capital"],
            "of Luxembourg",
        ),
        (["who directed", "I want to know who directed jaws"], "Steven Spielberg directed Jaws"),
        (["what is the capital of brazil", "not brazil, argentina"], "Buenos Aires"),
        (["what's another word for sad", "no I meant angry"], "Instead of angry"),
        (["what is two plus two", "what's seven times eight"], "7 times 8 is 56"),
        (["how high is mount everest", "and in feet"], "about 29,000 feet"),
        (["how high is mount everest in yards"], "about 9,677 yards"),
        (["how high is ben nevis in feet and inches"], "feet 9 inches"),
        (["how long is the nile in kilometres", "how many miles is that"], "The Nile is about 4,1"),
        (["what is the area of france in square miles", "and spain"], "195,000 square miles"),
        (["who founded microsoft"], "anything called Microsoft"),
        (["what does ubiquitous mean", "spell it"], "U, B, I, Q"),
        (["how do you spell reluctant", "what does it mean"], "Reluctant means"),
    ],
)
def test_it_follows(chat, turns, part):
    assert part in chat(*turns).text


def test_a_count_and_its_list_leave_nothing_out(chat):
    neighbours = {each["label"] for each in chat("which countries border germany").answers}
    chat("how many countries border germany")
    said = " ".join(chat("tell me more").text for _ in range(3))
    assert len(neighbours) == 9 and all(each in said for each in neighbours)


def test_a_description_needs_a_name_that_was_really_said(chat):
    assert chat("what is the capital of", "the country with the pyramids").kind is not Kind.ANSWER


def test_an_age_from_a_date_known_only_to_the_year_is_rough(chat_with, standard_actions):
    assert "age of about" in chat_with(standard_actions)("how old was beethoven").text


def test_examples_of_a_sort_need_no_question_about_its_senses(chat_with, standard_actions):
    assert chat_with(standard_actions)("name a drama film").kind is Kind.ANSWER


@pytest.mark.parametrize(
    ("said", "part"),
    [
        ("I've got it", "Go on"),
        ("what was I asking", "You asked: “who was the father of”. Of who?"),
        ("what do you mean", "Of who?"),
        ("you are so useless", "I'm sorry"),
        ("what can you do", "I'm Hearout"),
        ("what sort of thing are you", "I'm Hearout"),
        ("how tall are you", "I'm Hearout"),
        ("are you still there", "I'm listening"),
    ],
)
def test_an_interjection_leaves_the_question_open(chat, said, part):
    assert part in chat("who was the father of", said).text
    assert chat("say that again").text.endswith("Of who?")
    assert chat("elizabeth the second").text == "George VI was the father of Elizabeth II."


def test_a_description_with_a_name_in_it_is_the_graphs_before_the_dictionarys(
    chat_with, standard_actions
):
    chat = chat_with(standard_actions)
    assert "Thomas Newman" in chat("when was", "the person who put music to finding nemo").text
