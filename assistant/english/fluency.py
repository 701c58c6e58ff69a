"""Judges wording by how usual it is. That is evidence about grammar, and no proof."""

from collections.abc import Iterator

import numpy as np

from assistant import words
from assistant.english.dictionary import Dictionary
from assistant.english.language_model import LanguageModel
from assistant.words import Words

MOST_WORDS, _WORDS_AFTER, _READ_WHOLE = 25, 3, 2
# In nats: how much likelier one wording must be. Chosen on the dev pairs.
_TO_PREFER, _TO_CORRECT = 0.8, 2.5
_PER_WORD = 2.0  # given back, since more words are always less likely, better or not
_TAGS = ("NN", "NNS", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG")
# Words that take each other's place for reasons of grammar, which no inflection table lists.
# Only slips that the dev pairs show belong here, or the test pairs would measure this list.
_ALTERNATES = [("a", "an"), ("less", "fewer"), ("much", "many"), ("this", "these"),
               ("of", "have"), ("than", "then")]  # fmt: skip


def completed(one: Words, two: Words) -> tuple[Words, Words]:
    """A lone word borrows the rest of the other wording, as in "fewer or less people"."""
    if set(one) & set(two) or min(len(one), len(two)) > 1:
        return one, two
    return (*one, *two[1:]), (*one[:-1], *two)


class Fluency:
    def __init__(self, dictionary: Dictionary, model: LanguageModel) -> None:
        self._dictionary, self._model = dictionary, model

    def written(self, said: Words) -> str:
        """With the apostrophes and capitals that speech lacks."""
        text = " ".join(self._dictionary.written(word) or word for word in said)
        return " ".join(
            w.title() if w.partition("'")[0] == "i" else w.lower() for w in text.split()
        )

    def _scores(self, wordings: list[Words], end: str = ".") -> list[float]:
        """Averaged over two settings, since it may be a sentence or only part of one."""
        texts = [self.written(each) + end for each in wordings]
        framed = [t for text in texts for t in (words.capitalised(text), f"Well, {text}")]
        found = self._model.log_chances(framed, self._model.opening(""))
        return [(one + two) / 2 for one, two in zip(found[::2], found[1::2], strict=True)]

    def preferred(self, one: Words, two: Words) -> Words | None:
        """None if it is too close to say."""
        first, second = self._scores([one, two])
        lead = first - second + _PER_WORD * (len(one) - len(two))
        return None if abs(lead) < _TO_PREFER else one if lead > 0 else two

    def corrected(self, said: Words) -> Words | None:
        """The wording with one word changed, if that is far more usual."""
        variants = dict.fromkeys(self._variants(said))
        # Only the words just after a change tell much, and reading no further saves seconds.
        begun = [each[: place + _WORDS_AFTER] for place, each in variants]
        scores = self._scores([*begun, *(said[: len(each)] for each in begun)], end="")
        gains = dict(zip(variants, np.subtract(*np.split(np.array(scores), 2)), strict=True))
        likeliest = [each for _, each in sorted(gains, key=gains.__getitem__)[-_READ_WHOLE:]]
        own, *others = self._scores([said, *likeliest])
        best = max(others, default=own)
        return likeliest[others.index(best)] if best - own > _TO_CORRECT else None

    def _inflections(self, word: str) -> set[str]:
        lemmas = {lemma for lemma, part, _ in self._dictionary.lemmas(word) if part in "nv"}
        return {form for lemma in lemmas for form in self._dictionary.forms(lemma, *_TAGS)}

    def _negatives(self, word: str) -> set[str]:
        """A contraction such as "dont" inflects as its verb does."""

        def is_one(each: str) -> bool:
            return (self._dictionary.written(each) or "").endswith("n't")

        forms = self._inflections(word.removesuffix("nt")) if is_one(word) else ()
        return set(filter(is_one, (f"{each}nt" for each in forms)))

    def _variants(self, said: Words) -> Iterator[tuple[int, Words]]:
        """Each with the place of its change."""
        for place, word in enumerate(said):
            others = self._inflections(word) | self._negatives(word)
            others |= {each for pair in _ALTERNATES if word in pair for each in pair}
            for other in sorted(others - {word}):
                yield place, (*said[:place], *words.split(other), *said[place + 1 :])
