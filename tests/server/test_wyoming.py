"""Home Assistant's protocol, with the wyoming package's own client."""

import asyncio
import json
import os
import subprocess
from pathlib import Path

import pytest
import requests
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info


def exchange(server, events, wanted):
    async def run():
        async with AsyncTcpClient("127.0.0.1", server.wyoming_port) as client:
            for each in events:
                await client.write_event(each)
            while (event := await asyncio.wait_for(client.read_event(), 30)).type != wanted:
                pass
            return event

    return asyncio.run(run())


def audio(sound):
    chunks = (AudioChunk(16000, 2, 1, sound[at : at + 2048]) for at in range(0, len(sound), 2048))
    return [each.event() for each in (Transcribe(), AudioStart(16000, 2, 1), *chunks)]


def test_it_says_that_it_owns_the_end_of_the_turn(server):
    info = Info.from_event(exchange(server, [Describe().event()], "info"))
    assert (info.asr[0].requires_external_vad, info.handle[0].models[0].languages) == (
        False,
        ["en"],
    )


@pytest.mark.realtime
def test_it_waits_through_a_pause_and_ends_the_turn_itself(server, pcm):
    sound = pcm(0.4, "What is the capital of", 2, "Germany?", 1)
    heard = exchange(server, audio(sound), "transcript").data["text"].lower()
    assert "capital" in heard and "germany" in heard


@pytest.mark.realtime
def test_a_client_may_end_the_turn_instead(server, pcm):
    for said, part in ((pcm(0.4, "Who was the father of"), "father"), (pcm(1), "")):
        heard = exchange(server, [*audio(said), AudioStop().event()], "transcript").data["text"]
        assert part in heard and bool(heard) == bool(part)


@pytest.mark.realtime
def test_what_is_only_transcribed_is_not_also_done(server, pcm):
    said = [*audio(pcm(0.4, "Put butter on the shopping list.")), AudioStop().event()]
    heard = exchange(server, said, "transcript").data["text"]
    reply = exchange(server, [Transcript(heard).event()], "handled").data["text"]
    assert reply == "I've put butter on your shopping list."


@pytest.fixture
def ask(server):
    def ask(text, **context):
        return exchange(server, [Transcript(text, context).event()], "handled").data

    return ask


def test_it_goes_on_listening_while_a_question_is_open(ask):
    turns = ("who was the father of", "hang on", "elizabeth the second")
    replies = [ask(each, device_id="porch") for each in turns]
    assert [each.get("continue_conversation", False) for each in replies] == [True, True, False]
    assert "George VI" in replies[-1]["text"]


def test_a_timer_is_added_to_the_next_reply_and_a_yes_acknowledges_it(server, ask, until):
    def screen():
        return requests.get(f"{server.url}/api/screen/today", timeout=10).json()

    ask("set an egg timer for one second", device_id="stove")
    until(lambda: (today := screen())["now_s"] > today["timers"][0]["ends_s"])
    told = ask("what is the capital of Peru", device_id="stove")
    assert "Lima" in told["text"] and "egg timer is done" in told["text"]
    assert told["continue_conversation"] and screen()["due"]["what"] == "Egg timer is done"
    assert (ask("yes", device_id="stove")["text"], screen()["due"]) == ("Good.", None)


def test_a_repair_survives_to_the_next_request(ask):
    asked = ask("who was the father of", conversation_id="1", device_id="kitchen")
    assert (asked["text"], asked["continue_conversation"]) == ("Of who?", True)
    assert (
        "father" not in ask("elizabeth the second", conversation_id="2", device_id="hall")["text"]
    )
    assert (
        "George VI" in ask("elizabeth the second", conversation_id="3", device_id="kitchen")["text"]
    )


def test_bad_events_get_an_error(server):
    assert exchange(server, [Event("audio-chunk", {})], "error")
    assert (
        "cannot be used"
        in exchange(server, [AudioChunk(5, 2, 1, b"ab").event()], "error").data["text"]
    )


@pytest.mark.skipif(
    not os.environ.get("HOME_ASSISTANT"), reason="needs Home Assistant; see docs/serving.md"
)
def test_through_home_assistant_itself(server, pcm, tmp_path):
    turns = [
        pcm(0.5, "What is the capital of", 2.5, "Germany?"),
        pcm(0.5, "Who was the father of"),
        pcm(0.5, "Elizabeth the second."),
    ]
    paths = [tmp_path / f"{number}.raw" for number in range(len(turns))]
    for path, sound in zip(paths, turns, strict=True):
        path.write_bytes(sound)
    script = Path(__file__).with_name("assist.py")
    command = [os.environ["HOME_ASSISTANT"], script, tmp_path, str(server.wyoming_port), *paths]
    assert [*map(json.loads, subprocess.check_output(command, timeout=55).splitlines())] == [
        ["The capital of Germany is Berlin.", False],
        ["Of who?", True],
        ["George VI was the father of Elizabeth II.", False],
    ]
