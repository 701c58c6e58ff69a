"""The best-known names of the graph here and of the dictionary, to be found by what they mean."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant import words
from assistant.downloads import Download
from assistant.english import vectors
from assistant.english.dictionary import Dictionary, Synset
from assistant.english.language_model import LanguageModel
from assistant.english.vectors import Vectors
from assistant.finding import dossiers, guessing
from assistant.finding.dossiers import Dossier
from assistant.knowledge.embedded import EmbeddedGraph, read_manifest
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.understanding.embedder import Embedder

# Any other name is found only if the language model proposes it.
_BEST_KNOWN, _AT_ONCE, _MOST_TOKENS = 15_000, 250, 44
_PERSON = 18  # WordNet's field
_AS_IF_SITELINKS = 30  # for a name that the dictionary thinks worth an entry
_FILE = "names.sqlite"


def _bearers(synset: Synset, embedded: EmbeddedGraph) -> list[Item]:
    """The items that it may be. A surname alone is no evidence, if it has a fuller name."""
    names = [*map(words.split, synset.lemmas)]
    full = [each for each in names if each[1:] and synset.field == _PERSON]
    matches = (match for name in full or names[:1] for match in embedded.names.bearers(name)[:3])
    return list(dict.fromkeys(each.item for each in matches if each.naming is not Naming.PART))


def _from_the_dictionary(synset: Synset) -> Dossier:
    """A person's first lemma is the surname, and the next that has it is the usual name."""
    first, is_person, years = (
        synset.lemmas[0],
        synset.field == _PERSON,
        dossiers.years_in(synset.gloss),
    )
    fuller = (each for each in synset.lemmas if is_person and each.endswith(f" {first}"))
    return Dossier(next(fuller, first), "", is_person, gloss=synset.gloss, years=years[-2:])


def _compiled(embedded: EmbeddedGraph, dictionary: Dictionary) -> Iterator[Dossier]:
    ids = dictionary.rows("SELECT id FROM synsets WHERE pointers LIKE '%\"@i\"%'")
    synsets = [dictionary.synset(each) for (each,) in ids]
    bearers = [_bearers(each, embedded) for each in synsets]
    famous = embedded.names.best_known(_BEST_KNOWN)
    items = list(dict.fromkeys([*famous, *(item for some in bearers for item in some)]))
    graph, named = embedded.as_graph(), dict[Item, Profile]()
    found = {
        Item(each.item): each
        for start in range(0, len(items), _AT_ONCE)
        for each in dossiers.compile_for(items[start : start + _AT_ONCE], graph, named)
        if not each.name.islower() and each.name[0].isalpha()
    }
    kept = set(famous)
    pairs = sorted(zip(synsets, bearers, strict=True), key=lambda pair: _sense(pair[0], dictionary))
    for synset, some in pairs:
        own = _from_the_dictionary(synset)
        fitting = [e for e in some if e in found and _may_be_one(own, found[e])]
        if item := max(fitting, key=lambda each: found[each].sitelinks, default=None):
            found[item] = replace(
                found[item], gloss=own.gloss, years=found[item].years or own.years
            )
            kept.add(item)
        elif not own.name.islower():
            yield own
    yield from (each for item, each in found.items() if item in kept)


def _sense(synset: Synset, dictionary: Dictionary) -> int:
    """So that the best-known bearer of a name gets its first sense."""
    listed = "SELECT min(rank) FROM senses WHERE key = ? AND synset = ?"
    return dictionary.rows(listed, " ".join(words.split(synset.lemmas[0])), synset.id)[0][0] or 1


def _may_be_one(own: Dossier, item: Dossier) -> bool:
    are_dated = own.is_person and own.years and item.years
    is_then = not are_dated or min(abs(a - b) for a in own.years for b in item.years) <= 2
    # Of some people the graph has only a label.
    is_that_sort = own.is_person == item.is_person or (own.is_person and not item.kinds)
    return not item.gloss and is_then and is_that_sort


def renown(dossier: Dossier) -> float:
    return float(np.log1p(max(dossier.sitelinks, _AS_IF_SITELINKS * bool(dossier.gloss))))


def _fill(folder: Path, scratch: Path) -> None:
    found = list(_compiled(EmbeddedGraph.open(), Dictionary()))
    with (folder / "vectors").open("wb") as file:
        file.writelines(vectors.packed([each.summary for each in found], Embedder(2), _MOST_TOKENS))
    first_tokens = guessing.first_tokens(LanguageModel(), [each.name for each in found])
    np.savez(folder / "names.npz", first_tokens=first_tokens, renown=[*map(renown, found)])
    with closing(sqlite3.connect(folder / _FILE)) as database, database:
        database.executescript("""
            CREATE TABLE names (row INTEGER PRIMARY KEY, item, key, dossier);
            CREATE INDEX by_item ON names (item);
            CREATE INDEX by_key ON names (key);
            CREATE VIRTUAL TABLE texts USING fts5(text, content='', tokenize='porter');
        """)
        for row, each in enumerate(found):
            stored = row, each.item, " ".join(words.split(each.name)), json.dumps(vars(each))
            text = " ".join(words.split(f"{each.name} {each.whole}"))
            database.execute("INSERT INTO names VALUES (?, ?, ?, ?)", stored)
            database.execute("INSERT INTO texts (rowid, text) VALUES (?, ?)", (row, text))


def download() -> Download:
    """Another import makes another index."""
    manifest = read_manifest()
    graph = repr((manifest.files, manifest.triples) if manifest else "starter")
    name = f"names-1-{hashlib.sha256(graph.encode()).hexdigest()[:8]}"
    return Download(name, None, _fill, "Reading about well-known names for a few minutes")


class NameIndex:
    def __init__(self, folder: Path) -> None:
        address = (folder / _FILE).absolute().as_uri() + "?immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self.vectors = Vectors((folder / "vectors").read_bytes())
        with np.load(folder / "names.npz") as stored:
            self.first_tokens, self.renown = stored["first_tokens"], stored["renown"]
        self.shares = guessing.shares(self.first_tokens, np.exp(self.renown))

    def dossier(self, row: int) -> Dossier:
        (stored,) = self._database.execute(
            "SELECT dossier FROM names WHERE row = ?", (row,)
        ).fetchone()
        return Dossier(**json.loads(stored))

    def rows_of(self, item: str = "", name: str = "") -> list[int]:
        column, value = ("item", item) if item else ("key", " ".join(words.split(name)))
        listed = self._database.execute(f"SELECT row FROM names WHERE {column} = ?", (value,))
        return [row for (row,) in listed]

    def having(self, said: Iterable[str], count: int) -> dict[int, float]:
        """The rows that have most of the words, each with its BM25 score."""
        listed = "SELECT rowid, -rank FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT ?"
        query = " OR ".join(f'"{each}"' for each in said)
        return dict(self._database.execute(listed, (query, count))) if query else {}
