import pytest
from pyoxigraph import RdfFormat

from assistant.errors import GraphUnreachableError
from assistant.knowledge import starter
from assistant.knowledge.deadline import Deadline
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.graph import MOST_TESTED
from assistant.knowledge.lookups import Lookups
from assistant.knowledge.planning import Planner
from assistant.knowledge.query import Item, Link, Order, Query, Relation
from assistant.knowledge.sparql import MAX_ANSWERS

IN_JAPAN = (Link(Relation("P17", inverse=True), Item("Q17")),)
HIGHEST = Order(Relation("P2044"), most=True)


@pytest.fixture(scope="module")
def hub():
    """The starter graph, with 100,000 more things in Japan."""
    embedded = EmbeddedGraph(starter.load(), EmbeddedGraph.starter().names, None)
    base = "http://www.wikidata.org"
    triples = (
        f"<{base}/entity/Q{10**9 + n}> <{base}/prop/direct/P17> <{base}/entity/Q17> ."
        for n in range(100_000)
    )
    embedded.store.load("\n".join(triples), RdfFormat.N_TRIPLES)
    return embedded


def test_a_query_on_a_hub_starts_from_its_other_condition(hub):
    query = Query(IN_JAPAN, kind=Item("Q8502"), order=HIGHEST)
    assert Planner(Lookups(hub), MOST_TESTED).plan([query])[0][1] < 10
    assert [each.value for each in hub.as_graph().findings(query)] == [Item("Q39231")]


def test_one_with_nowhere_else_to_start_is_given_up(hub):
    query = Query(IN_JAPAN, order=HIGHEST)
    assert Planner(Lookups(hub), MOST_TESTED).plan([query])[0][1] > MOST_TESTED
    assert hub.as_graph().findings(query) == []


def test_a_hubs_list_is_cut_at_the_limit(hub):
    assert len(hub.as_graph().findings(Query(IN_JAPAN))) == MAX_ANSWERS


def test_a_query_that_overruns_is_abandoned(hub):
    with pytest.raises(GraphUnreachableError, match="took more than"):
        Deadline(hub, 0.001).run("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert Deadline(hub, 60).run("ASK { ?s ?p ?o }") == [{}]
