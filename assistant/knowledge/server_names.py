"""Names for a graph on a server: from its labels, an index on this computer, and any search."""

import functools
import itertools
from collections.abc import Sequence

from assistant import jobs, words
from assistant.errors import GraphUnreachableError
from assistant.knowledge import sparql, spelling
from assistant.knowledge.lookups import Lookup, Lookups
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.search_api import SearchApi
from assistant.knowledge.service import Attempt
from assistant.knowledge.source import Match, Names, Naming, Row
from assistant.knowledge.vocabulary import short_id
from assistant.words import Words

_ITEMS_PER_NAME, _MOST_BEARERS, _MOST_READ = 6, 40, 500
_NEARLY = 0.88
_LETTERS_KEPT = 4


class ServerNames:
    """`index` finds misheard names and parts of names, which no server's own index can."""

    def __init__(
        self, lookups: Lookups, index: Names, api: SearchApi | None, attempt: Attempt
    ) -> None:
        self._lookups, self._index, self._api, self._attempt = lookups, index, api, attempt
        self._hits = functools.cache(lambda text: api.search(text, attempt) if api else [])

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        """Only the first `by_ear` are worth a search each; all share one query."""
        searches = [
            jobs.start(functools.partial(self._searched, each, _written(each)), bool(self._api))
            for each in phrases[:by_ear]
        ]
        labelled = jobs.start(lambda: self._labelled(phrases), in_background=True)
        indexed = self._index.find(phrases, by_ear)
        found = [
            _on_wikidata(near) + exact[:_ITEMS_PER_NAME]
            for near, exact in zip(indexed, labelled.result(), strict=True)
        ]
        likeliest = found[: len(searches)]
        for matches, search in zip(likeliest, searches, strict=True):
            try:
                matches += search.result()
            except GraphUnreachableError:
                if not any(each.spelling == 1 for each in itertools.chain(*likeliest)):
                    raise
        if likeliest and all(each.spelling < _NEARLY for each in itertools.chain(*likeliest)):
            found[0] += self._second_try(phrases[0])
        return found

    def _second_try(self, phrase: Words) -> list[Match]:
        """A recogniser mostly gets the start of a name right."""
        written = spelling.written(phrase)
        start = written[: max(_LETTERS_KEPT, len(phrase[0]) + 2 if phrase[1:] else 0)].strip()
        return self._searched(phrase, start) if start != _written(phrase) else []

    def bearers(self, name: Words) -> list[Match]:
        found = _on_wikidata(self._index.bearers(name)) + self._labelled([name])[0]
        return list(dict.fromkeys(found))

    def starting(self, begun: Words) -> list[Item]:
        found = [item for item, _, _ in self._hits(_written(begun))] + self._index.starting(begun)
        return [item for item in dict.fromkeys(found) if item.is_wikidatas]

    def _searched(self, phrase: Words, text: str) -> list[Match]:
        return [_match(phrase, *hit) for hit in self._hits(text)]

    def _labelled(self, phrases: Sequence[Words]) -> list[list[Match]]:
        """Best known first."""
        found = []
        for phrase, rows in zip(phrases, self._lookups.rows([*map(_exact, phrases)]), strict=True):
            matches = [
                _match(phrase, Item(item), row["name"].text, Naming("alias" in row), _count(row))
                for row in rows
                if ITEM_ID.fullmatch(item := short_id(row["item"].text))
            ]
            found.append(sorted(matches, key=lambda each: -each.sitelinks))
        return found


def _on_wikidata(matches: list[Match]) -> list[Match]:
    return [each for each in matches if each.item.is_wikidatas]


def _count(row: Row) -> int:
    return int(row["n"].text) if "n" in row and row["n"].text.isdecimal() else 0


def _match(phrase: Words, item: Item, name: str, naming: Naming, sitelinks: int = 0) -> Match:
    key = spelling.key(words.split(name))
    return spelling.match(spelling.keys(phrase), key, item, naming, sitelinks)


def _written(phrase: Words) -> str:
    """The search matches prefixes, so the form without a final s also finds the one with it."""
    return spelling.written(spelling.bare_forms(phrase)[:2][-1])


def _exact(phrase: Words) -> Lookup:
    """By exact label or alias, the one way that every engine has an index for."""
    texts = sorted(spelling.writings(phrase))
    listed = " ".join(f"{sparql.literal(text)}@{tag}" for text in texts for tag in ("en", "mul"))
    named = (
        f"{{ VALUES ?name {{ {listed} }} ?item rdfs:label ?name }} UNION"
        f" {{ VALUES ?name {{ {listed} }} ?item skos:altLabel ?name BIND(1 AS ?alias) }}"
    )
    return Lookup(
        f"{{ SELECT ?item ?name ?alias ?n WHERE {{ {sparql.at_most(named, _MOST_READ)}"
        f" OPTIONAL {{ ?item wikibase:sitelinks ?n }} }} ORDER BY DESC(?n) LIMIT {_MOST_BEARERS} }}"
    )
