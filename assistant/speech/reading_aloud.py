"""Rewrites what a voice would misread: numerals in names, years, dates and abbreviations."""

import calendar
import functools
import json
import re
import unicodedata

import roman
from inflection import ordinalize
from lemminflect import getAllLemmas

from assistant import models
from assistant.models import FILES, Part

_NUMERAL = re.compile(
    r"\b([A-Z][\w']*[a-z]) (?=[IVXL])(L?X{0,3}(?:IX|IV|V?I{0,3})|XL[IVX]*)\b(?![-']\w)"
)
_DAY = re.compile(rf"\b(\d\d?) ({'|'.join(calendar.month_name[1:])})\b")
# Amounts are written with a comma, so four figures without one are a year.
_YEAR = re.compile(r"(?<![\d,.])\b(1[1-9]|20(?!0))(\d\d)(?=s?\b)(?![,.]\d)")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,}")
_TO_DIAL = re.compile(r"(?i)\b(?:phone|talk to)\b[^.\d]*?\s(\+?\(?\d[\d ()-]+\d)(?!\d|:| o'c)")
_CLOCK = re.compile(r"\b(\d\d?):(\d\d)\b")
_ABBREVIATIONS = {"Jr.": "Junior", "Sr.": "Senior", "BCE": "B C E"}
_ABBREVIATION = re.compile(rf"\b(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})(?!\w)")


@functools.cache
def _given_names() -> frozenset[str]:
    path = models.folder(Part.GIVEN_NAMES) / FILES[Part.GIVEN_NAMES][0]
    return frozenset(json.loads(path.read_bytes()))


def _numeral(found: re.Match[str]) -> str:
    """A ruler has an ordinal, and a war or a sequel a plain number. A lone X is mostly a letter."""
    name, numeral = found[1], found[2]
    before, after = found.string[: found.start()].rstrip(), found.string[found.end() :]
    is_name = name.lower() in _given_names() or not getAllLemmas(name.lower())
    is_letter = numeral in ("X", "L") and not (is_name and after.startswith(" of "))
    is_pronoun = numeral == "I" and not is_name and before[-1:] in ".!?"
    if is_letter or is_pronoun or not numeral:
        return found[0]
    try:
        number = roman.fromRoman(numeral)
    except roman.InvalidRomanNumeralError:
        return found[0]
    return f"{name} the {ordinalize(number)}" if is_name else f"{name} {number}"


def _in_pairs(found: re.Match[str], round_word: str) -> str:
    """A year, or a time of day."""
    rest = round_word if found[2] == "00" else re.sub("^0", "oh ", found[2])
    return f"{found[1]} {rest}"


def _with_stop(found: re.Match[str], spoken: str) -> str:
    """The stop of an abbreviation may also be the text's last."""
    return spoken + "." * (found.end() == len(found.string) and found[0].endswith("."))


def _dialled(found: re.Match[str]) -> str:
    """Digit by digit, with a breath between the groups."""
    groups = (" ".join(each) for each in re.findall(r"\d+", found[1]))
    return found[0].removesuffix(found[1]) + "plus " * found[1].startswith("+") + ", ".join(groups)


def as_spoken(text: str) -> str:
    text = _CLOCK.sub(lambda each: _in_pairs(each, "o'clock"), _TO_DIAL.sub(_dialled, text))
    text = re.sub("[Ⅰ-Ⅿ]", lambda each: unicodedata.normalize("NFKC", each[0]), text)  # noqa: RUF001
    text = _DAY.sub(lambda each: f"the {ordinalize(int(each[1]))} of {each[2]}", text)
    text = _INITIALS.sub(lambda each: _with_stop(each, "-".join(each[0][::2])), text)
    text = _ABBREVIATION.sub(lambda each: _with_stop(each, _ABBREVIATIONS[each[0]]), text)
    return _NUMERAL.sub(_numeral, _YEAR.sub(lambda each: _in_pairs(each, "hundred"), text))
