"""Copies items from Wikidata's entity API, for `kb build`."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from pyoxigraph import NamedNode, Quad, Store
from rich.progress import Progress

from assistant.knowledge import entities, entity_file, starter
from assistant.knowledge.entities import Entity
from assistant.knowledge.live.api import MOST_AT_ONCE, EntityApi
from assistant.knowledge.pulling import Puller
from assistant.knowledge.query import Item
from assistant.knowledge.vocabulary import short_id

_NAMING = {"P1549"}
_PROFILE = {*_NAMING, "P17", "P21", "P31", "P279", "P570", "P576"}
_OF_PROPERTIES = {"P1647", "P2302"}
# A search for items ends when so many in a row have not been wanted.
_MOST_FRUITLESS = 2000


class Copier:
    def __init__(self, api: EntityApi, puller: Puller, progress: Progress) -> None:
        self._api, self._puller, self._progress = api, puller, progress

    def _entities(self, ids: Sequence[str]) -> Iterator[Entity]:
        """One request at a time. Each entity is kept, so that a rerun resumes."""
        kept = self._puller.pages
        for start in range(0, len(ids), MOST_AT_ONCE):
            entries = {name: kept.get(name) for name in ids[start : start + MOST_AT_ONCE]}
            found = {name: e.value for name, e in entries.items() if e and e.is_fresh}
            if new := [name for name in entries if name not in found]:
                fetched = self._puller.patiently(
                    self._api.service, functools.partial(self._api.entities, new, True)
                )
                kept.put(trimmed := {name: _trimmed(each) for name, each in fetched.items()})
                found |= trimmed
            yield from (found[name] for name in entries if name in found)

    def _shown(self, ids: Sequence[str], title: str) -> Iterator[Entity]:
        yield from self._progress.track(self._entities(ids), len(ids), description=title)

    def notable(self, most: int, least_sitelinks: int, classes: Sequence[Item]) -> list[Item]:
        """Found by following links out from the starter graph's items, the most linked-to first.

        Only the query service can list the best known, so these are only likely to be.
        """
        seeds = (
            q.subject
            for q in starter.load().quads_for_pattern(None, entities.node("rdfs:label"), None)
        )
        names = (short_id(each.value) for each in seeds if isinstance(each, NamedNode))
        waiting = Counter(sorted(name for name in names if name.startswith("Q")))
        seen, found, fruitless = set[str](), dict[str, int](), 0
        above: dict[str, set[str]] = {}
        least = len(waiting)
        while waiting and fruitless < _MOST_FRUITLESS and (len(found) < most or len(seen) < least):
            batch = [name for name, _ in waiting.most_common(MOST_AT_ONCE)]
            seen.update(batch)
            read = list(self._entities(batch))
            members = self._members(read, {each.id for each in classes}, above)
            for entity in read:
                count = len(entity["sitelinks"])
                is_wanted = count >= max(1, least_sitelinks) and entity["id"] in members
                found |= {entity["id"]: count} if is_wanted else {}
                fruitless = 0 if is_wanted else fruitless + 1
                waiting.update(name for name in _mentioned(entity) if name not in seen)
            for name in batch:
                del waiting[name]
        return [Item(name) for name in sorted(found, key=lambda name: -found[name])[:most]]

    def _members(
        self, read: list[Entity], classes: set[str], above: dict[str, set[str]]
    ) -> set[str]:
        """Those of the classes or their subclasses. `above` has each class's direct ones."""
        if not classes:
            return {each["id"] for each in read}
        reached = {each["id"]: _values(each, "P31") for each in read}
        while True:
            open_ = {name for some in reached.values() if not some & classes for name in some}
            if new := sorted(open_ - above.keys()):
                above |= {name: set() for name in new}
                above |= {each["id"]: _values(each, "P279") for each in self._entities(new)}
            wider = {
                name: some if some & classes else some.union(*(above[each] for each in some))
                for name, some in reached.items()
            }
            if wider == reached:
                return {name for name, some in reached.items() if some & classes}
            reached = wider

    def fill(self, store: Store, items: Sequence[Item]) -> None:
        """The items, their properties, and enough of all that they mention to speak of it."""
        done, mentioned, properties = {item.id for item in items}, set[str](), set[str]()

        def noting(found: Iterator[Entity]) -> Iterator[Entity]:
            for entity in found:
                mentioned.update(_mentioned(entity))
                properties.update(snak["property"] for snak in _snaks(entity))
                yield entity

        entity_file.add(store, noting(self._shown([item.id for item in items], "Facts")))
        used = self._shown(sorted(properties), "Properties")
        entity_file.add(store, noting(_only(each, _OF_PROPERTIES) for each in used))
        while new := sorted(mentioned - done):
            done.update(new)
            mentioned.clear()
            entity_file.add(store, self._profiles(new, mentioned))

    def _profiles(self, ids: Sequence[str], classes: set[str]) -> Iterator[Entity]:
        for entity in self._shown(ids, "Names"):
            classes.update(_values(entity, "P31"), _values(entity, "P279"))
            yield _only(entity, _PROFILE)

    def fill_names(self, store: Store, items: Sequence[Item]) -> None:
        found = self._shown([item.id for item in items], "Names")
        entity_file.add(store, (_only(each, _NAMING) for each in found))


def _trimmed(entity: Entity) -> Entity:
    """Without its references, identifiers and page titles, which are most of it."""
    claims = {
        p: [{k: v for k, v in each.items() if k != "references"} for each in statements]
        for p, statements in (entity.get("claims") or {}).items()
        if any(map(entities.is_spoken, statements))
    }
    return entity | {"claims": claims, "sitelinks": dict.fromkeys(entity.get("sitelinks") or (), 0)}


def _only(entity: Entity, properties: set[str]) -> Entity:
    return entity | {"claims": {p: each for p, each in entity["claims"].items() if p in properties}}


def _snaks(entity: Entity) -> Iterator[Entity]:
    for statement in itertools.chain(*entity["claims"].values()):
        yield statement["mainsnak"]
        yield from itertools.chain(*(statement.get("qualifiers") or {}).values())


def _ids(quads: Iterator[Quad]) -> set[str]:
    ends = (short_id(each.object.value) for each in quads if isinstance(each.object, NamedNode))
    return {name for name in ends if name[:1] == "Q" and name[1:].isdecimal()}


def _mentioned(entity: Entity) -> list[str]:
    return sorted(_ids(entities.quads(entity)))


def _values(entity: Entity, p: str) -> set[str]:
    stated = entities.quads(_only(entity, {p}))
    return _ids(each for each in stated if each.predicate == entities.node(f"wdt:{p}"))
