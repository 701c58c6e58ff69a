"""The openings of Wikipedia's articles, from a stand-in that serves real ones."""

import pytest

from assistant.training.corpora import read_rows


@pytest.fixture
def wikipedia(wikidata, shared):
    rows = read_rows(shared / "corpora", "wikipedia_leads/vital")
    wikidata.leads = {row["title"]: row["extract"] for row in rows}
    yield wikidata
    wikidata.leads = {}


def asked(server):
    return [each.asked["titles"] for each in server.requests if each.action == "query"]


def test_the_lead_is_read_a_little_at_a_time_with_credit(live, wikipedia):
    chat = live()
    first = chat("who was albert einstein")
    assert first.text.startswith("Wikipedia says: Albert Einstein was a German-born")
    assert "CC BY-SA" in first.source
    second = chat("tell me more").text
    assert second in wikipedia.leads["Albert Einstein"] and second not in first.text
    assert "Wikipedia" in chat("how do you know").text


def test_more_about_an_answer_is_its_lead_and_is_fetched_once(live, wikipedia):
    for _ in range(2):
        assert "Wikipedia says: Lima" in live()("what is the capital of peru", "tell me more").text
    assert asked(wikipedia) == ["Lima"]


@pytest.mark.parametrize("fault", [None, (500, {}, b"Sorry"), (200, {}, b'{"query": 1}')])
def test_without_a_lead_the_description_stays(live, wikidata, fault):
    wikidata.faults = {"query": fault} if fault else {}
    assert live()("who was albert einstein").text.startswith("Albert Einstein was a")
    assert asked(wikidata) == ["Albert Einstein"]


@pytest.mark.parametrize("offline", [True, False])
def test_it_is_never_asked_offline_or_beside_an_endpoint(online, wikipedia, offline):
    reply = online(offline=offline, **wikipedia.places)("who was albert einstein")
    assert reply.text.startswith("Albert Einstein was a") and not wikipedia.requests
