"""Every test gets a home of its own that is set to offline, so nothing reaches Wikidata."""

import functools
import gzip
import hashlib
import json
import os
import random
import re
import resource
import shutil
import socket
import subprocess
import sys
import time
import zlib
from collections import namedtuple
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import forking
import loopback
import onnxruntime
import pytest
import requests
from filelock import FileLock
from homes import actions_at, at_home
from hypothesis import settings as hypothesis_settings
from lasting import kept, remembering
from pyoxigraph import RdfFormat, Store
from stand_in import StandIn

from assistant.dialogue import mpnet
from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.listening.assistant import Assistant
from assistant.settings import load_settings
from assistant.speech.neural_voice import NeuralVoice

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
FACT_FILES = [*sorted(ROOT.glob("data/starter/*.ttl")), ROOT / "tests" / "data" / "facts.ttl"]
STANDARD = "properties classes items facts statements derived popularity_proxy"
# The code that decides what an import of the slice holds.
IMPORTING = (
    "words knowledge/spelling knowledge/name_index knowledge/generations knowledge/triple_file"
)
SLOW_FIXTURES = {"standard_home", "virtuoso"}
LONGEST = {"test_rasa", "test_training", "test_conversations"}
Request = namedtuple("Request", "asked headers began ended")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="also ask live Wikidata (tests/live)")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share one process and its fixtures, and the longest files start first."""
    for item in items:
        if not SLOW_FIXTURES.isdisjoint(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        group = "virtuoso" if "virtuoso" in item.name else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: item.path.stem not in LONGEST)


def make_home(folder):
    """Downloaded models are kept between runs; nothing else is shared."""
    folder.mkdir(exist_ok=True)
    (folder / "downloads").symlink_to(kept(""))
    (folder / "config.yml").write_text("offline: true\n")
    return folder


def run_hearout(*arguments, stdin="", home=None, timeout=600, caps=None, afresh=False):
    """`caps` are limits, by their numbers in `resource`. If `afresh`, Python is started anew."""
    arguments, caps = [*map(str, arguments)], caps or {}
    variables = os.environ | ({"HEAROUT_HOME": str(home)} if home else {})
    if afresh or resource.RLIMIT_FSIZE in caps:  # a fork's output goes to files
        done = subprocess.run(
            [sys.executable, "-m", "assistant", *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
            preexec_fn=lambda: [resource.setrlimit(name, (n, n)) for name, n in caps.items()],
            env=variables,
        )
    else:
        done = forking.run(arguments, stdin, variables, timeout, caps)
    assert "Traceback" not in done.stderr, done.stderr
    if "--json" in arguments:
        done.lines = [json.loads(line) for line in done.stdout.splitlines()]
    return done


@pytest.fixture(scope="session", autouse=True)
def models_loaded_once():
    """Each model, and the starter graph, which nothing writes to."""
    real, sessions = onnxruntime.InferenceSession, {}

    def session(path, sess_options, providers):
        key = Path(path).resolve(), Path(path).stat().st_mtime_ns, sess_options.intra_op_num_threads
        if key not in sessions:
            sessions[key] = real(path, sess_options, providers=providers)
        return sessions[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(onnxruntime, "InferenceSession", session)
        patch.setattr(EmbeddedGraph, "starter", functools.cache(EmbeddedGraph.starter))
        yield


@pytest.fixture(scope="session", autouse=True)
def second_reader_downloaded(empty_home):
    """Or else replies would change at whatever moment it arrived."""
    at_home(empty_home, mpnet.DOWNLOAD.fetch)


class Chat:
    """One typed conversation."""

    def __init__(self, actions):
        self.actions, self.slots = actions, {}

    def __call__(self, *texts, **details):
        for text in texts:
            response = self.actions.commit(self.actions.respond(Turn(text, **details), self.slots))
            self.slots = json.loads(json.dumps(response.slots))
        return response.reply

    @property
    def state(self):
        return State.from_slots(self.slots)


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
    """The import takes over a minute, so it is kept until the slice or the importer changes."""
    files = [shared / "wikidata" / f"{name}.nt.gz" for name in STANDARD.split()]
    code = [ROOT / "assistant" / f"{name}.py" for name in IMPORTING.split()]
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in files + code)).hexdigest()
    imported = kept("slice") / digest[:16]
    with FileLock(kept("slice.lock")):
        if not (imported / "graph" / "current.json").exists():
            shutil.rmtree(kept("slice"), ignore_errors=True)
            assert run_hearout("kb", "import", "--replace", *files, home=imported).returncode == 0
    folder = make_home(tmp_path_factory.mktemp("standard"))
    (folder / "graph").symlink_to(imported / "graph")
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
        made.second.recognise(made.speaker.render("Hello."))
        return made

    return at_home(empty_home, make)


@pytest.fixture(scope="session")
def say(empty_home):
    voice = at_home(empty_home, lambda: NeuralVoice("en_US-ljspeech-medium"))
    return functools.partial(remembering(NeuralVoice.render), voice)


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
    # Virtuoso takes the next port too, so these are below those that the system hands out.
    port = next(n for n in random.sample(range(20_000, 30_000, 2), 99) if not is_listening(n))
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


class Relay(loopback.QuietHandler):
    """Passes queries to a real server, or plays a fault."""

    def do_GET(self):
        server, began = self.server, time.monotonic()
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        asked = {k: v[0] for k, v in parse_qs(posted or urlsplit(self.path).query).items()}
        time.sleep(server.delay_s)
        if server.fault:
            status, headers, body = server.fault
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

    do_POST = do_GET


@pytest.fixture
def relay(endpoint):
    with loopback.serve(Relay) as server:
        server.upstream, server.url = endpoint, f"{server.url}/"
        server.requests, server.fault, server.delay_s = [], None, 0
        yield server


@pytest.fixture(scope="session")
def stand_in():
    """With the facts of facts_home and of data/live.ttl, and a Wikidata id for every item."""
    store = Store()
    for path in [*FACT_FILES, ROOT / "tests" / "data" / "live.ttl"]:
        own = r"local:[a-z0-9-]+"
        text = re.sub(own, lambda m: f"wd:Q{zlib.crc32(m[0].encode())}", path.read_text("utf-8"))
        store.load(text, RdfFormat.TURTLE)
    with StandIn(store, is_padded=False) as server:
        yield server
        server.shutdown()


@pytest.fixture
def wikidata(stand_in):
    """Wikidata's entity API with its limits, and a query service that refuses everything."""
    stand_in.reset()
    return stand_in


