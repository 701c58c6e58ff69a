"""What a person hears when the service fails, and what the cache does about it."""

import time
from email.utils import formatdate

import pytest

from assistant.dialogue.phrases import PHRASES
from assistant.knowledge import cache
from assistant.knowledge.cache import Cache

RURITANIA = "what is the highest mountain in ruritania"
PERU = "what is the capital of peru"


def drip():
    for _ in range(40):
        time.sleep(0.1)
        yield b" "


FAULTS = {
    "forbidden": ("refused", (403, {}, b"Please set a user-agent")),
    "busy": ("busy", (429, {"Retry-After": "0"}, b"")),
    "broken": ("broken", (500, {}, b"java.util.concurrent.TimeoutException")),
    "gateway": ("broken", (502, {}, b"")),
    "cut": ("broken", (200, {}, b'{"results": {"bindings": [{')),
    "page": ("broken", (200, {}, b"<html></html>")),
    "other rows": ("broken", (200, {}, b'{"results": {"bindings": [{}]}}')),
    "partial": ("broken", (200, {"X-SQL-State": "S1TAT"}, b'{"results": {"bindings": []}}')),
    "hang": ("slow", (200, {}, drip)),
}


EACH_FAULT = [pytest.param(n, marks=[pytest.mark.realtime] * (n == "hang")) for n in FAULTS]


@pytest.mark.parametrize("name", EACH_FAULT)
def test_a_fault_is_said_and_the_question_survives_it(relay, online, name):
    chat = online(graph_timeout_s=2 if name == "hang" else 60)
    fault, relay.fault = FAULTS[name]
    assert chat(RURITANIA).text == PHRASES["faults"][fault]
    assert len(relay.requests) <= 3
    relay.fault = None
    reply = chat("try again")
    assert (reply.kind, reply.hint) == ("answer", None)


@pytest.mark.parametrize("action", ["wbsearchentities", "wbgetentities"])
@pytest.mark.parametrize("name", [name for name in FAULTS if name != "hang"])
def test_so_it_does_a_fault_of_wikidatas(wikidata, live, name, action):
    chat, (fault, wikidata.faults[action]) = live(), FAULTS[name]
    assert chat("what is the capital of ruritania").text == PHRASES["faults"][fault]
    assert len(wikidata.requests) <= 2
    wikidata.faults = {}
    reply = chat("try again")
    assert (reply.text, reply.hint) == ("The capital of Ruritania is Strelsau.", None)


@pytest.mark.realtime
def test_and_a_hang_of_wikidatas(wikidata, live):
    chat, wikidata.delay_s = live(graph_timeout_s=1), 1.5
    assert chat("what is the capital of ruritania").text == PHRASES["faults"]["slow"]
    wikidata.delay_s = 0
    assert "Strelsau" in chat("try again").text


def test_no_network(online, live):
    nowhere = "http://127.0.0.1:9/"
    assert "can't reach" in online(endpoint=nowhere)(PERU).text
    reply = live(wikidata_sparql=nowhere, wikidata_api=nowhere)(PERU)
    assert reply.text.startswith("The capital of Peru is Lima.") and "out of date" in reply.text
    assert "Connection refused" in reply.hint and "action=" not in reply.hint


@pytest.mark.parametrize(
    ("turns", "answer"),
    [
        (["what is the capital of", "ruritania"], "Strelsau"),
        (["who was the father of", "flavia elphberg"], "Michael Elphberg"),
        (["what is the population of fairview", "the one in ohio"], "100"),
        (["what is the capital of peru", "and ruritania"], "Strelsau"),
    ],
)
@pytest.mark.parametrize("meanwhile", [[], ["silence"], ["hang on", "try again"]])
def test_try_again_takes_up_the_whole_question(wikidata, live, turns, answer, meanwhile):
    chat = live(cache_hours=0, cache_megabytes=0)
    chat(*turns[:-1])
    chat.actions = live(cache_megabytes=0).actions
    wikidata.faults = dict.fromkeys(["wbsearchentities", "wbgetentities"], FAULTS["gateway"][1])
    assert chat(turns[-1]).text == PHRASES["faults"]["broken"]
    assert not chat.state.pending.is_open
    for each in meanwhile:
        chat("", silence=True) if each == "silence" else chat(each)
    wikidata.faults = {}
    assert answer in chat("try again").text


