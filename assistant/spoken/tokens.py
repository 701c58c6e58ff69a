"""A request's words with their signs and spelling, less its stumbles and mended slips."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from anyascii import anyascii

from assistant import words
from assistant.spoken.cursor import Cursor
from assistant.spoken.vocabulary import (
    DAYS,
    LENGTHS,
    LISTS,
    MONTHS,
    PARTS,
    WEEKDAYS,
    is_number,
)
from assistant.words import Words

_TOKEN = re.compile(
    r"""(?ix) \d{4}-\d\d?-\d\d?\b | \d+(?:st|nd|rd|th)\b | \d+(?:[:/]\d+)+
    | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) | (?<!\w)\.\d+ | \d+(?:\.\d+)?
    | (?<![^\W\d])[ap]\.\s?m\b\.? | \b[ap]\s m\b
    | \bo['\u2019]?\s?clock | \bto[-\s]dos?\b(?=\s+lists?\b) | \bto-(?:day|morrow|night)
    | [^\W\d_]+(?:['\u2019][^\W\d_]+)* | [+*/%=^\u00d7\u00f7£$€°@\u2212]
    | (?<![^\W\d])-(?=\s*[\d.]) | (?<=\s)-(?=\s)""",
    re.UNICODE,
)
_SIGNS = {"\u00d7": "*", "\u00f7": "/", "\u2212": "-", "£": "£", "€": "€", "°": "°", "@": "at"}
_SIGNS["\u03bcg"] = "mcg"  # without its mu it would be a thousand times as much
_FILLERS = words.FILLERS - {"mm"}  # which is also a unit
_FURTHEST_SLIP, _LONGEST_REPAIR, _LONGEST_REPEAT = 6, 5, 3
_LEADS = frozenset({"at", "on", "for", "in", "the", "by"})
_OF_A_CLOCK = frozenset({"half", "quarter", "past", "oclock", "noon", "midday", "midnight"})


@dataclass(frozen=True)
class Token:
    word: str
    typed: str
    gap: str = " "  # what stood between it and the next


Tokens = tuple[Token, ...]


def words_of(tokens: Iterable[Token]) -> Words:
    return tuple(each.word for each in tokens)


def as_typed(tokens: Sequence[Token]) -> str:
    return "".join(each.typed + each.gap for each in tokens[:-1]) + "".join(
        each.typed for each in tokens[-1:]
    )


def without(tokens: Tokens, dropped: Iterable[int]) -> Tokens:
    gone = set(dropped)
    return tuple(
        replace(each, gap=" ") if place + 1 in gone else each
        for place, each in enumerate(tokens)
        if place not in gone
    )


def _word(typed: str) -> str:
    plain = _SIGNS.get(typed) or anyascii(typed).lower()
    return plain.replace(",", "") if typed[-1].isdigit() else re.sub(r"(?<=\w)[-.'\s]+", "", plain)


def split(text: str) -> Tokens:
    # NFKC makes "1½" into eleven halves unless the fraction is set apart.
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).replace("\u2044", "/")
    found = list(_TOKEN.finditer(text))
    ends = [each.start() for each in found[1:]] + [len(text)]
    return tuple(
        Token(_word(each[0]), each[0], re.sub(r"\s+", " ", text[each.end() : end]))
        for each, end in zip(found, ends, strict=False)
    )


def _stumbles(tokens: Tokens) -> Iterable[int]:
    said = words_of(tokens)
    for place, token in enumerate(tokens):
        following = "".join(said[place + 1 : place + 2])
        if token.gap.startswith("- ") and token.word.isalpha() and following.startswith(token.word):
            yield place
        for length in range(1, _LONGEST_REPEAT + 1):
            first, again = said[place : place + length], said[place + length : place + 2 * length]
            # "Ten ten" is a time, and a code may have any digit twice.
            is_figures = all(is_number(each) or each == "oh" for each in first)
            around = (*said[place - 1 : place], *said[place + 2 * length :][:1])
            is_apart = "," in token.gap and not any(map(is_number, around))
            if first == again and (is_apart or not is_figures):
                yield from range(place, place + length)


def _sort(said: Words, place: int) -> str | None:
    """A slip is mended by another word of its own sort."""
    word, following = said[place], "".join(said[place + 1 : place + 2])
    is_one = word in words.ARTICLES and word != "the" and following in LENGTHS
    sorts = {
        "number": is_number(word) or word in _OF_A_CLOCK or is_one,
        "length": word in LENGTHS,
        "day": word in WEEKDAYS or word in DAYS,
        "month": word in MONTHS,
        "part": word in PARTS or word in ("am", "pm", "tonight"),
    }
    return next((sort for sort, is_so in sorts.items() if is_so), None)


def repaired(before: Tokens, after: Tokens) -> Tokens | None:
    """ "At eight tomorrow" and "at nine" give "at nine tomorrow", if there is such a slip."""
    old, new = ([_sort(words_of(each), i) for i in range(len(each))] for each in (before, after))
    first = next((i for i, each in enumerate(after) if new[i] or each.word not in _LEADS), None)
    if first is None or not (sort := new[first]) or sort not in old:
        return None
    end = first
    while end < min(len(after), first + _LONGEST_REPAIR) and new[end]:
        end += 1
    start = len(old) - 1 - old[::-1].index(sort)
    while start and old[start - 1] == sort:
        start -= 1
    rest = {each.word for each in after[end : end + _LONGEST_REPAIR]}
    # Of what followed the slip, only what is said again gives way.
    kept, is_slip = [], True
    for place in range(start, len(before)):
        is_slip = is_slip and old[place] in new[first:end]
        kept += [before[place]] * (not is_slip and before[place].word not in rest)
    spaced = (*before[:start], *after[first:end], *kept, *after[end:])
    return tuple(replace(each, gap=" ") for each in spaced)


def _mended(tokens: Tokens) -> Tokens:
    said = words_of(tokens)
    for place in range(1, len(said)):
        cursor = Cursor(said, place)
        while cursor.take(*LISTS["mending"]):
            pass
        start = max(0, place - _FURTHEST_SLIP)
        if cursor.at > place and (whole := repaired(tokens[start:place], tokens[cursor.at :])):
            return _mended(tokens[:start] + whole)
    return tokens


@functools.lru_cache(maxsize=64)
def read(text: str) -> Tokens:
    tokens = split(text)
    tokens = without(tokens, (i for i, each in enumerate(tokens) if each.word in _FILLERS))
    return _mended(without(tokens, _stumbles(tokens)))
