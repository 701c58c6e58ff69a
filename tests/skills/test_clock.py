import pytest

from assistant.dialogue.reply import Kind


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["have you got the time, dear"], "It's 10:15 in the morning."),
        (["I can't remember what day it is"], "It's Tuesday 24 March 2026."),
        (["is it morning or evening"], "It's Tuesday morning, at 10:15."),
        (["what year is it now"], "It's 2026."),
        (["is it Tuesday"], "Yes, it's Tuesday 24 March."),
        (["is it Sunday today"], "No, it's Tuesday 24 March."),
        (["what day is it", "is it Friday tomorrow"], "No, tomorrow is Wednesday 25 March."),
        (["what's the date", "and tomorrow"], "Tomorrow is Wednesday 25 March 2026."),
        (["what day was the sixth of June 1944"], "6 June 1944 was a Tuesday."),
        (["when is Christmas"], "Christmas Day is on Friday 25 December 2026."),
        (["when is Christmas", "and Easter"], "Easter Sunday is on 5 April 2026."),
        (["when is Mother's Day"], "Mother's Day is on Sunday 7 March 2027."),
        (["how many days until", "the third of May"], "It's 40 days until Sunday 3 May 2026."),
        (["how many days are there in February"], "February 2027 has 28 days."),
        (["what day is the thirtieth of February"], "I can't find that day in the calendar."),
        (["what time is it in", "Tokyo"], "In Tokyo, it's 7:15 in the evening on Tuesday."),
        (["what's the time right now"], "It's 10:15 in the morning."),
        (
            ["what's the current time in EST"],
            "In Eastern Time, it's 6:15 in the morning on Tuesday.",
        ),
        (
            ["what time is it in the US"],
            "United States has more than one time zone. In Washington, it's 6:15 in the morning on"
            " Tuesday.",
        ),
        # America's clocks have gone forward, and Britain's have not.
        (["what's the time difference with New York"], "New York is 4 hours behind us."),
        (
            ["my grandson has gone to Japan", "what time is it there"],
            "In Japan, it's 7:15 in the evening on Tuesday.",
        ),
        (
            ["what time is it in Australia"],
            "Australia has more than one time zone. In Canberra, it's 9:15 at night on Tuesday.",
        ),
    ],
)
def test_it_tells(house, turns, reply):
    assert house.says(*turns) == reply


def test_the_tenth_answer_is_as_patient_as_the_first(house):
    assert {house.says("what day is it today") for _ in range(10)} == {
        "It's Tuesday 24 March 2026."
    }


@pytest.mark.parametrize(
    "turns",
    [
        ["what time does the chemist shut"],
        ["what is the date of the next election"],
        ["what day is her birthday"],
        ["what is the star sign for september 15"],
        ["when do we celebrate indian air force day"],
        ["what is the time zone in peru"],
        ["when did einstein die", "what year was it"],
    ],
)
def test_the_time_of_something_else_is_not_the_time_now(house, turns):
    assert not any(each in house.says(*turns) for each in (":15", "2026"))


def test_a_place_that_it_lacks_is_not_guessed(house):
    reply = house("what time is it in Little Snoring")
    assert reply.kind is Kind.UNKNOWN and "Little Snoring" in reply.text
