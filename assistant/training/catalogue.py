"""The graph as the example makers need it: names, classes and facts to draw from."""

import functools
import itertools
import random
from collections import defaultdict
from dataclasses import dataclass

from assistant.knowledge import vocabulary
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Item, Relation
from assistant.knowledge.values import Value, decode
from assistant.knowledge.vocabulary import short_id

_SPOKEN_TYPES = ("WikibaseItem", "Quantity", "Time", "String", "Monolingualtext", "Url",
                 "GlobeCoordinate")  # fmt: skip


@dataclass(frozen=True)
class Property:
    id: str
    type: str
    names: list[str]
    description: str


class Catalogue:
    def __init__(self, embedded: EmbeddedGraph) -> None:
        self.graph, self.select = embedded.as_graph(), embedded.select
        self.names = functools.cache(self._names)
        self.sort = functools.cache(self._sort)
        self._facts = functools.cache(self._read_facts)
        self.sitelinks: dict[str, int] = defaultdict(int)
        for row in self.select("SELECT * WHERE { ?item wikibase:sitelinks ?n }"):
            self.sitelinks[short_id(row["item"].text)] = int(row["n"].text)
        self.properties = {}
        for row in self.select(
            "SELECT * { ?p wikibase:propertyType ?type OPTIONAL { ?p schema:description ?d } }"
        ):
            p, kind = short_id(row["p"].text), row["type"].text.rpartition("#")[2]
            if kind in _SPOKEN_TYPES and (names := self.names(p)):
                self.properties[p] = Property(p, kind, names, row["d"].text if "d" in row else "")

    def _names(self, entity: str) -> list[str]:
        """The label, then the aliases."""
        return [
            name
            for predicate in ("rdfs:label", "skos:altLabel", "wdt:P1549")
            for name in sorted(
                row["n"].text
                for row in self.select(f"SELECT ?n WHERE {{ wd:{entity} {predicate} ?n }}")
                if row["n"].type in ("en", "mul")
            )
        ]

    def _sort(self, item: Item) -> str | None:
        """The word that asks for this item: who, where or what."""
        profile = self.graph.profiles([item])[item]
        if profile.is_person:
            return "who"
        places = ",".join(f"wd:{place}" for place in sorted(vocabulary.PLACE_CLASSES))
        if self.select(
            f"ASK {{ {{ wd:{item.id} wdt:P31/wdt:P279* ?c FILTER(?c IN ({places})) }}"
            f" UNION {{ wd:{item.id} wdt:P1082 ?people }} }}"
        ):
            return "where"
        return "what" if profile.classes else None

    def _read_facts(self, relation: Relation) -> tuple[list[tuple[Item, Value]], list[float]]:
        p = vocabulary.COVERS.get(relation.property, [relation.property])[0]
        start, end = ("o", "s") if relation.inverse else ("s", "o")
        pairs = {
            name: decode(row[end])
            for row in self.select(f"SELECT ?s ?o WHERE {{ ?s wdt:{p} ?o }} LIMIT 30000")
            if isinstance(name := decode(row[start]), Item)
        }
        facts = sorted(pairs.items(), key=lambda pair: pair[0].id)
        weights = ((self.sitelinks[name.id] + 1) ** 1.5 for name, _ in facts)
        return facts, list(itertools.accumulate(weights))

    def count(self, relation: Relation) -> int:
        body = f"SELECT (COUNT(*) AS ?n) WHERE {{ ?s wdt:{relation.property} ?o }}"
        return int(self.select(body)[0]["n"].text)

    def fact(self, relation: Relation, chance: random.Random) -> tuple[Item, Value] | None:
        """A start and an end of the relation, with well-known starts likelier."""
        facts, weights = self._facts(relation)
        return chance.choices(facts, cum_weights=weights)[0] if facts else None
