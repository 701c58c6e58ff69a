"""Looks words up: their senses, forms, spellings and sounds."""

import functools
import json
import math
import re
import sqlite3
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import jellyfish
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from assistant.english import wordnet

_AS_LATER_SENSE = 0.4  # for one that the tagged corpus never met
_AS_A_NAME = 0.1  # whoever asks what a word means seldom has a surname or an acronym in mind
_SMOOTHING = 0.85
# For offering a word in place of one that is unknown, by the likeness of their letters.
_NEARLY, _MOST_NEAR, _LEAST_ZIPF_OFFERED = 0.74, 20, 1.5
_IF_SAME_SOUND, _PER_ZIPF = 0.1, 0.02


class Pointer(NamedTuple):
    """`start` and `end` number the lemmas from 1; 0 is the whole synset."""

    symbol: str
    synset: str
    start: int
    end: int


@dataclass(frozen=True)
class Synset:
    """`field` is WordNet's broad sort of meaning, such as animals or verbs of motion."""

    id: str
    field: int
    lemmas: list[str]
    gloss: str
    examples: list[str]
    pointers: list[Pointer]

    @property
    def part(self) -> str:
        """Of speech: n, v, a or r."""
        return self.id[0]

    @property
    def is_name(self) -> bool:
        return any(each.symbol == "@i" for each in self.pointers)

    @property
    def definition(self) -> str:
        """Its first clause, without the brackets that only make sense in print."""
        text = re.sub(r" *\([^()]*\)", "", self.gloss).strip(" ;:") or self.gloss.strip("()")
        text = re.split("[;:]", text)[0].replace("`", "'").strip()
        return f"to {text.removeprefix('to ')}" if self.part == "v" else text


@dataclass(frozen=True)
class Sense:
    """`share` is how often the word is meant this way."""

    lemma: str
    synset: Synset
    share: float


def weight(rank: int, count: int) -> float:
    """Counts come from a small tagged corpus, so they are smoothed by the senses' order."""
    return math.pow(count + 1 / rank, _SMOOTHING)


class Dictionary:
    def __init__(self) -> None:
        address = (wordnet.DOWNLOAD.fetch() / wordnet.FILE).absolute().as_uri() + "?immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self.rhymes = functools.lru_cache(maxsize=8)(self._rhymes)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()

    def synset(self, name: str) -> Synset:
        ((field, lemmas, gloss, examples, pointers),) = self.rows(
            "SELECT field, lemmas, definition, examples, pointers FROM synsets WHERE id = ?", name
        )
        linked = [Pointer(*each) for each in json.loads(pointers)]
        return Synset(name, field, json.loads(lemmas), gloss, json.loads(examples), linked)

    def linked(self, synset: Synset, *symbols: str) -> list[Synset]:
        return [self.synset(each.synset) for each in synset.pointers if each.symbol in symbols]

    def senses(self, key: str) -> list[Sense]:
        """Likeliest first. A form that has no entry of its own has its lemma's."""
        listed = "SELECT lemma, synset, rank, count FROM senses WHERE key = ?"
        rows = self.rows(listed, key) or self.rows(listed, key.replace(" ", ""))
        if not rows or all(not count for *_, count in rows):
            for lemma, part in {
                (lemma, part) for lemma, part, _ in self.lemmas(key) if lemma != key
            }:
                inherited = [each for each in self.rows(listed, lemma) if each[1][0] == part]
                rows += inherited if not rows or part == "n" else []
        found = []
        for lemma, name, rank, count in rows:
            synset = self.synset(name)
            written = next(each for each in synset.lemmas if each.lower() == lemma)
            share = weight(rank, count) * _AS_LATER_SENSE ** (rank > 1 and not count)
            found.append((written, synset, share if written.islower() else share * _AS_A_NAME))
        total = sum(each[2] for each in found)
        senses = (Sense(lemma, synset, share / total) for lemma, synset, share in found)
        return sorted(senses, key=lambda each: (-each.share, "navr".index(each.synset.part)))

    def lemmas(self, key: str) -> list[tuple[str, str, str]]:
        """Each lemma of which this is a form, with its part of speech and the form's Penn tag."""
        return self.rows("SELECT lemma, part, tag FROM forms WHERE key = ? ORDER BY rowid", key)

    def forms(self, lemma: str, *tags: str) -> list[str]:
        """With no tags, all of them."""
        rows = self.rows("SELECT form, tag FROM forms WHERE lemma = ? ORDER BY rowid", lemma)
        return list(dict.fromkeys(form for form, tag in rows if tag in tags or not tags))

    def zipf(self, word: str) -> float:
        """How common it is: 3 is once in a million words, and 6 once in a thousand."""
        return float(sum(z for (z,) in self.rows("SELECT zipf FROM words WHERE word = ?", word)))

    def written(self, key: str) -> str | None:
        """The commonest word that would be transcribed so."""
        listed = "SELECT word FROM words WHERE key = ? ORDER BY word = key DESC, zipf DESC"
        rows = self.rows(listed, key) or self.rows(listed, key.replace(" ", ""))
        return rows[0][0] if rows else None

    def homophones(self, word: str) -> list[str]:
        rows = self.rows(
            "SELECT other.word FROM words JOIN words AS other USING (sound)"
            " WHERE words.word = ? AND other.word != words.word ORDER BY other.zipf DESC",
            word,
        )
        return [each for (each,) in rows if each.islower() and len(each) > 1]

    def _rhymes(self, word: str) -> set[str]:
        """The words that sound the same from the last stressed vowel on."""
        sounds = self.rows("SELECT sound FROM words WHERE key = ? AND sound IS NOT NULL", word)
        endings = (found[1] for (each,) in sounds if (found := re.match(r".*\b(\w+1.*)", each)))
        listed = "SELECT key FROM words WHERE sound LIKE ?"
        return {key for each in set(endings) for (key,) in self.rows(listed, f"%{each}")}

    def anagrams(self, letters: str) -> list[str]:
        """Commonest first."""
        listed = "SELECT word FROM words WHERE length(word) = ? AND zipf > 0 ORDER BY zipf DESC"
        found = (each for (each,) in self.rows(listed, len(letters)) if each != letters)
        return [each for each in found if sorted(each) == sorted(letters)]

    @cached_property
    def common(self) -> dict[str, float]:
        """The single words that are common enough to offer, each with its Zipf frequency."""
        listed = (
            "SELECT key, max(zipf) FROM words WHERE zipf >= ? AND key NOT LIKE '% %' GROUP BY 1"
        )
        return dict(self.rows(listed, _LEAST_ZIPF_OFFERED))

    def nearest(self, key: str) -> str | None:
        """The word that this is likeliest to be a misspelling or mishearing of."""
        joined, alike = key.replace(" ", ""), DamerauLevenshtein.normalized_similarity
        near = process.extract(
            joined, list(self.common), scorer=alike, score_cutoff=_NEARLY, limit=_MOST_NEAR
        )
        sound = jellyfish.metaphone(joined)
        merits = {
            word: score
            + _IF_SAME_SOUND * (jellyfish.metaphone(word) == sound)
            + _PER_ZIPF * self.common[word]
            for word, score, _ in near
        }
        return max(merits, key=merits.__getitem__, default=None)
