"""Candidates for a word: the model and the dictionary each propose some, and both score all."""

import numpy as np

from assistant import words
from assistant.english import thesaurus
from assistant.english.dictionary import Dictionary
from assistant.english.language_model import LanguageModel
from assistant.finding import ranking, spellings, traits
from assistant.finding.clues import Clues, stem
from assistant.finding.guessing import Guess
from assistant.finding.ranking import Candidate
from assistant.finding.word_index import WordIndex
from assistant.logistic import Doubles

# How the list is drawn up, in nats. Chosen on the training clues, to miss as few as possible.
_PER_COSINE, _PER_ZIPF, _COMMON_ENOUGH, _IF_GLOSSED = 16.0, 0.8, 3.6, 1.0
_BY_BOTH, _BY_MEANING, _BY_MODEL = 16, 5, 4
_UNLIKELIEST, _IF_A_SYNONYM, _SENSES, _MOST_WITH_SYNONYMS = -20.0, 5.0, 3, 2
_ASKING = frozenset(words.split("another word synonym meaning means need give"))
# WordNet's fields for what can be seen or touched, and those whose nouns mostly take "a".
_CONCRETE, _COUNTED = {5, 6, 8, 13, 17, 18, 20, 27}, {5, 6, 8, 10, 14, 15, 17, 18, 20, 25}


class WordSearch:
    def __init__(self, dictionary: Dictionary, model: LanguageModel) -> None:
        self._dictionary, self._model, self._index = dictionary, model, WordIndex()
        index = self._index
        self._usual = (
            _PER_ZIPF * np.minimum(index.uses, _COMMON_ENOUGH) + _IF_GLOSSED * index.is_gloss
        )

    def candidates(self, clues: Clues, also: str = "") -> list[Candidate]:
        """`also` is a word to be among them, if it is one."""
        index, guess = self._index, Guess(self._model, "words", clues.meanings)
        by_sense = _PER_COSINE * index.vectors.cosines(clues.vectors[0])[index.rows] + self._usual
        by_model = guess.beginnings(index.first_tokens) + index.shares
        by_shape = spellings.merits(clues.shape, index.spellings, self._dictionary)
        if not np.isfinite(by_shape).any():
            return []
        # The model knows nothing of the shape, so those that have it share out the others' chance.
        by_shape -= np.logaddexp.reduce(by_model + by_shape) - np.logaddexp.reduce(by_model)
        synonyms, by_meaning = self._synonyms(clues), index.by_word(by_sense)
        by_meaning[[index.places[each] for each in synonyms & index.places.keys()]] += _IF_A_SYNONYM
        places = [
            *ranking.best(by_shape + by_meaning + by_model / 2, _BY_BOTH),
            *ranking.best(by_shape + by_meaning, _BY_MEANING),
            *ranking.best(by_shape + by_model, _BY_MODEL),
            *([index.places[also]] if also in index.places else []),
        ]
        places = [each for each in dict.fromkeys(places) if np.isfinite(by_shape[each])]
        found = [self._candidate(each, by_sense, clues) for each in places]
        chances = guess.log_chances([each.text for each in found])
        for candidate, place, chance in zip(found, places, chances, strict=True):
            candidate.features["shape"] = float(by_shape[place])
            candidate.features["model"] = max(chance, _UNLIKELIEST)
            candidate.features["synonym"] = candidate.text in synonyms
        return found

    def _synonyms(self, clues: Clues) -> set[str]:
        """Of a clue that is little more than one word, as a crossword's often is."""
        said = clues.telling.keys() - _ASKING
        senses = (s for word in said for s in self._dictionary.senses(word)[:_SENSES])
        found = (each for sense in senses for each in thesaurus.synonyms(sense, self._dictionary))
        return set(found) if len(said) <= _MOST_WITH_SYNONYMS else set()

    def _candidate(self, place: int, by_sense: Doubles, clues: Clues) -> Candidate:
        index, word = self._index, self._index.words[place]
        senses = np.arange(index.starts[place], index.starts[place + 1])
        senses = senses[np.argsort(-by_sense[senses])]
        rows, defined = index.rows[senses], len(index.synsets)
        gloss = next((index.glosses[row - defined] for row in rows if row >= defined), None)
        synset = next(
            (self._dictionary.synset(index.synsets[r]) for r in rows if r < defined), None
        )
        if synset and (rows[0] < defined or not gloss):
            about, group, field, is_noun = synset.definition, "", synset.field, synset.part == "n"
            is_counted = gloss.is_counted if gloss else field in _COUNTED and not _is_plural(word)
        else:
            assert gloss
            about, group, field, is_noun = gloss.about, gloss.group, 6, True
            is_counted = gloss.is_counted
        wider = self._dictionary.linked(synset, "@") if synset else []
        known = [gloss.about if gloss else "", synset.gloss if synset else ""]
        own = words.split(word)
        features = clues.likeness(index.vectors[rows[:3]]) | {
            "shared": min(
                clues.shared_with(" ".join(known + [w for e in wider for w in e.lemmas])), 8
            ),
            "common": min(float(index.uses[senses[0]]), _COMMON_ENOUGH),
            "glossed": bool(group),
            "second_name": bool(gloss and gloss.names[0] != word),
            "concrete": field in _CONCRETE,
            "noun": is_noun,
            "phrase": len(own) > 1,
            "said": clues.has(word) or word in clues.lemmas,
            "part_said": any(stem(each) in map(stem, clues.telling) for each in own),
            "other": word in clues.shape.others or word in (clues.shape.rhyme, clues.shape.sound),
        }
        return Candidate(
            word, about, is_counted and is_noun, "", traits.of_a_word(group, field), features
        )


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))
