"""`kb build` against real servers, and a graph that is replaced while it is being read."""

import json
import subprocess
import sys

import pytest
import requests
from stand_in import in_a_row

from assistant.rasa.in_process import Actions
from assistant.settings import load_settings


def offline_chat(chat_with):
    return chat_with(Actions(load_settings()))


@pytest.mark.parametrize("server", ["endpoint", pytest.param("virtuoso", marks=pytest.mark.slow)])
def test_a_copy_answers_as_its_source_does(server, request, hearout, chat_with, facts_actions):
    url = request.getfixturevalue(server)
    assert hearout("kb", "build", "--replace", "--endpoint", url).returncode == 0
    chat = offline_chat(chat_with)
    for question in ("when did julius caesar die", "how tall is mount everest", "the father of"):
        assert chat(question).text == chat_with(facts_actions)(question).text


def test_a_class_brings_its_items_facts_and_only_the_names_of_the_rest(
    endpoint, hearout, chat_with
):
    assert (
        hearout("kb", "build", "--endpoint", endpoint, "--class", "Q5", "--replace").returncode == 0
    )
    chat = offline_chat(chat_with)
    assert chat("where was albert einstein born").text == "Albert Einstein was born in Ulm."
    assert chat("what is the capital of germany").kind == "unknown"


@pytest.mark.slow
@pytest.mark.parametrize("flags", [["--items", "260"], ["--class", "Q5", "--items", "500"]])
def test_wikidata_is_copied_while_its_query_service_refuses(
    wikidata, live_home, hearout, chat_with, flags
):
    settings = json.loads((config := live_home / "config.yml").read_text())
    config.write_text(json.dumps(settings | {"contact": "me@example.org"}))
    done = hearout("kb", "build", "--replace", *flags)
    assert done.returncode == 0 and "by their links instead" in done.stderr
    assert [each.action for each in wikidata.requests if each.status != 200] == ["sparql"]
    assert in_a_row(wikidata.requests) == len(wikidata.requests)
    chat = chat_with(Actions(load_settings().changed({"offline": True}, "test")))
    born, capital = chat("where was albert einstein born"), chat("what is the capital of argentina")
    assert ("Ulm" in born.text) if "Q5" in flags else ("Buenos Aires" in capital.text)
    assert "Q5" not in flags or capital.kind == "unknown"


@pytest.mark.slow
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
    for query in {each.asked["query"] for each in relay.requests} & set(done):
        # An empty reply is not kept.
        assert requests.post(relay.upstream, {"query": query}).json()["results"]["bindings"] == []
    assert all(a.ended <= b.began for a, b in zip(relay.requests, relay.requests[1:], strict=False))


def test_a_failing_server_is_named(relay, hearout):
    relay.fault = 403, {}, b""
    done = hearout("kb", "build", "--endpoint", relay.url)
    assert (done.returncode, "403" in done.stderr, len(relay.requests)) == (2, True, 1)


@pytest.mark.slow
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
