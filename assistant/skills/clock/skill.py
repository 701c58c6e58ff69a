"""Takes a request if every word of it is about the clock or calendar, or the router is sure."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from zoneinfo import ZoneInfo

from assistant import words
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.skill import RESCUE
from assistant.household.household import Household
from assistant.skills import Answer, Hole, Reading, Request
from assistant.skills.clock import elsewhere, stories, telling
from assistant.skills.clock.telling import PHRASES, phrase
from assistant.skills.everyday import (
    SURE,
    Everyday,
    asking,
    claim_by,
    is_trusted,
    not_told,
    told,
)
from assistant.spoken import amending, numbers, times, tokens
from assistant.spoken.cursor import Cursor
from assistant.spoken.frames import Fit, Frames
from assistant.spoken.gist import gist
from assistant.spoken.resolving import Calendar
from assistant.spoken.times import Mention
from assistant.spoken.tokens import Tokens
from assistant.spoken.vocabulary import HARMLESS, WEEKDAYS
from assistant.spoken.when import When

_OF_NOW = ("time", "date", "time_and_date", "month", "year", "season", "part")
_OF_ANOTHER_TIME = frozenset({"was", "did", "will", "would", "does", "when", "whens"})
_COUNTING_TO = frozenset({"until", "till", "since"})
_HERE = ("right", "location", "current", "local", "time", "moment")
_OTHERS = frozenset(words.split("he she him her his their them"))
_POINTING = _OTHERS.union(words.split("my your that then those"))
# "What's the date" is whole far more often than it goes on to "of the battle".
_IF_IT_COULD_GO_ON = 0.8
_TO_TELL_THE_TIME = 0.45  # the router's chance, for words that no other skill could answer
_FEWEST_TO_INSIST, _WHEN_ACCOUNTED_FOR = 3, 0.6


@dataclass(frozen=True)
class _Asked:
    said: Tokens
    found: Sequence[Mention]
    rest: Tokens
    fit: Fit

    @property
    def words(self) -> words.Words:
        return tokens.words_of(self.said)

    @property
    def when(self) -> When | None:
        """None, if its times are not one."""
        when: When | None = When()
        for each in self.found:
            when = when and times.merged(when, each.value)
        return when

    @property
    def offers_days(self) -> bool:
        """Whether it is "is it Sunday or Monday", and no more."""
        rest = [each for each in self.words if each not in HARMLESS | {"today"}]
        return "or" in rest[1:-1] and all(each in WEEKDAYS for each in rest if each != "or")

    def is_of_something_else(self, is_sure: bool) -> bool:
        """A strange word before "me" is a courtesy, but one after it may be what the time is of."""
        said = self.words
        lead = max((i for i, each in enumerate(said) if each in ("me", "know")), default=0)
        pointing = _POINTING - {"that", "my"} if self.fit.slots else _POINTING
        doubtful = pointing & _OTHERS if is_sure else pointing.union(self.fit.strange)
        is_of = "of" in said and not set(self.fit.strange).isdisjoint(said[said.index("of") :])
        # "Remembrance Sunday" is some day that has a name, and not the next Sunday.
        is_named = any(a in self.fit.strange and b in WEEKDAYS for a, b in pairwise(said))
        is_named &= not {"when", "whens"}.isdisjoint(said)
        return is_of or is_named or not doubtful.isdisjoint(said[lead:])

    @property
    def places(self) -> list[str]:
        """Those that are not here."""
        is_america = words.find(self.words, ("in", "us")) or words.find(self.words, ("the", "us"))
        named = (self.slot(each) for each in ("PLACE", "OTHER"))
        return [each for each in named if gist(each, _HERE) or (each and is_america)]

    @property
    def is_in(self) -> bool:
        """Whether "in" shows that what follows it is meant for a place."""
        start = self.fit.slots.get("PLACE", range(0)).start
        return tokens.words_of(self.rest)[:start][-1:] == ("in",)

    def slot(self, name: str) -> str:
        places = self.fit.slots.get(name, range(0))
        return tokens.as_typed(self.rest[places.start : places.stop])


class Clock(Everyday):
    name = "clock"
    frames = Frames(beside(__file__, "wordings"))
    examples = frames.examples()
    ability = PHRASES["ability"]

    def __init__(self, household: Household) -> None:
        super().__init__(household)
        self._asked = functools.lru_cache(maxsize=16)(self._understood)

    def _understood(self, text: str, likely: str) -> _Asked:
        said = tokens.read(text)
        plain = tokens.words_of(said)
        # "Is it three" and "until six" are times.
        is_expected = plain[:2] == ("is", "it") or not {"until", "till"}.isdisjoint(plain)
        found = times.mentions(plain, self.household.feasts.names, is_expected)
        found = [
            each
            for each in found
            if isinstance(each.value, When) and each.value.said.keys() != {"part"}
        ]
        rest = tokens.without(said, (place for each in found for place in each.places))
        fits = self.frames.ranked(tokens.words_of(rest), likely, (bool(found), False))
        ways = [_Asked(said, found, rest, each) for each in fits]
        # The "right now" of "the time right now" is no place.
        ways = [each for each in ways if "PLACE" not in each.fit.slots or each.places]
        at = self.household.calendar()
        # Nor is a whole clause, whatever follows its "in".
        ways = [e for e in ways if all(stories.may_be_a_place(p, at) for p in e.places)]
        if likely in _OF_NOW:  # nor is the "love" of "what's the time love"
            ways = [e for e in ways if e.is_in or all(elsewhere.find(p, at) for p in e.places)]
        if not ways[0].fit.is_exact:
            ways.sort(key=lambda each: not (each.fit.is_exact and found and not each.fit.slots))
        is_placed = (each for each in ways if each.fit.is_exact and each.places)
        return next(is_placed, ways[0]) if ways[0].fit.strange else ways[0]

    def claim(self, request: Request) -> float:
        if self.is_ruled_out(request) or not self.read(request):
            return 0.0
        asked = self._asked(request.text, request.intent)
        is_accounted_for = asked.fit.is_exact and not asked.fit.slots
        is_accounted_for |= asked.fit.intent == "until" and bool(asked.found)
        own = max(claim_by(asked.fit, request), _WHEN_ACCOUNTED_FOR * is_accounted_for)
        is_of_a_feast = is_accounted_for and asked.when and asked.when.feast
        return 1.0 if asked.offers_days or is_of_a_feast else own

    def insists(self, request: Request) -> bool:
        return len(request.words) >= _FEWEST_TO_INSIST and self.claim(request) >= SURE

    def completeness(self, request: Request) -> float | None:
        asked = self._asked(request.text, request.intent)
        judged = super().completeness(request)
        if judged is None and (asked.found or "it" in asked.words[-1:]):
            return 1.0
        is_whole = asked.fit.is_exact and asked.fit.intent in _OF_NOW
        return _IF_IT_COULD_GO_ON if judged is None and is_whole else judged

    def read(self, request: Request) -> Sequence[Reading]:
        asked = self._asked(request.text, request.intent)
        if pointed := self._of_the_day_told(asked, request):
            return _by_the_clock(pointed)
        if framed := self._as_framed(asked, request):
            return framed
        is_routed = is_trusted(request) or request.intent == RESCUE
        return _by_the_clock(self._as_routed(asked, request)) if is_routed else []

    def rescues(self, request: Request) -> bool:
        return request.chance >= _TO_TELL_THE_TIME and bool(self.read(request))

    def _of_the_day_told(self, asked: _Asked, request: Request) -> Answer | None:
        """Just after a date, "what day is that" and "is that a Monday" are not about today."""
        when, at = asked.when, self.household.calendar()
        is_own = when is None or when.said.keys() - {"weekdays"} or request.chance < LEAST_CLAIM
        is_cut = not _COUNTING_TO.isdisjoint(asked.words[-1:])
        if is_own or is_cut or request.intent not in ("date", "check", "until"):
            return None
        if not (
            day := stories.day_pointed_to(asked.words, request.follows, self.household.feasts.names)
        ):
            return None
        if request.intent == "until":
            return None if asked.found else telling.until(day, asked.words, at)
        return telling.day_of(day, at) if stories.THAT & {*asked.words} else None

    def _as_framed(self, asked: _Asked, request: Request) -> Sequence[Reading]:
        if asked.offers_days:
            today = telling.now("date", asked.words, self.household.calendar())
            return _by_the_clock(today)
        if asked.is_of_something_else(is_trusted(request)) or asked.when is None or not asked.said:
            return []
        if asked.words[-1] in _COUNTING_TO and asked.fit.intent == "until":
            return [Reading(hole=Hole("when", sureness=SURE))]
        is_cut = asked.words[-2:] == ("it", "in") or asked.words[-2:] == ("time", "in")
        if asked.fit.intent in ("elsewhere", "difference") or is_cut:
            return self._elsewhere(asked, request)
        if asked.words[-1] in words.LEADING_WORDS - {"to"}:
            return []
        answer = _answer(asked, asked.when, self.household.calendar())
        return _by_the_clock(answer)

    def _as_routed(self, asked: _Asked, request: Request) -> Answer | None:
        """For a wording that no frame holds."""
        at, said = self.household.calendar(), asked.words
        match request.intent:
            case "age":
                return telling.age(year, said, at) if (year := stories.year(said, at)) else None
            case "elsewhere" if "zone" not in said and (place := stories.place(said, at)):
                return elsewhere.time_in(*place, When(), at, phrase("elsewhere", "at_home"))
        is_of_now = request.intent in (*_OF_NOW, "check", RESCUE) and not stories.place(said, at)
        if not is_of_now or asked.is_of_something_else(True) or said[-1] in words.LEADING_WORDS:
            return None
        # Whatever they took it to be, the day and the time will tell them.
        is_of_another = bool({"was", "did", "does", "whens"} & {*said}) or any(
            words.find(said, ("when", verb)) for verb in ("is", "do", "will")
        )
        # A date that is named, and not as today's, is what they are asking about.
        is_dated = asked.when and asked.when.day and {"it", "today", "we"}.isdisjoint(said)
        return None if is_of_another or is_dated else telling.now("time_and_date", said, at)

    def _elsewhere(self, asked: _Asked, request: Request) -> list[Reading]:
        about = " ".join(asked.words).replace("timezone", "time zone")
        if (
            asked.places
            and 0 < about.count("time") == about.count("time zone")
            and "convert" not in about
        ):
            return []  # the zone's name is a fact, for the graph
        at, names = self.household.calendar(), [*asked.places, "", ""][:2]
        if "there" in asked.words and not names[0]:
            told_of = stories.place(words.split(request.follows), at)
            known = (each.label for each in request.topics if elsewhere.find(each.label, at))
            names[0] = told_of[0] if told_of else next(known, "")
        if not names[0]:
            if asked.fit.intent == "difference" and {"i", "we", "this"} & {*asked.words}:
                return [Reading(told(phrase("elsewhere", "zone", zone=at.now.tzname())))]
            is_of_time = asked.words[-1] in ("in", "there") and "time" in asked.words
            return asking(phrase("elsewhere", "where")) * is_of_time
        first, other = (elsewhere.find(each, at) for each in names)
        if not first or (names[1] and not other):
            is_routed = request.chance >= SURE and request.intent not in _OF_NOW
            is_sure = is_routed or (asked.fit.is_exact and "it" in asked.words)
            unknown = not_told(phrase("elsewhere", "unknown", place=names[bool(first)]))
            return [Reading(unknown)] * (is_sure and "time" in asked.words)
        if asked.fit.intent == "difference":
            return [Reading(elsewhere.difference(first, other, at))]
        when = asked.when or When()
        if other:
            at = replace(at, now=at.now.astimezone(ZoneInfo(first[1].zone)))
            return [
                Reading(
                    elsewhere.time_in(*other, when, at, phrase("elsewhere", "in", place=first[0]))
                )
            ]
        return [Reading(elsewhere.time_in(*first, when, at, phrase("elsewhere", "at_home")))]

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        asked = self._asked(request.text, request.intent)
        said = tokens.read(text)
        place = tokens.as_typed([e for e in said if e.word not in amending.AMENDING | {"in"}])
        is_of_time = asked.fit.intent in ("time", "elsewhere", "difference")
        if is_of_time and place and elsewhere.find(place, self.household.calendar()):
            old = asked.slot("PLACE")
            return request.text.replace(old, place) if old else f"what time is it in {place}"
        if is_of_time or not (value := amending.value_in(text, self.household.feasts.names)):
            return None
        lead = asked.found[0].lead if asked.found and not value[1][0].lead else ""
        wording = value[0].removeprefix("at ")
        return amending.with_value(asked.said, asked.found, f"{lead} {wording}".strip(), value[1])


def _by_the_clock(answer: Answer | None) -> list[Reading]:
    return [Reading(replace(answer, source=phrase("now", "source")))] if answer else []


def _answer(asked: _Asked, when: When, at: Calendar) -> Answer | None:
    intent, said = asked.fit.intent, asked.words
    if intent == "age":
        cursor = Cursor(words.split(asked.slot("YEAR")))
        year = numbers.year(cursor)
        return telling.age(year, said, at) if year and cursor.is_over else None
    if intent in ("holiday", "length"):
        return (
            telling.holiday(when, said, at)
            if intent == "holiday"
            else telling.month_length(when, at)
        )
    if intent in ("check", "part") and (
        when.said.keys() - {"days"} or {"weekend", "weekday"} & {*said}
    ):
        return telling.check(when, said, at)
    if intent == "until":
        return telling.until(when, said, at) if when.names_a_day or when.clock else None
    if intent == "date" and when.names_a_day:
        is_a_day = when.day or when.feast or when.weekdays or when.shift or when.days is not None
        return telling.day_of(when, at) if is_a_day else None
    if when.said.keys() - {"days", "years", "months"} or when.days or when.years or when.months:
        return telling.time_then(when, at) if intent == "time" else None
    # "What year was it" is about something that was said before.
    asking_from = max(
        (i for i, each in enumerate(said) if each in ("what", "know", "me")), default=0
    )
    is_of_now = intent in _OF_NOW and _OF_ANOTHER_TIME.isdisjoint(said[asking_from:])
    return telling.now(intent, said, at) if is_of_now else None
