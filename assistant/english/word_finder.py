"""From a meaning to a word, by semantic search over the definitions."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from assistant import words
from assistant.downloads import Download
from assistant.english import vectors
from assistant.english.dictionary import Dictionary, Synset, weight
from assistant.english.vectors import Vectors
from assistant.understanding.embedder import Embedder
from assistant.words import Words

# Rarer words are left out: nobody is trying to think of them, and they would triple the set-up.
_LEAST_ZIPF, _MOST_TOKENS = 1.9, 48
_COMPARED = 200
# Chosen on the dev descriptions. A word that was in the description is seldom the one wanted,
# and nor is a phrase or a participle.
_PER_ZIPF, _COMMON_ENOUGH = 0.04, 3.6
_ALREADY_SAID, _STEM_SAID, _OTHER_PART, _PHRASE, _PARTICIPLE = 0.1, 0.05, 0.05, 0.03, 0.04
_SAME_FIELD = 0.06
# WordNet's numbers for artefacts, people and animals, which its own vaguest nouns do not lead to.
_FIELDS = {
    **dict.fromkeys(("thing", "thingy", "gadget", "machine", "tool", "room", "building"), 6),
    **dict.fromkeys(("person", "someone", "somebody", "man", "woman"), 18),
    **dict.fromkeys(("animal", "creature", "bird", "insect"), 5),
}


@dataclass(frozen=True)
class Found:
    word: str
    synset: Synset
    likeness: float


def _entries(dictionary: Dictionary) -> list[tuple[str, str, float]]:
    """Each synset's id, its usual word, and how common that word is in that sense."""
    senses = dictionary.rows("SELECT lemma, synset, rank, count FROM senses")
    zipfs = dict(dictionary.rows("SELECT word, zipf FROM words"))
    totals: dict[str, float] = defaultdict(float)
    for lemma, _, rank, count in senses:
        totals[lemma] += weight(rank, count)
    # A phrase's frequency is only a guess from its words', and far too high.
    use = {
        (lemma, synset): (min(zipfs[lemma], 3.0) - 0.9 if " " in lemma else zipfs[lemma])
        + math.log10(weight(rank, count) / totals[lemma])
        for lemma, synset, rank, count in senses
        if lemma in zipfs
    }
    entries = []
    for name, lemmas in dictionary.rows("SELECT id, lemmas FROM synsets"):
        uses = {each: use[each, name] for each in json.loads(lemmas) if (each, name) in use}
        first = next(iter(uses), "")
        usual = max(uses, key=lambda each: uses[each] + 0.6 * (each == first), default="")
        if usual and max(uses.values()) >= _LEAST_ZIPF + 0.25 * (" " in usual):
            entries.append((name, usual, round(max(uses.values()), 2)))
    return entries


def _fill(folder: Path, scratch: Path) -> None:
    dictionary = Dictionary()
    entries = _entries(dictionary)
    texts = [f"{word}: {dictionary.synset(name).gloss}" for name, word, _ in entries]
    with (folder / "vectors").open("wb") as file:
        file.writelines(vectors.packed(texts, Embedder(2), _MOST_TOKENS))
    (folder / "entries.json").write_text(json.dumps(entries), encoding="utf-8")


INDEX = Download("definitions-1", 22, _fill, "Reading the dictionary for a few minutes")


class WordFinder:
    def __init__(self, dictionary: Dictionary, embedder: Embedder) -> None:
        folder = INDEX.fetch()
        self._dictionary, self._embedder = dictionary, embedder
        self._entries = json.loads((folder / "entries.json").read_bytes())
        self._fields = dict(dictionary.rows("SELECT id, field FROM synsets"))
        self._vectors = Vectors((folder / "vectors").read_bytes())

    def _field(self, description: Words) -> int | None:
        """The sort of thing that a description announces: "the thing you ...", "a bird that"."""
        head = next((each for each in description if each not in words.FUNCTION_WORDS), "")
        if description[0] == "you" and "it" in description:
            head = "thing"
        return _FIELDS.get(head)

    def find(self, description: Words, count: int, nouns_only: bool = False) -> list[Found]:
        """Likeliest first, each word once."""
        places, cosines = self._vectors.nearest(
            self._embedder.embed([" ".join(description)])[0], _COMPARED
        )
        lemmas = (lemma for word in description for lemma, _, _ in self._dictionary.lemmas(word))
        said = {*description, *lemmas}
        stems = {word[:4] for word in said - words.FUNCTION_WORDS if len(word) > 3}
        part = (
            "v" if description[0] == "to" else "n" if description[0] in ("a", "an", "the") else ""
        )
        field, merits = self._field(description), []
        for place, cosine in zip(places.tolist(), cosines.tolist(), strict=True):
            name, word, use = self._entries[place]
            own = set(words.split(word))
            merit = cosine + _PER_ZIPF * min(use, _COMMON_ENOUGH)
            merit -= _ALREADY_SAID * (own <= said) + _STEM_SAID * any(e[:4] in stems for e in own)
            merit -= _OTHER_PART * (name[0] != (part or name[0])) + _PHRASE * (len(own) > 1)
            merit -= _PARTICIPLE * word.endswith(("ing", "ed"))
            merit += _SAME_FIELD * (self._fields[name] == field)
            if name[0] == "n" or not nouns_only:
                merits.append((merit, word, name, cosine))
        best: dict[str, Found] = {}
        for _, word, name, cosine in sorted(merits, reverse=True):
            if len(best) < count and word not in best:
                best[word] = Found(word, self._dictionary.synset(name), cosine)
        return list(best.values())
