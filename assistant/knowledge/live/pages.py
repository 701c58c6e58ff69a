"""The entities that one turn has fetched, in a store in memory where its queries run."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from pyoxigraph import RdfFormat, Store, serialize

from assistant import jobs
from assistant.errors import Fault, GraphUnreachableError
from assistant.knowledge import embedded, entities
from assistant.knowledge.cache import Cache
from assistant.knowledge.entities import Entity
from assistant.knowledge.live.api import EntityApi
from assistant.knowledge.lookups import Lookups
from assistant.knowledge.profiles import Profile
from assistant.knowledge.service import Attempt
from assistant.knowledge.source import Row
from assistant.knowledge.vocabulary import LANGUAGES

# So few outlines are fetched whole along with other pages, which saves a request.
_MOST_TAKEN_ALONG = 6


class Pages:
    """A page is an entity's whole record, and an outline only its name, description and renown.

    `is_known` says whose outline is not worth fetching. `is_stale` says that Wikidata could not be
    asked, and expired pages were used.
    """

    def __init__(
        self, api: EntityApi, cache: Cache, attempt: Attempt, is_known: Callable[[str], bool]
    ) -> None:
        self._api, self._cache, self._attempt, self._is_known = api, cache, attempt, is_known
        self._store, self.lookups = Store(), Lookups(self)
        self.held: set[str] = set()
        self.outlines: dict[str, Profile] = {}
        self._expected: list[str] = []
        self._expected_outlines: list[str] = []
        self.is_stale = False

    def run(self, sparql: str) -> list[Row]:
        return embedded.run(self._store, sparql)

    def allow(self, more_s: float) -> None:
        """Time that went on the query service is not held against the entity API."""
        self._attempt.deadline += more_s

    def expect(self, pages: Iterable[str] = (), outlines: Iterable[str] = ()) -> None:
        """These will go along with the next request that has to be made."""
        self._expected += pages
        self._expected_outlines += outlines

    def fetch(self, pages: Collection[str] = (), outlines: Collection[str] = ()) -> None:
        """In one round trip, if the cache lacks any."""
        needed, named = self._lacking(pages), self.unnamed(outlines)
        if not (needed or named):
            return
        wanted = self._lacking([*needed, *self._expected])
        also = self.unnamed([*named, *self._expected_outlines])
        also = [each for each in also if each not in wanted]
        self._expected, self._expected_outlines = [], []
        if wanted and len(also) <= _MOST_TAKEN_ALONG:
            wanted, also = wanted + also, []
        try:
            self._request(wanted, also)
        except GraphUnreachableError:
            if self._lacking(needed, may_be_stale=True) or self.unnamed(named, may_be_stale=True):
                raise
            self.is_stale = True

    def _lacking(self, ids: Iterable[str], may_be_stale: bool = False) -> list[str]:
        """The pages that are not held, after taking what the cache has."""
        new = [each for each in dict.fromkeys(ids) if each not in self.held and _is_entity(each)]
        for each in new:
            entry = self._cache.get(f"page {each}", lasting=each.startswith("P"))
            if entry and (entry.is_fresh or may_be_stale):
                self._hold(each, entry.value)
        return [each for each in new if each not in self.held]

    def unnamed(self, ids: Iterable[str], may_be_stale: bool = False) -> list[str]:
        """Those with no outline at hand, after taking what the cache has."""
        lacking = []
        for each in dict.fromkeys(ids):
            if each in self.held or each in self.outlines or not _is_entity(each):
                continue
            entry = self._cache.get(f"outline {each}", lasting=True)
            if entry and (entry.is_fresh or may_be_stale):
                self.outlines[each] = _profile(*entry.value)
            elif not self._is_known(each):
                lacking.append(each)
        return lacking

    def _hold(self, name: str, triples: str) -> None:
        self._store.load(triples, RdfFormat.N_TRIPLES)
        self.held.add(name)
        self.lookups.forget()

    def _request(self, pages: list[str], outlines: list[str]) -> None:
        """What is said to be missing is not cached, as a server in trouble may say so."""
        beside = jobs.start(
            lambda: self._api.entities(outlines, False, self._attempt), bool(pages and outlines)
        )
        whole = self._api.entities(pages, True, self._attempt)
        try:
            written = {name: _triples(entity) for name, entity in whole.items()}
            fetched = whole | beside.result()
            outlined = {name: _outline(each) for name, each in fetched.items()}
            titles = {name: _article(each) for name, each in fetched.items()}
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            problem = (
                f"{self._api.service.url} sent an entity that cannot be read ({error!r:.200})."
            )
            raise GraphUnreachableError(Fault.BROKEN, problem) from error
        for name in pages:
            self._hold(name, written.get(name, ""))
        self.outlines |= {name: _profile(*outlined.get(name, ())) for name in outlines}
        self._cache.put(
            {f"page {name}": triples for name, triples in written.items()}
            | {f"outline {name}": outline for name, outline in outlined.items()}
            | {f"article {name}": title for name, title in titles.items()}
        )

    def article(self, name: str) -> str:
        """The title of the item's article in the English Wikipedia, if it has one."""
        if _is_entity(name) and not self._cache.get(f"article {name}"):
            self._request([], [name])
        entry = self._cache.get(f"article {name}")
        return str(entry.value) if entry else ""


def _is_entity(name: str) -> bool:
    """The starter graph has some items of its own."""
    return name.startswith(("Q", "P"))


def _triples(entity: Entity) -> str:
    return (serialize(entities.quads(entity), format=RdfFormat.N_TRIPLES) or b"").decode()


def _profile(
    label: str | None = None, description: str | None = None, sitelinks: int = 0
) -> Profile:
    """An outline has no classes, but its description begins with one: "state in Australia"."""
    kinds = [description.partition(" in ")[0]] if description else []
    return Profile(label, description, sitelinks, kinds=frozenset(kinds))


def _article(entity: Entity) -> str:
    return str((entity.get("sitelinks") or {}).get("enwiki", {}).get("title", ""))


def _outline(entity: Entity) -> tuple[Any, ...]:
    label, description = (
        next((texts[tag]["value"] for tag in LANGUAGES if tag in texts), None)
        for texts in (entity.get("labels") or {}, entity.get("descriptions") or {})
    )
    return label, description, len(entity.get("sitelinks") or ())
