"""Hearout's default source, against a stand-in whose query service refuses unless told not to."""

import gzip
import json
import time

import blazegraph
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from stand_in import in_a_row

from assistant.dialogue.phrases import PHRASES
from assistant.errors import QueryServiceError
from assistant.knowledge import pacing
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Item, Link, Period, Query, Relation
from assistant.understanding.candidates import makes_sense
from assistant.understanding.sketch import Shape, Sketch

FATHER = "who was the father of flavia elphberg"
BOOKS = "what books did rudolf rassendyll write"


def sent(wikidata, action):
    return [each for each in wikidata.requests if each.action == action]


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        ([FATHER], "Michael Elphberg was the father of Flavia Elphberg."),
        (["who was the father of", "flavia elphberg"], "Michael Elphberg was"),
        (["who was the father of lilibet"], "George VI was the father of Elizabeth II."),
        (["who was the father of lilibeth"], "Elizabeth II"),
        (["who wrote the silver moat"], "Rudolf Rassendyll"),
        (["when did julius caesar die"], "15 March 44 BCE"),
        (["where was flavia elphbergs father born"], "born in Zenda"),
        (["when was the man who wrote the silver moat born"], "2 January 1945"),
        (["when did flavia elphberg marry rudolf rassendyll"], "8 June 1974"),
        (["what was the capital of ruritania in 1920"], "Zenda"),
        (["is strelsau the capital of ruritania"], "Yes"),
        (["is zenda the capital of ruritania"], "No"),
        (["was flavia elphberg born in wintenland"], "Yes"),
        (["did rudolf rassendyll write the silver moat"], "Yes"),
        (["which is higher mount tarlen or mount wintenberg"], "Mount Wintenberg is higher"),
        (["what is the population of fairview"], "the one in Ohio"),
        (["what is the population of fairview", "the one in ohio"], "is 100"),
        (["who won the sapt prize in 1984"], "Rudolf Rassendyll received"),
        (["who was the mother of flavia elphberg"], "I don't know"),
    ],
)
def test_it_answers_while_the_query_service_refuses(live, turns, said):
    reply = live()(*turns)
    assert said in reply.text and reply.hint is None


@pytest.mark.parametrize(
    ("question", "follow_up", "said"),
    [
        (FATHER, "where was she born", "Tarlenheim"),
        ("when did michael elphberg die", "what did he die of", "influenza"),
        ("where is tarlenheim", "what country is tarlenheim in", "Ruritania"),
        ("what is the capital of peru", "what is the currency of peru", "Sol"),
    ],
)
def test_a_fact_takes_three_requests_a_follow_up_one_and_a_repeat_none(
    live, wikidata, question, follow_up, said
):
    chat = live()
    assert chat(question).kind == "answer"
    assert 2 <= len(wikidata.requests) <= 3 and not sent(wikidata, "sparql")
    assert len({each.port for each in wikidata.requests}) == 1
    wikidata.requests.clear()
    assert said in chat(follow_up).text
    assert len(wikidata.requests) <= 1
    wikidata.requests.clear()
    assert live()(question).kind == "answer" and wikidata.requests == []


