"""Takes a sum or a conversion that stands alone, or one in a story that the router is sure of."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.state import Topic
from assistant.household.household import Household
from assistant.skills import Answer, Reading, Request
from assistant.skills.everyday import (
    SURE,
    Everyday,
    Marker,
    asking,
    is_trusted,
    not_told,
    stretches,
)
from assistant.skills.sums.amounts import Amount, NoAnswerError
from assistant.skills.sums.arithmetic import RanOutError, Sum, whole_sum
from assistant.skills.sums.converting import conversion, converted, gas_mark
from assistant.skills.sums.phrases import PHRASES, phrase
from assistant.skills.sums.stories import sum_in
from assistant.spoken import numbers, tokens, units
from assistant.spoken.amending import AMENDING
from assistant.spoken.cursor import Cursor
from assistant.spoken.frames import Frames
from assistant.spoken.saying import figures
from assistant.spoken.units import Quantity
from assistant.spoken.vocabulary import HARMLESS, is_number
from assistant.words import Words

_FRAMING = HARMLESS | frozenset(PHRASES["framing"].split()) | {"="}
_WHEN_READ, _WHEN_CUT, _WHEN_UNREAD = 0.995, 0.96, 0.6
_UNREAD = not_told(phrase("sums", "unread"))
_WANTING = frozenset({"convert", "change", "turn"})


class Sums(Everyday):
    name = "sums"
    frames = Frames(beside(__file__, "wordings"))
    examples = frames.examples()
    ability = PHRASES["ability"]
    guidance = dict.fromkeys(examples, _UNREAD.text)

    def __init__(self, household: Household, marker: Marker) -> None:
        super().__init__(household)
        self._marker = marker

    def claim(self, request: Request) -> float:
        is_out = self.is_ruled_out(request) and not any(map(is_number, request.words))
        if is_out or not (readings := self.read(request)):
            return 0.0
        if readings[0].meaning == _UNREAD:
            return _WHEN_UNREAD
        return (
            max(request.chance, _WHEN_CUT * any(map(is_number, request.words)))
            if readings[0].hole
            else _WHEN_READ
        )

    def insists(self, request: Request) -> bool:
        return self.claim(request) >= SURE

    def completeness(self, request: Request) -> float | None:
        return super().completeness(request) or 1.0

    def read(self, request: Request) -> Sequence[Reading]:
        said = tokens.words_of(tokens.read(request.text))
        last = (
            request.topics[0].key.split("|")
            if request.topics and request.topics[0].skill == self.name
            else None
        )
        try:
            answer = _worked_out(said, last) or self._converted(said, last)
            if not answer and is_trusted(request):
                answer = self._from_a_story(said, request.intent, last)
        except RanOutError:
            is_unsaid = _WANTING & {*said} and said[-1] not in ("in", "to", "into")
            return asking(phrase("units", "into_what") * bool(is_unsaid))
        except NoAnswerError as error:
            return [Reading(not_told(str(error)))]
        if answer:
            return [Reading(replace(answer, source=phrase("sums", "source")))]
        if (
            any(each.isdecimal() and len(each) > numbers.MOST_DIGITS for each in said)
            and request.chance >= 0.5
        ):
            return [Reading(not_told(str(NoAnswerError("too_large"))))]
        is_opening = (
            request.chance >= SURE
            and _FRAMING.issuperset(said)
            and {"sum", "sums", "math", "maths", "arithmetic", "calculation"} & {*said}
        )
        if is_opening:
            return asking(phrase("sums", "which"))
        is_unread = request.chance >= SURE and any(map(is_number, said))
        return [Reading(_UNREAD)] * is_unread

    def _from_a_story(self, said: Words, intent: str, last: list[str] | None) -> Answer | None:
        marks = self._marker(said)
        if total := sum_in(said, marks, intent, _as_amount(last)):
            return _result(total, "taken_as")
        telling = tuple(said[place] for each in stretches(marks) for place in each)
        return self._converted(telling, last) if telling and intent == "convert" else None

    def _converted(self, said: Words, last: list[str] | None) -> Answer | None:
        country = self.household.country
        if words.find(said, ("gas", "mark")):
            return gas_mark(said, country, _FRAMING)
        unit = units.by_name(country).get(last[1]) if last else None
        asked = conversion(
            said, country, Quantity(Fraction(last[0]), unit) if last and unit else None
        )
        if not asked or not _FRAMING.issuperset(asked.rest):
            return None
        if not asked.wanted:
            if said[-1] in ("in", "to", "into") or _WANTING & {*said}:
                raise RanOutError
            return None
        answer, given = converted(asked, asked.wanted, country)
        key = given and f"{given.amount}|{given.unit.named().lower()}|measure"
        return (
            replace(answer, topics=(Topic(given.said(), key, self.name),))
            if given and key
            else answer
        )

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        """A number by itself fills the hole, or else takes the place of the last number."""
        said, new = tokens.read(request.text), tokens.read(text)
        telling = tuple(
            each
            for each in new
            if each.word not in AMENDING - {"one", "a"} or _is_within(each, new)
        )
        plain, country = tokens.words_of(telling), self.household.country
        is_value = any(
            read(cursor := Cursor(plain)) is not None and cursor.is_over
            for read in (numbers.signed, lambda each: units.quantity(each, country))
        )
        is_cut = any(each.hole for each in self.read(request))
        if (
            is_cut
            and units.unit(cursor := Cursor(plain, plain[:1] in (("in",), ("into",))), country)
            and cursor.is_over
        ):
            return (
                f"{request.text} {'in ' * (said[-1].word not in ('in', 'to', 'into'))}{plain[-1]}"
            )
        if not is_value:
            return None
        if is_cut:
            return f"{tokens.as_typed(said)} {tokens.as_typed(telling)}"
        whole = tokens.repaired(said, telling)
        return tokens.as_typed(whole) if whole else None


def _is_within(token: tokens.Token, said: tokens.Tokens) -> bool:
    """The "and" of "a hundred and two"."""
    place = next(i for i, each in enumerate(said) if each is token)
    return token.word == "and" and place > 0 and is_number(said[place - 1].word)


def _as_amount(last: list[str] | None) -> Amount | None:
    if not last or last[2] == "measure":
        return None
    return Amount(Fraction(last[0]), "", last[1], last[2] == "percent").plain()


def _result(total: Amount, wording: str) -> Answer:
    result = total.plain()
    text = sentence(phrase("sums", wording, sum=total.said, result=result.said))
    value = figures(total.value * (100 if total.is_percent else 1))[0].replace(",", "")
    key = f"{total.value}|{total.money}|{'percent' * total.is_percent}"
    return Answer(text, values=[{"value": value}], topics=(Topic(result.said, key, Sums.name),))


def _worked_out(said: Words, last: list[str] | None) -> Answer | None:
    for start, word in enumerate(said):
        cursor = Sum(said, start, _as_amount(last))
        if (total := whole_sum(cursor)) and _FRAMING.issuperset(said[cursor.at :]):
            return _result(total, "result")
        if word not in _FRAMING:
            break
    return None
