"""Input past each stated limit is refused, under a cap on memory and processor time."""

import gzip
import json
import resource

import pytest

CAPS = {resource.RLIMIT_DATA: 1500 << 20, resource.RLIMIT_CPU: 30}
MEGABYTE = b"a" * 1_000_000


def endless(start, piece=MEGABYTE):
    """Unpacks to 3 GB, which is twice the cap."""
    return gzip.compress(start) + gzip.compress(piece) * (3_000_000_000 // len(piece))


CONFIG, SCRIPT = ["chat", "--config"], ["test"]
GRAPH, DUMP = ["kb", "import"], ["english", "import", "--site", "ell.stackexchange.com"]
ALIASES = b"a0: &a0 [x]\n" + b"".join(
    b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d," % n * 9) for n in range(30)
)
FILES = {
    "large.yml": (CONFIG, lambda: b"#" + MEGABYTE, "200,000 bytes"),
    "deep.yml": (CONFIG, lambda: b"a: " + b"[" * 100_000, "20 levels"),
    "aliases.yml": (SCRIPT, lambda: ALIASES, "aliases"),
    "turns.yml": (SCRIPT, lambda: b"turns:\n" + b"- expect: nothing\n" * 1001, "1000"),
    "long.json.gz": (GRAPH, lambda: endless(b'{"id": "'), "100,000,000 characters"),
    "deep.json.gz": (GRAPH, lambda: endless(b"", b'{"a":' * 200_000), "nested"),
    "long.nt.gz": (GRAPH, lambda: endless(b'<urn:a> <urn:b> "'), "longer than"),
    "long/Posts.xml.gz": (DUMP, lambda: endless(b'<posts><row Body="'), "2,000,000 bytes"),
    "deep/Posts.xml.gz": (DUMP, lambda: endless(b"", b"<a>" * 300_000), "nested"),
    "entities/Posts.xml": (DUMP, lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><a/>', "DOCTYPE"),
    "long.txt.gz": (["label"], lambda: endless(b""), "200,000,000 characters"),
    "deep.jsonl": (["label"], lambda: b"[" * 1_000_000, "too deep"),
    "question.txt": (["label"], lambda: MEGABYTE, "2,000 characters"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file(hearout, tmp_path, name):
    command, content, cause = FILES[name]
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_bytes(content())
    done = hearout(*command, path, caps=CAPS)
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_a_turn_or_a_line_and_the_conversation_goes_on(hearout):
    texts = ["who is " * 10_000, "who is " + "a" * 90_000, "9" * 90_000, "a" * 50_000_000]
    lines = [json.dumps({"text": each}) for each in ("who was the father of", *texts)]
    lines += ["[" * 90_000, json.dumps({"text": "what is the capital of peru"})]
    _, *turns, line, nested, last = hearout(
        "chat", "--json", stdin="\n".join(lines), caps=CAPS
    ).lines
    assert ["too long" in each["text"] for each in turns] == [True] * 3
    assert "100,000" in line["error"] and "line 6" in nested["error"]
    assert "Lima" in last["text"]
