"""Wikidata's JSON, imported."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Store

from assistant.knowledge import entity_file
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.entities import Wanted
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.skipping import Skipped
from assistant.knowledge.values import Point, Precision, Quantity, Time, Unknown

WD = "http://www.wikidata.org/entity/"


def stated(p, kind, value, rank="normal", snak="value"):
    main = {"snaktype": snak, "property": p, "datavalue": {"type": kind, "value": value}}
    return {"mainsnak": main, "rank": rank}


def item(p, number, rank="normal"):
    return stated(p, "wikibase-entityid", {"entity-type": "item", "numeric-id": number}, rank)


def date(text, precision=11, calendar="Q1985727"):
    value = {"time": f"{text}T00:00:00Z", "precision": precision, "calendarmodel": WD + calendar}
    return stated("P570", "time", value)


def entity(*statements, name="Q1"):
    claims = {}
    for each in statements:
        claims.setdefault(each["mainsnak"]["property"], []).append(each)
    return {"id": name, "labels": {"mul": {"value": "Zork"}}, "aliases": [], "claims": claims}


def loaded(*texts):
    store = Store()
    for text in texts:
        entity_file.load(store, io.StringIO(text), Wanted(), skipped := Skipped())
        skipped.check()
    return EmbeddedGraph(store, None, None).as_graph()


def values(graph, name, p):
    return [each.value for each in graph.findings(Query((Link(Relation(p), Item(name)),)))]


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ([item("P6", 2), item("P6", 3, "preferred"), item("P6", 4, "deprecated")], [Item("Q3")]),
        ([item("P6", 2), item("P6", 4, "deprecated")], [Item("Q2")]),
        ([item("P6", 4, "deprecated")], []),
        ([stated("P22", "", None, snak="somevalue")], [Unknown()]),
        ([date("+00000001952-00-00", 9)], [Time(1952, 1, 1, Precision.YEAR)]),
        ([date("-0044-03-15", 11, "Q1985786")], [Time(-43, 3, 13, Precision.DAY, julian=True)]),
        ([date("+1900-02-30")], [Time(1900, 2, 28, Precision.DAY)]),
        (
            [stated("P625", "globecoordinate", {"latitude": 48.856667, "longitude": -2.5})],
            [Point(48.8567, -2.5)],
        ),
        ([stated("P1082", "quantity", {"amount": "+12", "unit": "1"})], [Quantity(12)]),
        (
            [stated("P2048", "quantity", {"amount": "+1.96", "unit": WD + "Q11573"})],
            [Quantity(1.96, Item("Q11573"))],
        ),
    ],
)
def test_values_are_as_the_query_service_has_them(statements, expected):
    graph = loaded(json.dumps(entity(*statements)))
    assert values(graph, "Q1", statements[0]["mainsnak"]["property"]) == expected
    assert graph.profiles([Item("Q1")])[Item("Q1")].label == "Zork"


def test_a_newer_copy_replaces_what_it_states_and_nothing_else():
    none = stated("P40", "", None, snak="novalue")
    old, new = entity(item("P6", 2), item("P17", 9), none), entity(item("P6", 3), item("P40", 7))
    assert loaded(json.dumps(old)).has_none(Item("Q1"), Relation("P40"))
    graph = loaded(json.dumps(old), json.dumps(new))
    assert values(graph, "Q1", "P6") + values(graph, "Q1", "P17") == [Item("Q3"), Item("Q9")]
    assert not graph.has_none(Item("Q1"), Relation("P40"))


@given(
    count=st.integers(1, 5),
    indent=st.sampled_from([None, 2]),
    frame=st.sampled_from([("[\n", ",\n", "\n]"), ("[", ",\r\n", ",\n]\n"), ("", "\n", "")]),
    read_ahead=st.integers(1, 300),
)
def test_any_layout_gives_every_entity(count, indent, frame, read_ahead):
    texts = [json.dumps(entity(name=f"Q{n + 1}"), indent=indent) for n in range(count)]
    text = frame[0] + frame[1].join(texts) + frame[2]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entity_file, "_READ_AHEAD", read_ahead)
        kept = entity_file.load(Store(), io.StringIO(text), Wanted(), skipped := Skipped())
    assert (kept, skipped.lines) == (count, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n{"id": "Q1"},\n{"id": "Q2", "lab', "line 3 is not JSON, or is cut short"),
        ('\n{"name": "a"}', "line 2: not a Wikidata entity"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=["cut", "other", "deep"],
)
def test_a_bad_file_names_its_line(text, cause):
    with pytest.raises(ValueError, match=cause):
        loaded(text)


def test_the_real_samples_answer_questions(hearout, shared):
    samples = shared / "wikidata" / "samples"
    files = [each for start in ("dump", "entity", "wbget") for each in samples.glob(f"{start}*")]
    assert hearout("kb", "import", *files).returncode == 0
    asked = {
        "when was douglas adams born": "11 March 1952",
        "how tall was douglas adams": "1.96 metres",
        "what is the capital of france": "The capital of France is Paris.",
    }
    said = hearout("chat", stdin="\n".join(asked)).stdout.splitlines()
    assert [each in line for each, line in zip(asked.values(), said, strict=True)] == [True] * 3


def test_filters(hearout, shared):
    def names(*flags):
        dump = shared / "wikidata" / "samples" / "dump_2019_excerpt.json.gz"
        done = hearout("kb", "import", dump, "--replace", "--json", *flags)
        return done.lines[0]["names"] if done.lines else done.stderr

    assert names() > names("--min-sitelinks", 100) > names("--class", "q6256") > 0
    assert "no entities that pass" in names("--min-sitelinks", 5000)
