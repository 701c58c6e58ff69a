"""Reads a number exactly, in words or figures, and no further than it goes."""

import re
from fractions import Fraction

from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.vocabulary import ORDINALS, SCALES, SMALL, TENS

MOST_DIGITS = 30
_FIGURES = re.compile(rf"\d{{0,{MOST_DIGITS}}}\.?\d{{1,{MOST_DIGITS}}}", re.ASCII)
_DIGITS = {word: n for word, n in SMALL.items() if n < 10} | {"oh": 0, "o": 0}
_UNITS = {word: n for word, n in SMALL.items() if 0 < n < 10}
_SCALES = SCALES | {f"{word}s": size for word, size in SCALES.items()}
_SHARES = {word: n for word, n in ORDINALS.items() if n > 2} | {"half": 2, "quarter": 4}
_SHARES |= {f"{word}s": n for word, n in _SHARES.items()} | {"halves": 2}


def small(cursor: Cursor) -> int | None:
    """Below a hundred, in words, or any whole number in figures."""
    if cursor.peek().isdecimal() and _FIGURES.fullmatch(cursor.peek()):
        return int(cursor.take(cursor.peek()))
    if tens := cursor.look_up(TENS):
        return tens + (cursor.look_up(_UNITS) or 0)
    return cursor.look_up(SMALL)


@attempt
def ordinal(cursor: Cursor) -> int | None:
    if found := re.fullmatch(r"(\d{1,6})(st|nd|rd|th)", cursor.peek()):
        cursor.at += 1
        return int(found[1])
    tens, last = cursor.look_up(TENS) or 0, cursor.look_up(ORDINALS)
    return tens + last if last and (last < 10 or not tens) else None


@attempt
def _decimals(cursor: Cursor) -> Fraction | None:
    if not cursor.take("point"):
        return None
    digits = ""
    while len(digits) < MOST_DIGITS:
        digit = cursor.look_up(_DIGITS)
        if digit is None and cursor.peek().isdecimal():
            digits += cursor.take(cursor.peek())[:MOST_DIGITS]
        elif digit is not None or (digit := small(cursor)) is not None:
            digits += str(digit)
        else:
            break
    return Fraction(f"0.{digits}") if digits else None


@attempt
def share(cursor: Cursor) -> Fraction | None:
    """ "A half", "three quarters", "3/4"."""
    if found := re.fullmatch(r"(\d{1,9})/([1-9]\d{0,8})", cursor.peek()):
        cursor.at += 1
        return Fraction(int(found[1]), int(found[2]))
    count = 1 if cursor.take("a", "an") else small(cursor)
    word = cursor.peek()
    # "Twenty third" is a place in a row, and so is a bare "third".
    is_place = word in ORDINALS and count != 1
    parts = None if is_place else cursor.look_up(_SHARES)
    return Fraction(1 if count is None else count, parts) if parts else None


@attempt
def and_a_share(cursor: Cursor) -> Fraction | None:
    is_joined = cursor.take("and") or "/" in cursor.peek()
    return found if is_joined and (found := share(cursor)) and found < 1 else None


def _simple(cursor: Cursor) -> Fraction | None:
    if "." in cursor.peek() and _FIGURES.fullmatch(cursor.peek()):
        return Fraction(cursor.take(cursor.peek()))
    if (whole := small(cursor)) is None:
        return _decimals(cursor)
    return whole + (_decimals(cursor) or and_a_share(cursor) or Fraction(0))


@attempt
def _scaled(cursor: Cursor, below: float) -> Fraction | None:
    """Everything in which no scale is as great as `below`."""
    if cursor.peek() == "a" and cursor.peek(1) in _SCALES:
        cursor.at += 1
    amount = Fraction(1) if SCALES.get(cursor.peek(), below) < below else _simple(cursor)
    least = 0
    while amount is not None and least < (size := _SCALES.get(cursor.peek(), 0)) < below:
        cursor.at += 1
        amount, least = amount * size, size
        amount += _remainder(cursor, size) or 0
    return amount


@attempt
def _remainder(cursor: Cursor, size: int) -> Fraction | None:
    if size < 100:
        return None
    if part := and_a_share(cursor):
        # "A million and a half" is half a million more, but "a hundred and a half" only a half.
        return part * (cursor.look_up(SCALES) or (size if size > 1000 else 1))
    is_joined = cursor.take("and")
    is_figures = cursor.peek()[-1:].isdigit()
    rest = _scaled(cursor, size)
    # In "two hundred and three hundred" the second is a number of its own.
    is_own = _SCALES.get(cursor.peek()) == size or (is_figures and not is_joined and size == 100)
    return rest if rest and rest < size and not is_own else None


@attempt
def number(cursor: Cursor) -> Fraction | None:
    """With no sign, since "minus" may also be an operation."""
    if cursor.take("a couple of", "a couple", "couple of", "a pair of"):
        return Fraction(2)
    if part := share(cursor):
        ahead = Cursor(cursor.words, cursor.at)
        ahead.take("of a", "a")
        if size := ahead.look_up(SCALES):
            cursor.at = ahead.at
        return part * (size or 1)
    return _scaled(cursor, float("inf"))


@attempt
def signed(cursor: Cursor) -> Fraction | None:
    is_negative = cursor.take("minus", "negative", "-")
    return -found if (found := number(cursor)) and is_negative else found


@attempt
def year(cursor: Cursor) -> int | None:
    """ "1946", "nineteen forty six", "nineteen oh five" or "two thousand and four"."""
    ahead = Cursor(cursor.words, cursor.at)
    if (whole := number(ahead)) and whole.denominator == 1 and 1000 <= whole < 3000:
        cursor.at = ahead.at
        return int(whole)
    century = small(cursor) or 0
    is_early = cursor.take("oh", "o")
    rest = small(cursor)
    is_pair = rest is not None and rest < 100 and (rest < 10) == bool(is_early)
    return 100 * century + (rest or 0) if 15 <= century <= 21 and is_pair else None
