"""`serve` and `rasa` in a Python that lacks what Windows lacks."""

import signal
import subprocess
import sys

import psutil
import requests

from assistant.frontends import rasa_environment

LACKING = """
import asyncio, os, signal, sys
from assistant.frontends import cli, rasa, serve

def unsupported(*_):
    raise NotImplementedError

del os.killpg, signal.SIGHUP
asyncio.SelectorEventLoop.add_signal_handler = unsupported
"""
# In place of Rasa itself, which is given the address of a real action server.
WITH_ACTIONS = """
def in_place_of_rasa(*_):
    print("serving", flush=True)
    return len(sys.stdin.read())

rasa._rasa, rasa._model = in_place_of_rasa, lambda project: project
"""
RUN = "sys.exit(cli.main(sys.argv[1:]))"


def started(code, *arguments):
    command, pipe = [sys.executable, "-c", code + RUN, *arguments], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)


def test_serve_starts_and_stops(assistant):
    with started(LACKING, "serve", "--port", "0") as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert requests.get(f"{url}health").json()["status"] == "ok"
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 0
        finally:
            process.kill()


def test_rasas_action_server_is_taken_down_with_its_workers():
    with started(LACKING + WITH_ACTIONS, "rasa", "run") as process:
        assert process.stdout.readline() == "serving\n"
        servers = psutil.Process(process.pid).children(recursive=True)
        process.stdin.close()
        assert process.wait(20) == 0
    _, left = psutil.wait_procs(servers, timeout=0.5)
    assert servers and all(each.status() == psutil.STATUS_ZOMBIE for each in left)


def test_rasas_python_is_where_windows_puts_it(monkeypatch, tmp_path):
    monkeypatch.setenv("HEAROUT_HOME", str(tmp_path / "other"))
    rasa_environment.DOWNLOAD.folder.mkdir(parents=True)
    monkeypatch.setattr(sys, "platform", "win32")
    assert rasa_environment.command("shell")[0].endswith("Scripts/python.exe")
