"""Following people in their own words: remarks, corrections, first names and late cancels."""

import pytest

from assistant.dialogue.reply import Kind, Turn

GEORGE = "George VI was the father of Elizabeth II."


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["when was einstein born", "ok and where"], "Ulm"),
        (["how high is mount everest", "feet please"], "29,000 feet"),
        (["how many countries border germany", "go ahead and list them"], "They include"),
        (["how many countries border germany", "what were their names"], "They include"),
        (["where did van gogh die", "when was that"], "1890"),
        (["what is the capital of spain", "oh silly me, France"], "Paris"),
        (["when was einstein born", "no no, not him, I meant Mozart"], "1756"),
        (["who directed hamlet", "wrote, I should say"], "Shakespeare"),
        (
            [
                "so we were all sat there at Christmas and nobody knew, what is the capital of",
                "Portugal",
            ],
            "Lisbon",
        ),
        (
            ["now where was, what's he called", "the man with the funny hat", "Einstein", "born"],
            "Ulm",
        ),
        (["where was um uh", "einstein", "born"], "Ulm"),
        (["who was elizabeth the second"], "was the Queen"),
        (["who directed jaws", "when did the movie come out"], "1975"),
        (["what is the capital of peru", "what is the capital of the netherlands"], "Amsterdam"),
        (["I've been reading about Mozart", "when was he born"], "1756"),
        (
            ["who was the father of", "oh there's someone at the door", "elizabeth the second"],
            GEORGE,
        ),
        (["who was the father of", "what was I saying?"], "“who was the father of”"),
    ],
)
def test_it_follows(chat, turns, part):
    assert part in chat(*turns).text


@pytest.mark.parametrize(
    "remark",
    ["I used to be a nurse, you know", "we live in Harrogate", "my sister married a Canadian"],
)
def test_nothing_is_looked_up_for_a_remark(chat, starter_actions, monkeypatch, remark):
    monkeypatch.delattr(starter_actions.engine.facts, "_read")
    assert (chat(remark).kind, chat.state.request.text) == (Kind.SOCIAL, "")
    assert starter_actions.track(Turn(remark), {}).complete < 0.5


def test_a_disputed_answer_is_kept_with_its_source_and_no_ids(chat):
    assert "item Q16" in chat("what is the capital of canada").source
    text = chat("no that's not right, it's Toronto").text
    assert "Ottawa" in text and "under Canada" in text and "Q16" not in text


def test_a_late_cancel_lets_go(chat):
    assert chat("what is the capital of um never mind").text == "All right."
    assert not chat.state.pending.is_open


def test_cancel_may_be_the_word(chat):
    assert "C, A, N, C, E, L" in chat("how do you spell", "cancel").text


def test_words_that_narrow_a_name_to_one_unknown_get_no_other_fact(chat):
    chat("what is the population of paris")
    assert not chat("in texas", resumes=True).answers


@pytest.mark.parametrize(
    "question",
    [
        "is arthur dead",
        "where is margaret",
        "when did harold die",
        "how old is john",
        "is my george alive",
    ],
)
def test_a_bare_first_name_is_nobody_famous(chat_with, standard_actions, question):
    reply = chat_with(standard_actions)(question)
    assert reply.kind in (Kind.REPAIR, Kind.UNKNOWN) and not reply.sparql, reply.text


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (["when did arthur die", "conan doyle"], "1930"),
        (["when did arthur die", "my husband"], "Someone close to you"),
        (["is my husband dead"], "Someone close to you"),
        (["who directed my fair lady"], "Cukor"),
        (["when was newton born", "yes"], "Isaac Newton was born"),
        (["where is florence"], "Italy"),
        (["when did queen victoria die"], "1901"),
        (["when was elizabeth taylor born", "no no, not her, I meant the Queen"], "Elizabeth II"),
        (["who was winston churchill", "no, randolph churchill"], "Randolph Churchill"),
        (["who is tom hanks"], "actor"),
    ],
)
def test_what_goes_with_a_first_name(chat_with, standard_actions, turns, part):
    assert part in chat_with(standard_actions)(*turns).text


@pytest.mark.parametrize(
    ("question", "labels"),
    [
        ("what is the capital of peru and who directed jaws", ["Lima", "Steven Spielberg"]),
        ("what are the capitals of peru and canada", ["Lima", "Ottawa"]),
    ],
)
def test_two_questions_in_one_get_both_answers(chat, question, labels):
    assert [each["label"] for each in chat(question).answers] == labels


@pytest.mark.parametrize("choice", ["the second one", "australia", "the one in Australia"])
def test_the_same_choice_twice_gets_the_same_answer(chat_with, facts_actions, choice):
    chat = chat_with(facts_actions)
    assert chat("what is the population of newport", choice).text == chat(choice).text


def test_a_third_failure_has_other_words(chat):
    assert len({chat("what is the capital of zorblaxia").text for _ in range(4)}) == 3


def test_the_trace_goes_to_the_terminal_only(hearout, home):
    done = hearout("chat", "--json", "--trace", stdin='{"text": "who wrote"}\n{"text": "hamlet"}')
    assert [each["kind"] for each in done.lines] == ["repair", "answer"]
    headings = {line.split()[1] for line in done.stderr.splitlines() if line.startswith("  |")}
    assert {"move", "rule", "skills", "reading", "repair", "answer"} <= headings
    assert not any(b"hamlet" in each.read_bytes() for each in home.rglob("*") if each.is_file())
    assert "|" not in hearout("chat", stdin="who wrote").stderr
