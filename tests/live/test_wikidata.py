"""Asks the public service itself. Run only on request: scripts/test tests/live --live"""

import pytest

from assistant.rasa.in_process import Actions
from assistant.settings import load_settings

ANSWERS = {
    "what is the capital of france": "Paris",
    "who was the father of elizabeth the second": "George VI",
    "when was douglas adams born": "11 March 1952",
    "when did julius caesar die": "44 BCE",
    "how tall is mount everest": "metres",
    "is sydney the capital of australia": "No",
    "who was the president of the united states in 2010": "Obama",
    "which is longer the nile or the danube": "Nile",
    "where was the man who painted the mona lisa born": "Leonardo",
}


@pytest.fixture(scope="module")
def settings(request):
    """The user's own, so that their contact is sent and their endpoint is the one tried."""
    if not request.config.getoption("--live"):
        pytest.skip("asks live Wikidata, so it runs only with --live")
    return load_settings().changed({"offline": False, "graph_timeout_s": 30}, "test")


@pytest.mark.parametrize("question", ANSWERS)
def test_the_live_service_answers(settings, chat_with, question):
    reply = chat_with(Actions(settings))(question)
    assert reply.hint is None
    assert ANSWERS[question] in reply.text
