"""Which hearing of a turn is acted on."""

import random

import numpy as np
import pytest
import recordings
from room import Room

from assistant.audio import files
from assistant.audio.samples import silence
from assistant.listening.events import Spoken
from assistant.speech.hypothesis import Hypothesis
from assistant.speech.transcript import Passage


def request(name):
    return files.read(recordings.SPEECH / "home_requests" / f"{name}.flac")


def test_a_first_word_that_voice_activity_misses_is_still_heard(assistant, shared):
    heard = Room(assistant, None).ask(0.1, request("add_apples_to_my_shopping_list")).heard
    assert heard.lower().startswith("add apples")


def test_a_request_that_is_guessed_to_be_despair_is_heard_again(assistant, shared):
    sound, chance = (
        request("turn_off_lights_in_the_office"),
        random.Random("turn_off_lights_in_the_office.flac"),
    )
    noise = recordings.read("noise", chance.choice(recordings.NOISES["dev"]))[:320_000]
    noisy = np.concatenate([silence(0.4), sound, silence(4)])
    noisy += recordings.under(sound, noise, 15)[: len(noisy)]
    room = Room(assistant, None).play(noisy)
    assert ["lights" in each.heard for each in room.all(Spoken)] == [True]


@pytest.mark.parametrize("name", ["Charles Darwin", "Marie Curie"])
def test_no_word_before_a_pause_is_left_out_as_um(assistant, say, name):
    heard = Room(assistant, say).ask("What is the birthplace of", 1.5, name).heard
    assert "birthplace of" in heard.lower()


def test_a_fixed_passage_is_heard_again_only_once(assistant, say):
    passage = Passage(say("We went to the seaside."), Hypothesis("we want to decide", 0.1))
    first = passage.heard_again(assistant.second)
    assert "seaside" in first.text and passage.heard_again(assistant.recogniser) is first