def test_an_empty_reply_is_not_remembered(relay, online, wikidata, live):
    ask = "what is the capital of ruritania"
    relay.fault = 200, {}, b'{"results": {"bindings": []}}'
    assert online()(ask).kind == "unknown"
    relay.fault = None
    assert "Strelsau" in online()(ask).text
    for action, body in (
        ("wbsearchentities", b'{"search": []}'),
        ("wbgetentities", b'{"entities": {}}'),
        ("wbgetentities", b'{"entities": {"Q900000001": {"id": "Q900000001", "missing": ""}}}'),
    ):
        wikidata.faults = {action: (200, {}, body)}
        assert live()(ask).kind != "answer"
    wikidata.faults = {}
    assert "Strelsau" in live()(ask).text


@pytest.mark.parametrize("again", ["try again", "please try that again", "have another try"])
def test_a_half_asked_question_survives_too(relay, online, again):
    chat = online(endpoint=relay.url)
    assert chat("who was the father of").text == "Of who?"
    relay.fault = FAULTS["broken"][1]
    assert chat("elizabeth the second").kind == "unknown"
    assert chat(again).kind == "unknown"
    relay.fault = None
    assert chat("hang on", again).text == "George VI was the father of Elizabeth II."


@pytest.mark.parametrize(
    ("wait", "said"),
    [
        ("120", "about two minutes"),
        ("1000", "about a quarter of an hour"),
        (formatdate(time.time() + 36_000, usegmt=True), "hours"),
    ],
    ids=["seconds", "long", "date"],
)
def test_retry_after_is_said_and_honoured_by_every_process(relay, online, wait, said):
    relay.fault = 429, {"Retry-After": wait}, b""
    chat = online(graph_timeout_s=6)
    assert said in chat(PERU).text
    relay.fault = None
    assert "busy" in chat("try again").text
    assert "busy" in online(cache_megabytes=0)(PERU).text
    assert len(relay.requests) == 1


def test_a_short_wait_is_sat_out(relay, online):
    relay.fault = 429, {"Retry-After": "1"}, b""
    chat = online(endpoint=relay.url)
    chat(PERU)
    relay.fault = None
    assert chat("try again").text == "The capital of Peru is Lima."
    assert relay.requests[1].began - relay.requests[0].ended >= 0.95


def test_a_server_that_keeps_failing_is_left_alone_unless_the_person_insists(relay, online):
    chat, relay.fault = online(endpoint=relay.url), FAULTS["forbidden"][1]
    chat(*[PERU] * 6)
    assert len(relay.requests) == 3
    relay.fault = None
    assert chat("try again").kind == "answer"


@pytest.mark.parametrize("source", ["online", "live"])
def test_expired_facts_are_asked_for_again_or_else_served_with_a_warning(
    relay, wikidata, request, source
):
    chat, wikidata.queries_a_minute = request.getfixturevalue(source)(cache_hours=0.0003), 100
    first = chat(RURITANIA)
    time.sleep(1.1)
    relay.requests.clear()
    relay.fault = FAULTS["gateway"][1]
    wikidata.faults = dict.fromkeys(["wbsearchentities", "wbgetentities", "sparql"], relay.fault)
    stale = chat(RURITANIA)
    assert stale.answers == first.answers != []
    assert "out of date" in stale.text and "out of date" not in first.text
    relay.fault, wikidata.faults = None, {}
    assert chat(RURITANIA).text == first.text


def test_the_cache_is_bounded_holds_no_question_and_can_be_cleared(online, live, hearout, home):
    online()("who was the father of zorblax")
    live()("who was the father of zorblax")
    assert not any(b"orblax" in each.read_bytes() for each in cache.folder().glob("*.db*"))
    small = Cache(home / "small", "a server", megabytes=1, fresh_s=60)
    for page in range(300):
        small.put({f"{page}": [hash((page, n)) for n in range(2000)]})
    assert small.get("299") and not small.get("0")
    assert hearout("kb", "forget").returncode == 0
    assert not cache.folder().exists()


def test_a_damaged_cache_is_done_without(online, live):
    cache.folder().mkdir()
    (cache.folder() / "cache.db").write_bytes(b"not a database" * 100)
    assert online()(PERU).text == live()(PERU).text == "The capital of Peru is Lima."