ITEMS = st.sampled_from([Item(f"Q{n}") for n in (910000001, 910000003, 900000001, 419, 937, 9682)])
STEPS = st.builds(Relation, st.sampled_from(["P19", "P22", "P26", "P36", "P47", "P69", "P569"]))
FACTS = st.builds(
    Sketch,
    shape=st.sampled_from([Shape.FACT, Shape.CHAIN, Shape.PAIR, Shape.BOTH]),
    name=ITEMS,
    other=ITEMS,
    first=STEPS,
    second=STEPS,
    kind=st.sampled_from([None, None, Item("Q3918"), Item("Q6256"), Item("Q6581097")]),
    when=st.sampled_from([None, None, Period.NOW, Period.FIRST, 1980]),
    measure=st.just(Relation("P2046")),
    most=st.sampled_from([None, None, True]),
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(sketch=FACTS.filter(makes_sense))
@example(sketch=Sketch(Shape.FACT, Item("Q910000001"), first=Relation("P69"), kind=Item("Q3918")))
def test_a_query_gives_on_its_pages_what_it_gives_on_the_whole_graph(wikidata, knowledge, sketch):
    whole, query = EmbeddedGraph(wikidata.store, None, None).as_graph(), sketch.query()
    found = knowledge.ask(lambda graph: graph.findings(query))
    assert (found.result, found.error) == (whole.findings(query), None)


@pytest.fixture
def knowledge(live):
    return live().actions.engine.knowledge


def test_an_offices_holders_are_found_on_its_own_page_or_its_countrys(knowledge):
    def holders(when):
        query = Query((Link(Relation("P39", inverse=True), Item("Q910000050"), when),))
        return [each.value.id for each in knowledge.ask(lambda g: g.findings(query)).result]

    assert (holders(Period.NOW), holders(2010)) == (["Q910000001"], ["Q910000003"])
    with pytest.raises(QueryServiceError):
        holders(Period.FIRST)


def test_a_prompt_takes_no_request(live, wikidata):
    assert live()("who was the father of").text == "Of who?"
    assert wikidata.requests == []


def test_without_a_contact_it_stays_within_the_limit_in_every_process(live, wikidata):
    names = ["flavia elphberg", "michael elphberg", "julius caesar", "homer", "geoffrey chaucer"]
    replies = [
        live(contact=None, graph_timeout_s=6)(f"{asking} {name} born")
        for name in names
        for asking in ("where was", "when was")
    ]
    assert [each.status for each in wikidata.requests] == [200] * 10
    assert replies[0].kind == "answer"
    assert "Wait" in replies[-1].text and "minute" in replies[-1].text
    assert all(each.headers["User-Agent"].startswith("Hearout/") for each in wikidata.requests)


def test_a_contact_is_sent_and_raises_the_limit(live, wikidata):
    chat = live(graph_timeout_s=20)
    for country in ("peru", "chile", "kenya", "ghana", "nepal", "japan"):
        assert chat(f"what is the capital of {country}").hint is None
    assert len(wikidata.requests) > 10
    assert all("(me@example.org)" in each.headers["User-Agent"] for each in wikidata.requests)


def test_links_in_take_one_query_with_a_time_limit(live, wikidata):
    wikidata.queries_a_minute = 1
    reply = live(graph_timeout_s=30)(BOOKS)
    assert "The Silver Moat and Winter in Zenda" in reply.text and reply.hint is None
    (query,) = sent(wikidata, "sparql")
    assert query.asked["timeout"] == "30" and blazegraph.faults(query.asked["query"]) == []


def test_a_refusal_is_said_as_it_is_and_honoured_and_other_facts_go_on(live, wikidata, monkeypatch):
    chat = live(graph_timeout_s=20)
    for text in (BOOKS, "try again", "what is the highest mountain in ruritania", BOOKS):
        assert "about a quarter of an hour" in chat(text).text
    assert live()(FATHER).hint is None
    assert len(sent(wikidata, "sparql")) == 1

    later, wikidata.queries_a_minute = time.time() + 1001, 1
    monkeypatch.setattr(pacing.time, "time", lambda: later)
    assert "The Silver Moat" in chat("try again").text
    # It has learned that a second query in the minute would bring another long wait.
    assert "about a minute" in chat("what is the highest mountain in ruritania").text
    assert len(sent(wikidata, "sparql")) == 2


@pytest.mark.realtime
def test_a_query_that_hangs_leaves_time_for_the_items_own_page(live, wikidata):
    wikidata.query_delay_s = 2
    reply = live(graph_timeout_s=1.5)("who won the sapt prize in 1984")
    assert "Rudolf Rassendyll" in reply.text and reply.hint is None
    while not sent(wikidata, "sparql"):
        time.sleep(0.1)


def test_a_ban_is_not_tried_again_unless_the_person_asks(live, wikidata):
    chat, wikidata.faults["sparql"] = live(), (403, {}, b"")
    assert all(PHRASES["faults"]["refused"] in chat(BOOKS).text for _ in range(3))
    assert len(sent(wikidata, "sparql")) == 1
    wikidata.faults, wikidata.queries_a_minute = {}, 1
    assert "The Silver Moat" in chat("try again").text


def test_the_graph_on_this_computer_stands_in_for_the_query_service(live):
    reply = live()("what is the largest country in south america")
    assert "Brazil" in reply.text and "out of date" in reply.text


@pytest.mark.parametrize(
    "question",
    [
        "who was the first president of ruritania",
        "how many plays did william shakespeare write",
    ],
)
def test_but_a_part_of_the_facts_gives_no_first_and_no_count(live, wikidata, question):
    reply = live()(question)
    assert sent(wikidata, "sparql") and "quarter of an hour" in reply.text


def test_namesakes_cost_no_more_in_the_middle_of_a_conversation(live, wikidata):
    chat = live()
    chat(FATHER)
    wikidata.requests.clear()
    assert "2.1 million" in chat("what is the population of paris").text
    assert len(wikidata.requests) <= 3


def test_a_reply_that_is_cut_for_size_is_asked_for_in_parts(live, wikidata):
    wikidata.most_bytes = 1
    assert "is 100" in live()("what is the population of fairview", "the one in ohio").text
    assert in_a_row(wikidata.requests) > 4


def test_a_merged_item_is_followed(live, wikidata):
    wikidata.redirects["Q910000002"] = "Q910000003"
    assert live()(FATHER).text == "Rudolf Rassendyll is the father of Flavia Elphberg."


def test_the_services_real_replies(live, wikidata, shared):
    def replying(action, name):
        content = (shared / "wikidata" / "samples" / name).read_bytes()
        body = gzip.decompress(content) if name.endswith(".gz") else content
        wikidata.faults[action] = 200, {}, body

    hit = {"id": "Q65", "match": {"type": "label", "text": "Los Angeles"}}
    wikidata.faults["wbsearchentities"] = 200, {}, json.dumps({"search": [hit]}).encode()
    replying("wbgetentities", "wbgetentities_Q65.json.gz")
    assert "million" in live()("what is the population of los angeles").text

    wikidata.faults = {}
    replying("wbsearchentities", "wbsearchentities_abc.json")
    live()("who owns abc")
    asked = sent(wikidata, "wbgetentities")[-1].asked["ids"].split("|")
    assert "Q169889" in asked and "Q286874" not in asked  # a disambiguation page
    replying("wbsearchentities", "wbsearchentities_empty.json")
    assert "I don't know anything called" in live()(FATHER).text
    replying("wbsearchentities", "error_maxlag_full.json")
    assert live()(FATHER).text == PHRASES["faults"]["busy"]


def test_doctor_passes_while_the_query_service_refuses(hearout, live_home, wikidata):
    def checks():
        return {e["check"]: (e["ok"], e["detail"]) for e in hearout("doctor", "--json").lines}

    first = checks()
    assert first["endpoint"][0] and "Paris" in first["endpoint"][1]
    assert first["query service"][0] and "1000 s" in first["query service"][1]
    wikidata.faults["wbgetentities"] = 502, {}, b""
    assert not checks()["endpoint"][0]
    assert len(sent(wikidata, "sparql")) == 1
