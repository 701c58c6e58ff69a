import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest


@pytest.fixture(scope="session")
def serving(facts_home, environment):
    @contextmanager
    def serving(*flags):
        command = [sys.executable, "-m", "assistant", "serve", "--offline", "--port", "0", *flags]
        pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, env=environment(facts_home), **pipe) as process:
            try:
                said = ""
                while "Hearout is at" not in said and (line := process.stdout.readline()):
                    said += line
                ports = [int(each) for each in re.findall(r"//[\d.]+:(\d+)", said)]
                assert ports, said
                url = f"http://127.0.0.1:{ports[-1]}"
                yield SimpleNamespace(url=url, wyoming_port=ports[0], pid=process.pid)
                process.send_signal(signal.SIGINT)
                assert "Traceback" not in (rest := process.communicate(timeout=20)[0]), rest
            finally:
                process.kill()

    return serving


@pytest.fixture(scope="package")
def server(serving):
    with serving("--wyoming-port", "0") as running:
        yield running


@pytest.fixture(scope="session")
def pcm(say):
    """Words, and seconds of silence, as 16-bit samples."""

    def pcm(*parts):
        sounds = [say(e) if isinstance(e, str) else np.zeros(round(16000 * e)) for e in parts]
        return (np.concatenate(sounds) * 25_000).astype("<i2").tobytes()

    return pcm
