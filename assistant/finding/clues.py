"""All that has been said of a word or a name, in the forms in which it is compared."""

import re
from collections.abc import Sequence

import numpy as np

from assistant import words
from assistant.english.dictionary import Dictionary
from assistant.finding import shapes
from assistant.understanding.embedder import Embedder

_STEM, _COMMONEST_ZIPF = 5, 6.0
# A vector takes no notice of "not", and would find only more kettles.
_DENIAL = re.compile(r"(?i)\b(?:not|isn'?t|wasn'?t) an? \w+")


def stem(word: str) -> str:
    return word.removesuffix("s")[:_STEM]


def _without_denials(text: str) -> str:
    """Unless what it is not is all that is known of it."""
    rest = _DENIAL.sub("", text)
    return text if words.FUNCTION_WORDS.issuperset(words.split(rest)) else rest


class Clues:
    """`vectors` has one for all the clues together, and then one for each."""

    def __init__(self, said: Sequence[str], dictionary: Dictionary, embedder: Embedder) -> None:
        self.shape = shapes.read(said)
        self.meanings = self.shape.meanings
        self.words = words.split(" ".join(self.meanings))
        texts = [". ".join(self.meanings), *self.meanings]
        self.vectors = embedder.embed([_without_denials(each) for each in texts])
        self.telling = {
            word: max(_COMMONEST_ZIPF - dictionary.zipf(word), 0.0)
            for word in self.words
            if word not in words.FUNCTION_WORDS | words.FILLERS and len(word) > 2
        }
        self.lemmas = {lemma for word in self.telling for lemma, _, _ in dictionary.lemmas(word)}

    def has(self, text: str) -> bool:
        return bool(words.find(self.words, words.split(text)))

    def shared_with(self, text: str) -> float:
        """How much of what was said is in the text, with rare words counting for most."""
        stems = {stem(each) for each in words.split(text)}
        return sum(worth for word, worth in self.telling.items() if stem(word) in stems)

    def likeness(self, vectors: np.ndarray) -> dict[str, float]:
        """Of a candidate's texts. A wrong clue lowers its mean, and leaves its best as it was."""
        together, *each = (vectors @ self.vectors.T).max(axis=0).tolist()
        return {"like_all": together, "like_mean": sum(each) / len(each), "like_best": max(each)}
