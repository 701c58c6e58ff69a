"""What is said at home besides plain requests."""

import pytest

from assistant.dialogue.reply import Kind, Turn

NOTEBOOK = """people:
  - {name: Janet, relation: daughter, phone: 07700 900456, visits: on Wednesdays at eleven}
  - {name: Doreen, relation: wife, say: Doreen isn't here.}
  - {name: Dr Okafor, relation: doctor}
notes:
  - The car was sold last spring.
  - Lunch is delivered at noon.
  - Your checkbook is in the desk.
answers:
  - {ask: When do I go to work?, say: You're retired now.}
"""


@pytest.fixture
def stan(house):
    return house.with_notebook(NOTEBOOK)


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("is Janet coming today", "Janet visits on Wednesdays at eleven. Today is Tuesday."),
        ("I'm getting hungry, when's lunch", "Lunch is delivered at noon."),
        ("I've misplaced my checkbook", "Your checkbook is in the desk."),
        ("what is the name of the doctor", "Dr Okafor is your doctor."),
        ("have I to get up for work", "You're retired now."),
        ("where's Doreen got to", "Doreen isn't here."),
        ("Doreen could whistle any tune after hearing it once", "I see."),
        ("we had a big chest thing in the garage and Doreen used to fill it with beans", "I see."),
        ("is it Sunday or Monday", "It's Tuesday 24 March 2026."),
        ("well what's today's date then", "It's Tuesday 24 March 2026."),
        ("right I'm off up the wooden hill, night", "Good night."),
    ],
)
def test_it_gets_the_fitting_reply(stan, said, reply):
    assert stan.says(said) == reply


def test_a_note_that_is_only_near_is_not_given_as_the_answer(stan):
    reply = stan("where's the car keys")
    assert reply.kind is Kind.UNKNOWN
    assert reply.text.startswith("I don't have that written down.") and "sold" in reply.text
    assert "07700" not in stan.says("what's my social security number")


def test_a_question_about_somebody_famous_is_not_the_notebooks(stan):
    assert "76" in stan.says("where was einstein born", "how old was he")


def test_what_has_run_out_is_listed_only_after_a_yes(house):
    assert house.says("we're low on teabags") == "Shall I put teabags on your shopping list?"
    assert "teabags" not in house.says("no", "what's on the shopping list")
    assert "teabags" in house.says("we're low on teabags", "yes", "what's on the shopping list")


def test_a_reminder_is_said_again_if_asked_about_and_then_acknowledged(house):
    house("I need a reminder for my heart pill, that's every day, at eleven in the morning")
    due = house.after(45)
    assert "reminder about your heart pill" in due and house.says("what pill") == due
    assert house.says("okay I took it").startswith("Good.") and not house.after(6)


def test_a_reminder_can_come_before_its_event(house):
    house("dad's got the chiropodist today at quarter past two, can you remind him an hour before")
    assert not house.after(179) and "chiropodist, which is at 2:15" in house.after(1)


def test_a_fluent_compound_in_a_reminder_is_not_searched_for(house):
    assert "eye doctor" in house.says("remind me at two that the eye doctor is coming")


def test_a_search_with_no_clue_is_not_answered_from_the_last_topic(chat):
    reply = chat("where was einstein born", "I can't think of the name, somebody famous")
    assert "Tell me anything you remember" in reply.text


def test_the_current_holder_is_of_the_office_that_was_named(chat_with, standard_actions):
    assert "Macron" in chat_with(standard_actions)("who is the current president of france").text


def test_asking_for_the_date_sounds_finished(starter_actions):
    assert starter_actions.track(Turn("What's the date?"), {}).complete > 0.5
