"""A real room: being talked over, hummed at, kept waiting, and asked to slow down."""

import threading

import loopback
import numpy as np
import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st
from room import Room, changed

from assistant import clock
from assistant.audio.samples import silence
from assistant.dialogue.state import State
from assistant.listening.events import Continued, Interrupted, Partial, Resumed, Spoken
from assistant.rasa.in_process import Actions
from assistant.speech import wake
from assistant.speech.speaker import open_speaker
from assistant.turns.machine import Phase

LONG = "Which countries border Germany?"


def hum():
    """A closed mouth: a gliding pitch whose harmonics fall away fast."""
    times = np.arange(clock.samples(0.7)) / 16000
    phase = 2 * np.pi * (150 * times - 20 * times**2)
    tone = sum(np.sin(n * phase) / n**2 for n in range(1, 20))
    return (0.3 * tone * np.hanning(len(times)) ** 0.3).astype(np.float32)


def cough():
    times = np.arange(clock.samples(0.35)) / 16000
    burst = np.convolve(np.random.default_rng(0).standard_normal(len(times)), np.hanning(9), "same")
    return (0.2 * burst * np.exp(-9 * times)).astype(np.float32)


@pytest.mark.parametrize("words", ["Stop.", "What is the capital of Peru?", "No, wait."])
def test_speech_stops_a_reply_within_300_ms(assistant, say, words):
    room = Room(assistant, say)
    room.ask(LONG)
    began_s = room.play(2.5).playback.pipeline.position_s
    assert room.play(words).all(Interrupted)[0].at_s - began_s <= 0.3


@pytest.mark.parametrize("sound", [hum, cough])
def test_a_hum_or_a_cough_does_not(assistant, say, sound):
    room = Room(assistant, say)
    room.ask(LONG)
    room.play(1, sound(), 10)
    assert (len(room.all(Spoken)), room.all(Interrupted)) == (1, [])


@pytest.mark.parametrize(
    "aside", ["Um.", "I see.", "Right.", "Oh, lovely.", "We went there by train once."]
)
def test_a_reply_that_a_backchannel_stopped_goes_on(assistant, say, aside):
    room = Room(changed(assistant, voice="default"), say)
    reply = room.ask(LONG)
    room.play(2.5, aside, 10)
    (rest,) = room.all(Continued)
    assert room.all(Spoken) == [reply] and len(room.all(Interrupted)) == len(room.all(Resumed)) == 1
    assert clock.samples(1) < len(rest.sound) < len(reply.sound)
    assert np.array_equal(rest.sound, reply.sound[-len(rest.sound) :])


def test_a_quick_yes_at_the_first_sample_after_the_prompt_is_acted_on(assistant, say):
    room = Room(assistant, say)
    assert room.ask("Who was the father of Elizabeth the third?").reply.kind == "confirm"
    yes = open_speaker("piper:en_US-ljspeech-medium", 300).render("Yes.")
    ended_s = room.until_quiet().play(yes).playback.pipeline.position_s
    answer = room.play(2).all(Spoken)[-1]
    assert "father of Elizabeth" in answer.reply.text and answer.at_s - ended_s < 1


def test_slower_please_and_the_patient_preset_slow_the_voice(assistant, say):
    question, room = "What is the capital of Peru?", Room(assistant, say)
    usual = len(room.ask(question).sound)
    assert "Lima" in room.until_quiet().ask("Slower, please.").reply.text
    assert len(room.until_quiet().ask(3, question).sound) > 1.1 * usual
    assert len(Room(changed(assistant, preset="patient"), say).ask(question).sound) > 1.1 * usual


def test_the_natural_voice_starts_before_the_reply_is_all_rendered(assistant, say):
    room = Room(assistant, say)
    reply = room.ask(LONG)
    pieces = room.until_quiet().all(Continued)
    assert len(reply.sound) < sum(len(each.sound) for each in pieces)
    assert pieces[0].at_s == pytest.approx(reply.at_s + clock.seconds(len(reply.sound)))


