"""`kb build` against real servers, and a graph that is replaced while it is being read."""

import subprocess
import sys

import pytest

from assistant.conversation.in_process import Actions
from assistant.settings import load_settings


def offline_chat(chat_with):
    return chat_with(Actions(load_settings()))


@pytest.mark.parametrize("server", ["endpoint", "virtuoso"])
def test_a_copy_answers_as_its_source_does(server, request, hearout, chat_with, facts_actions):
    url = request.getfixturevalue(server)
    assert hearout("kb", "build", "--endpoint", url).returncode == 0
    chat = offline_chat(chat_with)
    for question in ("when did julius caesar die", "how tall is mount everest", "the father of"):
        assert chat(question).text == chat_with(facts_actions)(question).text


def test_a_class_brings_its_items_facts_and_only_the_names_of_the_rest(
    endpoint, hearout, chat_with
):
    assert hearout("kb", "build", "--endpoint", endpoint, "--class", "Q5").returncode == 0
    chat = offline_chat(chat_with)
    assert chat("where was albert einstein born").text == "Albert Einstein was born in Ulm."
    assert chat("what is the capital of germany").kind == "unknown"


def test_a_killed_build_leaves_the_old_graph_and_resumes(relay, hearout, until):
    def build(*flags):
        return ["kb", "build", "--endpoint", relay.url, "--replace", "--json", *flags]

    before = hearout(*build("--items", "3")).lines
    relay.requests.clear()
    relay.delay_s = 0.05
    with subprocess.Popen([sys.executable, "-m", "assistant", *build()]) as building:
        until(lambda: len(relay.requests) > 30, building)
        building.kill()
    assert hearout("kb", "info", "--json").lines == before
    done, relay.requests = [each.asked["query"] for each in relay.requests[:29]], []
    relay.delay_s = 0
    assert hearout(*build()).lines[0]["triples"] > 10 * before[0]["triples"]
    assert not {each.asked["query"] for each in relay.requests} & set(done)
    assert all(a.ended <= b.began for a, b in zip(relay.requests, relay.requests[1:], strict=False))


def test_a_failing_server_is_named(relay, hearout):
    relay.fault = 403, {}, b""
    done = hearout("kb", "build", "--endpoint", relay.url)
    assert (done.returncode, "403" in done.stderr, len(relay.requests)) == (2, True, 1)


def test_a_running_assistant_keeps_its_graph_until_it_stops(endpoint, hearout, home):
    def rebuild(*flags):
        assert hearout("kb", "build", "--endpoint", endpoint, "--replace", *flags).returncode == 0
        return len(list(home.glob("graph/generation-*")))

    def ask(process, text):
        print(text, file=process.stdin, flush=True)
        return process.stdout.readline()

    rebuild()
    command, pipe = [sys.executable, "-m", "assistant", "chat"], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as one,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as two,
    ):
        assert all("Lima" in ask(each, "what is the capital of peru") for each in (one, two))
        assert rebuild("--items", "1") == 2
        assert "Ulm" in ask(one, "where was albert einstein born")
    assert rebuild("--items", "1") == 1
