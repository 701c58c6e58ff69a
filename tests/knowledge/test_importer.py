import bz2
import gzip
import lzma
import signal
import subprocess
import sys
import time

import pytest

WD, LABEL = "http://www.wikidata.org/entity/", "http://www.w3.org/2000/01/rdf-schema#label"
ONE = f'<{WD}Q1> <{LABEL}> "Zürich"@en .\n'.encode()
TWO = f'<{WD}Q2> <{LABEL}> "Earth"@en .\n'.encode()


@pytest.fixture
def add(hearout, tmp_path):
    def add(name, content, *flags):
        (tmp_path / name).write_bytes(content)
        return hearout("kb", "import", tmp_path / name, "--json", *flags)

    return add


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.nt.gz", gzip.compress(ONE)),
        ("a.ttl.bz2", bz2.compress(ONE)),
        ("a.nt.xz", lzma.compress(ONE)),
        ("mön graphe [1].TTL", b"\xef\xbb\xbf" + ONE.replace(b"\n", b"\r\n")),
    ],
)
def test_files_as_people_have_them(add, name, content):
    (info,) = add(name, content).lines
    assert (info["triples"], info["names"], info["files"]) == (1, 1, [name])


def test_imports_add_up_unless_replaced(add):
    add("a.nt", ONE)
    assert add("b.nt", TWO).lines[0]["triples"] == 2
    assert add("b.nt", TWO, "--replace").lines[0]["triples"] == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bad.nt", TWO + b"not a triple\n", "line 2"),
        ("cut.nt.gz", gzip.compress(TWO * 500)[:-20], "ended before"),
        ("empty.nt", b"", "empty"),
        ("latin.nt", ONE.decode().encode("latin-1"), "utf-8"),
        ("graph.csv", TWO, "N-Triples"),
    ],
)
def test_a_broken_file_is_named_and_the_graph_kept(add, hearout, home, name, content, cause):
    before = add("a.nt", ONE).lines
    done = add(name, content)
    assert done.returncode == 2
    assert name in done.stderr.splitlines()[-1] and cause in done.stderr.splitlines()[-1]
    assert hearout("kb", "info", "--json").lines == before
    assert len(list(home.glob("graph/generation-*"))) == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_import_leaves_the_old_graph_whole(add, hearout, home, tmp_path, stop):
    before = add("a.nt", ONE).lines
    big = tmp_path / "big.nt"
    big.write_text("".join(f'<{WD}Q{n}> <{LABEL}> "Name {n}"@en .\n' for n in range(300_000)))
    command = [sys.executable, "-m", "assistant", "kb", "import", big]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as importing:
        while len(list(home.glob("graph/generation-*/store"))) < 2:
            assert importing.poll() is None
            time.sleep(0.02)
        time.sleep(0.3)
        importing.send_signal(stop)
        assert "Traceback" not in importing.stderr.read()
    assert hearout("kb", "info", "--json").lines == before
    assert add("b.nt", TWO).lines[0]["triples"] == 2
    assert len(list(home.glob("graph/generation-*"))) == 1


def test_a_damaged_graph_says_how_to_mend_it(add, hearout, home):
    add("a.nt", ONE)
    (home / "graph" / "current.json").write_text("{")
    assert "kb import --replace" in hearout("chat", stdin="what is the capital of peru\n").stderr
    assert add("a.nt", ONE, "--replace").returncode == 0
