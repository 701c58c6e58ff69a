"""Other people and the television: they neither hold the turn, nor stop the answer, nor get one."""

import numpy as np
import pytest
import recordings
from homes import at_home
from room import Room, changed

from assistant import clock
from assistant.audio.samples import silence
from assistant.dialogue.reply import Kind
from assistant.listening.announcing import Duty
from assistant.listening.events import Interrupted, Spoken
from assistant.speech.neural_voice import NeuralVoice

LONG = "Which countries border Germany?"
NEWS = (
    "The council met on Tuesday to discuss the new bypass, and several residents spoke against it."
    " Meanwhile the price of bread has risen again, and bakers say that flour is to blame."
    " In sport, the home side lost by two goals after a difficult second half in heavy rain."
)


@pytest.fixture(scope="module")
def other(empty_home):
    return at_home(empty_home, lambda: NeuralVoice("en_US-john-medium")).render


@pytest.fixture(scope="module")
def news(other):
    return other(NEWS)


def over(talk, below_db, speech, before_s, after_s):
    sound = np.concatenate([silence(before_s), speech, silence(after_s)])
    return sound + np.resize(recordings.under(speech, talk, below_db), len(sound))


def whispered(sound):
    """Noise, shaped by the voice's formants: there is no pitch, and nothing low."""
    size, hop, chance = 512, 128, np.random.default_rng(0)
    window, breath = np.hanning(size), np.zeros(len(sound) + size, np.float32)
    for start in range(0, len(sound) - size, hop):
        power = np.abs(np.fft.rfft(sound[start : start + size] * window)) ** 2
        formants = np.sqrt(np.convolve(power, np.hanning(15), "same"))
        formants[:14] *= 0.1
        phases = np.exp(2j * np.pi * chance.random(len(formants)))
        breath[start : start + size] += np.fft.irfft(formants * phases) * window
    return breath[: len(sound)]


def assert_one_whole_answer(room, word, ended_s):
    (answer,) = room.all(Spoken)
    assert word in answer.reply.text and answer.at_s - ended_s < 1.3
    assert not room.all(Interrupted)


@pytest.mark.parametrize("below_db", [22, 34])
@pytest.mark.parametrize("before_s", [2, 7])
def test_the_television_is_on_throughout(assistant, say, news, below_db, before_s):
    room = Room(assistant, say).play(over(news, below_db, say(LONG), before_s, 20))
    assert_one_whole_answer(room, "Poland", before_s + clock.seconds(len(say(LONG))))


def test_beside_a_loud_television_it_seldom_mishears_and_then_says_so(assistant, say, news):
    """Which mixtures the recognisers mishear differs from one processor to another."""
    misheard = 0
    for before_s in (2, 2.5, 3, 7):
        room = Room(assistant, say).play(over(news, 14, say(LONG), before_s, 20))
        if [each.reply.kind for each in room.all(Spoken)] == [Kind.REPHRASE]:
            misheard += 1
        else:
            assert_one_whole_answer(room, "Poland", before_s + clock.seconds(len(say(LONG))))
    assert misheard <= 1


def test_people_talk_nearby(assistant, say, shared):
    talk = recordings.read("rooms", "meeting_dev00")
    room = Room(assistant, say).play(over(talk, 18, say(LONG), 3, 15))
    assert_one_whole_answer(room, "Poland", 3 + clock.seconds(len(say(LONG))))


def test_talk_that_begins_after_the_question(assistant, say, news):
    room = Room(assistant, say).play(0.3, LONG, 0.2, recordings.under(say(LONG), news, 16), 2)
    assert_one_whole_answer(room, "Poland", 0.3 + clock.seconds(len(say(LONG))))


@pytest.mark.parametrize("below_db", [14, 24])
def test_a_wake_phrase_is_found_in_running_talk(assistant, say, news, below_db):
    speech = say(f"Hey computer, {LONG}")
    room = Room(changed(assistant, wake_phrase="hey computer"), say)
    room.play(over(news, below_db, speech, 9, 15))
    assert ["Poland" in each.reply.text for each in room.all(Spoken)] == [True]


def test_a_cut_question_is_repaired_beside_the_television(assistant, say, news):
    speech = np.concatenate([say("What is the capital of"), silence(7), say("Peru.")])
    room = Room(assistant, say).play(over(news, 20, speech, 3, 5))
    prompt, answer = (each.reply for each in room.all(Spoken))
    assert prompt.text.startswith("Of wh") and "Lima" in answer.text


@pytest.mark.parametrize("below_db", [0, 16])
def test_a_second_person_who_asks_is_served(assistant, say, other, below_db):
    room = Room(assistant, say)
    room.ask("What is the capital of Peru?")
    second = recordings.under(say(LONG), other("What is the capital of Germany?"), below_db)
    assert "Berlin" in room.until_quiet().ask(3, second).reply.text


def test_a_call_for_help_from_the_next_room_stops_an_answer(assistant, say, other):
    room = Room(assistant, say)
    room.ask(LONG)
    room.play(0.5, recordings.under(say(LONG), other("Help me, I have fallen over."), 20), 1)
    assert room.all(Interrupted) and room.all(Spoken)[-1].response.state.request.skill == "help"


@pytest.mark.parametrize("pieces", [("I can't", "breathe."), ("I've had a", "fall.")])
def test_a_halting_call_is_heard_after_other_talk(assistant, say, pieces):
    room = Room(changed(assistant, wake_phrase="hey computer"), say)
    room.play(0.3, "It looks like rain again this afternoon.", 6, pieces[0], 2, pieces[1], 2)
    (reply,) = room.all(Spoken)
    assert "emergency" in reply.reply.text


def test_a_voice_that_is_raised_for_the_last_word_keeps_its_question(assistant, say):
    begun = say("What is the capital of") / 5
    assert "Lima" in Room(assistant, say).ask(begun, 1.5, "Peru?").reply.text


def test_a_question_that_trails_off_is_not_cut(assistant, say):
    sound = say("What is the capital of Germany?")
    fading = sound * np.logspace(0, -0.8, len(sound), dtype=np.float32)
    assert "Berlin" in Room(assistant, say).ask(fading).reply.text


def test_a_name_may_be_spelt(assistant, say):
    room = Room(assistant, say)
    assert room.ask("What is the capital of").reply.kind == "repair"
    assert "Ottawa" in room.until_quiet().ask("C, A, N, A, D, A.").reply.text


def test_a_timer_rings_while_the_television_is_on(assistant, say, news, house):
    at_home = changed(assistant)
    at_home.actions = house.actions
    room = Room(at_home, say, duty=Duty.ANNOUNCE)
    house.household.move_to(house.folder, lambda: house.clock_s + room.playback.pipeline.position_s)
    room.play(over(news, 18, say("Set a timer for ten seconds."), 2, 20))
    assert [bool(each.heard) for each in room.all(Spoken)][:2] == [True, False]


@pytest.mark.parametrize("below_db", [10, 25])
def test_a_whisper_is_heard_to_its_end(assistant, say, below_db):
    sound = say("What is the capital of Germany?")
    room = Room(assistant, say)
    room.ask(recordings.under(sound, whispered(sound), below_db))
    (reply,) = room.all(Spoken)
    assert reply.at_s > 0.3 + clock.seconds(len(sound)) and "Berlin" in reply.reply.text
