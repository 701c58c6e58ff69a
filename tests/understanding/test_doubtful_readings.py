"""Readings that the graph makes tempting, and ones that a model doubts for no good reason."""

import pytest

from assistant.dialogue.reply import Kind
from assistant.dialogue.state import Request, Topic
from assistant.knowledge import current


@pytest.fixture
def chat(chat_with, standard_actions):
    return chat_with(standard_actions)


def test_a_word_that_only_sounds_like_a_countrys_code_is_not_answered_for(chat):
    assert chat("what is the capital of Perot").kind is Kind.CONFIRM


def test_a_failure_does_not_name_an_unlikely_sense_of_a_description(chat):
    assert chat("who painted that sunflowers picture").text == "I don't know the answer to that."


def test_a_failure_names_a_likely_one(chat):
    reply = chat("when did the man who directed jaws die")
    assert reply.kind is Kind.UNKNOWN and "Spielberg, the director of Jaws" in reply.text


@pytest.mark.parametrize(
    ("question", "holder"),
    [
        ("who was prime minister before tony blair", "John Major"),
        ("who was prime minister after david cameron", "Theresa May"),
    ],
)
def test_a_succession_may_be_recorded_only_on_the_other_holders_term(chat, question, holder):
    assert chat(question).text.startswith(holder)


def test_a_short_claim_about_a_topic_is_not_taken_for_noise(standard_actions):
    engine = standard_actions.engine
    request = Request("was he Irish", (Topic("Bram Stoker", "Q36184", engine.facts.name),))
    with current.using(engine.knowledge.free):
        answer = engine.facts.answer(engine.facts.read(request)[0], request)
    assert "Bram Stoker was a citizen" in answer.text
