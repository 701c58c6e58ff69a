"""Uses the commands, flags, fields, routes and Python names that the first release documented.

Only add to this file: whatever it expects was promised. Rasa's and training's commands are parsed
here, and run in tests/rasa and tests/training.
"""

import json
import os
import re
import socket
import subprocess
import sys

import numpy as np
import pytest
import requests
import soundfile
from websockets.sync.client import connect
from wyoming.event import read_event, write_event
from wyoming.info import Describe, Info

from assistant.frontends import arguments
from assistant.interface import Hearout, HearoutError
from assistant.slot_repair import ask_for_the_rest, the_rest

REPLY = {"kind", "text", "answers", "sparql", "choices", "pending", "source"}
CUT, NAME = "who was the father of", "elizabeth the second"
GEORGE = [{"id": "Q280856", "label": "George VI"}]
VALUES = {"URL": "http://127.0.0.1:1/", "Q": "Q5", "HOST": "ell.stackexchange.com"}
VALUES |= {"WORDS": "hey computer", "NAME": "default"}
SCRIPT = """
format: 1
about: Every key and every kind of turn.
voice: piper:en_US-ljspeech-medium
noise: {audio: hiss.wav, level_db: -60}
settings: {patience_s: 3, push_to_talk: true}
turns:
  - press: true
  - say: Who was the father of
  - pause_s: 1
  - expect: nothing
  - expect: {kind: repair, text: "Of who?", after_s: 2.5}
  - say: Elizabeth the second.
  - expect: {contains: [George VI], within_s: 3, talk_over: true}
  - press: true
  - audio: question.wav
  - expect: interrupted
  - expect: {contains: Berlin}
"""


@pytest.fixture
def recording(say, tmp_path):
    soundfile.write(
        path := tmp_path / "question.wav", say("What is the capital of Germany?"), 16000
    )
    return path


def test_every_flag_of_every_command_is_taken(released):
    listed, tried = json.loads((released / "flags.json").read_text()), 0
    for command, flags, count, sort, choices in listed:
        needed = ["1" for c, named, *_ in listed if c == command and not named]
        for value in choices or [VALUES.get(sort, "1")]:
            given = [*flags[:1], value] if flags and count != 0 else flags[:1]
            parsed = arguments.parse([*command, *needed, *given])
            parsed.config = None
            assert not parsed.extra and arguments.settings(parsed), (command, given)
            tried += 1
    assert tried > 150


def test_chat(released, hearout):
    texts = {
        "a": CUT,
        "date": "when was albert einstein born",
        "amount": "how high is mount everest",
        "truth": "is paris the capital of france",
        "place": "what are the coordinates of ruritania",
        "word": "what does reluctant mean",
        "choice": "what is the population of fairview",
        "social": "thank you",
        "unknown": "what is the population of albert einstein",
    }
    lines = [json.dumps({"conversation": name, "text": text}) for name, text in texts.items()]
    lines += ["{", json.dumps({"conversation": "a", "text": NAME})]
    *found, error, last = hearout("chat", "--json", "--offline", stdin="\n".join(lines)).lines
    assert set(error) == {"error"} and last["answers"] == GEORGE and last["source"]
    assert all(set(each) >= {"conversation", *REPLY} for each in found)
    found = {each["conversation"]: each for each in found}
    assert [found["a"][each] for each in ("kind", "text", "pending")] == ["repair", "Of who?", CUT]
    assert "?unknown" in found["a"]["sparql"]
    assert found["date"]["answers"] == [{"value": "1879-03-14", "precision": "day"}]
    assert set(found["amount"]["answers"][0]) == {"value", "unit"}
    assert found["truth"]["answers"] == [{"value": True}]
    assert re.fullmatch(r"50\.\d+, 14\.\d+", found["place"]["answers"][0]["value"])
    assert "willing" in found["word"]["answers"][0]["value"]
    assert found["choice"]["kind"] == "clarify"
    assert set(found["choice"]["choices"][0]) >= {"label", "say"}
    assert [found[each]["kind"] for each in ("social", "unknown")] == ["social", "unknown"]


def test_explain(released, hearout):
    asked = f"{CUT}\nwhat is the population of fairview\nhow do you spell fog"
    cut, vague, word = hearout("explain", "--json", "--offline", stdin=asked).lines
    assert [cut[each] for each in ("text", "cleaned", "missing", "english")] == [
        *(CUT, CUT, "who", None)
    ]
    assert cut["complete"] < 0.5 < cut["intelligible"] and "?unknown" in cut["sparql"]
    assert vague["needs_clarification"] > 0.5 and vague["asks"] == vague["questions"][0]["text"]
    assert vague["questions"][0]["value"] > 0 and set(vague["readings"][0]) >= {"weight", "sparql"}
    assert word["english"] == "spell"