@pytest.fixture
def held_endpoint(endpoint):
    """The real server, behind a door that holds each request until it is opened."""
    door, seen = threading.Event(), []

    class Handler(loopback.QuietHandler):
        def do_POST(self):
            seen.append(body := self.rfile.read(int(self.headers.get("Content-Length", 0))))
            door.wait(60)
            headers = {name: self.headers[name] for name in ("Accept", "Content-Type")}
            url = endpoint.removesuffix("/query") + self.path
            reply = requests.request(self.command, url, data=body, headers=headers, timeout=30)
            self.send_response(reply.status_code)
            self.send_header("Content-Type", reply.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(reply.content)

        do_GET = do_POST

    with loopback.serve(Handler) as server:
        yield {"endpoint": f"{server.url}/query", "offline": False}, door, seen
        door.set()


@pytest.mark.realtime
def test_a_slow_look_up_says_let_me_see_and_goes_on_listening(assistant, say, held_endpoint):
    source, door, _ = held_endpoint
    slow = changed(assistant, graph_timeout_s=60, **source)
    slow.actions = Actions(slow.settings)
    room = Room(slow, say, realtime=True).play(0.3, "What is the capital of Peru?", 3)
    assert [each.reply.text for each in room.all(Spoken)] == ["Let me see."]
    room.play("No, sorry, Canada.", 0.5)
    assert "canada" in room.all(Partial)[-1].text.lower()
    door.set()
    assert "Ottawa" in room.ask().reply.text


def test_speech_that_is_not_meant_for_it_is_not_looked_up(assistant, say, held_endpoint):
    source, door, seen = held_endpoint
    door.set()
    wakeful = changed(assistant, wake_phrase="hey computer", **source)
    wakeful.actions = Actions(wakeful.settings)
    room = Room(wakeful, say).play(0.3, "What is the capital of Peru?", 5)
    assert (room.log, seen) == ([], [])
    assert "Lima" in room.ask("Hey computer,", 1.5, "what is the capital of Peru?").reply.text
    assert seen


@pytest.mark.parametrize(
    ("heard", "rest"),
    [
        ("Hey, hear out, who wrote Emma?", "who wrote emma"),
        ("Um hay here out", ""),
        ("They hurt, who wrote Emma?", None),
        ("and rain in the west later hey hearout who wrote Emma", "who wrote emma"),
        ("and rain in the west where they hear about it", None),
    ],
)
def test_the_wake_phrase_is_known_by_its_sound(heard, rest):
    assert wake.after("Hey Hearout", heard) == rest


SAID = ["Who was the father of", "Um,", "Hang on.", "Yes.", "No.", "Germany.", LONG, "Never mind."]


@pytest.fixture(scope="module")
def sounds(say):
    return [*map(say, SAID), hum(), cough(), *map(silence, (0.1, 0.4, 1, 5))]


@settings(max_examples=12)
@given(st.lists(st.integers(0, len(SAID) + 5) | st.sampled_from(SAID), min_size=3, max_size=7))
def test_after_any_sounds_and_typed_turns_it_comes_to_rest_and_answers(
    assistant, say, sounds, events
):
    room = Room(assistant, say)
    pipeline = room.playback.pipeline
    for event in events:
        if isinstance(event, str):
            room.log += pipeline.read(event)
        else:
            room.play(sounds[event])
    while pipeline.phase is not Phase.IDLE:
        assert room.play(1).playback.pipeline.position_s < 200
    assert not State.from_slots(pipeline.slots).pending.is_open
    assert "Berlin" in room.play(3).ask("What is the capital of Germany?").reply.text


def test_a_story_is_not_spoken_into_between_its_sentences(assistant, say):
    room = Room(assistant, say)
    told = "We used to go to the seaside every summer.", "My father drove us there in the van."
    room.play(0.3, told[0], 1.1, told[1], 1.1)
    assert room.all(Spoken) == []
    assert len(room.play(4).all(Spoken)) == 1


def test_whom_it_last_spoke_of_is_forgotten_after_a_long_quiet(assistant, say):
    def born(quiet_s):
        room = Room(changed(assistant, idle_s=20, voice="default"), say)
        room.ask("Who was the father of Elizabeth the second?")
        return room.until_quiet().ask(quiet_s, "When was he born?").reply.text

    assert "1895" in born(5) and "1895" not in born(25)


def test_a_stopped_reply_does_not_go_on_in_the_breath_before_a_question(assistant, say):
    room = Room(assistant, say)
    room.ask(LONG)
    assert "Berlin" in room.ask(2.5, "Oh.", 0.5, "What is the capital of Germany?").reply.text
    assert room.all(Resumed) == []
