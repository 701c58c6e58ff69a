import pytest
from rdflib import URIRef, Variable
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.parserutils import CompValue

from assistant.conversation.in_process import Actions
from assistant.settings import load_settings

ITEM = "http://www.wikidata.org/entity/Q"


def _incoming(part, is_bounded=False):
    """The patterns that look for whatever points at an item, with no LIMIT directly over them."""
    if isinstance(part, CompValue):
        assert part.name != "ServiceGraphPattern"
        if part.name == "Filter":  # an EXISTS tests what has been found already
            return _incoming(part.p, is_bounded)
        if part.name == "BGP" and not is_bounded:
            found = {t[2] for t in part.triples} | {Variable("item")}
            return [
                (s, p, o)
                for s, p, o in part.triples
                if isinstance(o, URIRef) and o.startswith(ITEM)
                if isinstance(s, Variable) and s not in found
            ]
        is_bounded = part.name == "Slice" or (is_bounded and part.name not in ("OrderBy", "Group"))
        return [found for each in part.values() for found in _incoming(each, is_bounded)]
    return []


@pytest.fixture(scope="session")
def check_manners():
    """By a second parser: it is plain SPARQL 1.1, and reads no hub's edges without a bound."""

    def check(text):
        assert _incoming(prepareQuery(text).algebra) == [], text

    return check


@pytest.fixture
def online(relay, chat_with):
    """A conversation in which even "Wikidata" is on loopback."""

    def online(**changes):
        stub = {"offline": False, "wikidata_sparql": relay.url, "wikidata_api": relay.url}
        return chat_with(Actions(load_settings().changed(stub | changes, "test")))

    return online
