"""Asking only when it pays, and understanding the reply."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue import evpi
from assistant.understanding import pointing
from assistant.understanding.pointing import Marks

FAIRVIEW, NEWPORT = "what is the population of fairview", "what is the population of newport"


@pytest.fixture
def ask(facts_actions, chat_with):
    return chat_with(facts_actions)


def value(reply):
    return reply.answers[0]["value"] if reply.answers else reply.text


@pytest.mark.parametrize(
    ("reply", "population"),
    [
        ("ohio", "100"),
        ("the one in Ohio", "100"),
        ("um, Virginia I think", "200"),
        ("west virginia", "300"),
        ("Fairview, Texas", "400"),
        ("ohio no texas", "400"),
    ],
)
def test_many_rivals_get_an_open_question(ask, reply, population):
    question = ask(FAIRVIEW)
    assert (question.kind, question.text) == ("clarify", "In which state?")
    assert value(ask(reply)) == population


@pytest.mark.parametrize(
    ("reply", "population"),
    [
        ("the first one", "600"),
        ("the second one", "700"),
        ("the latter", "700"),
        ("the Australian one", "700"),
        ("not the one in Canada", "700"),
        ("no, the other", "700"),
    ],
)
def test_two_rivals_get_a_choice(ask, reply, population):
    assert ask(NEWPORT).text == "Do you mean Newport in Canada, or the one in Australia?"
    assert value(ask(reply)) == population


def test_neither_is_not_answered_with_one_of_them(ask):
    assert ask(NEWPORT, "neither").kind == "unknown"


def test_not_knowing_gets_the_likeliest_and_says_so(ask):
    text = ask(FAIRVIEW, "I don't know").text
    assert text == "I'll take the likeliest. The population of Fairview in Virginia is 200."


def test_a_new_question_is_taken_as_one(ask):
    assert "Lima" in ask(FAIRVIEW, "what is the capital of peru").text


def test_it_never_asks_the_same_thing_nor_three_times(ask):
    replies = [ask(text) for text in (FAIRVIEW, "oregon", "oregon")]
    assert [reply.kind in ("clarify", "confirm") for reply in replies] == [True, True, False]
    assert not replies[1].text.endswith(replies[0].text)
    assert not replies[2].answers


def test_silence_does_not_bring_the_question_again(ask):
    ask(FAIRVIEW)
    assert ask("", silence=True).kind == "social"


def test_one_far_ahead_is_answered_and_named_and_can_be_revised(ask):
    assert ask("what is the population of paris").text.startswith(
        "The population of Paris in France"
    )
    assert (
        ask("no, the one in Texas").text == "The population of Paris in the United States is 500."
    )


def test_another_subject_is_not_taken_for_a_revision(ask):
    assert "population of Canada" in ask(NEWPORT, "the second one", "and Canada?").text


def test_rivals_that_agree_need_no_question(ask):
    assert ask("which country is milton in").answers[0]["id"] == "Q30"


@pytest.mark.parametrize("words", ["ohio", "in ohio"])
def test_what_the_question_says_is_not_asked(ask, words):
    assert value(ask(f"{FAIRVIEW} {words}")) == "100"


def test_what_the_conversation_established_is_not_asked(ask):
    assert value(ask("what is the capital of ohio", FAIRVIEW)) == "100"
    assert value(ask("what is the capital of peru", FAIRVIEW)) == "100"


def test_the_home_country_fills_a_slot_and_settles_a_name(chat_set_to):
    assert "Canberra" in chat_set_to(home_country="australia")("what is the capital").text
    assert value(chat_set_to(home_country="Q408", turn_cost=0.2)(NEWPORT)) == "700"
    assert "home_country" in chat_set_to(home_country="Narnia")("who wrote oliver twist").hint


def test_a_dear_turn_is_not_spent(chat_set_to):
    assert value(chat_set_to(turn_cost=0.9)(FAIRVIEW)) == "200"


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        (["who is the prime minister", "italy"], ["Of which country?", "Giorgia Meloni"]),
        (
            ["who is the prime minister", "the one in Italy"],
            ["which", "of Italy is Giorgia Meloni"],
        ),
        (["who is the italian prime minister"], ["Giorgia Meloni"]),
        (
            ["who won the nobel prize", "physics", "nineteen twenty one"],
            ["In which field?", "In which year?", "Albert Einstein"],
        ),
        (["who won the nobel prize in 1921", "chemistry"], ["In which field?", "Frederick Soddy"]),
        (["who has won the nobel prize in physics"], ["That's three of the"]),
        (["what is the population of springfield", "ohio"], ["In which state?", "60,600"]),
        (["what is the population of paris"], ["Paris in France"]),
    ],
)
def test_on_wikidata(standard_actions, chat_with, turns, said):
    chat = chat_with(standard_actions)
    for turn, expected in zip(turns, said, strict=True):
        assert expected in chat(turn).text


def test_explain_shows_the_readings_and_the_questions(hearout, facts_home):
    texts = [FAIRVIEW, "population canada", "blue quickly the of sandwich were"]
    vague, clumsy, salad = hearout(
        "explain", "--json", stdin="\n".join(texts), home=facts_home
    ).lines
    assert vague["needs_clarification"] > 0.5 > clumsy["needs_clarification"]
    assert clumsy["intelligible"] > 0.5 > salad["intelligible"]
    assert len(vague["readings"]) == 4 and vague["asks"] == vague["questions"][0]["text"]
    values = [each["value"] for each in vague["questions"]]
    assert len(values) > 2 and values == sorted(values, reverse=True)


def test_questions_are_ranked_by_expected_utility():
    sure, gamble = evpi.Candidate("a", ((1.0, 0.5),)), evpi.Candidate("b", ((0.6, 1.0), (0.4, 0.0)))
    assert evpi.ranked([sure, gamble]) == [gamble, sure]


@given(
    st.lists(
        st.sampled_from(["not", "the", "one", "in", "but", "film", "book", "ohio", "1933", "i"]),
        max_size=8,
    )
)
def test_a_reply_never_points_to_what_it_does_not_mention(spoken):
    marks = {"a": Marks(frozenset({"film", "1933"})), "b": Marks(frozenset({"book"}))}
    found = pointing.pointed_to(tuple(spoken), marks, None)
    assert "not" in spoken or all(marks[key].words & set(spoken) for key in found)
