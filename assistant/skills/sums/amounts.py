"""Exact arithmetic on amounts, each of which keeps the words that say how it was got."""

import math
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from fractions import Fraction

from assistant.skills.sums.phrases import PHRASES, phrase
from assistant.spoken.numbers import MOST_DIGITS
from assistant.spoken.saying import say_number

_PRECISE, _LARGEST_FACTORIAL = Context(2 * MOST_DIGITS), 28
_POWERS = {"the square of": Fraction(2), "the square root of": Fraction(1, 2)}
_POWERS |= {"the cube of": Fraction(3), "the cube root of": Fraction(1, 3)}
_FACTORS = {"double": Fraction(2), "triple": Fraction(3), "half of": Fraction(1, 2)}


class NoAnswerError(Exception):
    """Its argument is the reply."""

    def __init__(self, key: str) -> None:
        super().__init__(phrase("sums", key, digits=MOST_DIGITS))


@dataclass(frozen=True)
class Amount:
    value: Fraction
    said: str
    money: str = ""
    is_percent: bool = False  # its value is then the share, and not the number before "percent"
    steps: int = 0

    def __post_init__(self) -> None:
        if abs(self.value) >= 10**MOST_DIGITS or self.value.denominator >= 10 ** (20 * MOST_DIGITS):
            raise NoAnswerError("too_large")

    def plain(self) -> "Amount":
        """With its value for its words."""
        if self.is_percent:
            return replace(
                self, said=PHRASES["said"]["percent"].format(say_number(100 * self.value)), steps=0
            )
        return replace(
            self, said=_say_money(self) if self.money else say_number(self.value), steps=0
        )


def _say_money(amount: Amount) -> str:
    names, pennies = PHRASES["money"][amount.money], round(abs(amount.value) * 100)
    whole, small = divmod(pennies, 100)
    parts = [f"{whole:,} {names['said'][whole != 1]}"] * bool(whole or not small)
    parts += [f"{small}" if whole and small > 9 else f"{small} {names['small']}"] * bool(small)
    is_rounded = pennies != abs(amount.value) * 100
    return "about " * is_rounded + "minus " * (amount.value < 0) + " ".join(parts)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    size = max(math.log10(abs(base.numerator) or 1), math.log10(base.denominator))
    if size * abs(exponent) > 20 * MOST_DIGITS or abs(exponent) > 10**6:
        raise NoAnswerError("too_large")
    if not base and exponent < 0:
        raise NoAnswerError("by_zero")
    if exponent.denominator == 1:
        return Fraction(base ** int(exponent))
    if base < 0:
        if not exponent.denominator % 2:
            raise NoAnswerError("no_root")
        return _power(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
    ratio = (
        _PRECISE.divide(Decimal(e.numerator), Decimal(e.denominator)) for e in (base, exponent)
    )
    near = Fraction(_PRECISE.power(*ratio))
    simple = near.limit_denominator(10**12)
    return simple if abs(simple - near) <= near / 10 ** (MOST_DIGITS + 20) else near


def operate(sign: str, first: Amount, second: Amount) -> Amount:
    """ "80 plus 10 percent" is 88, as on a till."""
    if len({first.money, second.money} - {""}) > 1:
        raise NoAnswerError("mixed_money")
    one, two = first.value, second.value
    is_percent = first.is_percent and second.is_percent
    two *= one if sign in "+-" and second.is_percent and not first.is_percent else 1
    if sign == "/" and not two:
        raise NoAnswerError("by_zero")
    value = {
        "+": lambda: one + two,
        "-": lambda: one - two,
        "*": lambda: one * two,
        "of": lambda: one * two,
        "off": lambda: two - (one * two if first.is_percent else one),
        "/": lambda: one / two,
        "^": lambda: _power(one, two),
    }[sign]()
    money = "" if sign == "/" and second.money else first.money or second.money
    said = PHRASES["said"][sign].format(first.said, second.said)
    return Amount(value, said, money, is_percent, first.steps + second.steps + 1)


def apply(function: str, amount: Amount) -> Amount:
    value = amount.value
    if function in _FACTORS:
        value *= _FACTORS[function]
    elif function in _POWERS:
        value = _power(value, _POWERS[function])
    elif value.denominator > 1 or not 0 <= value <= _LARGEST_FACTORIAL:
        raise NoAnswerError("too_large" if value > _LARGEST_FACTORIAL else "no_root")
    else:
        value = Fraction(math.factorial(int(value)))
    return replace(amount, value=value, said=f"{function} {amount.said}", steps=amount.steps + 1)
