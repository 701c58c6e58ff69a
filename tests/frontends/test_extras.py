"""Packages that install themselves, in a new Python that has only what fetches them."""

import importlib.util
import os
import pickle
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from assistant import extras
from assistant.audio import prosody, speaker_encoder
from assistant.downloads import python_in
from assistant.finding import finder
from assistant.speech import neural_voice, second_opinion, speaker

ROOT = Path(__file__).parents[2]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
ON_DEMAND = [each for each in vars(extras).values() if isinstance(each, extras.Extra)]


@pytest.fixture
def bare(tmp_path, home):
    """Runs a program in an environment with no pip, as uv makes them."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    for name in ("filelock", "platformdirs"):
        (tmp_path / name).symlink_to(Path(importlib.util.find_spec(name).origin).parent)
    (home / "downloads").unlink()

    def run(program, **variables):
        variables = os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"} | variables
        command = [python_in(tmp_path / "bare"), "-c", f"from assistant import extras; {program}"]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    return run


def test_an_extra_is_installed_once_in_the_home_or_it_says_how(bare, home):
    using = "extras.WYOMING.fetch(); import wyoming; print(wyoming.__file__)"
    failed = bare(using, PIP_NO_INDEX="1")
    assert "could not be downloaded" in failed.stderr and '".[wyoming]"' in failed.stderr
    first = bare(f"assert not extras.WYOMING.is_ready; {using}")
    assert first.stdout.startswith(str(home / "downloads")), first.stderr
    again = bare(f"assert extras.WYOMING.is_ready; {using}", PIP_NO_INDEX="1")
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_one_extra_names_all_that_install_on_demand():
    names = ",".join(sorted(each.name for each in ON_DEMAND))
    assert EXTRAS["on-demand"] == [f"hearout[{names}]"]


def test_no_command_imports_an_extra_before_it_is_needed():
    wanted = [re.split("[<>=]", each)[0] for extra in ON_DEMAND for each in EXTRAS[extra.name]]
    modules = [each.replace("-", "_") for each in wanted]
    assert all(map(importlib.util.find_spec, modules))
    program = f"""if True:
        import importlib, pkgutil, sys, assistant.frontends as commands
        sys.modules.update(dict.fromkeys({modules}))
        import assistant.interface, assistant.slot_repair, actions.actions
        for each in pkgutil.iter_modules(commands.__path__, "assistant.frontends."):
            importlib.import_module(each.name)
        assert "torch" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)


def test_whatever_arrives_in_the_background_can_be_handed_to_its_process():
    voice, hearing = neural_voice.download(speaker.NATURAL), second_opinion.DOWNLOADS.values()
    for each in [voice, *hearing, prosody.DOWNLOAD, speaker_encoder.DOWNLOAD, *finder.downloads()]:
        assert pickle.loads(pickle.dumps(each)).folder == each.folder
