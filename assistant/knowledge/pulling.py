"""Reads a lot from a server, politely: one page at a time, each kept so that a rerun resumes."""

import itertools
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from assistant.errors import Fault, GraphUnreachableError, HearoutError
from assistant.knowledge import embedded, sparql
from assistant.knowledge.cache import Cache
from assistant.knowledge.endpoint import Endpoint
from assistant.knowledge.lookups import ITEMS, Lookup, Lookups
from assistant.knowledge.pacing import MINUTE_S
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.service import OWN_SERVER, QUERY_SERVICE, Attempt, Service
from assistant.knowledge.source import Row
from assistant.knowledge.vocabulary import short_id
from assistant.settings import Settings

_LIMIT_S, _TIMEOUT_S = 55.0, 70.0
_PASSING = (Fault.BUSY, Fault.UNREACHABLE)
_WAITS_S = (1, 5, 20)
_PUBLIC_PAUSE_S = 1.0
_RESUMABLE_S, _UNBOUNDED_MEGABYTES = 7 * 86_400, 1 << 20
# Virtuoso stops at 10,000 rows unless told otherwise.
_PAGE_ROWS, _MOST_ITEMS = 5000, 1000
_MOST_LISTED = 100_000
# Counts of sitelinks, best known first, in bands that each hold a few pages at most.
_EDGES = [1000, 600, 300, 200, *range(100, 50, -10), *range(50, -2, -1)]
_BANDS = [range(low + 1, high + 1) for high, low in itertools.pairwise(_EDGES)]

T = TypeVar("T")


class Puller:
    def __init__(self, settings: Settings, tell: Callable[[str], None]) -> None:
        if settings.offline:
            raise HearoutError("That needs a server, and Hearout is set to be offline.")
        self._folder, self._tell = embedded.graph_folder() / "pulled-1", tell
        self.pages = Cache(self._folder, settings.sparql_url, _UNBOUNDED_MEGABYTES, _RESUMABLE_S)
        self._is_public = not settings.endpoint
        terms = QUERY_SERVICE if self._is_public else OWN_SERVER
        self._service = Service(settings.sparql_url, settings.contact, terms)

    def finish(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def patiently(self, service: Service, ask: Callable[[Attempt], T]) -> T:
        """Sits out any wait, and tries a server that is busy or out of reach a few times."""
        waits_s = iter(_WAITS_S)
        while True:
            if (wait_s := service.pace.wait_s()) > MINUTE_S:
                self._tell(f"{service.url} asked for a wait. Going on in {wait_s / 60:.0f} min.")
            time.sleep(wait_s)
            try:
                return ask(Attempt.within(_TIMEOUT_S, True))
            except GraphUnreachableError as error:
                if not (pause_s := next(waits_s, 0)) or error.fault not in _PASSING:
                    raise
                self._tell(f"{error} Trying again.")
                time.sleep(pause_s)

    def run(self, sparql: str) -> list[Row]:
        if not self._is_public:
            return self.patiently(self._service, lambda a: Endpoint(self._service, a).run(sparql))
        # Wikidata's refusals are not waited out, since its entity API can do instead.
        began = time.monotonic()
        rows = Endpoint(self._service, Attempt.within(_TIMEOUT_S), _LIMIT_S).run(sparql)
        # It is left idle for at least as long as it worked.
        time.sleep(max(_PUBLIC_PAUSE_S, time.monotonic() - began))
        return rows

    def _rows(self, lookups: list[Lookup]) -> list[list[Row]]:
        """A page that is too much for the server is asked for in halves."""
        try:
            rows = (page := Lookups(self, self.pages)).rows(lookups)
            page.save()
            return rows
        except GraphUnreachableError as error:
            if len(lookups) == 1 or error.fault not in (Fault.SLOW, Fault.BROKEN):
                raise
            time.sleep(self._is_public * _PUBLIC_PAUSE_S * 2)
            return self._rows(lookups[: len(lookups) // 2]) + self._rows(
                lookups[len(lookups) // 2 :]
            )

    def select(self, pattern: str) -> list[Row]:
        return self._rows([Lookup(pattern)])[0]

    def about(self, pattern: str, items: Sequence[Item]) -> Iterator[tuple[Item, list[Row]]]:
        """Each item's rows, asking about as many at once as have lately filled a page."""
        start, count = 0, 4
        while page := items[start : start + count]:
            found = self._rows([Lookup(pattern, item) for item in page])
            yield from zip(page, found, strict=True)
            fitting = _PAGE_ROWS * len(page) // max(1, sum(map(len, found)))
            start, count = start + len(page), max(1, min(fitting, 4 * count, _MOST_ITEMS))

    def notable(self, most: int, least_sitelinks: int, classes: Sequence[Item]) -> list[Item]:
        """The items with the most sitelinks, of these classes if any are given."""
        is_member = " UNION ".join(f"{{ {sparql.is_a('?item', c, '?class')} }}" for c in classes)
        members = " UNION ".join(f"{{ {sparql.instances('?item', c, '?class')} }}" for c in classes)
        if classes and self._count(members) <= _MOST_LISTED:
            found = self._ranked(list(self._listed(members)))
            return [item for item, count in found if count >= least_sitelinks][:most]
        items: list[Item] = []
        for band in (each for each in _BANDS if each[-1] >= least_sitelinks):
            counts = f"VALUES ?n {{ {' '.join(str(n) for n in band if n >= least_sitelinks)} }}"
            pattern = (
                f"{{ {counts} ?item wikibase:sitelinks ?n }} UNION"
                f" {{ {counts} ?page wikibase:sitelinks ?n . ?page schema:about ?item }}"
            ) + f" FILTER EXISTS {{ {is_member} }}" * bool(classes)
            if len(band) > 1:
                items += [item for item, _ in self._ranked(list(self._listed(pattern)))]
            else:
                items += itertools.islice(self._listed(pattern), most - len(items))
            if len(items) >= most:
                break
        return list(dict.fromkeys(items))[:most]

    def _count(self, pattern: str) -> int:
        some = sparql.at_most(pattern, _MOST_LISTED + 1)
        return int(self.select(f"{{ SELECT (COUNT(*) AS ?n) WHERE {{ {some} }} }}")[0]["n"].text)

    def _ranked(self, items: list[Item]) -> list[tuple[Item, int]]:
        path = "wikibase:sitelinks|(^schema:about/wikibase:sitelinks)"
        counts = [
            (item, max((int(row["n"].text) for row in rows), default=0))
            for item, rows in self.about(f"{ITEMS} ?item {path} ?n .", items)
        ]
        return sorted(counts, key=lambda pair: -pair[1])

    def _listed(self, pattern: str) -> Iterator[Item]:
        """By the last id and not by OFFSET, which costs more with each page."""
        last = ""
        while True:
            after = f"{pattern} FILTER(STR(?item) > {sparql.literal(last)})"
            page = (
                f"SELECT DISTINCT ?item WHERE {{ {after} }} ORDER BY STR(?item) LIMIT {_PAGE_ROWS}"
            )
            found = sorted(row["item"].text for row in self.select(f"{{ {page} }}"))
            yield from (Item(each) for each in map(short_id, found) if ITEM_ID.fullmatch(each))
            if len(found) < _PAGE_ROWS:
                return
            last = found[-1]
