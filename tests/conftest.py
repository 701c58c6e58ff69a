"""Every test gets a home of its own that is set to offline, so nothing reaches Wikidata."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import platformdirs
import pytest
from hypothesis import settings as hypothesis_settings

from assistant.conversation import Actions
from assistant.dialogue.reply import Turn
from assistant.preparing import Assistant
from assistant.settings import load_settings
from assistant.speech.neural_voice import NeuralVoice

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
FACTS = ROOT / "tests" / "data" / "facts.ttl"
STANDARD = "properties classes items facts statements derived popularity_proxy"

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def make_home(folder):
    """Downloaded models are kept between runs; nothing else is shared."""
    downloads = platformdirs.user_cache_path("hearout-tests", ensure_exists=True)
    folder.mkdir(exist_ok=True)
    (folder / "downloads").symlink_to(downloads)
    (folder / "config.yml").write_text("offline: true\n")
    return folder


def run_hearout(*arguments, stdin="", home=None, timeout=600):
    done = subprocess.run(
        [sys.executable, "-m", "assistant", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        env=os.environ | ({"HEAROUT_HOME": str(home)} if home else {}),
    )
    assert "Traceback" not in done.stderr, done.stderr
    if "--json" in arguments:
        done.lines = [json.loads(line) for line in done.stdout.splitlines()]
    return done


class Chat:
    """One typed conversation."""

    def __init__(self, actions):
        self.actions, self.slots = actions, {}

    def __call__(self, *texts, **details):
        for text in texts:
            response = self.actions.respond(Turn(text, **details), self.slots)
            self.slots = json.loads(json.dumps(response.slots))
        return response.reply


def at_home(folder, make):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEAROUT_HOME", str(folder))
        return make()


def actions_at(folder, **changes):
    def make():
        actions = Actions(load_settings().changed(changes, "test"))
        assert actions.engine.knowledge.free
        return actions

    return at_home(folder, make)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEAROUT_HOME", str(make_home(tmp_path / "home")))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def hearout():
    return run_hearout


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        assert not os.environ.get("CI"), "CI must have ../shared"
        pytest.skip("needs the development data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    return make_home(tmp_path_factory.mktemp("empty"))


@pytest.fixture(scope="session")
def standard_home(tmp_path_factory, shared):
    folder = make_home(tmp_path_factory.mktemp("standard"))
    files = [shared / "wikidata" / f"{name}.nt.gz" for name in STANDARD.split()]
    assert run_hearout("kb", "import", *files, home=folder).returncode == 0
    return folder


@pytest.fixture(scope="session")
def facts_home(tmp_path_factory):
    """The starter graph, and the awkward facts of data/facts.ttl."""
    folder = make_home(tmp_path_factory.mktemp("facts"))
    files = [*sorted((ROOT / "data" / "starter").glob("*.ttl")), FACTS]
    assert run_hearout("kb", "import", *files, home=folder).returncode == 0
    return folder


@pytest.fixture(scope="session")
def starter_actions(empty_home):
    return actions_at(empty_home)


@pytest.fixture(scope="session")
def facts_actions(facts_home):
    return actions_at(facts_home)


@pytest.fixture(scope="session")
def standard_actions(standard_home):
    return actions_at(standard_home)


@pytest.fixture(scope="session")
def chat_with():
    return Chat


@pytest.fixture(scope="session")
def chat_set_to(facts_home):
    """A conversation about the awkward facts, with other settings."""
    return lambda **changes: Chat(actions_at(facts_home, **changes))


@pytest.fixture
def chat(starter_actions):
    return Chat(starter_actions)


@pytest.fixture(scope="session")
def assistant(empty_home):
    def make():
        made = Assistant(load_settings())
        assert made.actions.engine.knowledge.free
        made.second.transcribe(made.speaker.render("Hello."))
        return made

    return at_home(empty_home, make)


@pytest.fixture(scope="session")
def say(empty_home):
    return at_home(empty_home, lambda: NeuralVoice("en_US-ljspeech-medium")).render


@pytest.fixture(scope="session")
def endpoint(facts_home):
    """A real Oxigraph server on loopback, with the same facts as facts_home."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    store = next(facts_home.glob("graph/generation-*/store"))
    program = Path(sys.executable).with_name("oxigraph")
    command = [program, "serve-read-only", "--location", store, "--bind", f"127.0.0.1:{port}"]
    with subprocess.Popen(command) as server:
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/query"
        server.terminate()
