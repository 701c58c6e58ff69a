"""How well each of many words has a shape."""

import re
from collections.abc import Sequence

import jellyfish
import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from assistant import words
from assistant.english.dictionary import Dictionary
from assistant.finding.shapes import Shape
from assistant.logistic import Doubles

_RHYMING_LETTERS, _UNALIKE = 3, 0.45
# In nats. One letter in ten is taken to be remembered wrongly, as any of the 25 others.
_WRONG_LETTER, _NO_RHYME, _SOUNDS_ALIKE, _HAS_PART = -5.4, -7.0, 8.0, 4.0
_WRONG_SQUARE = -12.0  # in a crossword, the letters are written down


def letters_of(text: str) -> str:
    return "".join(words.split(text))


def _matching(pattern: str, spellings: Sequence[str]) -> Doubles:
    matches = re.compile(pattern).fullmatch
    return np.array([matches(each) is not None for each in spellings], float)


def _sounding_like(word: str, spellings: Sequence[str]) -> Doubles:
    alike = Indel.normalized_similarity
    likeness = process.cdist([word], spellings, scorer=alike)[0].astype(float)
    near, sound = np.flatnonzero(likeness > _UNALIKE).tolist(), jellyfish.metaphone(word)
    found = np.zeros(len(spellings))
    found[near] = [likeness[i] * alike(sound, jellyfish.metaphone(spellings[i])) for i in near]
    return found


def merits(shape: Shape, spellings: Sequence[str], dictionary: Dictionary) -> Doubles:
    """What the shape adds to the log odds of each. One that cannot fill the squares is out."""
    found = np.zeros(len(spellings))
    for pattern in shape.letters.values():
        found += (_WRONG_SQUARE if shape.squares else _WRONG_LETTER) * (
            1 - _matching(pattern, spellings)
        )
    if parts := "|".join(map(re.escape, shape.parts)):
        found += _HAS_PART * _matching(f"(?:{parts}).*|.*(?:{parts})", spellings)
    if shape.sound:
        found += _SOUNDS_ALIKE * _sounding_like(shape.sound, spellings)
    if shape.rhyme:
        # The dictionary's sounds are American, so the same last letters will nearly do.
        rhymes, ending = dictionary.rhymes(shape.rhyme), shape.rhyme[1:][-_RHYMING_LETTERS:]
        found += [_NO_RHYME * (e not in rhymes) / (1 + 2 * e.endswith(ending)) for e in spellings]
    for pattern in shape.squares.values():
        found[_matching(pattern, spellings) == 0] = -np.inf
    return found
