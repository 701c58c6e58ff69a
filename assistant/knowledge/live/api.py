"""Wikidata's entity API: a search of names by their first letters, and entities by their ids."""

import functools
import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from assistant import jobs
from assistant.knowledge.cache import Cache
from assistant.knowledge.entities import Entity
from assistant.knowledge.live.action_api import ActionApi
from assistant.knowledge.query import ITEM_ID
from assistant.knowledge.service import Attempt
from assistant.knowledge.vocabulary import LANGUAGES
from assistant.settings import Settings

MOST_AT_ONCE = 50
_UNMATCHED_S = 120
_OUTLINE = "labels|descriptions|sitelinks"
_WHOLE = f"{_OUTLINE}|aliases|claims|datatype"


class Hit(NamedTuple):
    """`name` is the label or alias that the search matched."""

    id: str
    name: str
    label: str


class EntityApi(ActionApi):
    """One for all conversations, which then share its connections."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.wikidata_api, settings)
        # Texts that matched nothing while other searches were working. A follow-up reads the last
        # question again, and would otherwise send them again.
        self.unmatched = Cache(Path(), settings.wikidata_api, 0, _UNMATCHED_S, or_in_memory=True)

    def search(self, text: str, attempt: Attempt) -> list[Hit]:
        """Best known first."""
        asked = {"action": "wbsearchentities", "search": text, "language": "en"}
        return self.ask(asked | {"limit": str(MOST_AT_ONCE)}, attempt, _hits)

    def entities(self, ids: Sequence[str], is_whole: bool, attempt: Attempt) -> dict[str, Entity]:
        """Those that exist, each under the id asked for. Unless whole, they have no statements."""
        batches = [ids[n : n + MOST_AT_ONCE] for n in range(0, len(ids), MOST_AT_ONCE)]
        sending = (functools.partial(self._batch, each, is_whole, attempt) for each in batches)
        sent = [jobs.start(each, in_background=len(batches) > 1) for each in sending]
        found = itertools.chain.from_iterable(each.result().items() for each in sent)
        return {name: entity for name, entity in found if "missing" not in entity}

    def _batch(self, ids: Sequence[str], is_whole: bool, attempt: Attempt) -> dict[str, Entity]:
        """A reply that would be too large comes with only some of them."""
        found: dict[str, Entity] = {}
        while left := [each for each in ids if each not in found]:
            asked = {
                "action": "wbgetentities",
                "ids": "|".join(left),
                "props": _WHOLE if is_whole else _OUTLINE,
                "languages": "|".join(LANGUAGES),
            }
            found |= self.ask(asked, attempt, functools.partial(_entities, left))
        return found


def _hits(reply: Any) -> list[Hit]:
    return [
        Hit(hit["id"], str(hit["match"]["text"]), str(hit.get("label", hit["match"]["text"])))
        for hit in reply["search"]
        if ITEM_ID.fullmatch(hit["id"]) and "text" in hit["match"]
        # Disambiguation pages, lists and categories share their subject's name.
        if not hit.get("description", "").startswith("Wikimedia ")
    ]


def _entities(ids: Sequence[str], reply: Any) -> dict[str, Entity]:
    """An item that was merged into another keeps its old id, which statements may still use."""
    given = {
        entity.get("redirects", {}).get("from", key): entity
        for key, entity in (reply["entities"] or {}).items()
    }
    found = {each: given[each] | {"id": each} for each in ids if each in given}
    if not found:
        raise ValueError("none of the entities asked for")
    return found
