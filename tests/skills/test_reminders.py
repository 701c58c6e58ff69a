"""The clock stands at Tuesday 24 March 2026, 10:15. Britain's clocks go forward that Sunday."""

import json
import resource

import pytest

from assistant.dialogue.reply import Kind, Turn
from assistant.household import memory
from assistant.household.entries import Reminder, Timer

TABLETS = "remind me to take my tablets every day at eleven in the morning"


def kept(house):
    draft = house.household.memory.draft()
    return [*draft.of(Timer).values(), *draft.of(Reminder).values()]


@pytest.mark.parametrize(
    ("turns", "replies"),
    [
        (
            ["set a timer for", "hang on", "um, an hour and a half"],
            ["For how long?", "Take your time.", "a timer for 1 hour and 30 minutes."],
        ),
        (
            ["set a timer for ten, no, twenty minutes for the rice"],
            ["the rice timer for 20 minutes"],
        ),
        (
            ["remind me", "to ring the dentist", "tomorrow", "ten", "the morning one"],
            [
                "What shall I remind you about?",
                "When?",
                "At what time?",
                "Do you mean 10 o'clock in the morning tomorrow, or 10 o'clock at night tomorrow?",
                "I'll remind you to ring the dentist at 10 o'clock in the morning tomorrow.",
            ],
        ),
        (
            ["remind me to ring the", "dentist", "after lunch, two o'clock"],
            ["Ring what?", "When?", "to ring the dentist at 2 o'clock this afternoon."],
        ),
        (
            ["remind me next Friday at noon to post the card", "the second one"],
            ["Friday 27 March, or midday on Friday 3 April?", "midday on Friday 3 April."],
        ),
        (
            ["remind me to water the plants today at 9 am", "make it four pm"],
            ["That time has already gone.", "at 4 o'clock this afternoon."],
        ),
        (
            ["remind me at six pm that Mary is coming on Friday"],
            ["At 6 o'clock this evening, I'll remind you that Mary is coming on Friday."],
        ),
        (
            ["remind me to walk for ten minutes at three"],
            ["to walk for ten minutes at 3 o'clock this afternoon."],
        ),
        (["wake me at half six"], ["alarm to go off at 6:30 in the morning tomorrow."]),
        (
            ["remind me to put the bins out every Monday and Thursday evening", "seven"],
            [
                "At what time?",
                "every Monday and Thursday at 7 o'clock in the evening, starting Thu",
            ],
        ),
    ],
)
def test_it_asks_for_what_is_missing_and_says_it_all_back(house, turns, replies):
    for turn, reply in zip(turns, replies, strict=True):
        assert kept(house) == []
        assert reply in house.says(turn)
    assert len(kept(house)) == 1


def test_a_correction_replaces_and_a_follow_up_adds(house):
    house("set a timer for ten minutes", "no, twenty", "sorry, make it half an hour")
    assert [each.length_s for each in kept(house)] == [1800]
    house("and one for five minutes")
    assert sorted(each.length_s for each in kept(house)) == [300, 1800]


def test_the_rest_of_a_length_is_added_to_it(house):
    house("set a timer for ten minutes", "and thirty seconds")
    assert [each.length_s for each in kept(house)] == [630]


def test_a_corrected_change_is_made_once(house):
    house("set a timer for ten minutes", "add five minutes")
    assert "20 minutes to go" in house.says("no, ten")


def test_never_mind_offers_to_undo(house):
    assert house.says(TABLETS, "never mind") == "Shall I undo that?"
    assert len(kept(house)) == 1
    house("yes")
    assert kept(house) == []


@pytest.mark.parametrize("said", ["cancel that", "stop", "delete it", "forget it"])
def test_letting_go_of_a_question_cancels_no_reminder(house, said):
    house(TABLETS, "what is the capital of peru", said)
    assert len(kept(house)) == 1


def test_a_reply_that_is_dropped_sets_nothing(house):
    assert "10 minutes" in house.actions.respond(Turn("set a timer for ten minutes"), {}).reply.text
    assert not (house.folder / memory.FILE).exists()


def test_two_times_at_once_are_not_half_set(house):
    assert "haven't set" in house.says("remind me to feed the cat at 8 am and 6 pm")
    assert kept(house) == []


def test_it_asks_which_to_cancel_and_never_guesses(house):
    house("set a pasta timer for eight minutes", "set an egg timer for three minutes")
    assert house.says("cancel the timer") == "Do you mean the egg timer, or the pasta timer?"
    assert "left them" in house.says("I don't know")
    assert "no timers about rice" in house.says("cancel the rice timer")
    assert house.says("cancel the timer", "the egg one") == "I've cancelled the egg timer."
    assert [each.what for each in kept(house)] == ["pasta"]


def test_a_paused_timer_waits(house):
    house("set a timer for ten minutes")
    house.after(4)
    house("pause the timer")
    assert house.after(60) == "" and "6 minutes to go" in house.says("resume the timer")
    assert "Your timer is done" in house.after(6)


def test_it_is_repeated_until_acknowledged_and_three_times_at_most(house):
    house(TABLETS)
    assert house.after(44) == ""
    said = [house.after(minutes) for minutes in (1, 1, 4, 5, 5, 60)]
    assert [bool(each) for each in said] == [True, False, True, True, False, False]
    assert said[0].startswith("It's 11 o'clock in the morning. This is your reminder to take your")
    assert said[2].startswith("At 11 o'clock in the morning there was a reminder")
    assert "I had no answer to the reminder" in house.says("have I had my tablets")


