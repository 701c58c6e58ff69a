"""`hearout rasa`: Rasa's own commands, with everything that they need set up and taken down."""

import hashlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from assistant import places, processes, yaml_file
from assistant.errors import HearoutError
from assistant.frontends import rasa_environment, terminal
from assistant.settings import CONFIG_VARIABLE, Settings

_PROJECT = ("config.yml", "domain.yml", "endpoints.yml", "credentials.yml", "data/nlu.yml",
            "data/rules.yml", "tests/test_stories.yml")  # fmt: skip
_WITH_ACTIONS, _WITH_MODEL = (
    ("shell", "interactive", "run"),
    ("shell", "interactive", "run", "test"),
)
_START_S = 120


def _project() -> Path:
    """The current folder if it is a Rasa project, or else a copy of Hearout's in its home."""
    if Path("domain.yml").is_file():
        return Path.cwd()
    copy = places.home() / "rasa" / "project"
    for name in _PROJECT:
        own, shipped = copy / name, places.SHIPPED / name
        if not own.exists() or own.stat().st_mtime < shipped.stat().st_mtime:
            own.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(shipped, own)
    return copy


def _model(project: Path) -> Path:
    """Named after what it is trained on, so that a change to that makes a new one."""
    sources = [project / "config.yml", project / "domain.yml", *sorted(project.glob("data/*.yml"))]
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()
    return places.home().absolute() / "rasa" / "models" / f"{digest[:16]}.tar.gz"


def _rasa(project: Path, *arguments: object) -> int:
    command, variables = rasa_environment.command(*arguments), rasa_environment.variables()
    variables["RASA_CACHE_DIRECTORY"] = str(places.home().absolute() / "rasa" / "cache")
    with subprocess.Popen(command, cwd=project, env=variables) as process:
        try:
            return process.wait()
        finally:
            process.terminate()


def _train(project: Path, *extra: str) -> int:
    model = _model(project)
    model.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=model.parent) as scratch:
        status = _rasa(project, "train", "--out", scratch, "--fixed-model-name", "new", *extra)
        if (trained := Path(scratch) / "new.tar.gz").exists():
            trained.replace(model)
            terminal.notices.print(f"The model is now {model}.")
    return status


@contextmanager
def _action_server(project: Path, settings: Settings, scratch: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (config := scratch / "config.yml").write_text(settings.model_dump_json(), encoding="utf-8")
    variables = os.environ | {"SANIC_HOST": "127.0.0.1", CONFIG_VARIABLE: str(config)}
    variables["HEAROUT_HOME"] = str(places.home().absolute())
    command = [
        sys.executable,
        "-m",
        "rasa_sdk",
        "--actions",
        "actions",
        "--port",
        str(port),
        "--quiet",
    ]
    # Apart from the terminal's Ctrl-C, which is for Rasa's prompt.
    apart: dict[str, Any] = {"process_group": 0} if sys.platform != "win32" else {}
    with subprocess.Popen(
        command, cwd=project, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr, **apart
    ) as server:
        try:
            deadline = time.monotonic() + _START_S
            while not _is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise HearoutError("The action server did not start.")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/webhook"
        finally:
            processes.kill_tree(server.pid)


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def run(arguments: Namespace, settings: Settings) -> int:
    name, extra, project = arguments.rasa_command, arguments.extra, _project()
    processes.on_stop(signal.default_int_handler)
    if name == "train":
        return _train(project, *extra)
    # What the user gives comes last, and so overrides these.
    ours: list[object] = []
    if name in _WITH_MODEL:
        if not _model(project).exists() and (status := _train(project)):
            return status
        ours += ["--model", _model(project)]
    with ExitStack() as stack:
        if name in _WITH_ACTIONS and "--endpoints" not in extra:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = stack.enter_context(_action_server(project, settings, scratch))
            given = project / "endpoints.yml"
            endpoints = (yaml_file.read(given) if given.exists() else {}) | {
                "action_endpoint": {"url": url}
            }
            (scratch / "endpoints.yml").write_text(json.dumps(endpoints), encoding="utf-8")
            ours += ["--endpoints", scratch / "endpoints.yml"]
        if name == "interactive":
            terminal.notices.print(
                "Rasa's interactive mode listens on every network interface, and cannot be told"
                f" not to. Its export rewrites {project / 'domain.yml'}."
            )
            ours.append("--skip-visualization")
        elif name in _WITH_ACTIONS:
            ours += ["--interface", "127.0.0.1"]
        return _rasa(project, name, *ours, *extra)
