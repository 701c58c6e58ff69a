"""Every test gets a home of its own that is set to offline, so nothing reaches Wikidata."""

import gzip
import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections import namedtuple
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import platformdirs
import pytest
import requests
from hypothesis import settings as hypothesis_settings

from assistant.conversation.in_process import Actions
from assistant.dialogue.reply import Turn
from assistant.listening.preparing import Assistant
from assistant.settings import load_settings
from assistant.speech.neural_voice import NeuralVoice

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
FACT_FILES = [*sorted(ROOT.glob("data/starter/*.ttl")), ROOT / "tests" / "data" / "facts.ttl"]
STANDARD = "properties classes items facts statements derived popularity_proxy"
Request = namedtuple("Request", "asked headers began ended")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="also ask live Wikidata (tests/live)")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share one process, as do all that need the slow import of the slice."""
    for item in items:
        group = "slice" if "standard_home" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


def make_home(folder):
    """Downloaded models are kept between runs; nothing else is shared."""
    downloads = platformdirs.user_cache_path("hearout-tests", ensure_exists=True)
    folder.mkdir(exist_ok=True)
    (folder / "downloads").symlink_to(downloads)
    (folder / "config.yml").write_text("offline: true\n")
    return folder


def run_hearout(*arguments, stdin="", home=None, timeout=600, caps=None):
    """`caps` are limits on the process, by their numbers in `resource`."""

    def cap():
        for name, most in caps.items():
            resource.setrlimit(name, (most, most))

    done = subprocess.run(
        [sys.executable, "-m", "assistant", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        preexec_fn=caps and cap,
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
    assert run_hearout("kb", "import", *FACT_FILES, home=folder).returncode == 0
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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def wait_until(is_done, process=None, timeout_s=120):
    deadline = time.monotonic() + timeout_s
    while not is_done():
        assert time.monotonic() < deadline and not (process and process.poll() is not None)
        time.sleep(0.05)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def serve_graph(engine, folder, path):
    """A real server on loopback, with the same facts as facts_home."""
    port = free_port()
    command = [ROOT / "scripts" / "serve-graph", engine, str(port), folder, *FACT_FILES]
    programs = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with subprocess.Popen(command, env=os.environ | programs) as server:
        try:
            wait_until(lambda: (folder / "ready").exists() and is_listening(port), server)
            yield f"http://127.0.0.1:{port}/{path}"
        finally:
            server.kill()


@pytest.fixture(scope="session")
def endpoint(tmp_path_factory):
    yield from serve_graph("oxigraph", tmp_path_factory.mktemp("oxigraph"), "query")


@pytest.fixture(scope="session")
def program():
    def program(name):
        if not (path := shutil.which(name)):
            assert not os.environ.get("CI"), f"CI must have {name}"
            pytest.skip(f"needs {name}; .ci/run names its Debian package")
        return path

    return program


@pytest.fixture(scope="session")
def environment():
    return lambda home: os.environ | {"HEAROUT_HOME": str(home)}


@pytest.fixture(scope="session")
def port():
    return free_port


@pytest.fixture(scope="session")
def virtuoso(tmp_path_factory, program):
    program("virtuoso-t")
    yield from serve_graph("virtuoso", tmp_path_factory.mktemp("virtuoso"), "sparql")


@pytest.fixture(scope="session")
def until():
    return wait_until


class Relay(BaseHTTPRequestHandler):
    """Stands where Wikidata would: it passes queries to a real server, or plays a fault."""

    def do_GET(self):
        server, began = self.server, time.monotonic()
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        asked = {k: v[0] for k, v in parse_qs(posted or urlsplit(self.path).query).items()}
        time.sleep(server.delay_s)
        if server.fault:
            status, headers, body = server.fault
        elif "search" in asked:
            hits = server.search(asked["search"])
            status, headers, body = 200, {}, json.dumps({"search": hits}).encode()
        else:
            accept = {"Accept": "application/sparql-results+json"}
            reply = requests.post(server.upstream, asked, headers=accept)
            status, headers = reply.status_code, {"Content-Encoding": "gzip"}
            body = gzip.compress(reply.content)
        server.requests.append(Request(asked, self.headers, began, time.monotonic()))
        with suppress(ConnectionError):
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            for piece in [body] if isinstance(body, bytes) else body():
                self.wfile.write(piece)

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def relay(endpoint):
    """Its search knows the `names` that a test gives it, and matches their first letters."""

    def search(text):
        return [
            {"id": item, "match": {"type": "label", "language": "en", "text": name}}
            for name, item in server.names.items()
            if name.lower().startswith(text.lower())
        ]

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.upstream, server.url = endpoint, f"http://127.0.0.1:{server.server_port}/"
        server.requests, server.names, server.search = [], {}, search
        server.fault, server.delay_s = None, 0
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()
