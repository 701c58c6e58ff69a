"""A real Rasa 3.6, in its own environment."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pexpect
import pytest
import requests
from lasting import kept
from ruamel.yaml import YAML

from assistant.dialogue.state import SLOTS
from assistant.frontends import rasa

ROOT = Path(__file__).parents[2]
HEAROUT = [sys.executable, "-m", "assistant"]
SCRIPTS = ["pause-4s", "sounds-finished", "description", "no-answer", "heard-as-one", "follow-up"]
HAPROXY = """
listen actions
    bind 127.0.0.1:{}
    mode http
    timeout connect 1s
    timeout client 2m
    timeout server 2m
    option redispatch 1
    server one 127.0.0.1:{}
    server two 127.0.0.1:{}
"""
needs_rasa = pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("RASA")), reason="installs 2.5 GB; set RASA=1"
)


def test_the_domain_has_a_slot_for_all_that_is_remembered():
    slots = set(YAML(typ="safe").load(ROOT / "domain.yml")["slots"])
    assert slots == {"next_step", "partial", *SLOTS}


@pytest.fixture(scope="module")
def rasa_home(empty_home, environment):
    """A model is named after what it is trained on, so those of earlier runs can be kept."""
    (models := kept("rasa-models")).mkdir(exist_ok=True)
    (empty_home / "rasa").mkdir()
    (empty_home / "rasa" / "models").symlink_to(models)
    if not (models / rasa._model(ROOT).name).exists():
        done = subprocess.run([*HEAROUT, "rasa", "train"], cwd=ROOT, env=environment(empty_home))
        assert done.returncode == 0
    return empty_home


@pytest.fixture(scope="module")
def started(rasa_home, environment):
    @contextmanager
    def started(command, cwd=ROOT):
        variables = environment(rasa_home) | {"SANIC_HOST": "127.0.0.1"}
        with subprocess.Popen(command, cwd=cwd, env=variables, process_group=0) as process:
            try:
                yield process
            finally:
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(10)
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    return started


def is_up(url):
    with suppress(requests.ConnectionError):
        return requests.get(url, timeout=60).ok
    return False


@pytest.fixture(scope="module")
def rasa_server(started, until, port):
    @contextmanager
    def rasa_server(*flags, cwd=ROOT):
        url = f"http://127.0.0.1:{(number := port())}"
        with started([*HEAROUT, "rasa", "run", "--port", str(number), *flags], cwd) as process:
            until(lambda: is_up(url), process, 300)
            yield url

    return rasa_server


def say(url, text):
    message = {"sender": "someone", "message": text}
    return [
        each["text"] for each in requests.post(f"{url}/webhooks/rest/webhook", json=message).json()
    ]


@needs_rasa
def test_scripts_and_chat_give_the_same_replies_through_rasa(rasa_server, hearout, until):
    scripts = [ROOT / "tests" / "conversations" / f"{name}.yml" for name in SCRIPTS]
    texts = [
        "who was the father of",
        "/restart",
        "never mind",
        "what does bank mean",
        "the first one",
    ]
    lines = "".join(json.dumps({"text": each}) + "\n" for each in texts)
    # This comes first, since it waits for the dictionary to be set up and a server does not.
    in_process = hearout("chat", "--json", stdin=lines).lines
    with rasa_server("--enable-api") as url:
        through = hearout("test", "--json", "--rasa", url, *scripts).lines
        assert through == hearout("test", "--json", *scripts).lines
        assert [each["passed"] for each in through] == [True] * len(SCRIPTS)
        assert hearout("chat", "--json", "--rasa", url, stdin=lines).lines == in_process
        kept = "put milk on the shopping list\nand eggs\nwhat is on my shopping list\n"
        assert "has milk and eggs." in hearout("chat", "--rasa", url, stdin=kept).stdout
        assert say(url, "take milk off the list") == ["I've taken milk off your shopping list."]
        assert say(url, "what is on my shopping list") == ["Your shopping list has eggs."]
        assert say(url, "who was the father of") == ["Of who?"]
        tracker = requests.get(f"{url}/conversations/someone/tracker").json()
        assert tracker["slots"]["request"]["text"] == "who was the father of"
    assert "No Rasa server" in hearout("chat", "--rasa", url).stderr


@pytest.fixture
def terminal(rasa_home, environment, port, tmp_path):
    @contextmanager
    def terminal(name):
        arguments = [*HEAROUT[1:], "rasa", name, "--port", str(port())]
        with pexpect.spawn(
            HEAROUT[0], arguments, cwd=tmp_path, env=environment(rasa_home),
            encoding="utf-8", timeout=40, dimensions=(60, 200),
        ) as child:  # fmt: skip
            yield child
            child.terminate()

    return terminal


@needs_rasa
def test_the_shell(terminal):
    with terminal("shell") as shell:
        for said, reply in (
            ("who was the father of", "Of who?"),
            ("elizabeth the second", "George VI"),
        ):
            shell.expect("Your input")
            shell.sendline(said)
            shell.expect_exact(reply)
        shell.expect("Your input")
        shell.sendline("/stop")
        shell.expect(pexpect.EOF)


@needs_rasa
def test_interactive_shows_each_step_and_its_slots(terminal):
    with terminal("interactive") as session:
        session.expect("every network interface")
        session.expect("Your input")
        session.sendline("who was the father of")
        shown = ""
        for asked in ("classified|NLU classification", "run 'action_gate'", "run 'action_repair'"):
            session.expect(asked)
            shown += session.before
            session.expect("Y/n")
            session.send("y")
        assert re.search(r"text\W+who was the father of", shown)
        session.expect_exact("Of who?")


@needs_rasa
def test_rasas_own_test(rasa_home, hearout, tmp_path):
    flags = ("--fail-on-prediction-errors", "--no-plot", "--out", tmp_path)
    assert hearout("rasa", "test", *flags, home=rasa_home).returncode == 0
    assert json.loads((tmp_path / "story_report.json").read_text())["accuracy"] == 1


@needs_rasa
def test_a_repair_survives_the_death_of_its_action_server(
    started, rasa_server, program, port, until, tmp_path
):
    """Two Rasa servers share Redis, and reach two action servers through a load balancer."""
    redis = {"type": "redis", "url": "127.0.0.1", "port": port()}
    balancer, first, second = port(), port(), port()
    (config := tmp_path / "haproxy.cfg").write_text(HAPROXY.format(balancer, first, second))
    endpoints = {"tracker_store": redis | {"db": 0}, "lock_store": redis | {"db": 1}}
    endpoints["action_endpoint"] = {"url": f"http://127.0.0.1:{balancer}/webhook"}
    (path := tmp_path / "endpoints.yml").write_text(json.dumps(endpoints))
    with ExitStack() as stack:
        listening = ["--bind", "127.0.0.1", "--port", str(redis["port"]), "--save", ""]
        stack.enter_context(started([program("redis-server"), *listening], tmp_path))
        stack.enter_context(started([program("haproxy"), "-db", "-f", config], tmp_path))

        def action_server(number):
            command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "-p", str(number)]
            process = stack.enter_context(started(command))
            until(lambda: is_up(f"http://127.0.0.1:{number}/health"), process)
            return process

        one, two = (stack.enter_context(rasa_server("--endpoints", path)) for _ in range(2))
        # The only one that is up must be the one that asks.
        asking = action_server(first)
        assert say(one, "who was the father of") == ["Of who?"]
        action_server(second)
        os.killpg(asking.pid, signal.SIGKILL)
        assert say(one, "elizabeth the second") == ["George VI was the father of Elizabeth II."]
        assert say(two, "when was he born") == ["George VI was born on 14 December 1895."]


@needs_rasa
def test_another_bot_gets_the_repair(rasa_server):
    with rasa_server(cwd=ROOT / "examples" / "trains") as url:
        assert say(url, "book me a train to, um") == ["To where?"]
        assert say(url, "er, a train to Leeds") == ["One ticket to Leeds."]
        assert say(url, "a ticket to York") == ["One ticket to York."]


@needs_rasa
def test_a_tracker_stored_with_the_first_releases_slots_goes_on(rasa_server):
    asked = {"kind": "repair", "text": "Of who?", "answers": [], "choices": []}
    old = {"question": "who was the father of", "is_open": True, "prompts": 1, "last_reply": asked}
    events = [{"event": "slot", "name": name, "value": value} for name, value in old.items()]
    with rasa_server("--enable-api") as url:
        requests.post(f"{url}/conversations/someone/tracker/events", json=events).raise_for_status()
        assert say(url, "elizabeth the second") == ["George VI was the father of Elizabeth II."]
        assert say(url, "when was he born") == ["George VI was born on 14 December 1895."]
