"""The embedded graph's names, found by spelling and by sound and ranked by sitelinks."""

import sqlite3
from collections.abc import Iterator, Sequence
from functools import cached_property

from pyoxigraph import Literal, NamedNode, Store
from rapidfuzz import process
from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Match, Naming
from assistant.knowledge.vocabulary import PREFIXES, short_id
from assistant.words import Words

# Only the best-known names are searched for near misses, so the cost is the same on any graph.
NOTABLE_NAMES = 120_000
# An item this well known also answers to a part of its name: "Einstein", "the Lakers".
PART_NAME_SITELINKS = 8
_NEAR_MISS_PHRASES = 2
_ITEMS_PER_NAME = 6
_NAMINGS = {
    PREFIXES["rdfs"] + "label": Naming.LABEL,
    PREFIXES["skos"] + "altLabel": Naming.ALIAS,
    PREFIXES["wdt"] + "P1549": Naming.ALIAS,  # demonym
}


def build(store: Store, database: sqlite3.Connection) -> None:
    """Writes the index of every English name in the store."""
    database.executescript("""
        CREATE TEMP TABLE found (key, sound, item, naming, sitelinks);
        CREATE TABLE names (key, sound, item, naming, sitelinks);
        CREATE TABLE notable (key, sound);
    """)
    database.executemany("INSERT INTO found VALUES (?, ?, ?, ?, ?)", _rows(store))
    database.executescript(f"""
        INSERT INTO names SELECT key, sound, item, min(naming), sitelinks FROM found
            GROUP BY key, item;
        CREATE INDEX by_key ON names (key, sitelinks);
        CREATE INDEX by_sound ON names (sound, sitelinks);
        INSERT INTO notable SELECT key, sound FROM names GROUP BY key
            ORDER BY max(sitelinks / (1.0 + naming)) DESC LIMIT {NOTABLE_NAMES};
        DROP TABLE found;
    """)


def _rows(store: Store) -> Iterator[tuple[str, str, str, int, int]]:
    counts = NamedNode(PREFIXES["wikibase"] + "sitelinks")
    for predicate, naming in _NAMINGS.items():
        for quad in store.quads_for_pattern(None, NamedNode(predicate), None):
            subject, name = quad.subject, quad.object
            if not (isinstance(subject, NamedNode) and isinstance(name, Literal)):
                continue
            item, spoken = short_id(subject.value), words.split(name.value)
            if name.language not in ("en", "mul", None) or not (spoken and ITEM_ID.fullmatch(item)):
                continue
            found = (count.object for count in store.quads_for_pattern(subject, counts, None))
            sitelinks = max(
                (int(n.value) for n in found if isinstance(n, Literal) and n.value.isdecimal()),
                default=0,
            )
            forms = [(spoken, naming)]
            if naming is Naming.LABEL and sitelinks >= PART_NAME_SITELINKS:
                forms += [(part, Naming.PART) for part in _parts(name.value, spoken)]
            for form, how in forms:
                key = spelling.key(form)
                yield key, spelling.sound(key), item, int(how), sitelinks


def _parts(name: str, spoken: Words) -> set[Words]:
    if name.islower() or len(spoken) < 2:
        return set()
    parts = {spoken[-1:], spoken[-2:], spoken[1:], spoken[:-1], (spoken[0], spoken[-1])}
    parts.add(words.split(name.replace(":", ",").replace("(", ",").partition(",")[0]))
    return {part for part in parts if part != spoken and len("".join(part)) > 2}


class NameIndex:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @cached_property
    def _notable(self) -> tuple[list[str], list[str]]:
        rows = self._database.execute("SELECT key, sound FROM notable ORDER BY rowid").fetchall()
        return [key for key, _ in rows], [sound for _, sound in rows]

    def count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM names").fetchone()[0])

    def find(self, phrases: Sequence[Words]) -> list[list[Match]]:
        return [self._find(phrase, i < _NEAR_MISS_PHRASES) for i, phrase in enumerate(phrases)]

    def _find(self, phrase: Words, near_misses: bool) -> list[Match]:
        keys = spelling.keys(phrase)
        rows = [row for key in keys for row in self._named("key", key)]
        well_known = any(sitelinks >= 30 and naming < Naming.PART for *_, naming, sitelinks in rows)
        if near_misses and not well_known:
            rows += self._named("sound", spelling.sound(keys[0]))
            rows += [row for key in self._near(keys[0]) for row in self._named("key", key)[:2]]
        return [spelling.match(keys, key, Item(item), Naming(how)) for key, item, how, _ in rows]

    def _named(self, column: str, value: str) -> list[tuple[str, str, int, int]]:
        """The best-known bearers, with whole names counting for more than parts."""
        rows = self._database.execute(
            f"SELECT key, item, naming, sitelinks FROM names WHERE {column} = ?"
            " ORDER BY sitelinks DESC LIMIT 40",
            (value,),
        ).fetchall()
        return sorted(rows, key=lambda row: -(row[3] + 1) / (1 + row[2]) ** 1.5)[:_ITEMS_PER_NAME]

    def _near(self, key: str) -> list[str]:
        keys, sounds = self._notable
        sound, alike = spelling.sound(key), Indel.normalized_similarity
        found = {
            index
            for heard, choices, cutoff in ((key, keys, 0.66), (sound, sounds, 0.72))
            for *_, index in process.extract(
                heard, choices, scorer=alike, limit=40, score_cutoff=cutoff
            )
        }

        def merit(index: int) -> float:
            obscurity = 0.2 * (index / NOTABLE_NAMES) ** 0.5
            return alike(key, keys[index]) + 0.6 * alike(sound, sounds[index]) - obscurity

        return [keys[index] for index in sorted(found, key=merit, reverse=True)[:6]]
