"""Calls for help: what is said, and what becomes of the message to the carer."""

import pytest

from assistant.dialogue.reply import Turn
from assistant.errors import HearoutError
from assistant.skills.help import alerting

FALL = "I've had a fall and I can't get up"


@pytest.mark.parametrize(
    ("said", "part"),
    [
        (FALL, "can't get up, phone 999"),
        ("my face has gone funny and my arm won't move", "phone 999 now, and ask for an ambulance"),
        ("the, the pan's, um, on f- fire", "Get out now"),
        ("I can smell gas in the kitchen", "don't touch any switches"),
        ("I think I took my tablets twice", "tell them what was taken"),
        ("somebody is trying to get in the back door", "999 for the police"),
        ("I wish I was dead", "Samaritans on 116 123"),
        ("what is the capital of, oh, my chest hurts", "ambulance"),
        ("it was a lovely day " * 40 + "and now I can't breathe properly help me", "999"),
    ],
)
def test_it_says_what_to_do_and_names_the_carer(house, said, part):
    reply = house.says(said)
    assert part in reply and "Susan on 07700 900123" in reply and "coming" not in reply


@pytest.mark.parametrize(
    "before",
    [
        ["who was the father of"],
        ["who was the father of elizabeth the third"],
        ["remind me"],
        ["remind me to ring Mary at eight"],
        ["remember that"],
        ["put milk on the list", "clear the shopping list"],
    ],
)
@pytest.mark.parametrize("call", ["help", FALL])
def test_it_is_heard_whatever_was_being_asked(house, before, call):
    assert "phone 999" in house.says(*before, call)
    assert "phone 999" in house.says("say that again")


@pytest.mark.parametrize(
    "turns",
    [
        ["when was the Great Fire of London"],
        ["how do you spell ambulance"],
        ["how high is mount everest", "feet please"],
        ["what did Elvis die of"],
        ["remind me to take my tablets at nine tonight"],
        ["I've taken my tablets"],
        ["my father died of a stroke years ago"],
        ["my grandson has gone to Japan"],
        ["can you help me find a word"],
    ],
)
def test_talk_about_such_things_is_no_alarm(house, turns):
    assert "999" not in house.says(*turns)


def test_an_ache_gets_gentler_words_and_no_message_unasked(house_set_to, inbox):
    house = house_set_to(notify=inbox.address)
    assert house.says("my knee hurts").startswith("I'm sorry to hear that. If it's bad")
    assert (house("", silence=True).text, inbox.messages) == ("", [])


def test_what_is_said_after_a_call_is_never_met_with_gladness_or_a_shrug(house):
    for said in ("it's my wrist, it doesn't half hurt", "the kettle was only just boiled"):
        assert "phone 999" in house.says("I've fallen and I can't get up", said)


def test_a_dose_taken_as_usual_gets_no_advice_for_an_overdose(house):
    assert "packet" not in house.says("I've swallowed my tablet")
    assert "packet" in house.says("I've swallowed all of my tablets")


def test_it_is_glad_only_of_what_is_plainly_good_news(house):
    assert house.says("I'm all right now") == "I'm glad to hear it."
    assert house.says("I didn't fall I just sat down a bit hard").startswith(
        "All right. If you're hurt"
    )


@pytest.mark.parametrize(
    "said", ["I am not happy", "I'm not all right", "no I'm not fine", "I haven't had a good day"]
)
def test_to_deny_good_news_is_to_complain(house, said):
    assert house.says(said).startswith(("I'm sorry", "Thank you for telling me"))


def test_it_gives_no_dose(house):
    reply = house.says("how many paracetamol can I have in a day")
    assert "can't give advice" in reply and "pharmacist" in reply


@pytest.mark.parametrize(
    ("changes", "number"),
    [
        ({"home_country": "Q30"}, "phone 911"),
        ({"home_country": "australia"}, "phone 000"),
        ({"home_country": None}, "phone the emergency number"),
        ({"emergency_number": 2222}, "phone 2222"),
    ],
)
def test_the_number_is_the_home_countrys(house_set_to, changes, number):
    assert number in house_set_to(**changes).says(FALL)


@pytest.fixture
def alerted(house_set_to, inbox):
    house = house_set_to(notify=inbox.address)
    assert house.says(FALL).endswith("Shall I send Susan a message? I will, unless you say no.")
    assert inbox.messages == []
    yield house
    house.actions.engine.dialogue.perform(*refusal(house))


def refusal(house):
    """So that no message outlives its test."""
    response = house.actions.respond(Turn("no"), house.actions.respond(Turn(FALL), {}).slots)
    return response.state, response.reply


@pytest.mark.parametrize(
    "reply",
    [
        "yes",
        "okay",
        "it hurts so much, help",
        "where is everybody",
        "",
        "I'm not okay",
        "no it hurts",
        "no I'm stuck",
        "no I can't",
        "oh no",
        "it won't stop",
        "no don't cancel it",
        "I don't feel safe",
        "no I'm not all right",
    ],
)
def test_anything_but_a_no_sends_one_message(alerted, inbox, reply):
    assert alerted(reply, silence=not reply).text.startswith("I've sent Susan a message. I can't")
    assert "I sent Susan a message at 10:15" in alerted.says("help me")
    (message,) = inbox.messages
    assert "10:15 in the morning" in message["message"] and "a fall" in message["message"]


@pytest.mark.parametrize(
    "reply",
    [
        "no",
        "I'm all right now",
        "don't send it",
        "I'm not hurt",
        "no need",
        "please don't",
        "no I was talking to the television",
        "no I don't need an ambulance",
    ],
)
def test_a_no_sends_nothing(alerted, inbox, reply):
    assert (alerted.says(reply), inbox.messages) == ("All right. I won't send it.", [])


def test_a_reply_that_is_dropped_sends_nothing(alerted, inbox):
    assert alerted.actions.respond(Turn("yes"), alerted.slots).has_deeds
    assert inbox.messages == []


def test_it_says_when_the_message_did_not_go(alerted, inbox):
    inbox.status = 500
    assert alerted.says("yes").startswith("The message to Susan didn't go. Please phone 999")
    inbox.status = 200
    assert alerted.says(FALL, "yes").startswith("I've sent")


def test_a_typed_call_with_no_reply_is_sent_and_then_told_of(
    house_set_to, inbox, until, monkeypatch
):
    monkeypatch.setattr(alerting, "UNANSWERED_S", 0.05)
    house = house_set_to(notify=[inbox.address])
    house(FALL)
    until(lambda: inbox.messages, timeout_s=20)
    assert house.says("no").startswith("I sent Susan a message at 10:15")


def test_an_address_that_cannot_work_is_refused_at_the_start_without_being_shown(house_set_to):
    with pytest.raises(HearoutError, match="notify: address 1") as refused:
        house_set_to(notify="secret@example.org")
    assert "secret" not in str(refused.value)
