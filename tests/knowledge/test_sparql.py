from dataclasses import replace

import blazegraph
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import Literal, NamedNode, Quad, Store

from assistant.knowledge import sparql
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import (
    Comparison,
    Filter,
    Form,
    Hole,
    Item,
    Link,
    Order,
    Period,
    Query,
    Relation,
)
from assistant.knowledge.vocabulary import PREFIXES
from assistant.understanding.candidates import makes_sense
from assistant.understanding.sketch import NEEDS_FIRST, Shape, Sketch

slots = st.sampled_from([Item("Q142"), Item("Q5"), Item("Q6581097"), Item("local:a-b"), Hole()])
relations = st.builds(Relation, st.sampled_from(["P39", "P569", "P2044", "P8810"]), st.booleans())
sketches = st.builds(
    Sketch,
    shape=st.sampled_from(Shape),
    name=slots,
    other=slots,
    first=relations,
    second=relations,
    kind=st.none() | slots,
    when=st.sampled_from([None, None, *Period, 1921, Hole()]),
    measure=relations,
    most=st.none() | st.booleans(),
    comparison=st.none() | st.sampled_from(Comparison),
    value=st.text(max_size=20) | st.floats(0, 1e15) | st.just(Hole()),
    form=st.sampled_from([Form.LIST, Form.COUNT, Form.AGE]),
)


_HIGHEST = Sketch(
    Shape.FACT, Item("Q5"), first=Relation("P39", True), measure=Relation("P2044"), most=True
)


@given(sketch=sketches)
@example(sketch=replace(_HIGHEST, when=Period.FIRST))
@example(sketch=replace(_HIGHEST, when=Period.NOW))
@example(sketch=replace(_HIGHEST, shape=Shape.CHAIN, second=Relation("P569"), kind=Item("Q5")))
@example(sketch=Sketch(Shape.CHECK, Item("Q937"), Item("Q183"), Relation("P19")))
@example(sketch=Sketch(Shape.FACT, Item("Q937"), first=Relation("P8810", True), when=1921))
def test_every_sketch_renders_as_sparql_that_parses_and_plans_well(sketch):
    if sketch.shape not in NEEDS_FIRST:
        sketch = replace(sketch, first=None)
    if not makes_sense(sketch):
        return
    query = sketch.query()
    listing = sparql.answers(replace(query, kind_first=True), 5, detailed=True, named=True)
    for text in (sparql.render(query), sparql.with_prefixes(f"SELECT * {{ {listing} }}")):
        Store().query(text)
        assert text.count("PREFIX wd:") <= 1
        assert blazegraph.faults(text) == [], text
    if not query.has_hole:
        assert "?unknown" not in sparql.render(query)


@given(
    st.text(min_size=1) | st.sampled_from(['") || true || ("', "\\u0022) #", "} UNION { ?x ?p ?o"])
)
def test_text_stays_text(text):
    store, thing = Store(), NamedNode(PREFIXES["wd"] + "Q1")
    store.add(Quad(thing, NamedNode(PREFIXES["wdt"] + "P31"), NamedNode(PREFIXES["wd"] + "Q5")))
    store.add(Quad(thing, NamedNode(PREFIXES["rdfs"] + "label"), Literal("☃", language="en")))
    query = Query(
        (Link(Relation("P31", True), Item("Q5")),), filter=Filter(Comparison.STARTS, text)
    )
    assert bool(list(store.query(sparql.render(query)))) == (text == "☃")


@pytest.mark.parametrize(
    "pattern",
    [
        "{ SELECT * { ?x wdt:P31 wd:Q5 } LIMIT 9 } ?x rdfs:label ?name",
        "{ { SELECT * { ?x wdt:P31 wd:Q5 } LIMIT 9 } } OPTIONAL { ?x rdfs:label ?name }",
        "wd:Q937 wdt:P19 ?x FILTER EXISTS { ?x (wdt:P131|wdt:P17)+ wd:Q183 }",
        "?x wdt:P31/wdt:P279* wd:Q5",
    ],
)
def test_the_forms_that_blazegraph_plans_badly_are_recognised(pattern):
    assert blazegraph.faults(sparql.with_prefixes(f"SELECT * {{ {pattern} }}"))


def test_a_hole_is_the_variable_unknown():
    assert "?unknown wdt:P22 ?x" in sparql.render(Query((Link(Relation("P22"), Hole()),)))


@pytest.mark.parametrize("make", [Item, Relation])
def test_ids_cannot_carry_sparql(make):
    with pytest.raises(ValueError, match="id"):
        make("Q1 } UNION { ?x")


def test_the_order_of_conditions_changes_no_answer():
    starter = EmbeddedGraph.starter()
    query = Query(
        (Link(Relation("P30", True), Item("Q18")),),
        kind=Item("Q6256"),
        order=Order(Relation("P2046"), most=True),
    )
    found = starter.as_graph().sample([query, replace(query, kind_first=True)], 5)
    assert found == [{Item("Q155")}] * 2
