"""Pictures, with a stand-in on loopback for Commons and for the claims that lead to it."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import loopback
import pytest
import requests

from assistant.server import pictures
from assistant.settings import load_settings

IMAGE = (Path(__file__).parents[2] / "docs" / "page.png").read_bytes()
AUSTEN, NOVEL = "Q36322", "Q170583"
ARTIST = '<a href="//commons.wikimedia.org/wiki/User:Ann">Ann &amp; &lt;b&gt;Bo</a>'


def claim(name, rank):
    value = {"value": name, "type": "string"}
    snak = {"snaktype": "value", "property": "P18", "datavalue": value, "datatype": "commonsMedia"}
    return {"mainsnak": snak, "type": "statement", "rank": rank}


class Wikimedia(loopback.QuietHandler):
    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        asked, kind = dict(parse_qsl(address.query)), "application/json"
        server.paths.append(address.path)
        if address.path == "/wikidata":
            agent = {"User-Agent": self.headers["User-Agent"]}
            reply = requests.get(server.upstream, asked, headers=agent).json()
            for each in reply.get("entities", {}).values():
                files = claim("Old.png", "normal"), claim("Best.png", "preferred")
                each.get("claims", {})["P18"] = files
        elif address.path == "/commons":
            about = {"Artist": {"value": ARTIST}, "LicenseShortName": {"value": "CC BY-SA 4.0"}}
            link = f"https://commons.wikimedia.org/wiki/{asked['titles']}"
            found = {"thumburl": server.thumbnail, "descriptionurl": link, "extmetadata": about}
            reply = {"query": {"pages": [{"title": asked["titles"], "imageinfo": [found]}]}}
        else:
            kind, reply = server.image
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(reply if isinstance(reply, bytes) else json.dumps(reply).encode())


@pytest.fixture
def wikimedia(wikidata):
    with loopback.serve(Wikimedia) as server:
        url, server.upstream = server.url, wikidata.places["wikidata_api"]
        server.paths, server.thumbnail, server.image = [], f"{url}/thumb", ("image/png", IMAGE)
        own = {"wikidata_api": f"{url}/wikidata", "commons_api": f"{url}/commons"}
        server.settings = wikidata.places | own | {"offline": False, "contact": "a@example.org"}
        yield server


def album(wikimedia, **changes):
    changes = wikimedia.settings | {"pictures": True} | changes
    return pictures.Pictures(load_settings().changed(changes, "test"))


def test_a_person_has_a_picture_with_its_credit_and_a_book_has_none(wikimedia):
    found = (kept := album(wikimedia)).of(AUSTEN)
    assert found["credit"] == "Picture: Ann & <b>Bo, CC BY-SA 4.0, Wikimedia Commons"
    assert found["link"].endswith("File:Best.png")
    assert (kept.of(AUSTEN), kept.of(NOVEL)) == (found, None)
    assert wikimedia.paths == ["/wikidata", "/commons", "/thumb", "/wikidata"]


@pytest.mark.parametrize("changes", [{"pictures": False}, {"offline": True}])
def test_nothing_is_asked_unless_it_is_allowed(wikimedia, changes):
    assert (album(wikimedia, **changes).of(AUSTEN), wikimedia.paths) == (None, [])


@pytest.mark.parametrize(
    "image",
    [("image/svg+xml", b"<svg/>"), ("image/png", b"0" * (pictures.MAX_BYTES + 1))],
    ids=["type", "size"],
)
def test_only_a_small_plain_image_is_passed_on(wikimedia, image):
    wikimedia.image = image
    assert album(wikimedia).of(AUSTEN) is None


def test_an_image_from_elsewhere_is_not_fetched(wikimedia, wikidata):
    wikimedia.thumbnail = f"{wikidata.places['wikidata_api']}?action=elsewhere"
    assert album(wikimedia).of(AUSTEN) is None
    assert [each.action for each in wikidata.requests] == ["wbgetentities"]


def test_a_picture_never_takes_the_requests_that_a_question_needs(wikimedia):
    kept = album(wikimedia, contact=None)
    for number in range(1, 12):
        kept.of(f"Q{number}")
    assert 10 - wikimedia.paths.count("/wikidata") == 3


@pytest.mark.parametrize("tab", ["chromium"], indirect=True)
def test_the_carer_turns_them_on_and_the_page_loads_nothing_from_elsewhere(
    wikimedia, serving, new_home, tab
):
    home = new_home()
    (home / "config.yml").write_text(json.dumps(wikimedia.settings | {"graph_timeout_s": 60}))
    with serving(home=home) as server:
        tab.visit(server.url).type("who wrote Pride and Prejudice")
        tab.sees("#reply", "Austen")
        tab.visit(f"{server.url}/care").field("Show pictures").click()
        assert "/commons" not in wikimedia.paths
        tab.press("Save", "#answers")
        tab.sees("#answers .outcome", "Saved")
        tab.visit(server.url).type("when was Jane Austen born")
        tab.sees("#picture", "Ann & <b>Bo, CC BY-SA 4.0")
        assert tab.find("#picture img").get_property("alt") == "Jane Austen"
        tab.until(lambda: tab.find("#picture img").get_property("naturalWidth"))
        tab.check("picture")
