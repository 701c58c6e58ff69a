import bz2
import gzip
import lzma
import signal
import subprocess
import sys
import time

import pytest

from assistant.rasa.in_process import Actions
from assistant.settings import load_settings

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
    (info,) = add(name, content, "--replace").lines
    assert (info["triples"], info["names"], info["files"]) == (1, 1, [name])


def test_imports_add_up_unless_replaced(add):
    add("a.nt", ONE)
    assert add("b.nt", TWO).lines[0]["triples"] == 2
    assert add("b.nt", TWO, "--replace").lines[0]["triples"] == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("letter.nt", b"Dear Ann,\nThank you for the flowers.\n" + TWO, "line 1"),
        ("page.nt", b"<html>\n" * 500_000, "most of its lines"),
        ("bad.ttl", TWO + b"not a triple\n", "line 2"),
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


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_dumps_malformed_lines_are_skipped_and_counted(add, ending):
    good = [f'<{WD}Q{n}> <{LABEL}> "Name {n}"@en .' for n in range(40_000)]
    bad = [f"<{WD}Q1> <{LABEL}> <http://a.org/#34.7%> .", f'<{WD}Q1> <{LABEL}> "open .', "<urn:a"]
    lines = [*good[:5], bad[0], *good[5:30_000], bad[1], *good[30_000:], bad[2]]
    done = add("dump.nt", ending.join(map(str.encode, lines)))
    assert (done.lines[0]["triples"], done.lines[0]["skipped_lines"]) == (40_000, 3)
    assert "skipped 3 malformed lines, starting with line 6" in done.stderr


def test_so_are_those_of_a_json_dump(add):
    good = [f'{{"id":"Q{n}","labels":{{"en":{{"value":"Name"}}}}}},' for n in range(5)]
    lines = ["[", *good[:2], good[2][:25], '{"id":"Q9","claims":7},', *good[3:], "]", ""]
    (info,) = add("dump.json", "\n".join(lines).encode()).lines
    assert (info["triples"], info["skipped_lines"]) == (4, 2)


def test_a_blank_node_is_one_thing_throughout_its_file_and_no_further(add):
    filler = f"# {'.' * 2_000_000}\n".encode()
    stated = f"<{WD}Q1> <urn:p> _:b .\n".encode()
    assert add("a.nt", stated + filler + stated).lines[0]["triples"] == 1
    assert add("b.nt", stated).lines[0]["triples"] == 2


def test_the_starter_graph_fills_the_gaps_and_gives_way_to_newer_facts(add, chat_with):
    def ask(question):
        return chat_with(Actions(load_settings()))(question).text

    direct = "http://www.wikidata.org/prop/direct/"
    add("a.nt", ONE + f"<{WD}Q937> <{direct}P20> <{WD}Q1> .\n".encode())
    assert ask("where did albert einstein die") == "Albert Einstein died in Zürich."
    assert ask("where was albert einstein born") == "Albert Einstein was born in Ulm."
    assert ask("what is the capital of fiji") == "The capital of Fiji is Suva."
    assert add("b.nt", f"<{WD}Q712> <{direct}P36> <{WD}Q1> .".encode()).lines[0]["triples"] == 3
    assert ask("what is the capital of fiji") == "The capital of Fiji is Zürich."
    assert ask("how tall is mount everest").count("metres") == 1
    add("c.nt", ONE, "--replace")
    assert "Ulm" not in ask("where was albert einstein born")


@pytest.mark.slow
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
