"""The model-written starter facts, checked against the slice of Wikidata."""

from pathlib import Path

import pytest
from pyoxigraph import Literal, NamedNode, RdfFormat, Store

from assistant import words
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.vocabulary import PREFIXES

WORLD = Path(__file__).parents[2] / "data" / "starter" / "world.ttl"
# Where a property has one right value, another in the slice is a contradiction.
CHECKED = ("P17", "P19", "P20", "P21", "P22", "P25", "P50", "P57", "P170", "P569", "P570", "P610")


@pytest.fixture
def graphs(standard_home, monkeypatch):
    monkeypatch.setenv("HEAROUT_HOME", str(standard_home))
    written = Store()
    written.load(path=WORLD, format=RdfFormat.TURTLE)
    return written, EmbeddedGraph.open().store


def objects(store, subject, *predicates):
    found = (store.quads_for_pattern(subject, NamedNode(each), None) for each in predicates)
    return [quad.object for quads in found for quad in quads]


def test_every_id_has_the_name_that_wikidata_gives_it(graphs):
    written, wikidata = graphs
    naming = (PREFIXES["rdfs"] + "label", PREFIXES["skos"] + "altLabel")

    def name_words(store, item):
        found = {word for name in objects(store, item, *naming) for word in words.split(name.value)}
        return found - {"the", "of", "and"}

    items = {quad.subject for quad in written.quads_for_pattern(None, NamedNode(naming[0]), None)}
    known = [item for item in items if name_words(wikidata, item)]
    assert len(known) > 0.9 * len(items)
    assert [i.value for i in known if not name_words(written, i) & name_words(wikidata, i)] == []


def agree(ours, theirs):
    if not isinstance(ours, Literal):
        return ours == theirs
    # The slice knows many dates only to the year, and leaves Julian dates unconverted.
    precise = len(ours.value) > 4 and "-01-01T" not in theirs.value and ours.value > "1753"
    if precise and theirs.value[8:10] != "01":
        return theirs.value.startswith(ours.value)
    return abs(int(ours.value[:4]) - int(theirs.value[:4])) <= (ours.value < "1753")


def test_no_fact_contradicts_wikidata(graphs):
    written, wikidata = graphs
    compared, contradicted = 0, []
    for predicate in (PREFIXES["wdt"] + p for p in CHECKED):
        for quad in written.quads_for_pattern(None, NamedNode(predicate), None):
            theirs = objects(wikidata, quad.subject, predicate)
            ours = objects(written, quad.subject, predicate)
            compared += bool(theirs)
            if theirs and not any(agree(one, other) for one in ours for other in theirs):
                contradicted.append(f"{quad} against {[each.value for each in theirs]}")
    assert compared > 200
    assert not contradicted, "\n".join(contradicted)
