"""What the screen shows at rest: the time, the timers, what comes next and what is due."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from assistant.dialogue import choices
from assistant.dialogue.state import Consequence, Proposal, State
from assistant.errors import SkillError
from assistant.household.entries import Reminder, Telling, Timer
from assistant.household.memory import Draft
from assistant.server.phrases import PHRASES, phrase
from assistant.server.running import Running
from assistant.skills.reminders import describing, falling_due
from assistant.skills.reminders import phrases as reminding
from assistant.spoken.saying import say_time
from assistant.words import capitalised

_MOST_SHOWN = 3
# An old reminder on the screen might have somebody take their tablets twice.
_SHOWN_FOR = timedelta(minutes=20)
# One that is to be said again later than this has been put off.
_PUT_OFF = timedelta(minutes=5)


def _name(kind: str, what: str) -> str:
    is_named_timer = kind == "timer" and what
    named = phrase("today", "named_timer", label=what) if is_named_timer else what
    return capitalised(named or phrase("today", kind))


def _timers(draft: Draft, now: datetime) -> list[dict[str, Any]]:
    return [
        {
            "name": _name("timer", each.what),
            "ends_s": each.ends.timestamp(),
            "length_s": each.length_s,
            "paused_s": each.paused_s,
        }
        for each in sorted(draft.of(Timer).values(), key=lambda each: each.ends)[:_MOST_SHOWN]
    ]


def _next(draft: Draft, now: datetime) -> list[dict[str, str]]:
    coming = sorted(
        (at, _name(each.kind, each.what))
        for each in draft.of(Reminder).values()
        if now <= (at := describing.moment(each, now)) and at.date() == now.date()
    )
    return [
        {"time": phrase("today", "at", time=say_time(at)), "what": what}
        for at, what in coming[:_MOST_SHOWN]
    ]


def _is_waiting(telling: Telling, now: datetime) -> bool:
    if telling.acknowledged or not telling.times:
        return False
    if telling.again:
        return -_SHOWN_FOR < telling.again - now <= _PUT_OFF
    return telling.times >= falling_due.MOST_TELLINGS and now - telling.due < _SHOWN_FOR


def _card(draft: Draft, key: str, telling: Telling, now: datetime) -> dict[str, Any]:
    """Its button says yes to the reminder, however long ago and to whomever that was said."""
    deed = falling_due.acknowledging(draft.fresh(), key, telling, now)
    heard = Consequence(reminding.phrase("due", "acknowledged"), deed)
    name, time = _name(telling.of, telling.what), say_time(telling.due.astimezone(now.tzinfo))
    return {
        "title": PHRASES["today"]["due"][telling.of].format(time=time),
        "what": phrase("today", "timer_done", name=name) if telling.of == "timer" else name,
        "label": phrase("today", "heard"),
        "say": choices.yes_or_no()[0]["say"],
        "resume": State().proposing(Proposal(heard, heard)).to_slots(),
    }


def today(running: Running) -> dict[str, Any]:
    now, draft, settings = running.household.now(), Draft({}), running.settings
    if running.has_skill(falling_due.NAME):
        with suppress(SkillError):  # the skill says what is wrong, and the clock must go on
            draft = running.household.memory.draft()
    tellings = sorted(draft.of(Telling).items(), key=lambda pair: pair[1].due, reverse=True)
    waiting = [pair for pair in tellings if _is_waiting(pair[1], now)]
    return {
        "now_s": now.timestamp(),
        "offset_s": (now.utcoffset() or timedelta()).total_seconds(),
        "timers": _timers(draft, now),
        "next": _next(draft, now),
        "due": _card(draft, *waiting[0], now) if waiting else None,
        "preset": settings.preset,
        "wake_phrase": settings.wake_phrase,
        "revision": running.revision,
    }
