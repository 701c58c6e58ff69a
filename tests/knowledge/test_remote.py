"""A real SPARQL server on loopback. Only Wikidata's faults and its search are played by a stub."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from assistant.conversation import Actions
from assistant.knowledge.search_api import SearchApi
from assistant.settings import load_settings

FAULTS = {
    "forbidden": (403, b"no"),
    "busy": (429, b"later"),
    "broken": (500, b"oops"),
    "cut": (200, b'{"results": {"bindings": [{'),
    "page": (200, b"<html></html>"),
}


@pytest.fixture
def service():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append((parse_qs(urlsplit(self.path).query), self.headers))
            self.send_response(server.reply[0])
            self.end_headers()
            self.wfile.write(server.reply[1])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()


def online(service, **changes):
    """Settings in which even "Wikidata" is on loopback."""
    stub = {"offline": False, "wikidata_sparql": service.url, "wikidata_api": service.url}
    return Actions(load_settings().changed(stub | changes, "test"))


@pytest.mark.parametrize(
    "turns",
    [
        ["who was the father of", "elizabeth the second"],
        ["when did julius caesar die"],
        ["what is the highest mountain in ruritania"],
        ["is sydney the capital of australia"],
        ["how many countries border peru"],
    ],
)
def test_an_endpoint_answers_as_the_embedded_graph_does(
    endpoint, service, facts_actions, chat_with, turns
):
    remote = chat_with(online(service, endpoint=endpoint))(*turns)
    assert remote.kind == "answer"
    assert remote.text == chat_with(facts_actions)(*turns).text
    assert service.requests == []


def test_wikidata_is_searched_for_names_and_queried_for_facts(endpoint, service, chat_with):
    hit = {"id": "Q9682", "match": {"type": "label", "text": "Elizabeth II"}}
    service.reply = 200, json.dumps({"search": [hit]}).encode()
    chat = chat_with(online(service, wikidata_sparql=endpoint, contact="me@example.org"))
    reply = chat("who was the father of elizabeth the second")
    assert (reply.text, reply.hint) == ("George VI was the father of Elizabeth II.", None)
    asked, headers = service.requests[0]
    assert asked["search"] == ["Elizabeth II"]
    assert "me@example.org" in headers["User-Agent"]


def test_a_real_search_reply_is_read(service, shared):
    service.reply = 200, (shared / "wikidata/samples/wbsearchentities_abc.json").read_bytes()
    (found,) = SearchApi(service.url, 5, "test").find([("abc",)])
    assert (found[0].item.id, found[0].spelling) == ("Q169889", 1.0)


@pytest.mark.parametrize("fault", FAULTS)
def test_when_wikidata_fails_the_embedded_graph_answers(service, chat_with, fault):
    service.reply = FAULTS[fault]
    chat = chat_with(online(service))
    reply = chat("what is the capital of peru")
    assert (reply.text, "cannot be reached" in reply.hint) == ("The capital of Peru is Lima.", True)
    chat("what is the capital of chile")
    assert len(service.requests) == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_when_a_chosen_endpoint_fails_it_says_so(service, chat_with, fault):
    service.reply = FAULTS[fault]
    reply = chat_with(online(service, endpoint=service.url))("what is the capital of peru")
    assert "can't reach" in reply.text
    assert service.url in reply.hint
