"""Rasa 3.6 needs Python 3.10 and its own versions of everything, so it gets an environment."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from assistant import extras
from assistant.downloads import Download, python_in
from assistant.errors import HearoutError

_PYTHON, _RASA = "3.10", "rasa==3.6.21"


def _fill(folder: Path, scratch: Path) -> None:
    extras.RASA.fetch()
    from uv import find_uv_bin

    # uv looks on the PATH, where pyenv has only shims, and then downloads a Python.
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")) / "versions"
    python = max(map(str, pyenv.glob(f"{_PYTHON}.*/bin/python")), default=_PYTHON)
    for arguments in (
        [
            "venv",
            "--no-project",
            "--python",
            python,
            "--relocatable",
            "--allow-existing",
            str(folder),
        ],
        # Without bytecode every command would take four times as long to start.
        ["pip", "install", "--python", str(folder), "--compile-bytecode", _RASA, "setuptools<80"],
    ):
        command = [find_uv_bin(), "--no-config", "--cache-dir", str(scratch / "cache"), *arguments]
        if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
            raise HearoutError(
                f"{_RASA} could not be set up on Python {_PYTHON}. Is the network up?"
            )
    shutil.rmtree(scratch / "cache")


DOWNLOAD = Download("rasa-3.6.21", None, _fill, "Installing Rasa (2.5 GB)")


def command(*arguments: object) -> list[str]:
    return [str(python_in(DOWNLOAD.fetch())), "-m", "rasa", *map(str, arguments)]


def variables() -> dict[str, str]:
    """With telemetry off, and without the warnings of Rasa's ageing dependencies."""
    quiet = {
        "PYTHONWARNINGS": "ignore",
        "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
        "TF_CPP_MIN_LOG_LEVEL": "3",
    }
    own = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return own | quiet | {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
