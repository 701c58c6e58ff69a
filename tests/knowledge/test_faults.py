"""What a person hears when the service fails, and what the cache does about it."""

import time
from email.utils import formatdate

import pytest

from assistant.dialogue.phrases import PHRASES
from assistant.knowledge import cache
from assistant.knowledge.cache import Cache
from assistant.knowledge.search_api import SearchApi
from assistant.knowledge.service import Attempt, Service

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


@pytest.mark.parametrize("is_own", [False, True])
@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.realtime
def test_a_fault_is_said_and_the_question_survives_it(relay, online, name, is_own):
    chat = online(endpoint=relay.url if is_own else None, graph_timeout_s=2)
    fault, relay.fault = FAULTS[name]
    assert chat(RURITANIA).text == PHRASES["faults"][fault]
    assert len(relay.requests) <= 3
    relay.fault = None
    reply = chat("try again")
    assert (reply.kind, reply.hint) == ("answer", None)


def test_no_network(online):
    nowhere = "http://127.0.0.1:9/"
    assert "can't reach" in online(endpoint=nowhere)(PERU).text
    reply = online(wikidata_sparql=nowhere, wikidata_api=nowhere)(PERU)
    assert reply.text.startswith("The capital of Peru is Lima.") and "out of date" in reply.text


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
    "wait", ["120", formatdate(time.time() + 36_000, usegmt=True)], ids=["seconds", "date"]
)
def test_retry_after_is_honoured_by_every_process(relay, online, wait):
    relay.fault = 429, {"Retry-After": wait}, b""
    chat = online(endpoint=relay.url)
    assert "busy" in chat(PERU).text
    relay.fault = None
    assert "busy" in chat("try again").text
    assert "busy" in online(endpoint=relay.url)(PERU).text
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


def test_expired_facts_are_asked_for_again_or_else_served_with_a_warning(relay, online):
    chat = online(cache_hours=0.0003)
    first = chat(RURITANIA)
    time.sleep(1.1)
    relay.requests.clear()
    relay.fault = FAULTS["gateway"][1]
    stale = chat(RURITANIA)
    assert stale.answers == first.answers != []
    assert "out of date" in stale.text and "out of date" not in first.text
    relay.fault = None
    assert chat(RURITANIA).text == first.text


def test_the_cache_is_bounded_holds_no_question_and_can_be_cleared(online, hearout, home):
    online()("who was the father of zorblax")
    assert not any(b"orblax" in each.read_bytes() for each in cache.folder().glob("*.db*"))
    small = Cache(home / "small", "a server", megabytes=1, fresh_s=60)
    for page in range(300):
        small.put({f"{page}": [hash((page, n)) for n in range(2000)]})
    assert small.get("299") and not small.get("0")
    assert hearout("kb", "forget").returncode == 0
    assert not cache.folder().exists()


def test_a_damaged_cache_is_done_without(online):
    cache.folder().mkdir()
    (cache.folder() / "cache.db").write_bytes(b"not a database" * 100)
    assert online()(PERU).text == "The capital of Peru is Lima."


def test_the_services_real_replies(relay, online, shared, home):
    samples = shared / "wikidata" / "samples"
    api = SearchApi(Service(relay.url, None, Cache(home, "", 0, 0)), has_contact=True)
    relay.fault = 200, {}, (samples / "wbsearchentities_abc.json").read_bytes()
    item, name, naming = api.search("abc", Attempt.within(5))[0]
    assert (item.id, name, naming.name) == ("Q169889", "ABC", "ALIAS")
    relay.fault = 200, {}, (samples / "wbsearchentities_empty.json").read_bytes()
    assert api.search("abc", Attempt.within(5)) == []
    results = (samples / "wdqs_with_statements.json").read_bytes()
    for body in ((samples / "error_maxlag_full.json").read_bytes(), results[:-200], results):
        relay.fault = 200, {}, body
        assert online()(RURITANIA).text == PHRASES["faults"]["broken"]
