"""What a phrase is about, so that two wordings of one thing match and a near miss does not."""

import functools
from collections.abc import Iterable

from assistant import words
from assistant.inflection import getAllLemmas
from assistant.spoken import tokens
from assistant.spoken.vocabulary import DAYS, EMPTY, LISTS, WEEKDAYS

_STANDS_FOR = {word: each[0] for each in LISTS["alike"] for word in each}
_GIVING = frozenset(LISTS["giving"])
_NO_THINGS = EMPTY.union(DAYS, WEEKDAYS, LISTS["after_me"])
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


def _is_my(last: str, token: tokens.Token, following: str) -> bool:
    """Many say "take me tablets". But in "she owes me money" it is a second object."""
    is_a_thing = "NOUN" in getAllLemmas(following) and following not in _NO_THINGS
    return token.word == "me" and token.gap == " " and is_a_thing and stem(last) not in _GIVING


def turned_round(text: str, is_of_another: bool = False) -> str:
    """ "My tablets" as "your tablets". After "remind her", "her" is the listener."""
    turned = LISTS["turned"] | ({"her": "your", "his": "your"} if is_of_another else {})
    said, last, given = [], "", tokens.split(text)
    for token, following in zip(given, (*tokens.words_of(given), "")[1:], strict=True):
        word = turned.get(token.word) if token.typed not in ("ill", "id", "ID", "US") else None
        word = turned["my"] if _is_my(last, token, following) else word
        agreed = {"am": "are", "was": "were"}.get(token.word) if last == "i" else None
        said.append(tokens.Token(token.word, agreed or word or token.typed, token.gap))
        last = token.word
    return tokens.as_typed(said)
