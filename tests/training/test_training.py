import gzip
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import models
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Comparison, Form, Item, Relation
from assistant.spoken.frames import expand
from assistant.training import scoring
from assistant.training.gold_queries import to_sketch
from assistant.understanding.parser import Parser
from assistant.understanding.sketch import Shape, Sketch

A, B, P1, P2 = Item("Q1"), Item("Q2"), Relation("P1"), Relation("P2")


@pytest.mark.parametrize(
    ("body", "sketch"),
    [
        ("SELECT ?x { wd:Q1 wdt:P1 ?x. }", Sketch(Shape.FACT, A, first=P1)),
        (
            "SELECT (COUNT(?x) AS ?n) { ?x wdt:P1 wd:Q1; wdt:P31/wdt:P279* wd:Q2 }",
            Sketch(Shape.FACT, A, first=Relation("P1", True), kind=B, form=Form.COUNT),
        ),
        ("SELECT ?x { wd:Q1 wdt:P1 ?m . ?m wdt:P2 ?x }", Sketch(Shape.CHAIN, A, None, P1, P2)),
        ("ASK { wd:Q1 wdt:P1 wd:Q2 }", Sketch(Shape.CHECK, A, B, P1)),
        (
            "SELECT ?x { wd:Q1 p:P1 ?s . ?s ps:P1 wd:Q2 . ?s pq:P2 ?x }",
            Sketch(Shape.QUALIFIER, A, B, P1, P2),
        ),
        (
            "SELECT ?x { ?x wdt:P31 wd:Q2 . ?x rdfs:label ?l FILTER(STRSTARTS(lcase(?l), 'z')) }",
            Sketch(Shape.KIND, kind=B, comparison=Comparison.STARTS, value="z"),
        ),
        ("SELECT ?x { { wd:Q1 wdt:P1 ?x } UNION { wd:Q2 wdt:P1 ?x } }", None),
        ("SELECT ?x { wd:Q1 wdt:P1 ?x FILTER NOT EXISTS { ?x wdt:P2 wd:Q2 } }", None),
        ("SELECT ?x { wd:Q1 wdt:P1 ?x FILTER(?x != wd:Q2) }", None),
        ("SELECT ?x { ?x wdt:P31 wd:Q2; wdt:P1 ?n } ORDER BY DESC(?n) LIMIT 1 OFFSET 1", None),
        ("SELECT ?x { ?x wdt:P31 wd:Q2; wdt:P1 ?n } ORDER BY DESC(?n) LIMIT 10", None),
        (
            "SELECT ?x { ?x wdt:P31 wd:Q2; wdt:P1 ?n } ORDER BY DESC(?n) LIMIT 1",
            Sketch(Shape.KIND, kind=B, measure=P1, most=True),
        ),
        (
            "ASK { wd:Q1 wdt:P1 ?n FILTER(?n > -2.5) }",
            Sketch(Shape.CHECK, A, first=P1, comparison=Comparison.ABOVE, value=-2.5),
        ),
    ],
)
def test_gold_queries_become_sketches(body, sketch):
    assert to_sketch(body) == sketch


TOKENS = [
    "SELECT",
    "ASK",
    "?x",
    "?y",
    "{",
    "}",
    ".",
    ";",
    "wd:Q1",
    "wdt:P1",
    "p:P1",
    "ps:P1",
    "pq:P2",
]


@given(st.lists(st.sampled_from(TOKENS), max_size=14))
def test_any_query_gives_a_sketch_or_nothing(tokens):
    sketch = to_sketch("SELECT ?x { " + " ".join(tokens) + " }")
    assert sketch is None or sketch.first or sketch.kind


def test_f1():
    assert scoring.f1(frozenset("ab"), frozenset("bcd")) == pytest.approx(0.4)


def test_a_reply_and_a_gold_query_agree_on_a_point(
    facts_actions, facts_home, chat_with, monkeypatch
):
    monkeypatch.setenv("HEAROUT_HOME", str(facts_home))
    reply = chat_with(facts_actions)("what are the coordinates of ruritania")
    gold = scoring.gold_answers("SELECT ?x { wd:Q900000001 wdt:P625 ?x }", EmbeddedGraph.open())
    assert {each["value"] for each in reply.answers} == gold == {"50.0875, 14.4214"}


def test_wordings_expand_fully():
    made = {expand("a (b|(c|d) e|)", random.Random(seed)) for seed in range(50)}
    assert made == {"a b", "a c e", "a d e", "a "}


def test_training_writes_models_that_load(hearout, shared, facts_home, home, tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    pytest.importorskip("en_core_web_sm", reason="needs spaCy's English model")
    # A few rows of each corpus are enough to go through every step.
    for path in (shared / "corpora").glob("*/*.jsonl.gz"):
        small = tmp_path / "corpora" / path.parent.name / path.name
        small.parent.mkdir(parents=True, exist_ok=True)
        with gzip.open(path) as whole:
            lines = whole.readlines()
        if path.parent.name == "everyday":  # sorted by split and intent
            lines = lines[:: len(lines) // 150]
        small.write_bytes(
            gzip.compress(b"".join(lines if "labels" in path.stem[:6] else lines[:150]), 1)
        )
    out = tmp_path / "models"
    train = ("train", tmp_path / "corpora", "--out", out, "--examples", 800)
    assert "They are: encoder-1" in hearout(*train, "--stage", "all", home=facts_home).stderr
    done = hearout(*train, "--stage", "encoder-1", "given-names", home=facts_home)
    assert [each.name for each in out.iterdir()] == ["given_names.json"], done.stderr
    examples = tmp_path / "models.training" / "encoder.examples"
    (kept := tmp_path / "kept").hardlink_to(examples)
    done = hearout(*train, "--stage", "encoder-2", home=facts_home)
    assert kept.samefile(examples), done.stderr
    done = hearout(*train, home=facts_home)
    assert done.returncode == 0, done.stderr
    assert all(models.has(out, part) for part in models.Part) and not examples.parent.exists()
    parser = Parser(out)
    cut, whole = parser.hear("who is the author of"), parser.hear("who is the author of hamlet")
    assert cut.complete < whole.complete
    (home / "models").symlink_to(out)
    assert hearout("explain", "--json", stdin="who wrote").lines[0]["intelligible"] > 0
