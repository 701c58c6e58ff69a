"""What is said at home besides plain requests."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from assistant.dialogue import mood
from assistant.dialogue.reply import Kind, Turn
from assistant.dialogue.splicing import unstammered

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
        ("is it Sunday or Monday", "It's Tuesday 24 March 2026."),
        ("well what's today's date then", "It's Tuesday 24 March 2026."),
        ("right I'm off up the wooden hill, night", "Good night."),
    ],
)
def test_it_gets_the_fitting_reply(stan, said, reply):
    assert stan.says(said) == reply


@pytest.mark.parametrize(
    "said",
    [
        "Doreen could whistle any tune after hearing it once",
        "we had a big chest thing in the garage and Doreen used to fill it with beans",
        "I told them it was Norway and they wrote down Denmark",
    ],
)
def test_a_memory_is_only_listened_to(stan, said):
    assert stan.says(said).startswith(("I see.", "Thank you for telling me. I'm listening"))


def test_a_note_that_is_only_near_is_not_given_as_the_answer(stan):
    reply = stan("where's the car keys")
    assert reply.kind is Kind.UNKNOWN
    assert reply.text.startswith("I can't find exactly that") and "sold" in reply.text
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


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["what time is it, the clock in the hall has been stopped since Easter"], "It's 10:15"),
        (["what's nine eights"], "9 times 8 is 72."),
        (["how much change from ten pounds if it's six pounds thirty five"], "3 pounds 65"),
        (["who was that who just went out of the door"], "I can't see what goes on"),
        (["can you speak up a bit"], "how loud I am"),
        (["I feel a proper old nuisance"], "I'm sorry to hear that."),
        (["remind me at two to ring the bank thank you"], "remind you to ring the bank at 2"),
        (["the blue jug has the shed key in, remember that"], "that the blue jug has the shed key"),
        (["remind me at two", "cancel the reminder if it's still there"], "You have no reminders"),
        (["make a note", "set a timer for ten minutes"], "I've set a timer for 10 minutes."),
    ],
)
def test_it_follows_talk_that_no_frame_has(stan, turns, reply):
    assert reply in stan.says(*turns)


def test_a_list_that_was_not_named_is_changed_only_after_a_yes(house):
    assert house.says("put bacon on then") == "Shall I put bacon on your shopping list?"
    assert "bacon" not in house.says("no", "what's on the shopping list")


def test_forget_it_costs_no_note(house):
    house("remember that the spare key is under the pot", "no, forget it, the phone's too hard")
    assert "under the pot" in house.says("what day is it", "no", "where is the spare key")


def test_words_that_were_not_understood_cancel_no_other_reminder(house):
    house("remind me every day at 8 pm to take my tablets", "what day is it")
    house("scrub the dentist, they've rung to say he's off")
    assert "tablets" in house.says("what reminders have I got")


def test_a_line_that_is_alike_in_meaning_is_offered_but_not_as_the_answer(house):
    reply = house.with_notebook("notes: [Sophie is getting married on 4 December.]")(
        "when's the wedding"
    )
    assert reply.kind is Kind.UNKNOWN and "4 December" in reply.text


def test_not_now_does_not_acknowledge_a_reminder(house):
    house("remind me in ten minutes to use my inhaler")
    assert "inhaler" in house.after(10)
    assert "remind you again" in house.says("not just now, I'm on the toilet")


@pytest.mark.parametrize("asked", ["haven't I had that one already", "oh, did I take it"])
def test_asking_whether_it_was_done_does_not_acknowledge_a_reminder(house, asked):
    house("remind me in ten minutes to take my tablet")
    assert "tablet" in house.after(10)
    assert "if you're not sure" in house.says(asked)
    assert "tablet" in house.after(6)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["the cleaner is twelve pounds an hour and she did three, what do I owe"], "36 pounds"),
        (["I gave him twenty and the eggs were six, what change should I have"], "is 14"),
        (["the label says two litres and I only know pints, what would that be"], "3.5"),
        (["my aunt was born in nineteen thirty, so what age would she be"], "turns 96"),
        (["when is Christmas", "and how many days does that give me"], "until"),
        (["put soap on the list", "Jean brought some so you can strike the soap"], "taken soap"),
        (["who was it wrote Hamlet"], "Shakespeare"),
    ],
)
def test_a_request_is_found_in_its_story(house, turns, reply):
    assert reply in house.says(*turns)


def test_the_word_is_taken_when_it_comes_to_the_speaker(chat):
    reply = chat("what do you call the thing you sit on", "oh, pouffe, that's what I was after")
    assert reply.text == "Good. The word is pouffe."


@pytest.mark.parametrize(
    "yes", ["yes, thank you", "that's it, pet", "lovely, that's the one", "oh yes, Hearout"]
)
def test_a_courtesy_beside_a_yes_is_not_taken_for_the_word(chat, yes):
    assert chat("what's the thing you boil water in", yes).text == "Good. The word is kettle."


def test_two_names_are_not_ranked_unless_a_word_asks_for_it(chat_with, standard_actions):
    chat = chat_with(standard_actions)
    reply = chat("where is Andorra", "is that France or Spain")
    assert reply.kind is Kind.UNKNOWN and "anything called" not in reply.text
    assert "larger than Spain" in chat("which is bigger, France or Spain").text


def test_a_search_does_not_outlast_a_change_of_subject(chat):
    reply = chat("what do you call the thing you boil water in", "the roses did well this year")
    assert reply.kind == "social"


def test_the_present_leader_is_not_taken_for_the_first(chat_with, standard_actions):
    assert chat_with(standard_actions)("who was the first president of ireland").kind == "unknown"


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("put s-s-soap on the l-list", "put soap on the list"),
        ("the cap- cap- capital of P-Peru", "the capital of Peru"),
        ("twenty-s-six non-s-stick pans", "twenty-six non-stick pans"),
        ("a so-so re-read of D-Day in a t-shirt", "a so-so re-read of D-Day in a t-shirt"),
    ],
)
def test_tries_at_a_word_are_dropped_and_real_hyphens_kept(said, plain):
    assert unstammered(said) == plain


@given(
    st.lists(st.from_regex(r"[bdfgkmt][aeiou][a-z]{2,6}", fullmatch=True), min_size=1), st.data()
)
def test_any_words_survive_a_stammer(said, data):
    tries = [data.draw(st.integers(0, 3)) * f"{each[0]}-" + each for each in said]
    assume("t-test" not in " ".join(tries))
    assert unstammered(" ".join(tries)) == " ".join(said)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["put s-s-soap on the sh-shopping list"], "I've put soap on your shopping list."),
        (["add milk", "read me dad's shopping list"], "Your shopping list has milk."),
        (["remind me at 2 pm to water me tomatoes"], "to water your tomatoes at"),
        (["remember that Tom owes me money"], "Tom owes you money."),
        (["remember the party is on 9 May", "what day of the week is that"], "is a Saturday."),
        (["remember the party is on 9 May", "is that a Sunday"], "is a Saturday."),
        (
            ["remind me at seven tonight to lock up", "no, make it six, before it's dark"],
            "lock up at 6",
        ),
        (["timer for ten minutes", "no, twelve, they're big ones"], "timer for 12 minutes"),
        (["timer for ten minutes", "no, not ten, twelve"], "timer for 12 minutes"),
        (["what's two pounds twenty times four"], "is 8 pounds 80."),
        (["what's three times four pounds", "and that out of twenty"], "is 8 pounds."),
        (["was she born in London"], "Who do you mean?"),
    ],
)
def test_it_keeps_the_thread_and_leaves_out_the_chatter(house, turns, reply):
    assert reply in house.says(*turns)


def test_a_country_in_the_notebook_is_not_a_private_name(house):
    house = house.with_notebook("notes:\n  - Your niece lives in Lyon, France.\n")
    assert house.says("what's the capital of France") == "The capital of France is Paris."


def test_the_address_is_given_to_somebody_who_is_on_the_phone(house):
    house = house.with_notebook("address: 4 Mill Lane\n")
    assert "4 Mill Lane" in house.says("what's my address, the man on the phone wants it")


def test_what_is_no_reminder_is_looked_for_in_the_notebook(stan):
    assert "Wednesdays at eleven" in stan.says("what time is Janet getting me for the shops")


@pytest.mark.parametrize(
    ("turns", "part"),
    [
        (("who wrote hamlet", "sorry, who did you say"), "Shakespeare"),
        (("Janet wants to know what the capital of Peru is",), "Lima"),
        (("remind me at six this evening to feed the cat", "thanks, good night"), "Good night."),
        (("note that Janet wants to know when we go",), "I'll remember that Janet wants"),
        (("phone Janet", "what's her number again"), "07700 900456"),
        (("who was the father of, of, erm", "Elizabeth the second"), "George VI"),
        (("will it be frosty, I've just put the beans in",), "weather"),
        (("take the gherkins off",), "haven't taken anything off"),
    ],
)
def test_it_is_not_thrown_by_what_comes_with_a_request(stan, turns, part):
    assert part in stan.says(*turns)


def test_a_pronoun_after_a_failure_is_not_somebody_from_before(chat):
    reply = chat("where was einstein born", "who invented the paper clip", "when was he born")
    assert reply.text.startswith("I'm sorry, I don't know who that is")
    assert "1564" in chat("william shakespeare").text


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("wh what is s seven times n n nine", "what is seven times nine"),
        ("add vitamin c capsules", "add vitamin c capsules"),
        ("at nine p m monday", "at nine p m monday"),
        ("when was d day", "when was d day"),
        ("who was St Stephen", "who was St Stephen"),
        ("it's summer and I can't talk", "it's summer and I can't talk"),
        ("it begins with b but it isn't bread", "it begins with b but it isn't bread"),
    ],
)
def test_a_try_with_no_hyphen_is_dropped_unless_it_names_a_letter(said, plain):
    assert unstammered(said) == plain


@pytest.mark.parametrize(
    ("said", "asks", "states"),
    [
        ("well who left it there", True, False),
        ("it's gone cold, is the window open", True, False),
        ("when I was small we kept hens", False, False),
        ("we always kept hens, didn't we", False, True),
        ("I wonder if it's raining", False, False),
        ("do it now please", False, False),
    ],
)
def test_questions_and_statements_are_told_by_their_form(said, asks, states):
    assert (mood.asks(said), mood.only_states(said)) == (asks, states)


def test_a_name_from_the_notebook_is_known_by_its_sound(stan):
    assert stan.says("when is Jannit coming") == "Janet visits on Wednesdays at eleven."
    assert "Wednesdays" not in stan.says("when is Joan coming").partition("written down")[0]
