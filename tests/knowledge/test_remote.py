"""Real SPARQL servers on loopback. Only Wikidata's search is played by a stub."""

import pytest

from assistant.knowledge import sparql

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
    ["what is the population of springfield", "the one in ohio"],
]


def round_trips(requests):
    trips = free_at = 0
    for each in sorted(requests, key=lambda request: request.ended):
        if each.began >= free_at:
            trips, free_at = trips + 1, each.ended
    return trips


@pytest.mark.parametrize("server", ["endpoint", "virtuoso"])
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


def test_no_query_is_unbounded_or_outside_the_standard(relay, online, check_manners, chat_with):
    actions = online().actions
    for turns in CONVERSATIONS:
        chat_with(actions)(*turns)
    queries = [each.asked["query"] for each in relay.requests if "query" in each.asked]
    assert len(queries) > len(CONVERSATIONS)
    for text in queries[::4]:
        check_manners(text)
    with pytest.raises(AssertionError):
        check_manners(sparql.with_prefixes("SELECT ?x { ?x wdt:P31 wd:Q5 } ORDER BY ?x LIMIT 1"))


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
    assert 1 <= round_trips(relay.requests) <= 3
    relay.requests.clear()
    assert answer in online()(question).text
    assert relay.requests == []


def test_names_come_from_the_search_under_a_proper_user_agent(relay, online):
    relay.names["Lilibet"] = "Q9682"
    reply = online(contact="me@example.org")("who was the father of lilibet")
    assert (reply.text, reply.hint) == ("George VI was the father of Elizabeth II.", None)
    assert [each.asked["search"] for each in relay.requests if "search" in each.asked] == [
        "Lilibet"
    ]
    for each in relay.requests:
        assert each.headers["User-Agent"].startswith("Hearout/")
        assert "me@example.org" in each.headers["User-Agent"]


def test_a_misheard_name_gets_a_second_search(relay, online):
    relay.names["Lilibet"] = "Q9682"
    assert "Elizabeth II" in online()("who was the father of lilibeth").text


def test_an_endpoint_is_sent_no_search_and_still_finds_a_misheard_name(relay, online):
    assert "1879" in online(endpoint=relay.url)("when was albert ein stein born").text
    assert all("query" in each.asked for each in relay.requests)


def test_searches_stay_inside_the_rate_limit_and_labels_then_do(relay, online):
    chat = online()
    for country in "peru chile kenya ghana nepal japan spain italy egypt cuba fiji laos".split():  # noqa: SIM905
        assert chat(f"what is the capital of {country}").kind == "answer"
    assert 0 < sum("search" in each.asked for each in relay.requests) <= 10


def test_doctor_asks_a_real_question(hearout, relay):
    def check():
        lines = hearout("doctor", "--json", "--endpoint", relay.url).lines
        return next((line["ok"], line["detail"]) for line in lines if line["check"] == "endpoint")

    assert check()[0] and "Paris" in check()[1]
    relay.fault = 200, {}, b'{"results": {"bindings": []}}'
    assert not check()[0]
