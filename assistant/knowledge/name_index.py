"""The embedded graph's names, found by spelling and by sound and ranked by sitelinks."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path

import numpy as np
from pyoxigraph import Literal, NamedNode, Store

from assistant import places, words
from assistant.errors import HearoutError
from assistant.knowledge import spelling
from assistant.knowledge.fuzzy_search import FuzzySearch
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Match, Naming
from assistant.knowledge.vocabulary import LANGUAGES, PREFIXES, short_id
from assistant.words import Words

# Only the best-known names are searched for near misses, so the cost is the same on any graph.
NOTABLE_NAMES = 80_000
# An item this well known also answers to a part of its name: "Einstein", "the Lakers".
PART_NAME_SITELINKS = 8
_WELL_KNOWN = 30
_ITEMS_PER_NAME, _MOST_READ = 6, 40
_NAMINGS = {
    PREFIXES["rdfs"] + "label": Naming.LABEL,
    PREFIXES["skos"] + "altLabel": Naming.ALIAS,
    PREFIXES["wdt"] + "P1549": Naming.ALIAS,  # demonym
}


def write(store: Store, path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            build(store, database)
    except sqlite3.Error as error:
        raise HearoutError(f"The names could not be written to {path}: {error}.") from error


def pulled_path() -> Path:
    """Where `kb build --names-only` puts a server's names; the number is the format's."""
    return places.home() / "graph" / "server-names-1.sqlite"


def open_pulled() -> "NameIndex | None":
    try:
        return NameIndex.open(pulled_path()) if pulled_path().exists() else None
    except sqlite3.Error as error:
        raise HearoutError(f"{pulled_path()} is damaged ({error}). Delete it.") from error


def build(store: Store, database: sqlite3.Connection) -> None:
    """Writes the index of every English name in the store, in constant memory."""
    database.executescript("""
        CREATE TEMP TABLE counts (item PRIMARY KEY, sitelinks) WITHOUT ROWID;
        CREATE TEMP TABLE found (key, sound, item, naming, sitelinks);
        CREATE TABLE names (key, sound, item, naming, sitelinks);
        CREATE TABLE notable (key, sound);
    """)
    database.executemany("INSERT OR REPLACE INTO counts VALUES (?, ?)", _counts(store))
    database.executemany("INSERT INTO found VALUES (?, ?, ?, ?, ?)", _rows(store, database))
    database.executescript(f"""
        INSERT INTO names SELECT key, sound, item, min(naming), sitelinks FROM found
            GROUP BY key, item;
        CREATE INDEX by_key ON names (key, sitelinks);
        CREATE INDEX by_sound ON names (sound, sitelinks);
        INSERT INTO notable SELECT key, sound FROM names GROUP BY key
            ORDER BY max(sitelinks / (1.0 + naming)) DESC LIMIT {NOTABLE_NAMES};
        DROP TABLE found;
        DROP TABLE counts;
    """)


def _stated(store: Store, predicate: str) -> Iterator[tuple[str, Literal]]:
    for quad in store.quads_for_pattern(None, NamedNode(predicate), None):
        if isinstance(quad.subject, NamedNode) and isinstance(quad.object, Literal):
            yield quad.subject.value, quad.object


def _counts(store: Store) -> Iterator[tuple[str, int]]:
    for subject, count in _stated(store, PREFIXES["wikibase"] + "sitelinks"):
        if count.value.isdecimal():
            # In Wikidata's RDF dumps the subject is the item's page, which ends in its id too.
            yield short_id(subject).rpartition("/")[2], int(count.value)


def _rows(store: Store, database: sqlite3.Connection) -> Iterator[tuple[str, str, str, int, int]]:
    for predicate, naming in _NAMINGS.items():
        for subject, name in _stated(store, predicate):
            item = short_id(subject)
            if name.language not in (*LANGUAGES, None) or not ITEM_ID.fullmatch(item):
                continue
            counted = database.execute("SELECT sitelinks FROM counts WHERE item = ?", (item,))
            (sitelinks,), spoken = counted.fetchone() or (0,), words.split(name.value)
            forms = [(spoken, naming)] if spoken else []
            if naming is Naming.LABEL and sitelinks >= PART_NAME_SITELINKS:
                forms += [(part, Naming.PART) for part in spelling.parts(name.value)]
            for form, how in forms:
                key = spelling.key(form)
                yield key, spelling.sound(key), item, int(how), sitelinks


class NameIndex:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @classmethod
    def open(cls, path: Path) -> "NameIndex":
        """Holds a read lock from now on, by which an import knows that the files are in use."""
        address = f"{path.absolute().as_uri()}?mode=ro"
        database = sqlite3.connect(address, uri=True, check_same_thread=False)
        database.execute("BEGIN")
        database.execute("SELECT 1 FROM notable LIMIT 1").fetchall()
        return cls(database)

    @cached_property
    def _notable(self) -> tuple[FuzzySearch, FuzzySearch]:
        rows = self._database.execute("SELECT key, sound FROM notable ORDER BY rowid").fetchall()
        return FuzzySearch([key for key, _ in rows]), FuzzySearch([sound for _, sound in rows])

    def count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM names").fetchone()[0])

    def best_known(self, count: int) -> list[Item]:
        listed = "SELECT item FROM names GROUP BY item ORDER BY max(sitelinks) DESC, item LIMIT ?"
        return [Item(item) for (item,) in self._database.execute(listed, (count,))]

    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        found = []
        for position, phrase in enumerate(phrases):
            keys = spelling.keys(phrase)
            rows = [row for key in keys for row in self._named("key", key)]
            if any(how < Naming.PART and count >= _WELL_KNOWN for *_, how, count in rows):
                by_ear = 0
            if position < by_ear:
                rows += self._named("sound", spelling.sound(keys[0]))
                rows += [row for key in self._near(keys[0]) for row in self._named("key", key)[:2]]
            found.append(
                [
                    spelling.match(keys, key, Item(item), Naming(how), n)
                    for key, item, how, n in rows
                ]
            )
        return found

    def bearers(self, name: Words) -> list[Match]:
        keys = spelling.keys(name)
        query = (
            "SELECT item, naming FROM names WHERE key = ? ORDER BY naming, sitelinks DESC LIMIT ?"
        )
        return [
            spelling.match(keys, key, Item(item), Naming(how))
            for key in keys
            for item, how in self._database.execute(query, (key, _MOST_READ))
        ]

    def starting(self, begun: Words) -> list[Item]:
        key = spelling.key(begun)
        rows = self._database.execute(
            "SELECT item FROM (SELECT item, naming, sitelinks FROM names WHERE key > ? AND key < ?"
            " LIMIT 20000) WHERE naming = 0 ORDER BY sitelinks DESC LIMIT ?",
            (key, key + "~", _MOST_READ),
        )
        return [Item(item) for (item,) in rows]

    def _named(self, column: str, value: str) -> list[tuple[str, str, int, int]]:
        """The best-known bearers, with whole names counting for more than parts."""
        rows = self._database.execute(
            f"SELECT key, item, naming, sitelinks FROM names WHERE {column} = ?"
            " ORDER BY sitelinks DESC LIMIT ?",
            (value, _MOST_READ),
        ).fetchall()
        return sorted(rows, key=lambda row: -(row[3] + 1) / (1 + row[2]) ** 1.5)[:_ITEMS_PER_NAME]

    def _near(self, key: str) -> list[str]:
        keys, sounds = self._notable
        sound = spelling.sound(key)
        found = np.union1d(keys.near(key, 0.66), sounds.near(sound, 0.72))
        obscurity = 0.2 * (found / NOTABLE_NAMES) ** 0.5
        merits = keys.likeness(key, found) + 0.6 * sounds.likeness(sound, found) - obscurity
        return list(keys.texts[found[np.argsort(-merits, kind="stable")[:6]]])
