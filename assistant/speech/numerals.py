"""Puts numbers into words, with their signs and units."""

import functools
import re

from unicode_rbnf import FormatPurpose, RbnfEngine

_AMOUNT = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_MOST_DIGITS = 15
_CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro"}
# What follows "one", and what follows any other number.
_UNITS = {
    "%": ("per cent", "per cent"),
    "°C": ("degree Celsius", "degrees Celsius"),
    "°F": ("degree Fahrenheit", "degrees Fahrenheit"),
    "°": ("degree", "degrees"),
    "km/h": ("kilometre an hour", "kilometres an hour"),
    "mph": ("mile an hour", "miles an hour"),
    "sq mi": ("square mile", "square miles"),
    "ft": ("foot", "feet"),
    **{
        symbol: (name, f"{name}s")
        for symbol, name in {
            "km²": "square kilometre", "km2": "square kilometre", "m²": "square metre",
            "km": "kilometre", "cm": "centimetre", "mm": "millimetre", "m": "metre", "mi": "mile",
            "kg": "kilogram", "mg": "milligram", "g": "gram", "ml": "millilitre", "lb": "pound",
            "oz": "ounce",
        }.items()
    },
}  # fmt: skip
_MONEY = re.compile(rf"(?:US)?([£$€])({_AMOUNT})( (?:thousand|[mb]illion|trillion))?")
_MEASURE = re.compile(rf"({_AMOUNT}) ?({'|'.join(map(re.escape, _UNITS))})(?![\w'])")
_MINUS = re.compile(r"(?<![\w-])[-\N{MINUS SIGN}](?=\d)")
_RANGE = re.compile(r"(?<=\d)\N{EN DASH}(?=\d)")
_CLOCK = re.compile(r"\b(\d\d?):(\d\d)\b")
# Amounts are written with a comma, so four figures without one are a year.
_YEAR = re.compile(r"(?<!\d[,.])\b((?:1[1-9]|20)\d\d)(?=s?\b)(?![,.]\d)")
_ORDINAL = re.compile(rf"\b(\d{{1,{_MOST_DIGITS}}})(?:st|nd|rd|th)\b")
_NUMBER = re.compile(rf"({_AMOUNT})(s\b)?")
_engine = functools.cache(lambda: RbnfEngine.for_language("en"))


def _said(number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
    return str(_engine().format_number(number, purpose).text)


def ordinal(number: int) -> str:
    return _said(number, FormatPurpose.ORDINAL)


def _one_by_one(digits: str) -> str:
    return " ".join(_said(int(each)) for each in digits)


def _cardinal(written: str) -> str:
    whole, _, decimals = written.replace(",", "").partition(".")
    is_code = len(whole) > _MOST_DIGITS or whole.startswith("0")
    said = _one_by_one(whole) if is_code else _said(int(whole))
    return f"{said} point {_one_by_one(decimals)}" if decimals else said


def _in_pairs(first: str, second: str, if_round: str) -> str:
    rest = if_round if second == "00" else "oh " * second.startswith("0") + _said(int(second))
    return f"{_said(int(first))} {rest}"


def _money(found: re.Match[str]) -> str:
    name, (whole, _, small) = _CURRENCIES[found[1]], found[2].partition(".")
    if len(small) != 2 or found[3]:
        return f"{found[2]}{found[3] or ''} {name}{'s' * bool(found[2] != '1' or found[3])}"
    return f"{whole} {name}{'s' * (whole != '1')}{f' {int(small)}' * (small != '00')}"


def _plural(said: str) -> str:
    return re.sub("y$", "ie", said) + "s"


def _year(found: re.Match[str]) -> str:
    year = found[1]
    said = _cardinal(year) if year.startswith("200") else _in_pairs(year[:2], year[2:], "hundred")
    return re.sub("y$", "ie", said) if found.string.startswith("s", found.end()) else said


def _number(found: re.Match[str]) -> str:
    """Set apart from any letters, as in "B52"."""
    said = _plural(_cardinal(found[1])) if found[2] else _cardinal(found[1])
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    return " " * before.isalpha() + said + " " * after.isalpha()


def in_words(text: str) -> str:
    text = _MONEY.sub(_money, _RANGE.sub(" to ", _MINUS.sub("minus ", text)))
    text = _MEASURE.sub(lambda e: f"{_cardinal(e[1])} {_UNITS[e[2]][e[1] != '1']}", text)
    text = _CLOCK.sub(lambda each: _in_pairs(each[1], each[2], "o'clock"), text)
    text = _ORDINAL.sub(lambda each: ordinal(int(each[1])), _YEAR.sub(_year, text))
    return _NUMBER.sub(_number, text)
