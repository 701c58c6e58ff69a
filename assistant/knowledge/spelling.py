"""Keys under which the spoken and the written form of a name meet."""

import re

import jellyfish
import roman
from rapidfuzz.distance import Indel

from assistant.knowledge.query import Item
from assistant.knowledge.source import Match, Naming
from assistant.words import Words, split, with_digits

_NUMERALS = {roman.toRoman(n).lower(): str(n) for n in range(1, 40)}
_SHORT_FORMS = {"st": "saint", "mt": "mount", "dr": "doctor", "jr": "junior", "mr": "mister"}
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)(s?)$")
_MOST_JOINED = 3
# The likeness of a name that was said with a possessive or plural ending.
BARE = 0.99
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "da", "de", "for", "in", "of", "on", "the", "to"})


def key(words: Words) -> str:
    """ "Henry VIII" and "henry the eighth" are both henry8; spaces do not count."""
    parts = []
    for position, word in enumerate(with_digits(words)):
        if word != "the" or len(words) == 1:
            plain = _NUMERALS.get(word, word) if position else word
            parts.append(_ORDINAL.sub(r"\1\2", _SHORT_FORMS.get(plain, plain)))
    return "".join(parts)


def sound(name_key: str) -> str:
    """The key's Metaphone code, with its numbers kept."""
    return jellyfish.metaphone(name_key) + "".join(re.findall(r"\d", name_key))


def bare_forms(words: Words) -> list[Words]:
    """The words, and what they would be without a possessive or plural ending."""
    *before, last = words
    endings = [("s", ""), ("es", ""), ("ies", "y")]
    stems = [last.removesuffix(old) + new for old, new in endings if last.endswith(old)]
    return [words, *((*before, stem) for stem in stems if len(stem) > 1)]


def keys(words: Words) -> list[str]:
    return [key(form) for form in bare_forms(words)]


def match(
    heard_keys: list[str], name_key: str, item: Item, naming: Naming, sitelinks: int = 0
) -> Match:
    """Scores a name against what was heard."""
    alike = max(Indel.normalized_similarity(sound(heard), sound(name_key)) for heard in heard_keys)
    return Match(item, naming, likeness(heard_keys, name_key), alike, sitelinks)


def likeness(heard_keys: list[str], name_key: str) -> float:
    """An ending that had to go costs a little."""
    return max(
        Indel.normalized_similarity(heard, name_key) - (1 - BARE) * bool(position)
        for position, heard in enumerate(heard_keys)
    )


def parts(label: str) -> set[Words]:
    """The shorter forms that a well-known name may go by."""
    spoken = split(label)
    if label.islower() or len(spoken) < 2:
        return set()
    found = {spoken[-1:], spoken[-2:], spoken[1:], spoken[:-1], (spoken[0], spoken[-1])}
    found.add(split(label.replace(":", ",").replace("(", ",").partition(",")[0]))
    return {part for part in found if part != spoken and len("".join(part)) > 2}


def written(words: Words) -> str:
    """The likeliest way to write a spoken name, for sources that match on letters."""
    spoken = " ".join(with_digits(words) if len(words) > 1 else words)
    regnal = re.sub(
        r"(?<=\w) the ([1-9]\d?)(?:st|nd|rd|th)\b", lambda m: " " + roman.toRoman(int(m[1])), spoken
    )
    return " ".join(
        word if position and word in _SMALL_WORDS else word[0].upper() + word[1:]
        for position, word in enumerate(regnal.split())
    )


def writings(words: Words) -> set[str]:
    """The ways in which a spoken name may stand as a label."""
    texts = set()
    for form in bare_forms(words):
        plain, name = " ".join(form), written(form)
        texts |= {plain, plain.capitalize(), plain.title(), name, f"The {name}"}
        if len(form) == 1:
            texts.add(plain.upper())
        elif len(form) <= _MOST_JOINED:
            *before, last = name.split()
            texts |= {name.replace(" ", "-"), "".join(form).title(), f"{' '.join(before)}, {last}"}
        texts.add(re.sub(r"(?<=\w\w)s\b", "'s", name, count=1))
        texts.add(re.sub(r"\b([A-Z]|St|Jr|Dr|Mr)\b(?!')", r"\1.", name))
    return texts
