import pytest

from assistant.rasa.in_process import Actions
from assistant.settings import load_settings


@pytest.fixture
def online(relay, chat_with):
    """A conversation with `--endpoint`, through the relay unless another is given."""

    def online(**changes):
        source = {"offline": False, "endpoint": relay.url, "graph_timeout_s": 60}
        return chat_with(Actions(load_settings().changed(source | changes, "test")))

    return online


@pytest.fixture
def live(wikidata, chat_with):
    """A conversation with Hearout's default source, for which there is a stand-in."""

    def live(**changes):
        source = {"offline": False, "graph_timeout_s": 60, "contact": "me@example.org"}
        settings = load_settings().changed(source | wikidata.places | changes, "test")
        return chat_with(Actions(settings))

    return live
