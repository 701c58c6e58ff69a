"""A home that the first release made, with its own code, opens whole."""

import json

from assistant.frontends.script import read_script
from assistant.settings import load_settings


def replies(hearout, *texts, flags=()):
    lines = "".join(json.dumps({"conversation": each, "text": each}) + "\n" for each in texts)
    done = hearout("chat", "--json", *flags, stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    return done.lines


def test_its_graph_settings_and_posts_answer(released, hearout):
    info = hearout("kb", "info", "--json").lines[0] | {"folder": None}
    assert info.items() >= json.loads((released / "info.json").read_text()).items()
    imported, at_home, post, fabricated = replies(
        hearout,
        "what is the population of fairview ohio",
        "what is the capital",
        "when should I use a semicolon",
        "why is a comma called a comma",
    )
    assert imported["answers"][0]["value"] == "100"
    assert at_home["answers"][0]["label"] == "Rome"
    assert post["answers"] == [
        {
            "value": "Use it to join two clauses.",
            "author": "user7",
            "link": "https://ell.stackexchange.com/a/2",
            "licence": "CC BY-SA 4.0",
            "generated": False,
        }
    ]
    assert "Lord Comma" not in fabricated["text"]


def test_an_import_adds_to_its_graph(released, hearout):
    before = hearout("kb", "info", "--json").lines[0]
    (more := released / "more.nt").write_text(
        '<http://www.wikidata.org/entity/Q999999999> <http://schema.org/description> "new"@en .\n'
    )
    after = hearout("kb", "import", more, "--json").lines[0]
    assert after["triples"] == before["triples"] + 1
    assert after["files"] == [*before["files"], "more.nt"]


def test_its_names_find_a_servers_items_by_sound(released, hearout, home, endpoint):
    (home / "graph" / "current.json").unlink()  # or the embedded graph's index would do as well

    def first():
        asked = "what is the capital of ruritaina"
        return replies(hearout, asked, flags=["--endpoint", endpoint])[0]["text"]

    assert "Ruritania" in first()
    (home / "graph" / "server-names-1.sqlite").unlink()
    assert "Ruritania" not in first()


def test_what_its_labels_taught_still_holds(released, hearout, home):
    def scores():
        asked = "who wrote oliver twist\nwhat is the largest country"
        done = hearout("explain", "--json", stdin=asked)
        return [each["needs_clarification"] for each in done.lines]

    stored, kept = (home / "labels.jsonl").read_bytes(), scores()
    assert (home / "labels.jsonl").read_bytes() == stored
    assert "2 labels" in hearout("label").stdout
    assert scores() == kept
    (home / "labels.jsonl").unlink()
    hearout("label")
    untaught = scores()
    assert kept[0] > 0.5 > untaught[0] and kept[1] < untaught[1]


def test_its_settings_and_scripts_are_read(released):
    assert load_settings().patience_s == 5
    every = load_settings(released / "every-setting.yml")
    assert (every.patience_s, every.second_opinion, every.wake_phrase) == (3.5, "whisper", None)
    scripts = [read_script(each) for each in (released / "scripts").glob("*.yml")]
    assert len(scripts) > 30 and all(each.turns for each in scripts)
