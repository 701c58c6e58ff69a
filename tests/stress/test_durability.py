"""A kill or a full disk loses nothing, and the next start works.

A cap on the size of any file stands in for the full disk. Killed imports and builds are tested
beside the importers.
"""

import json
import resource
import subprocess
import sys

import pytest

from assistant import places
from assistant.downloads import Download
from assistant.knowledge import cache
from assistant.skills.facts import own_labels as labels
from assistant.training.installing import install

ROOT = places.SHIPPED
PERU = "what is the capital of peru\n"
FULL = {resource.RLIMIT_FSIZE: 20_000}


def python(*lines):
    return subprocess.run([sys.executable, "-c", "\n".join(lines)]).returncode


def test_a_killed_download(monkeypatch, tmp_path):
    monkeypatch.setenv("HEAROUT_HOME", str(tmp_path / "other"))
    assert python(
        "import os",
        "from assistant.downloads import Download",
        "dying = lambda folder, _: ((folder / 'half').touch(), os.kill(os.getpid(), 9))",
        "Download('model', 1, dying).fetch()",
    )
    folder = Download("model", 1, lambda folder, _: (folder / "whole").touch()).fetch()
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_an_import_on_a_full_disk(hearout, home):
    countries, world = sorted(ROOT.glob("data/starter/*.ttl"))
    before = hearout("kb", "import", "--json", countries).lines
    done = hearout("kb", "import", world, caps=FULL)
    assert done.returncode == 2 and "File too large" in done.stderr
    assert hearout("kb", "info", "--json").lines == before
    assert len(list(home.glob("graph/generation-*"))) == 1
    assert "Lima" in hearout("chat", stdin=PERU, caps=FULL).stdout


def test_the_cache_on_a_full_disk_and_after_a_kill(hearout, endpoint):
    assert "Lima" in hearout("chat", "--endpoint", endpoint, stdin=PERU, caps=FULL).stdout
    assert python(
        "import os",
        "from assistant.knowledge import cache",
        "class Dying(dict):",
        "    def items(self):",
        "        os.kill(os.getpid(), 9)",
        "kept = cache.Cache(cache.folder(), 'server', 200, 60)",
        "kept.put({'before': 1})",
        "kept.put({str(n): os.urandom(999).hex() for n in range(9999)} | {'z': Dying(a=1)})",
    )
    assert "Lima" in hearout("chat", "--endpoint", endpoint, stdin=PERU).stdout
    kept = cache.Cache(cache.folder(), "server", 200, 60)
    assert kept.get("before").value == 1 and not kept.get("0")


@pytest.fixture
def questions(tmp_path):
    (path := tmp_path / "questions.txt").write_text(
        "who is the mayor\nwho wrote emma\nwhat is love"
    )
    return path


def test_labelling_that_is_killed_keeps_every_label(hearout, questions, until):
    command = [sys.executable, "-m", "assistant", "label", questions]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as labelling:
        labelling.stdin.write(b"y\nn\n")
        until(lambda: len(labels.load()) == 2, labelling)
        labelling.kill()
    assert "from the 3 labels" in hearout("label", questions, stdin="n\n").stdout


def test_labelling_on_a_full_disk(hearout, questions):
    done = hearout("label", questions, stdin="y\nn\n", caps={resource.RLIMIT_FSIZE: 130})
    assert done.returncode == 2 and "disk full" in done.stderr
    assert [json.loads(line)["needs_clarification"] for line in labels.path().open()] == [True]


def test_training_that_is_stopped_never_mixes_old_weights_with_new(home):
    def written(folder, content):
        folder.mkdir()
        for name, times in (("a", 1), ("b", 1000), ("c", 1)):
            (folder / name).write_text(content * times)
        return folder

    def in_use():
        return {path.name: path.read_text()[:3] for path in places.models().iterdir()}

    out, scratch = written(home / "models", "old"), written(home / "models.partial", "new")
    assert in_use() == dict.fromkeys("abc", "old")
    assert python(
        "import pathlib, resource",
        "from assistant.training.installing import install",
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))",
        f"install(pathlib.Path({str(scratch)!r}), pathlib.Path({str(out)!r}))",
    )
    assert in_use() == dict.fromkeys("abc", "new")
    install(written(scratch, "3rd"), out)
    assert in_use() == dict.fromkeys("abc", "3rd") and list(home.glob("models*")) == [out]
