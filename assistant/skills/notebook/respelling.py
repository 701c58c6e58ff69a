"""A recogniser spells a name that it does not know by its sound, and not as the notebook does."""

from collections.abc import Collection

import jellyfish

from assistant.inflection import getAllLemmas
from assistant.spoken.frames import frequency
from assistant.words import Words

_VOICELESS = str.maketrans("GDBJ", "KTPX")
_KNOWN, _SHORTEST, _LEAST_LIKENESS = 1e-6, 4, 0.7


def _sound(word: str) -> str:
    return jellyfish.metaphone(word).translate(_VOICELESS)


def _respelt(word: str, names: Collection[str]) -> str:
    stem = word.removesuffix("s")
    if {word, stem} & {*names} or len(word) < _SHORTEST:
        return word
    if getAllLemmas(word) or max(frequency(word), frequency(stem)) >= _KNOWN:
        return word
    alike = [
        name + ending
        for name in names
        for ending in ("", "s")
        if _sound(name + ending) == _sound(word)
        and jellyfish.jaro_similarity(name + ending, word) >= _LEAST_LIKENESS
    ]
    return alike[0] if len(alike) == 1 else word


def respelt(said: Words, names: Collection[str]) -> Words:
    """Only a word that is in no dictionary gives way, and only to the one name with its sound."""
    return tuple(_respelt(each, names) for each in said)
