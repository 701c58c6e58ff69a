"""Sends each request about a timer or a reminder to the code for its intent."""

import functools
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from assistant import words
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.errors import SkillError
from assistant.household.household import Household
from assistant.skills import Answer, Reading, Request
from assistant.skills.everyday import (
    CERTAIN,
    LEAST_GAIN_TO_INSIST,
    SURE,
    Everyday,
    Marker,
    claim_by,
    is_trusted,
)
from assistant.skills.reminders import acknowledged, changing, falling_due, selecting, setting
from assistant.skills.reminders.amending import amended
from assistant.skills.reminders.asked import SETTING, Asked, understand
from assistant.skills.reminders.phrases import PHRASES
from assistant.skills.reminders.setting import Work
from assistant.spoken.frames import Frames
from assistant.spoken.gist import gist

_DIARIES = frozenset(words.split("calendar diary schedule appointment appointments events meeting"))
_OF_THE_PAST = frozenset({"have", "has", "did", "if", "whether"})
# "Haven't I had it" asks what "have I had it" does, but sounds to the router like a no.
_ASKING = {"have": "have", "havent": "have", "did": "did", "didnt": "did"}
_REPLYING = ("done", "snooze")
_IN_THE_DIARY, _WITH_NO_UNIT, _IN_DOUBT = 0.97, 0.3, 0.6


def _asking_whether(text: str) -> str | None:
    """Whoever asks whether they have done it must not be told "good"."""
    said = words.split(text)
    places = (i for i, pair in enumerate(pairwise(said)) if pair[0] in _ASKING and pair[1] == "i")
    place = next((i for i in places if said[i - 1 : i] != ("i",)), None)
    return None if place is None else " ".join([_ASKING[said[place]], *said[place + 1 :]])


def _is_another_skills(asked: Asked, is_sure: bool) -> bool:
    said, is_named = set(asked.words), asked.kind or gist(asked.what) or asked.found
    if asked.slot and asked.words[asked.slot.start] in words.QUESTION_WORDS and not asked.used:
        return True  # "remind me who wrote Emma"
    match asked.fit.intent:
        case "had" | "ask" | "timer" | "set" if is_sure:
            return False
        case "had":
            return _OF_THE_PAST.isdisjoint(said)
        case "ask":
            return bool(asked.slot) and not (
                asked.fit.anchors or asked.found or words.FIRST_PERSON & said
            )
        case "timer":
            return not (asked.found or {"timer", "countdown"} & said)
        case "set":
            return not (asked.found or asked.fit.is_exact or any("remind" in each for each in said))
        case "cancel":
            # A bare "cancel that" is about the last turn, and not the only reminder.
            return not (is_named or _DIARIES & said)
    return False


