"""Every word that may be offered, with the vectors of what it means. Made on first use."""

import hashlib
import json
import math
from collections import defaultdict
from pathlib import Path

import numpy as np

from assistant.downloads import Download
from assistant.english import vectors
from assistant.english.dictionary import Dictionary, weight
from assistant.english.language_model import LanguageModel
from assistant.english.vectors import Vectors
from assistant.finding import glossary, guessing
from assistant.finding.spellings import letters_of
from assistant.logistic import Doubles
from assistant.understanding.embedder import Embedder

# Rarer words are left out: nobody is trying to think of them, and they would triple the set-up.
_LEAST_ZIPF, _MOST_TOKENS = 1.9, 48
# A word of the glossary is an everyday one, however seldom it is written down.
_LEAST_IF_GLOSSED, _LEAST_IF_SECOND = 3.0, 2.3


def _uses(dictionary: Dictionary) -> dict[str, dict[str, float]]:
    """For each synset, how common each of its words is in that sense."""
    senses = dictionary.rows("SELECT lemma, synset, rank, count FROM senses")
    zipfs = dict(dictionary.rows("SELECT word, zipf FROM words"))
    totals: dict[str, float] = defaultdict(float)
    for lemma, _, rank, count in senses:
        totals[lemma] += weight(rank, count)
    shares = {
        (lemma, name): weight(rank, count) / totals[lemma] for lemma, name, rank, count in senses
    }
    return {
        name: {
            # A phrase's frequency is only a guess from its words', and far too high.
            each: (min(zipfs[each], 3.0) - 0.9 if " " in each else zipfs[each])
            + math.log10(shares[each.lower(), name])
            for each in json.loads(lemmas)
            if (each.lower(), name) in shares
        }
        for name, lemmas in dictionary.rows("SELECT id, lemmas FROM synsets")
    }


def _fill_definitions(folder: Path, scratch: Path) -> None:
    dictionary, entries = Dictionary(), []
    for name, all_uses in _uses(dictionary).items():
        uses = {word: use for word, use in all_uses.items() if word.islower()}
        first = next(iter(uses), "")
        usual = max(uses, key=lambda each: uses[each] + 0.6 * (each == first), default="")
        if usual and max(uses.values()) >= _LEAST_ZIPF + 0.25 * (" " in usual):
            entries.append((name, usual, round(max(uses.values()), 2)))
    texts = [f"{word}: {dictionary.synset(name).gloss}" for name, word, _ in entries]
    with (folder / "vectors").open("wb") as file:
        file.writelines(vectors.packed(texts, Embedder(2), _MOST_TOKENS))
    (folder / "entries.json").write_text(json.dumps(entries), encoding="utf-8")


DEFINITIONS = Download(
    "definitions-1", 22, _fill_definitions, "Reading the dictionary for a few minutes"
)


def _fill_words(folder: Path, scratch: Path) -> None:
    """A row is a definition or, after those, a gloss."""
    entries = json.loads((DEFINITIONS.fetch() / "entries.json").read_bytes())
    uses, glosses = _uses(Dictionary()), glossary.load()
    senses: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for row, (name, usual, _) in enumerate(entries):
        for word, use in uses[name].items():
            if word == usual or (use >= _LEAST_ZIPF - 0.4 and word.islower() and len(word) > 2):
                senses[word].append((row, use))
    for row, gloss in enumerate(glosses, len(entries)):
        for place, word in enumerate(gloss.names):
            least = _LEAST_IF_SECOND if place else _LEAST_IF_GLOSSED
            senses[word].append((row, max([least, *(use for _, use in senses[word] if not place)])))
    texts = [f"{each.names[0]}: {each.about}" for each in glosses]
    (folder / "vectors").write_bytes(b"".join(vectors.packed(texts, Embedder(2), _MOST_TOKENS)))
    np.savez(
        folder / "words.npz",
        first_tokens=guessing.first_tokens(LanguageModel(), [*senses]),
        starts=np.cumsum([0, *map(len, senses.values())]),
        rows=[row for each in senses.values() for row, _ in each],
        uses=[use for each in senses.values() for _, use in each],
    )
    listed = {
        "words": [*senses],
        "spellings": [*map(letters_of, senses)],
        "synsets": [name for name, _, _ in entries],
        "glosses": [vars(each) for each in glosses],
    }
    (folder / "words.json").write_text(json.dumps(listed), encoding="utf-8")


_VERSION = hashlib.sha256(b"".join(each.read_bytes() for each in glossary.FILES)).hexdigest()[:8]
WORDS = Download(f"words-1-{_VERSION}", None, _fill_words, "Listing the everyday words")


class WordIndex:
    """A word's senses are those from its `starts` to the next word's, each a row and a use."""

    def __init__(self) -> None:
        folders = DEFINITIONS.fetch(), WORDS.fetch()
        listed = json.loads((folders[1] / "words.json").read_bytes())
        self.words: list[str] = listed["words"]
        self.places = {word: place for place, word in enumerate(self.words)}
        self.spellings: list[str] = listed["spellings"]
        self.synsets: list[str] = listed["synsets"]
        self.glosses = [glossary.Gloss(**each) for each in listed["glosses"]]
        self.vectors = Vectors(b"".join((each / "vectors").read_bytes() for each in folders))
        with np.load(folders[1] / "words.npz") as stored:
            self.first_tokens, self.starts = stored["first_tokens"], stored["starts"]
            self.rows, self.uses = stored["rows"], stored["uses"]
        self.is_gloss = self.rows >= len(self.synsets)
        self.shares = guessing.shares(self.first_tokens, 10 ** self.by_word(self.uses))

    def by_word(self, by_sense: Doubles) -> Doubles:
        """The greatest of each word's."""
        return np.asarray(np.maximum.reduceat(by_sense, self.starts[:-1]))
