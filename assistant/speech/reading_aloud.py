"""Rewrites what a voice would misread: numerals in names, years, dates and abbreviations."""

import calendar
import functools
import json
import re
import unicodedata

import roman

from assistant import models
from assistant.inflection import getAllLemmas
from assistant.models import FILES, Part
from assistant.speech import numerals

_NUMERAL = re.compile(
    r"\b([A-Z][\w']*[a-z]) (?=[IVXL])(L?X{0,3}(?:IX|IV|V?I{0,3})|XL[IVX]*)\b(?![-']\w)"
)
_MONTH = "|".join(calendar.month_name[1:])
_DAY = re.compile(rf"\b(\d\d?) ({_MONTH})\b")
_MONTH_FIRST = re.compile(rf"\b({_MONTH}) (\d\d?)\b(?![,.:]?\d)")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,}")
_TO_DIAL = re.compile(r"(?i)\b(?:phone|talk to)\b[^.\d]*?\s(\+?\(?\d[\d ()-]+\d)(?!\d|:| o'c)")
_ABBREVIATIONS = {
    "Jr.": "Junior", "Sr.": "Senior", "BCE": "B C E", "Dr.": "Doctor", "Mr.": "Mister",
    "Mrs.": "Missus", "Mt.": "Mount", "Ltd.": "Limited", "Inc.": "Incorporated", "vs.": "versus",
    "e.g.": "for example", "i.e.": "that is", "etc.": "and so on",
}  # fmt: skip
# Before a name it is a saint, and after one a street.
_SAINT, _STREET = re.compile(r"\bSt\.? (?=[A-Z])"), re.compile(r"(?<=[a-z] )St\b")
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
    return f"{name} the {numerals.ordinal(number)}" if is_name else f"{name} {number}"


def _with_stop(found: re.Match[str], spoken: str) -> str:
    """The stop of an abbreviation may also be the text's last."""
    return spoken + "." * (found.end() == len(found.string) and found[0].endswith("."))


def _dialled(found: re.Match[str]) -> str:
    """Digit by digit, with a breath between the groups."""
    groups = (" ".join(each) for each in re.findall(r"\d+", found[1]))
    return found[0].removesuffix(found[1]) + "plus " * found[1].startswith("+") + ", ".join(groups)


def as_spoken(text: str) -> str:
    text = _STREET.sub("Street", _SAINT.sub("Saint ", _TO_DIAL.sub(_dialled, text)))
    text = re.sub("[Ⅰ-Ⅿ]", lambda each: unicodedata.normalize("NFKC", each[0]), text)  # noqa: RUF001
    text = _DAY.sub(lambda each: f"the {numerals.ordinal(int(each[1]))} of {each[2]}", text)
    text = _MONTH_FIRST.sub(lambda each: f"{each[1]} the {numerals.ordinal(int(each[2]))}", text)
    text = _INITIALS.sub(lambda each: _with_stop(each, "-".join(each[0][::2])), text)
    text = _ABBREVIATION.sub(lambda each: _with_stop(each, _ABBREVIATIONS[each[0]]), text)
    return numerals.in_words(_NUMERAL.sub(_numeral, text))
