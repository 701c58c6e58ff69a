"""Real SPARQL servers on loopback, behind `--endpoint`."""

import blazegraph
import pytest
from stand_in import in_a_row

CONVERSATIONS = [
    ["who was the father of", "elizabeth the second"],
    ["when did julius caesar die"],
    ["how old is barack obama"],
    ["how tall is mount everest"],
    ["what are the coordinates of ruritania"],
    ["what is the highest mountain in ruritania"],
    ["is sydney the capital of australia"],
    ["was einstein born in germany"],
    ["is spain bigger than france"],
    ["which is larger peru or chile"],
    ["how many countries border peru"],
    ["which countries start with z"],
    ["who is the prime minister of italy"],
    ["who was the president of the united states in 2010"],
    ["where was the man who painted the mona lisa born"],
    ["what is the capital of the largest country in south america"],
    ["what is the population of springfield", "the one in ohio"],
]


@pytest.mark.parametrize("server", ["endpoint", pytest.param("virtuoso", marks=pytest.mark.slow)])
def test_a_server_answers_as_the_embedded_graph_does(
    server, request, relay, online, hearout, facts_actions, chat_with
):
    url = request.getfixturevalue(server)
    assert hearout("kb", "build", "--names-only", "--endpoint", url).returncode == 0
    actions = online(endpoint=url).actions
    for turns in CONVERSATIONS:
        remote, local = (chat_with(each)(*turns) for each in (actions, facts_actions))
        assert (remote.text, remote.hint, remote.answers) == (local.text, None, local.answers)
    assert relay.requests == []


@pytest.mark.slow
def test_every_query_is_standard_and_plans_well(relay, online, chat_with):
    actions = online().actions
    for turns in CONVERSATIONS:
        chat_with(actions)(*turns)
    assert len(relay.requests) > len(CONVERSATIONS)
    for each in relay.requests[::4]:
        assert blazegraph.faults(each.asked["query"]) == [], each.asked
        assert "timeout" not in each.asked


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is the capital of peru", "Lima"),
        ("when was albert einstein born", "14 March 1879"),
        ("how tall is mount everest", "metres"),
        ("who is the head of state of ruritania", "head of state of Ruritania"),
        ("who painted the mona lisa", "Leonardo"),
    ],
)
@pytest.mark.realtime
def test_one_fact_takes_three_round_trips_and_then_none(relay, online, question, answer):
    relay.delay_s = 0.1
    assert answer in online()(question).text
    assert 1 <= in_a_row(relay.requests) <= 3
    relay.requests.clear()
    assert answer in online()(question).text
    assert relay.requests == []


def test_an_endpoint_is_sent_no_search_and_still_finds_a_misheard_name(relay, online):
    assert "1879" in online(endpoint=relay.url)("when was albert ein stein born").text
    assert all("query" in each.asked for each in relay.requests)


def test_doctor_asks_a_real_question(hearout, relay):
    def check():
        lines = hearout("doctor", "--json", "--endpoint", relay.url).lines
        return next((line["ok"], line["detail"]) for line in lines if line["check"] == "endpoint")

    assert check()[0] and "Paris" in check()[1]
    relay.fault = 200, {}, b'{"results": {"bindings": []}}'
    assert not check()[0]
