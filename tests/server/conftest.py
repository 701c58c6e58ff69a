import re
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import numpy as np
import pytest
from browsing import Tab, launch, sound_system


@pytest.fixture(scope="session")
def serving(facts_home, environment):
    """It is offline unless its home's settings lead to stand-ins."""

    @contextmanager
    def serving(*flags, home=facts_home):
        command = [sys.executable, "-m", "assistant", "serve", "--port", "0", *flags]
        command += ["--offline"] * ("wikidata_api" not in (home / "config.yml").read_text())
        pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, env=environment(home), **pipe) as process:
            try:
                said = ""
                while "Hearout is at" not in said and (line := process.stdout.readline()):
                    said += line
                ports = [int(each) for each in re.findall(r"//[\d.]+:(\d+)", said)]
                assert ports, said
                url, found = f"http://127.0.0.1:{ports[-1]}", {"pid": process.pid, "home": home}
                yield SimpleNamespace(url=url, port=ports[-1], wyoming_port=ports[0], **found)
                process.send_signal(signal.SIGINT)
                assert "Traceback" not in (rest := process.communicate(timeout=20)[0]), rest
            finally:
                process.kill()

    return serving


@pytest.fixture(scope="session")
def new_home(facts_home, tmp_path_factory):
    """With the same facts, but a memory, a notebook and settings of its own."""

    def new_home(settings=""):
        folder = tmp_path_factory.mktemp("served")
        for name in ("downloads", "graph"):
            (folder / name).symlink_to(facts_home / name)
        (folder / "config.yml").write_text(f"offline: true\n{settings}")
        return folder

    return new_home


@pytest.fixture(scope="package")
def lasting_server(serving, new_home):
    with serving("--wyoming-port", "0", home=new_home("time_zone: Europe/London\n")) as running:
        yield running


@pytest.fixture
def server(lasting_server):
    yield lasting_server
    for name in ("memory.json", "notebook.yml"):
        (lasting_server.home / name).unlink(missing_ok=True)


@pytest.fixture(scope="session")
def pcm(say):
    """Words, and seconds of silence, as 16-bit samples."""

    def pcm(*parts):
        sounds = [say(e) if isinstance(e, str) else np.zeros(round(16000 * e)) for e in parts]
        return (np.concatenate(sounds) * 25_000).astype("<i2").tobytes()

    return pcm


@pytest.fixture(scope="package")
def browsers(program):
    """Each is started when it is first wanted."""
    program("pulseaudio")
    with ExitStack() as stack:
        variables, started = stack.enter_context(sound_system()), {}

        def browser(name):
            if name not in started:
                started[name] = stack.enter_context(launch(name, program, variables))
            return started[name], variables

        yield browser


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, browsers, pcm):
    opened = Tab(*browsers(request.param), pcm)
    yield opened
    opened.close()


@pytest.fixture
def page(server, tab):
    tab.visit(server.url).sees("#status", "Press the button")
    return tab
