"""The grammar of a spoken sum. Times comes before plus, unless "then" is said."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from assistant.dialogue.grammar import listed
from assistant.skills.sums.amounts import Amount, apply, operate
from assistant.skills.sums.phrases import PHRASES
from assistant.spoken import numbers
from assistant.spoken.cursor import Cursor, attempt
from assistant.spoken.vocabulary import is_number

_OPERATIONS: dict[str, str] = {
    said: sign for sign, each in PHRASES["operations"].items() for said in each
}
_FUNCTIONS = {said: name for name, each in PHRASES["functions"].items() for said in each}
_AFTER = {said: name for said, name in _FUNCTIONS.items() if said.endswith(("ed", "ial"))}
_VERBS = {said: verb for verb in PHRASES["verbs"] for said in verb["said"]}
_MONEY = {said: name for name, each in PHRASES["money"].items() for said in each["said"]}
_SIGNS = {each["sign"]: name for name, each in PHRASES["money"].items()}
_PENNIES = {said: name for name, each in PHRASES["money"].items() for said in each["smaller"]}
_NOTES: dict[str, int] = PHRASES["notes"]
_LAST = ("that number", "that answer", "the answer", "the result", "that", "it", "this")
_LONGEST, _LEVELS = 5, ("+-", "*/", "^")


class RanOutError(Exception):
    """The words ended where a number was needed."""


@dataclass
class Sum(Cursor):
    last: Amount | None = None  # what "that" stands for
    takes_and: bool = True  # as "plus", where no verb needs it


def _needed(cursor: Sum, read: Callable[[Sum], Amount | None]) -> Amount | None:
    if cursor.words[cursor.at :] in ((), ("a",), ("the",)):
        raise RanOutError
    return read(cursor)


@attempt
def _pennies(cursor: Cursor) -> int | None:
    is_joined = cursor.take("and")
    count = numbers.small(cursor)
    is_named = cursor.look_up(_PENNIES)
    is_other = cursor.peek() in _MONEY or cursor.peek() in ("percent", "%", "hundred")
    # It is a count in "three pounds four times", but not in "three pounds fifty times six".
    is_other |= cursor.peek() == "times" and not is_number(cursor.peek(1))
    return count if count and count < 100 and (is_named or not is_joined) and not is_other else None


@attempt
def figure(cursor: Cursor) -> Amount | None:
    money, is_fraction = cursor.look_up(_SIGNS), "/" in cursor.peek()
    start = cursor.at
    if note := cursor.look_up(_NOTES, 2):
        return Amount(Fraction(note), "", "pound").plain()
    if (value := numbers.signed(cursor)) is None:
        return None
    if cursor.take("percent", "per cent", "%"):
        return Amount(value / 100, "", is_percent=True).plain()
    if not money and (small := cursor.look_up(_PENNIES)):
        return Amount(value / 100, "", small).plain()
    if named := cursor.look_up(_MONEY):
        value += Fraction(_pennies(cursor) or 0, 100)
    amount = Amount(value, "", money or named or "").plain()
    is_share = is_fraction or amount.said.startswith("about") or cursor.peek() == "of"
    return (
        replace(amount, said=" ".join(cursor.words[start : cursor.at]))
        if is_share and not amount.money
        else amount
    )


def _operand(cursor: Sum) -> Amount | None:
    start = cursor.at
    if cursor.last and cursor.take(*_LAST):
        return _followed(cursor, cursor.last)
    cursor.take("the", "another")
    if function := cursor.look_up(_FUNCTIONS, _LONGEST):
        inner = _needed(cursor, _operand)
        found = inner and apply(function, inner)
    else:
        found = (amount := figure(cursor)) and _followed(cursor, amount)
    cursor.at = cursor.at if found else start
    return found


def _followed(cursor: Sum, amount: Amount) -> Amount | None:
    """By "squared"; or, if it is a share, by what it is of."""
    while function := cursor.look_up(_AFTER):
        amount = apply(function, amount)
    ahead = Cursor(cursor.words, cursor.at)
    if ahead.take("to the") and (power := numbers.ordinal(ahead)):
        ahead.take("power")
        cursor.at, amount = ahead.at, operate("^", amount, Amount(Fraction(power), str(power)))
    is_share = amount.is_percent or 0 < amount.value < 1
    cursor.take(*("tip", "discount") * amount.is_percent)
    link = cursor.take("off of", "off", *("of", "on") * is_share)
    if not link and not (amount.said in ("0.5", "half") and cursor.peek() in _LAST):
        return amount
    whole = _needed(cursor, _operand)
    return whole and operate("off" if link.startswith("off") else "of", amount, whole)


def _sign(cursor: Sum, among: str) -> str | None:
    ahead = Cursor(cursor.words, cursor.at)
    sign = ahead.look_up(_OPERATIONS, _LONGEST)
    is_and = cursor.peek() == "and"
    if not sign or sign not in among:
        return None
    if is_and and not (cursor.takes_and and figure(Cursor(ahead.words, ahead.at))):
        return None
    cursor.at = ahead.at
    return sign


def _level(cursor: Sum, level: int = 0, first: Amount | None = None) -> Amount | None:
    if level == len(_LEVELS):
        return first or _operand(cursor)
    total = _level(cursor, level + 1, first)
    while total and (sign := _sign(cursor, _LEVELS[level])):
        is_out_of = cursor.peek(-2) == "out"
        other = _needed(cursor, lambda each: _level(each, level + 1))
        # Money out of a larger sum is a matter of change, and not a share.
        is_paid = is_out_of and other and total.money and total.value < other.value
        total = other and (operate("-", other, total) if is_paid else operate(sign, total, other))
    return total


def _terms(cursor: Sum, links: list[str]) -> list[Amount]:
    """ "4, 5 and 6": a recogniser may give no commas."""
    cursor.takes_and, found = False, list[Amount]()
    while term := (_level(cursor) if found else _needed(cursor, _level)):
        found.append(term)
        if cursor.take(*links) and cursor.is_over:
            raise RanOutError
    cursor.takes_and = True
    return found


def _by_verb(cursor: Sum) -> Amount | None:
    cursor.take("the")
    if cursor.take("average of", "mean of"):
        if len(terms := _terms(cursor, ["and"])) < 2:
            return None
        total = reduce(lambda a, b: operate("+", a, b), terms)
        said = PHRASES["said"]["average"].format(listed([each.said for each in terms]))
        return replace(total, value=total.value / len(terms), said=said)
    if cursor.take("difference between"):
        if len(terms := _terms(cursor, ["and"])) != 2:
            return None
        apart = operate("-", *terms)
        said = PHRASES["said"]["difference"].format(*(each.said for each in terms))
        return replace(apart, value=abs(apart.value), said=said)
    if not (verb := cursor.look_up(_VERBS, _LONGEST)):
        return None
    cursor.take("by", "on", "off")
    terms = _terms(cursor, verb["links"])
    is_backwards = verb.get("backwards") or (verb["do"] == "+" and terms and terms[0].is_percent)
    if len(terms) == 1 and cursor.last:
        terms = [cursor.last, *terms]
    elif len(terms) == 1 and cursor.is_over:
        raise RanOutError
    elif is_backwards:
        terms.reverse()
    return reduce(lambda a, b: operate(verb["do"], a, b), terms) if terms[1:] else None


def _as_a_share(cursor: Sum) -> Amount | None:
    """ "What percentage of 80 is 20", "what percent is 20 of 80", "20 as a percentage of 80"."""
    percent = ("percentage", "percent", "per cent")
    first = None if cursor.peek() in ("percentage", "percent", "per") else figure(cursor)
    cursor.take("as a", "is what")
    if not cursor.take(*percent):
        return None
    is_whole_first = cursor.take("of", "is") == "of" and not first
    first = first or figure(cursor)
    cursor.take("is", "of", "out of")
    if not first or not (second := figure(cursor)):
        return None
    part, whole = (second, first) if is_whole_first else (first, second)
    said = PHRASES["said"]["share"].format(part.said, whole.said)
    return replace(operate("/", part, whole), said=said, money="", is_percent=True)


def _goes_into(cursor: Sum) -> Amount | None:
    """ "How many times does 12 go into 600"."""
    if not cursor.take("times does", "times can", "times will") or not (part := figure(cursor)):
        return None
    whole = _needed(cursor, figure) if cursor.take("go into", "go in", "fit into") else None
    return whole and operate("/", whole, part)


def _change(cursor: Sum) -> Amount | None:
    """ "Change from ten pounds if it's six fifty"."""
    if not (cursor.take("change", "left") and cursor.take(*PHRASES["paying"]["from"])):
        return None
    given = figure(cursor)
    while cursor.take(*PHRASES["paying"]["for"]):
        pass
    spent = given and figure(cursor)
    # "Six fifty" from ten pounds may have been read as 650.
    return operate("-", given, spent) if given and spent and spent.value <= given.value else None


def _by_table(cursor: Sum) -> Amount | None:
    """ "Seven eights"."""
    count = numbers.small(cursor)
    plural = cursor.peek()
    single = Cursor((plural.removesuffix("es" if plural == "sixes" else "s"),))
    if not (
        count and plural.endswith("s") and plural.isalpha() and (each := numbers.small(single))
    ):
        return None
    cursor.at += 1
    return operate("*", *(Amount(Fraction(e), "").plain() for e in (count, each)))


def _going_on(cursor: Sum) -> Amount | None:
    """ "Times two", of the last answer."""
    is_operation = cursor.last and Cursor(cursor.words, cursor.at).look_up(_OPERATIONS, _LONGEST)
    return _level(cursor, first=cursor.last) if is_operation and cursor.peek() != "and" else None


def _clause(cursor: Sum) -> Amount | None:
    start = cursor.at
    for read in (_as_a_share, _goes_into, _change, _by_table, _by_verb, _going_on, _level):
        if (found := read(cursor)) and found.steps:
            return found
        cursor.at = start
    return None


def whole_sum(cursor: Sum) -> Amount | None:
    total = _clause(cursor)
    while total:
        start = cursor.at
        cursor.take("and then", "then", "and")
        cursor.last = replace(total, said=PHRASES["said"]["grouped"].format(total.said), steps=0)
        if cursor.is_over or not (further := _clause(cursor)) or total.said not in further.said:
            cursor.at = start
            break
        total = further
    return total
