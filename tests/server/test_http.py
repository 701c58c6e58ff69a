"""A real server on loopback: its JSON, its guards, its limits and its socket."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
import requests
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from assistant.server.hosting import BURST

CAPITALS = {
    "Peru": "Lima",
    "Kenya": "Nairobi",
    "Japan": "Tokyo",
    "Spain": "Madrid",
    "Cuba": "Havana",
}


def post(server, text, conversation="a", **more):
    body = {"conversation": conversation, "text": text}
    return requests.post(f"{server.url}/api/chat", json=body, timeout=60, **more)


def health(server):
    return requests.get(f"{server.url}/api/health", timeout=10).json()


def talk(server, query="", **more):
    return connect(f"{server.url.replace('http', 'ws')}/api/talk?{query}", max_size=None, **more)


def next_event(client, *wanted):
    while True:
        message = client.recv(30)
        if isinstance(message, str) and (event := json.loads(message))["event"] in wanted:
            return event


def test_it_gives_the_json_of_chat(server, hearout, facts_home):
    texts = ["who was the father of", "elizabeth the second", "/restart <script>"]
    lines = "".join(json.dumps({"conversation": "same", "text": each}) + "\n" for each in texts)
    replies = [post(server, each, "same").json() for each in texts]
    assert replies == hearout("chat", "--json", stdin=lines, home=facts_home).lines
    assert (replies[0]["pending"], replies[1]["pending"]) == (texts[0], None)
    assert "Elizabeth II" in replies[1]["source"]


def test_fifty_conversations_do_not_cross(server):
    def converse(number):
        country = list(CAPITALS)[number % len(CAPITALS)]
        assert post(server, "what is the capital of", number).json()["kind"] == "repair"
        return CAPITALS[country] in post(server, country, number).json()["text"]

    with ThreadPoolExecutor(50) as clients:
        assert all(clients.map(converse, range(50)))


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [(b"{", 400, "JSON"), (b'{"text": 1}', 400, "text"), (b" " * 150_000, 413, "size")],
    ids=["cut", "type", "large"],
)
def test_a_bad_message_is_refused_with_its_cause(server, body, status, cause):
    reply = requests.post(f"{server.url}/api/chat", body, timeout=10)
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://elsewhere.example"}, {"Origin": "null"}, {"Host": "rebound.example"}],
)
def test_a_page_from_elsewhere_cannot_use_it(server, headers):
    assert post(server, "hello", headers=headers).status_code == 403
    assert post(server, "hello", headers={"Origin": server.url}).status_code == 200
    with pytest.raises(InvalidStatus):
        talk(server, origin="https://elsewhere.example")


def test_another_address_needs_a_token(hearout):
    assert "HEAROUT_TOKEN" in hearout("serve", "--host", "0.0.0.0").stderr


@pytest.mark.realtime
def test_token_and_limits(serving, tmp_path):
    settings = "most_conversations: 2\nmost_streams: 1\nidle_s: 3\nsecond_opinion: none"
    (config := tmp_path / "config.yml").write_text(settings)
    with serving("--config", config, "--token", "a long secret") as server:
        assert post(server, "hello").status_code == 401
        assert post(server, "hello", headers={"Authorization": "Bearer wrong"}).status_code == 401
        known = {"headers": {"Authorization": "Bearer a long secret"}}
        with talk(server, "token=a+long+secret&conversation=a") as first:
            next_event(first, "state")
            with talk(server, "token=a+long+secret&conversation=a") as second:
                assert "as many people as I can" in next_event(second, "error")["text"]
        assert [post(server, "hi", name, **known).status_code for name in "abc"] == [200, 200, 503]
        assert 429 in (post(server, "", "a", **known).status_code for _ in range(4 * BURST))
        time.sleep(3.1)
        assert health(server)["conversations"] == 0


@pytest.mark.realtime
def test_speech_and_typing_are_one_conversation(server, pcm):
    post(server, "who was the father of", "mixed")
    with talk(server, "conversation=mixed") as client:
        client.send(pcm(0.4, "Elizabeth the second.", 1))
        assert "George VI" in next_event(client, "reply")["text"]
        assert len(client.recv(10)) > 16000
        client.send(json.dumps({"text": "when was he born"}))
        assert "1895" in next_event(client, "reply")["text"]
        client.send(b"odd")
        assert "16-bit" in next_event(client, "error")["text"]
    assert "1895" in post(server, "say that again", "mixed").json()["text"]


def test_a_client_that_vanishes_in_mid_turn_leaves_nothing(server, pcm, until):
    def held():
        return [len(list(Path(f"/proc/{server.pid}", each).iterdir())) for each in ("task", "fd")]

    def vanish():
        with ExitStack() as stack:
            client = stack.enter_context(talk(server, "conversation=gone"))
            client.send(pcm(0.4, "Who was the father of", 0.5))
            next_event(client, "partial")
            client.socket.shutdown(socket.SHUT_RDWR)
        until(lambda: not health(server)["streams"], timeout_s=10)

    def leaves_nothing():
        before = held()
        for _ in range(4):
            vanish()
        for _ in range(150):  # hearings that were begun must run their course
            if all(now <= then for now, then in zip(held(), before, strict=True)):
                return True
            time.sleep(0.1)
        return False

    # A model starts its threads when it is first used, but a leak shows in every round.
    assert any(leaves_nothing() for _ in range(5))


def test_a_socket_that_is_shut_abruptly_leaves_no_traceback(serving, until):
    """As by a tab that closes with sound still on its way. `serving` reads the log."""
    sound, goodbye = Frame(Opcode.BINARY, bytes(3072)), Frame(Opcode.CLOSE, b"\x03\xe9")
    last = 200 * sound.serialize(mask=True) + goodbye.serialize(mask=True)
    with serving() as server:
        for _ in range(8):
            opening = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/talk")).connect()
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.sendall(opening.serialize())
                time.sleep(0.6)
                assert b" 101 " in client.recv(10_000)
                client.sendall(last)
            until(lambda: not health(server)["streams"], timeout_s=30)
