"""A person's or a place's picture from Wikimedia Commons, with its credit."""

import base64
import html
import re
from typing import Any
from urllib.parse import urlsplit

import requests
import urllib3
from cachetools import LRUCache

from assistant.errors import GraphUnreachableError
from assistant.knowledge.live.action_api import ActionApi
from assistant.knowledge.service import Attempt
from assistant.server.phrases import phrase
from assistant.settings import Settings

MAX_BYTES = 2_000_000
_TIMEOUT_S, _MOST_KEPT, _LONGEST_CREDIT = 8.0, 30, 120
_TYPES = ("image/jpeg", "image/png", "image/webp", "image/gif")
_HUMAN, _CLASS, _IMAGE, _COORDINATES = "Q5", "P31", "P18", "P625"
# Wikidata's requests are rationed, and a picture must leave enough for the next question.
_SPARE_REQUESTS = 4
# Commons serves thumbnails of a few widths only, and 500 is one.
_ASKED = {"action": "query", "prop": "imageinfo", "iiprop": "url|extmetadata", "iiurlwidth": "500",
          "iiextmetadatafilter": "Artist|LicenseShortName", "formatversion": "2"}  # fmt: skip
Picture = dict[str, str]


def _values(claims: Any, name: str) -> list[Any]:
    """Preferred first."""
    given = [each for each in claims.get(name, ()) if each["rank"] != "deprecated"]
    snaks = (each["mainsnak"] for each in sorted(given, key=lambda e: e["rank"] != "preferred"))
    return [each["datavalue"]["value"] for each in snaks if "datavalue" in each]


def _file(reply: Any) -> str | None:
    """Of a person or a place only, since the picture of a disease or a war may distress."""
    entity: dict[str, Any] = next(iter(reply["entities"].values()), {})
    claims = entity.get("claims") or {}
    classes = {each["id"] for each in _values(claims, _CLASS)}
    is_place = _COORDINATES in claims and not claims.keys() & {"P580", "P585"}  # events have dates
    return next(iter(_values(claims, _IMAGE)), None) if _HUMAN in classes or is_place else None


def _described(reply: Any) -> Picture | None:
    if not (found := reply["query"]["pages"][0].get("imageinfo")):
        return None
    about = found[0].get("extmetadata") or {}
    artist, licence = (
        " ".join(
            html.unescape(re.sub(r"<[^<>]*>", " ", about.get(name, {}).get("value", ""))).split()
        )
        for name in ("Artist", "LicenseShortName")
    )
    artist = artist[:_LONGEST_CREDIT] or phrase("today", "unknown_artist")
    credit = phrase("today", "credit", artist=artist, licence=licence[:_LONGEST_CREDIT])
    picture = {"image": found[0]["thumburl"], "link": found[0]["descriptionurl"], "credit": credit}
    return picture if licence else None


class Pictures:
    """For one caller at a time."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._kept: LRUCache[str, Picture | None] = LRUCache(_MOST_KEPT)
        # Those two settings promise that nothing is sent to Wikimedia.
        self.are_possible = not (settings.offline or settings.endpoint)
        self.are_on = settings.pictures and self.are_possible

    def of(self, item: str) -> Picture | None:
        """None if it has none, or none can be had just now. Its `image` is a data: address."""
        if not self.are_on:
            return None
        try:
            if item not in self._kept:
                wikidata = ActionApi(self._settings.wikidata_api, self._settings)
                if wikidata.service.pace.wait_s(_SPARE_REQUESTS):
                    return None
                self._kept[item] = self._fetched(item, wikidata)
            return self._kept[item]
        except (GraphUnreachableError, OSError, LookupError, urllib3.exceptions.HTTPError):
            return None

    def _fetched(self, item: str, wikidata: ActionApi) -> Picture | None:
        attempt = Attempt.within(_TIMEOUT_S)
        asked = {"action": "wbgetentities", "ids": item, "props": "claims"}
        if not (name := wikidata.ask(asked, attempt, _file)):
            return None
        commons = ActionApi(self._settings.commons_api, self._settings)
        picture = commons.ask(_ASKED | {"titles": f"File:{name}"}, attempt, _described)
        if not (picture and self._is_of_commons(picture["image"])):
            return None
        with requests.get(
            picture["image"],
            headers=commons.service.headers,
            timeout=_TIMEOUT_S,
            stream=True,
            allow_redirects=False,
        ) as reply:
            reply.raise_for_status()
            kind = reply.headers.get("Content-Type")
            content = reply.raw.read(MAX_BYTES + 1, decode_content=True)
        if kind not in _TYPES or len(content) > MAX_BYTES:
            return None
        return picture | {"image": f"data:{kind};base64,{base64.b64encode(content).decode()}"}

    def _is_of_commons(self, address: str) -> bool:
        own = urlsplit(self._settings.commons_api)
        is_wikimedias = re.match(r"https://[a-z]+\.wikimedia\.org/", address)
        return bool(is_wikimedias) or address.startswith(f"{own.scheme}://{own.netloc}/")