@pytest.fixture
def live_home(home, wikidata):
    """The test's home, set to use that stand-in."""
    (home / "config.yml").write_text(json.dumps(wikidata.places | {"graph_timeout_s": 60}))
    return home


class House(Chat):
    """A conversation in a home of its own, whose clock stands at Tuesday 24 March 2026, 10:15."""

    def __init__(self, actions, folder):
        super().__init__(actions)
        self.folder, self.household = folder, actions.engine.household
        self.set_clock("2026-03-24 10:15")
        self.restart()

    def set_clock(self, wall):
        self.clock_s = datetime.fromisoformat(wall).replace(tzinfo=self.household.zone).timestamp()

    def restart(self):
        self.slots = {}
        self.household.move_to(self.folder, lambda: self.clock_s)

    def after(self, minutes):
        """Whatever it says unasked, that much later."""
        self.clock_s += 60 * minutes
        return self("", is_idle=True).text

    def with_notebook(self, text):
        (self.folder / "notebook.yml").write_text(text, "utf-8")
        return self

    def says(self, *turns):
        return self(*turns).text


AT_HOME = {"home_country": "UK", "time_zone": "Europe/London", "carer_name": "Susan"}
AT_HOME |= {"carer_phone": "07700 900123"}


@pytest.fixture(scope="session")
def house_actions(empty_home):
    return actions_at(empty_home, **AT_HOME)


@pytest.fixture
def house(house_actions, home):
    return House(house_actions, home)


@pytest.fixture
def house_set_to(home):
    return lambda **changes: House(actions_at(home, **AT_HOME | changes), home)


class Inbox(loopback.QuietHandler):
    def do_POST(self):
        self.server.messages.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        self.send_response(self.server.status)
        self.end_headers()


@pytest.fixture
def inbox():
    """A service for the carer's messages, on loopback."""
    with loopback.serve(Inbox) as server:
        server.messages, server.status = [], 200
        server.address = f"json://127.0.0.1:{server.server_port}/carer"
        yield server