def test_listen_and_test(released, hearout, recording):
    *partials, reply = hearout("listen", "--json", "--offline", recording).lines
    assert set(partials[0]) >= {"file", "event", "at_s", "heard", "complete"}
    assert set(reply) >= {"file", "event", "at_s", "heard", *REPLY}
    assert [partials[0]["event"], reply["event"]] == ["partial", "reply"]
    assert reply["answers"][0]["label"] == "Berlin"
    soundfile.write(released / "hiss.wav", np.random.default_rng(0).normal(0, 0.1, 16000), 16000)
    (script := released / "script.yml").write_text(SCRIPT)
    (failing := released / "failing.yml").write_text("turns: [{pause_s: 1}, {expect: interrupted}]")
    done = hearout("test", "--json", "--offline", script, failing)
    assert ([each["passed"] for each in done.lines], done.returncode) == ([True, False], 1), done
    assert hearout("listen", released / "absent.wav").returncode == 2


def test_the_commands_for_dumps_and_graphs(released, hearout, endpoint):
    (dump := released / "ell.stackexchange.com").mkdir()
    (dump / "Posts.xml").write_text(
        '<posts><row Id="1" PostTypeId="1" Score="2" Title="Who or whom?" Body="Which?"/>'
        '<row Id="2" PostTypeId="2" ParentId="1" Score="2" Body="Whom, after to."/></posts>'
    )
    for table in ("Comments", "PostHistory"):
        (dump / f"{table}.xml").write_text("<rows/>")
    assert hearout("english", "import", dump, "--json").lines[0]["questions"] == 1
    exported = hearout("english", "export", dump, "--form", "small", "--markup", "text").stdout
    assert json.loads(exported)["answers"][0]["body"] == "Whom, after to."
    built = hearout("kb", "build", "--json", "--replace", "--endpoint", endpoint, "--items", "3")
    assert built.lines[0]["files"] == [endpoint]
    assert [hearout(*each).returncode for each in (("triples", dump), ("kb", "forget"))] == [0, 0]


def test_python(released, recording):
    hearout = Hearout(config=str(released / "every-setting.yml"), offline=True, patience_s=4)
    assert set(hearout.chat(CUT, conversation="a")) >= {"conversation", *REPLY}
    assert hearout.chat(text=NAME, conversation="a")["answers"] == GEORGE
    assert hearout.chat("who wrote oliver twist")["conversation"] == "default"
    assert [each["answers"][0]["label"] for each in hearout.listen(path=recording)] == ["Berlin"]
    with pytest.raises(HearoutError):
        hearout.listen("absent.wav")
    assert ask_for_the_rest(text="book me a train to, um", word="where") == "To where?"
    assert ask_for_the_rest("book me a train to Leeds", "where") is None
    assert the_rest(fragment="book me a train to", reply="er, a train to Leeds") == "leeds"


@pytest.fixture
def addresses(released):
    """Wyoming's, and then the page's."""
    flags = "--offline --host 127.0.0.1 --port 0 --wyoming-host 127.0.0.1 --wyoming-port 0"
    command = [sys.executable, "-m", "assistant", "serve", *flags.split()]
    pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    variables = os.environ | {"HEAROUT_TOKEN": "a-long-secret"}
    with subprocess.Popen(command, env=variables, **pipe) as process:
        try:
            said = ""
            while "http://" not in said and (line := process.stdout.readline()):
                said += line
            yield re.findall(r"//([\d.]+):(\d+)", said)
        finally:
            process.kill()


def events(client):
    """Up to a reply, and then its sound."""
    found = []
    while not isinstance(message := client.recv(60), bytes):
        found.append(json.loads(message))
    return found, message


def test_routes(addresses, say):
    wyoming, page = addresses[0], ":".join(addresses[-1])
    url, known = f"http://{page}", {"headers": {"Authorization": "Bearer a-long-secret"}}
    assert "<html" in requests.get(url, timeout=60).text
    for route in ("health", "api/health"):
        health = requests.get(f"{url}/{route}", timeout=60).json()
        assert set(health) >= {"status", "version", "conversations", "streams"}
    message = {"conversation": "a", "text": CUT}
    assert set(requests.post(f"{url}/api/chat", json=message, timeout=60).json()) == {"error"}
    reply = requests.post(f"{url}/api/chat", json=message, timeout=60, **known).json()
    assert set(reply) >= {"conversation", *REPLY} and reply["text"] == "Of who?"
    query = "conversation=a&rate=16000&token=a-long-secret"
    with connect(f"ws://{page}/api/talk?{query}", max_size=None) as client:
        client.send(json.dumps({"preset": "quick"}))
        client.send((np.pad(say("Elizabeth the second."), 24000) * 25_000).astype("<i2").tobytes())
        heard, sound = events(client)
        assert {each["event"] for each in heard} >= {"state", "partial", "reply"}
        assert heard[-1]["answers"] == GEORGE and len(sound) > 16000
    with connect(f"ws://{page}/api/talk?{query}", max_size=None) as client:
        client.send(json.dumps({"text": "when was he born"}))
        assert "1895" in events(client)[0][-1]["text"]
        client.send(json.dumps({"preset": "no such"}))
        assert any(isinstance(e, str) and json.loads(e)["event"] == "error" for e in client)
    with socket.create_connection(wyoming, 60) as link, link.makefile("rwb") as stream:
        write_event(Describe().event(), stream)
        info = Info.from_event(read_event(stream))
        assert info.asr and info.handle