@pytest.mark.parametrize("reply", ["yes", "okay", "thank you", "I've taken them"])
def test_only_what_was_acknowledged_is_given_and_when(house, reply):
    assert "doesn't mean that you haven't" in house.says(TABLETS, "have I had my tablets")
    house.after(47)
    house(reply)
    assert house.after(5) == ""
    answer = house.says("did I take my pills")
    assert answer.startswith(
        "At 11:02 this morning you answered the reminder to take your tablets."
    )
    house.set_clock("2026-03-25 09:00")
    assert house.says("have I had my tablets").startswith(
        "I have nothing noted for today. At 11:02"
    )


@pytest.mark.parametrize(
    "reply",
    [
        "not yet",
        "and now the weather",
        "what is the capital of peru",
        "I've fed the cat",
        "I have put the washing out",
    ],
)
def test_other_words_are_no_acknowledgement(house, reply):
    house(TABLETS)
    house.after(45)
    house(reply)
    assert "there was a reminder" in house.after(5)


def test_it_can_be_put_off(house):
    house(TABLETS)
    house.after(45)
    assert "again at 11:20" in house.says("remind me again in twenty minutes")
    assert (house.after(19), bool(house.after(1))) == ("", True)


def test_stopping_an_alarm_leaves_tomorrows(house):
    house("wake me at seven every day")
    house.set_clock("2026-03-25 07:00")
    house.after(0)
    house("turn off the alarm")
    assert house.after(2) == "" and len(kept(house)) == 1


def test_one_missed_while_it_was_off_is_told_once_as_past(house):
    house(TABLETS)
    house.restart()
    house.set_clock("2026-03-27 15:00")
    assert house.says("what is two plus two") == (
        "2 plus 2 is 4. While I was off, I missed the reminder to take your tablets at 11 o'clock"
        " this morning."
    )
    assert "no answer" in house.says("all right", "have I had my tablets")
    assert house.after(10) == "" and "It's 11 o'clock" in house.after(19 * 60 + 50)


def test_a_reminder_keeps_its_hour_and_a_timer_its_length_when_the_clocks_change(house):
    house.set_clock("2026-03-29 00:30")
    house("remind me to take my tablets every day at 8 am", "set a timer for one hour")
    assert "at 2:20 this morning" in house.says("remind me to go to bed in fifty minutes")
    assert house.after(49) == "" and "go to bed" in house.after(1)
    house("yes")
    assert "timer is done" in house.after(10)
    house("yes")
    assert house.after(329) == "" and "It's 8 o'clock" in house.after(1)


def test_the_hour_that_comes_twice_brings_one_reminder(house):
    house.set_clock("2026-10-25 00:30")
    house("remind me to turn over every day at 1:30 am")
    assert "turn over" in house.after(60)
    house("yes")
    assert house.after(60) == ""


def test_one_day_of_a_series_is_left_out_or_moved(house):
    house(TABLETS)
    assert "keep the others" in house.says("cancel tomorrow's tablets reminder")
    assert "no reminders" in house.says("what have I got on tomorrow")
    assert "every day at 10:30" in house.says("move my tablets reminder to half past ten")
    assert "10:30" in house.says("what's on on Thursday")


def test_the_thirty_first_of_a_short_month_is_its_last_day(house):
    house("remind me to pay the rent on the 31st of every month at noon")
    house.set_clock("2026-04-30 12:00")
    assert "This is your reminder to pay the rent" in house.after(0)


def test_a_question_is_answered_from_a_reminder(house):
    house("remind me on Friday at 2 pm that the chiropodist is coming")
    assert "Friday 27 March" in house.says("when is the chiropodist coming")


def test_a_damaged_file_is_left_alone_and_other_skills_work(house):
    (path := house.folder / memory.FILE).write_text('{"format": 2}')
    reply = house("set a timer for ten minutes")
    assert reply.kind is Kind.UNKNOWN and "memory.json cannot be read" in reply.hint
    assert "Lima" in house.says("what is the capital of peru") and "999" in house.says("help me")
    assert path.read_text() == '{"format": 2}'


def test_with_a_full_disk_it_says_so_and_loses_nothing(hearout, home):
    hearout("chat", stdin="remind me to feed the cat in three hours\n")
    before = (home / memory.FILE).read_bytes()
    said = json.dumps({"text": "set a timer for ten minutes"})
    done = hearout("chat", "--json", stdin=said, caps={resource.RLIMIT_FSIZE: len(before)})
    assert "please don't rely on it" in done.lines[0]["text"]
    assert (home / memory.FILE).read_bytes() == before
    assert [each["what"] for each in hearout("reminders", "list", "--json").lines] == [
        "feed the cat"
    ]


@pytest.mark.parametrize("reply", ["Yes, I have.", "yes I did", "Oh yes, I will."])
def test_a_yes_that_echoes_the_question_answers_a_reminder(house, reply):
    house("remind me to take my tablets in ten minutes")
    assert "reminder to take your tablets" in house.after(10)
    assert house.says(reply) == "Good."


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("I must defrost the chicken at six pm, put a reminder on", "to defrost the chicken at"),
        ("she has to use the nebuliser at 4 pm, make a reminder", "to use the nebuliser at"),
        (
            "he's seeing the optician tomorrow at 3 pm, please remind him",
            "he's seeing the optician",
        ),
        ("I've put my reading glasses in the bread bin, remember that", "put your reading glasses"),
    ],
)
def test_what_comes_before_the_request_is_kept_whole(house, said, kept):
    assert kept in house.says(said)


def test_a_reminder_that_a_story_only_hints_at_is_changed_after_a_yes(house):
    house("remind me about the optician at two this afternoon")
    asked = house.says("the optician's girl has rung, so can you move that reminder to four")
    assert "optician" in asked and "4 o'clock" in (house.says("yes") if "?" in asked else asked)
