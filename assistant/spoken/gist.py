"""What a phrase is about, so that two wordings of one thing match and a near miss does not."""

import functools
from collections.abc import Iterable

from assistant import words
from assistant.inflection import getAllLemmas
from assistant.spoken import tokens
from assistant.spoken.vocabulary import EMPTY, LISTS

_STANDS_FOR = {word: each[0] for each in LISTS["alike"] for word in each}
Gist = frozenset[str]


@functools.lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Also drops the "s" of "Susan's", whose apostrophe is not heard."""
    if word in _STANDS_FOR:
        return str(_STANDS_FOR[word])
    lemmas = getAllLemmas(word)
    known = next((lemmas[each][0] for each in ("VERB", "NOUN") if each in lemmas), word)
    plain = known[:-1] if known.endswith("s") and not known.endswith("ss") else known
    return str(_STANDS_FOR.get(known) or _STANDS_FOR.get(plain, plain))


def gist(text: str, ignored: Iterable[str] = ()) -> Gist:
    return frozenset(stem(e) for e in words.split(text) if e not in EMPTY) - {*map(stem, ignored)}


def turned_round(text: str, is_of_another: bool = False) -> str:
    """ "My tablets" as "your tablets". After "remind her", "her" is the listener."""
    turned = LISTS["turned"] | ({"her": "your", "his": "your"} if is_of_another else {})
    said, last = [], ""
    for token in tokens.split(text):
        word = turned.get(token.word) if token.typed not in ("ill", "id", "ID", "US") else None
        agreed = {"am": "are", "was": "were"}.get(token.word) if last == "i" else None
        said.append(tokens.Token(token.word, agreed or word or token.typed, token.gap))
        last = token.word
    return tokens.as_typed(said)
