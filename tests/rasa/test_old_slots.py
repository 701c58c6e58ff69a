"""Conversations that the first release left in a tracker store, with their slots as it set them."""

import pytest

from assistant.rasa import old_slots


def prompted(question, kind, text, **others):
    reply = {"kind": kind, "text": text, "answers": [], "choices": others.pop("choices", [])}
    return {"question": question, "is_open": True, "prompts": 1, "last_reply": reply, **others}


FATHER = prompted("who was the father of", "repair", "Of who?")
STATE = "In which state?"
STORED = [
    (FATHER, "elizabeth the second", "George VI"),
    (
        prompted("how do you spell", "repair", "Spell which word?", is_english=True),
        "fog",
        "F, O, G",
    ),
    (
        prompted(
            "what is the capital", "clarify", "Of which country?", asked=["Of which country?"]
        ),
        "peru",
        "Lima",
    ),
    (
        prompted(
            "what is the population of fairview",
            "clarify",
            STATE,
            asked=[STATE],
            choices=[{"label": "Ohio", "say": "Ohio"}],
        ),
        "ohio",
        "100",
    ),
    (
        prompted(
            "who was the father of elizabeth the third",
            "confirm",
            "Do you mean Elizabeth II?",
            offered="Q9682",
        ),
        "yes",
        "George VI",
    ),
    (
        prompted("who is the wife of barack", "confirm", "Barack Obama?", suggested="Q76"),
        "yes",
        "Michelle",
    ),
    (
        {
            "question": "who wrote oliver twist",
            "topics": ["Q5686", "Q164974"],
            "word": "Charles Dickens",
        },
        "when was he born",
        "1812",
    ),
    (
        {
            "question": None,
            "unanswered": {
                "text": "peru",
                "resumes": False,
                "before": {"question": "what is the capital of", "is_open": True},
            },
        },
        "try again",
        "Lima",
    ),
]


@pytest.mark.parametrize(("slots", "turn", "part"), STORED)
def test_a_conversation_goes_on(chat_with, facts_actions, slots, turn, part):
    chat = chat_with(facts_actions)
    chat.slots = slots
    assert part in chat(turn).text


def test_only_the_latest_sessions_slots_count_and_only_until_new_ones_are_set():
    events = [{"event": "slot", "name": name, "value": value} for name, value in FATHER.items()]
    assert old_slots.from_events(events) == FATHER
    assert not old_slots.from_events([*events, {"event": "restart"}])
    assert not old_slots.from_events([*events, {"event": "slot", "name": "request", "value": None}])
