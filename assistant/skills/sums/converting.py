"""Finds an amount and the unit that it is wanted in, in whichever order they were said."""

from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.dialogue.skill import Answer
from assistant.skills.everyday import not_told, told
from assistant.skills.sums.phrases import PHRASES, phrase
from assistant.spoken import numbers, units
from assistant.spoken.cursor import Cursor
from assistant.spoken.saying import figures
from assistant.spoken.units import Quantity, Unit
from assistant.words import Words, capitalised

_NEAREST_MARK_DEGREES = 10
_SCALES = ("degree Celsius", "degree Fahrenheit")


@dataclass(frozen=True)
class Conversion:
    given: Quantity
    wanted: Unit | None
    in_two: bool = False  # "in feet and inches"
    rest: Words = ()  # the words that are neither


def _other_scale(unit: Unit, country: str | None) -> Unit:
    return units.by_name(country)[_SCALES[unit.one == _SCALES[0]].lower()]


def conversion(said: Words, country: str | None, last: Quantity | None) -> Conversion | None:
    cursor, rest = Cursor(said), list[str]()
    amounts: list[Quantity] = []
    named: list[Unit] = []
    degrees: Fraction | None = None
    while not cursor.is_over:
        is_asked = cursor.peek(-1) in ("many", "much")
        if amount := units.quantity(cursor, country):
            amounts.append(amount)
            # "A cup of milk in millilitres"
            cursor.at += 2 * (cursor.peek() == "of" and cursor.peek(2) in ("", "in", "to", "into"))
        elif unit := units.unit(cursor, country):
            named.insert(len(named) * (not is_asked), unit)
        elif (
            number := numbers.signed(ahead := Cursor(said, cursor.at))
        ) is not None and ahead.take("degrees", "°"):
            degrees, cursor.at = number, ahead.at
        else:
            rest.append(cursor.take(cursor.peek()) or cursor.peek())
    if degrees is not None and named and named[0].one in _SCALES:
        amounts.append(Quantity(degrees, _other_scale(named[0], country)))
    in_two = (
        len(named) == 2
        and named[0].smaller == named[1].one
        and bool(amounts or last)
        and "many" not in said
    )
    named = named[:1] if in_two else named
    if not amounts and len(named) == 2:
        # "How many ounces to the pound", but "convert ounces to pounds".
        amounts = [Quantity(Fraction(1), named.pop("many" in said))]
    elif not amounts and last and named:
        amounts = [last]
    if len(amounts) != 1 or named[1:] or (named == [amounts[0].unit] and not in_two):
        return None
    return Conversion(amounts[0], next(iter(named), None), in_two, tuple(rest))


def converted(
    asked: Conversion, wanted: Unit, country: str | None
) -> tuple[Answer, Quantity | None]:
    given, table = asked.given, units.by_name(country)
    if given.unit.poured and wanted.measure == "volume":
        given = replace(given, unit=table[given.unit.poured])
    elif wanted.poured and given.unit.measure == "volume":
        wanted = table[wanted.poured]
    if given.unit.measure != wanted.measure:
        names = {"first": given.unit.many, "second": wanted.many}
        return not_told(
            phrase("units", "unlike", **names, one=given.unit.measure, two=wanted.measure)
        ), None
    result = given.in_(wanted)
    is_in_two = asked.in_two or (wanted.one == "stone" and result.amount.denominator > 1)
    said = result.said_in_two() if is_in_two else result.said(is_rounded=True)
    is_whole = given.unit.smaller and given.in_(table[given.unit.smaller]).amount.denominator == 1
    is_mixed = is_whole and not figures(given.amount * 2)[0].isdecimal() and given.amount > 1
    text = phrase(
        "units", "result", given=given.said_in_two() if is_mixed else given.said(), result=said
    )
    value = {"value": figures(result.amount)[0].replace(",", ""), "unit": wanted.named(is_one=True)}
    return Answer(capitalised(text), values=[value]), given


def gas_mark(said: Words, country: str | None, framing: frozenset[str]) -> Answer | None:
    """As recipes give it, which is by a table and not by a formula."""
    marks: dict[int, list[int]] = PHRASES["gas_marks"]
    cursor = Cursor(said, said.index("mark") + 1)
    mark, rest = numbers.small(cursor), (*said[: said.index("gas")], *said[cursor.at :])
    if mark is None and (asked := conversion(rest, country, None)):
        celsius = units.by_name()["celsius"]
        if asked.given.unit.measure != celsius.measure:
            return None
        apart = {each: abs(marks[each][0] - asked.given.in_(celsius).amount) for each in marks}
        mark, rest = min(apart, key=apart.__getitem__), asked.rest
        mark = mark if apart[mark] <= _NEAREST_MARK_DEGREES else None
    left = (
        word for word in rest if word not in framing and not units.unit(Cursor((word,)), country)
    )
    if mark not in marks or any(word != "degrees" for word in left):
        return None
    return told(
        phrase("units", "gas_mark", mark=mark, celsius=marks[mark][0], fahrenheit=marks[mark][1])
    )