class Reminders(Everyday):
    name = falling_due.NAME
    frames = Frames(beside(__file__, "wordings"))
    examples = frames.examples()
    ability = PHRASES["ability"]
    guidance = PHRASES["guidance"]
    replies = {"done": Move.AGREE}  # noqa: RUF012

    def __init__(self, household: Household, marker: Marker) -> None:
        super().__init__(household)
        self._understand = functools.lru_cache(maxsize=16)(
            lambda text, likely: understand(
                text, likely, self.frames, marker, household.feasts.names
            )
        )
        self._complain = functools.cache(logging.getLogger(__name__).warning)

    def _asked(self, request: Request) -> Asked:
        return self._understand(request.text, request.intent)

    def _work(self, request: Request) -> Work:
        calendar, draft = self.household.calendar(), self.draft(request)
        return Work(
            self._asked(request),
            calendar,
            draft,
            self.keeping,
            request.is_forgotten,
            request.follows,
        )

    def _is_in_the_diary(self, request: Request) -> bool:
        """ "When is the nurse coming?" has no frame, but there is a reminder that says."""
        said = request.words
        is_when = said[:1] in (("when",), ("whens",)) or said[:2] in (
            ("what", "time"),
            ("what", "day"),
        )
        if (
            not is_when
            or {"did", "was", "were"} & {*said}
            or not gist(request.text, selecting.GENERIC)
        ):
            return False
        return self._has_any(request, request.text)

    def _has_any(self, request: Request, about: str | None = None) -> bool:
        with suppress(SkillError):
            return bool(selecting.selected(self._work(request), (), about))
        return False

    def claim(self, request: Request) -> float:
        own = 0.0 if self.is_ruled_out(request) else claim_by(self._asked(request).fit, request)
        return max(own, _IN_THE_DIARY * self._is_in_the_diary(request))

    def insists(self, request: Request) -> bool:
        if self.is_ruled_out(request):
            return False
        fit = (asked := self._asked(request)).fit
        is_of_an_entry = asked.kind or _DIARIES & {*asked.words}
        # "Cancel the milk" may be the very thing to be reminded of.
        if fit.intent == "cancel" and not (is_of_an_entry or self._has_any(request)):
            return False
        is_plain = request.chance >= CERTAIN and fit.intent not in _REPLYING and bool(fit.slots)
        if fit.gain < LEAST_GAIN_TO_INSIST and not is_plain:
            return False
        return self.claim(request) >= SURE and bool(self.read(request))

    def heeds_remark(self, request: Request) -> bool:
        """That somebody needs reminding, or that what was asked about is done."""
        if request.intent in _REPLYING:
            return bool(acknowledged.ringing(self._work(request)))
        fit = self._asked(request).fit
        is_framed = fit.gain >= LEAST_GAIN_TO_INSIST and bool(fit.anchors)
        return request.chance >= CERTAIN or (is_framed and request.intent in SETTING)

    def other_than_yes(self, text: str) -> str | None:
        work = self._work(Request(text, intent="done"))
        return _asking_whether(text) or (text if acknowledged.is_of_another_deed(work) else None)

    def read(self, request: Request) -> Sequence[Reading]:
        work = self._work(request)
        asked = work.asked
        if self._is_in_the_diary(request):
            return selecting.listing(work, request.text)
        if asked.fit.intent == "done" and _asking_whether(request.text):
            return acknowledged.had(work, self.household.settings.carer_name)
        is_sure = is_trusted(request) and request.intent == asked.fit.intent
        is_pointed_to = is_sure and asked.fit.intent == "cancel" and selecting.just_named(work)
        if not is_pointed_to and _is_another_skills(asked, is_sure):
            return []
        match asked.fit.intent:
            case "set" | "timer" if (
                not asked.what and "remind" in asked.words and acknowledged.ringing(work)
            ):
                return acknowledged.snooze(work)
            case "snooze" if asked.lengths and not acknowledged.ringing(work):
                return (
                    changing.shift(work, 1) if selecting.selected(work, ()) else setting.timer(work)
                )
            case "timer":
                return setting.timer(work)
            case "set" | "alarm":
                return setting.reminder(
                    work, "alarm" if asked.fit.intent == "alarm" else "reminder"
                )
            case "cancel":
                return acknowledged.silence(work) or changing.cancel(work)
            case "later" | "sooner":
                return changing.shift(work, 1 if asked.fit.intent == "later" else -1)
            case "pause" | "resume":
                return changing.pause(work, asked.fit.intent == "pause")
            case "had":
                return acknowledged.had(work, self.household.settings.carer_name)
        rest = {"ask": selecting.listing, "change": changing.change}
        return (rest | {"snooze": acknowledged.snooze, "done": acknowledged.done})[
            asked.fit.intent
        ](work)

    def completeness(self, request: Request) -> float | None:
        asked = self._asked(request)
        if any(each.lead == "bare" for each in asked.found):
            return _WITH_NO_UNIT
        if self.read(request)[1:] and asked.fit.intent in SETTING:
            return _IN_DOUBT  # "in the morning" may be on its way
        judged = super().completeness(request)
        ends_in_a_value = any(len(asked.said) - 1 in each.places for each in asked.found)
        return 1.0 if judged is None and (ends_in_a_value or not asked.slot) else judged

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        asked, hole = self._asked(request), next((e.hole for e in self.read(request)), None)
        return amended(
            asked, hole.prompt if hole else None, text, move, self.household.feasts.names
        )

    def due(self) -> Answer | None:
        try:
            return falling_due.due(self.draft(), self.household.now())
        except SkillError as error:
            self._complain(f"hearout: no reminder can be given. {error}")
            return None
