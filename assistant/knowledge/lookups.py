"""Small questions to a graph. Each is remembered by itself, and any number share one request."""

import functools
import math
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cachetools import LRUCache

from assistant import jobs
from assistant.errors import Fault, GraphUnreachableError
from assistant.knowledge import sparql
from assistant.knowledge.cache import Cache
from assistant.knowledge.query import Item
from assistant.knowledge.source import Facts, Row, Term
from assistant.knowledge.vocabulary import short_id

# Stands in a pattern for the items that it is asked about, as ?item.
ITEMS = "VALUES ?item { }"
_MOST_ROWS_KEPT, _MOST_PATTERNS = 30_000, 60


class Lookup(NamedTuple):
    """A graph pattern. What is `lasting` hardly ever changes, so a cache may keep it longer."""

    pattern: str
    about: Item | None = None
    lasting: bool = False


Found = dict[Lookup, list[Row]]


class Lookups:
    """`cache` is given for a server. `is_stale` says that it was down, and old rows were used."""

    def __init__(self, facts: Facts, cache: Cache | None = None) -> None:
        self._facts, self._cache = facts, cache
        self._known: LRUCache[Lookup, list[Row]] = LRUCache(_MOST_ROWS_KEPT, _size)
        self._lock = threading.Lock()  # a look-up may run while a partial is tracked
        self._expected: list[Lookup] = []
        self._unsaved: Found = {}
        self.is_stale = False

    def one(self, lookup: Lookup) -> list[Row]:
        return self.rows([lookup])[0]

    def peek(self, lookup: Lookup) -> list[Row] | None:
        """The rows, if they are at hand."""
        with self._lock:
            return self._known.get(lookup)

    def forget(self) -> None:
        """The graph has changed."""
        with self._lock:
            self._known.clear()

    def expect(self, lookups: Iterable[Lookup]) -> None:
        """These will go along with the next request that has to be made."""
        self._expected += lookups

    def rows(self, needed: Sequence[Lookup]) -> list[list[Row]]:
        with self._lock:
            found = {each: self._known[each] for each in needed if each in self._known}
        if new := [each for each in dict.fromkeys(needed) if each not in found]:
            fetched = self._cached(new) if self._cache else self._request(new)
            found |= fetched
            with self._lock:
                self._known.update(fetched)
        return [found[each] for each in needed]

    def _stored(self, lookups: Iterable[Lookup]) -> tuple[Found, Found]:
        """Those that are fresh, and those that have expired."""
        assert self._cache
        fresh, stale = Found(), Found()
        for each in lookups:
            if entry := self._cache.get(_key(each), each.lasting):
                rows = [{name: Term(*cell) for name, cell in row.items()} for row in entry.value]
                (fresh if entry.is_fresh else stale)[each] = rows
        return fresh, stale

    def _cached(self, needed: list[Lookup]) -> Found:
        assert self._cache
        fresh, stale = self._stored(needed)
        if not (missing := [each for each in needed if each not in fresh]):
            return fresh
        expected = [each for each in dict.fromkeys(self._expected) if self.peek(each) is None]
        fresh, self._expected = fresh | self._stored(expected)[0], []
        asked = [each for each in missing + expected if each not in fresh]
        sending = jobs.start(lambda: self._request(asked), in_background=True)
        self.save()  # while there is nothing else to do
        try:
            fetched = sending.result()
        except GraphUnreachableError:
            if len(stale) < len(missing):
                raise
            self.is_stale = True
            return fresh | stale
        # A server in trouble may give no rows at all, which says nothing of what exists.
        self._unsaved |= fetched if any(fetched.values()) else {}
        return fresh | fetched

    def save(self) -> None:
        """Writes what the last request brought to the cache."""
        unsaved, self._unsaved = self._unsaved, {}
        if self._cache and unsaved:
            self._cache.put({_key(each): rows for each, rows in unsaved.items()})

    def _request(self, lookups: list[Lookup]) -> Found:
        """An engine takes too long to plan a very long query, so that goes as several at once."""
        by_pattern: dict[str, dict[str | None, Lookup]] = defaultdict(dict)
        for each in lookups:
            by_pattern[each.pattern][each.about.id if each.about else None] = each
        parts = list(by_pattern.items())
        count = math.ceil(len(parts) / _MOST_PATTERNS) if self._cache else 1
        sending = (functools.partial(self._send, dict(parts[n::count])) for n in range(count))
        sent = [jobs.start(each, in_background=count > 1) for each in sending]
        return {lookup: rows for each in sent for lookup, rows in each.result().items()}

    def _send(self, by_pattern: dict[str, dict[str | None, Lookup]]) -> Found:
        branches = []
        for part, (pattern, asked) in enumerate(by_pattern.items()):
            if items := [each.about for each in asked.values() if each.about]:
                pattern = pattern.replace(ITEMS, sparql.values("?item", items))
            branches.append(f"{{ {{ {pattern} }} BIND({part} AS ?part) }}")
        parts = list(by_pattern.values())
        found: Found = {each: [] for asked in parts for each in asked.values()}
        text = sparql.with_prefixes(f"SELECT * WHERE {{ {' UNION '.join(branches)} }}")
        for row in self._facts.run(text):
            try:
                asked = parts[int(row.pop("part").text)]
                found[asked.get(None) or asked[short_id(row.pop("item").text)]].append(row)
            except (LookupError, ValueError):
                problem = "The graph sent rows that it was not asked for."
                raise GraphUnreachableError(Fault.BROKEN, problem) from None
        return found


def _key(lookup: Lookup) -> str:
    return f"{lookup.about and lookup.about.id} {lookup.pattern}"


def _size(rows: list[Row]) -> int:
    return min(1 + len(rows), _MOST_ROWS_KEPT // 2)
