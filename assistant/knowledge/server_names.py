"""Names for a graph behind `--endpoint`: from its labels, and from an index on this computer."""

from collections.abc import Sequence

from assistant import jobs, words
from assistant.knowledge import sparql, spelling
from assistant.knowledge.lookups import Lookup, Lookups
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Match, Names, Naming, Row, on_wikidata
from assistant.knowledge.vocabulary import short_id
from assistant.words import Words

_ITEMS_PER_NAME, _MOST_BEARERS = 6, 40


class ServerNames:
    """`index` finds misheard names and parts of names, which no server's own index can."""

    def __init__(self, lookups: Lookups, index: Names) -> None:
        self._lookups, self._index = lookups, index

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        """All share one query."""
        labelled = jobs.start(lambda: self._labelled(phrases), in_background=True)
        indexed = self._index.find(phrases, by_ear)
        return [
            on_wikidata(near) + exact[:_ITEMS_PER_NAME]
            for near, exact in zip(indexed, labelled.result(), strict=True)
        ]

    def bearers(self, name: Words) -> list[Match]:
        found = on_wikidata(self._index.bearers(name)) + self._labelled([name])[0]
        return list(dict.fromkeys(found))

    def starting(self, begun: Words) -> list[Item]:
        return [item for item in self._index.starting(begun) if item.is_wikidatas]

    def _labelled(self, phrases: Sequence[Words]) -> list[list[Match]]:
        """Best known first."""
        found = []
        for phrase, rows in zip(phrases, self._lookups.rows([*map(_exact, phrases)]), strict=True):
            matches = [
                _match(phrase, Item(item), row)
                for row in rows
                if ITEM_ID.fullmatch(item := short_id(row["item"].text))
            ]
            found.append(sorted(matches, key=lambda each: -each.sitelinks))
        return found


def _match(phrase: Words, item: Item, row: Row) -> Match:
    key = spelling.key(words.split(row["name"].text))
    sitelinks = int(row["n"].text) if "n" in row and row["n"].text.isdecimal() else 0
    return spelling.match(spelling.keys(phrase), key, item, Naming("alias" in row), sitelinks)


def _exact(phrase: Words) -> Lookup:
    """By exact label or alias, the one way that every engine has an index for."""
    texts = sorted(spelling.writings(phrase))
    listed = " ".join(f"{sparql.literal(text)}@{tag}" for text in texts for tag in ("en", "mul"))
    counted = "OPTIONAL { ?item wikibase:sitelinks ?n }"
    named = (
        f"{{ VALUES ?name {{ {listed} }} ?item rdfs:label ?name {counted} }} UNION"
        f" {{ VALUES ?name {{ {listed} }} ?item skos:altLabel ?name {counted} BIND(1 AS ?alias) }}"
    )
    return Lookup(
        f"{{ SELECT ?item ?name ?alias ?n WHERE {{ {named} }}"
        f" ORDER BY DESC(?n) LIMIT {_MOST_BEARERS} }}"
    )
