"""Runs `hearout` in a fork of a process that has imported it, which saves a second each time."""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from lasting import remembering

COMMANDS = "chat doctor english explain kb label listen scripted talk cli"
CONTEXT = multiprocessing.get_context("forkserver")
# A child imports the main module again, and so pytest.
CONTEXT.set_forkserver_preload(["pytest", *(f"assistant.frontends.{c}" for c in COMMANDS.split())])


def _child(arguments, variables, folder, streams, caps):
    from assistant.frontends.cli import main
    from assistant.speech.neural_voice import NeuralVoice

    NeuralVoice.render = remembering(NeuralVoice.render)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    tempfile.tempdir = None
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    for name, most in caps.items():
        resource.setrlimit(name, (most, most))
    sys.exit(main(arguments))


def run(arguments, stdin, variables, timeout, caps):
    """As subprocess.run would give it. `caps` are limits, by their numbers in `resource`."""
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder) / name for name in ("stdin", "stdout", "stderr")]
        for path, text in zip(streams, (stdin, "", ""), strict=True):
            path.write_bytes(text.encode())
        given = arguments, variables, Path.cwd(), streams, caps
        (process := CONTEXT.Process(target=_child, args=given)).start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        written = (path.read_text(encoding="utf-8") for path in streams[1:])
        return subprocess.CompletedProcess(arguments, process.exitcode, *written)
