"""Says what has fallen due, a few times at most, and owns up to what was missed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from assistant.dialogue.grammar import listed, say_count
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Consequence, Deed, Proposal
from assistant.household.entries import Reminder, Telling, Timer
from assistant.household.memory import Draft
from assistant.skills.reminders import describing
from assistant.skills.reminders.phrases import line, phrase
from assistant.spoken.saying import say_duration, say_moment, say_time

NAME, MOST_TELLINGS, _MOST_MISSED = "reminders", 3, 3
_APART = {"timer": timedelta(minutes=1), "alarm": timedelta(minutes=2)}
_USUALLY_APART, _TOO_LATE, _KEPT = timedelta(minutes=5), timedelta(minutes=15), timedelta(days=7)


@dataclass(frozen=True)
class _Fallen:
    key: str  # of its telling
    telling: Telling
    say_at: datetime
    text: str
    source: str = ""  # the key of the timer or reminder
    then: Reminder | None = None  # what takes its place


def _timers(draft: Draft, now: datetime) -> Iterator[_Fallen]:
    for key, each in draft.of(Timer).items():
        if each.paused_s is None and each.ends <= now:
            telling = Telling(of="timer", what=each.what, due=each.ends)
            wording = "named_timer" if each.what else "timer"
            text = line("due", wording, label=each.what, length=say_duration(each.length_s))
            yield _Fallen(f"{key}-told", telling, each.ends, text, key)


def _reminders(draft: Draft, now: datetime) -> Iterator[_Fallen]:
    assert now.tzinfo
    for key, each in draft.of(Reminder).items():
        ahead = timedelta(seconds=each.ahead_s)
        if each.moment(now.tzinfo) - ahead > now:
            continue
        due = each.latest(now + ahead, now.tzinfo).moment(now.tzinfo)
        telling = Telling(of=each.kind, what=each.what, link=each.link, due=due)
        fillers = {"time": say_time(now), "moment": say_moment(due, now)}
        text = line(
            "due", "ahead" if due > now else each.kind, what=describing.what(each), **fillers
        )
        # An appointment that is still to come has not been missed.
        say_at, then = min(due, now), each.after(now + ahead, now.tzinfo)
        yield _Fallen(f"{key}-{due:%Y%m%d%H%M}", telling, say_at, text, key, then)


def _repeats(draft: Draft, now: datetime) -> Iterator[_Fallen]:
    """Worded as past, so that somebody who has done it is not told to do it again."""
    for key, each in draft.of(Telling).items():
        if each.again and each.again <= now:
            fillers = {"what": describing.what(each), "moment": say_moment(each.due, now)}
            time, wording = say_time(each.due.astimezone(now.tzinfo)), f"{each.of}_again"
            text = line(
                "due", "ahead" if each.due > now else wording, label=each.what, time=time, **fillers
            )
            yield _Fallen(key, each, each.again, text)


def _record(draft: Draft, fallen: _Fallen, **changes: object) -> Telling:
    if fallen.source:
        draft.put(fallen.then, fallen.source)
    draft.put(telling := fallen.telling.model_copy(update=changes), fallen.key)
    return telling


def _missed(draft: Draft, missed: list[_Fallen], now: datetime) -> Answer:
    """Nothing is asked, since an "all right" to this must not count as having done it."""
    named = []
    for each in missed:
        telling = _record(draft, each, again=None)
        what = describing.what(telling) if telling.of != "timer" else ""
        name = phrase("names", "entry", kind=telling.of, what=what)
        named.append(phrase("due", "missed_one", name=name, moment=say_moment(telling.due, now)))
    rest = (
        [phrase("due", "earlier", count=say_count(len(named) - _MOST_MISSED))]
        if named[_MOST_MISSED:]
        else []
    )
    text = line("due", "missed", missed=listed(named[-_MOST_MISSED:] + rest))
    return Answer(text, Kind.SOCIAL, deed=Deed(NAME, draft.changes))


def acknowledging(draft: Draft, key: str, telling: Telling, now: datetime) -> Deed:
    draft.put(telling.model_copy(update={"again": None, "acknowledged": now}), key)
    return Deed(NAME, draft.changes)


def due(draft: Draft, now: datetime) -> Answer | None:
    fallen = [*_timers(draft, now), *_reminders(draft, now), *_repeats(draft, now)]
    fallen.sort(key=lambda each: each.say_at)
    draft.remove(
        *(
            key
            for key, each in draft.of(Telling).items()
            if each.due < now - _KEPT and not each.again
        )
    )
    if missed := [each for each in fallen if each.say_at < now - _TOO_LATE]:
        return _missed(draft, missed, now)
    if not fallen:
        return None
    first = fallen[0]
    times, apart = first.telling.times + 1, _APART.get(first.telling.of, _USUALLY_APART)
    telling = _record(
        draft, first, times=times, again=now + apart if times < MOST_TELLINGS else None
    )
    heard = acknowledging(draft.fresh(), first.key, telling, now)
    # "Stop" ends a timer or an alarm, but "not yet" is no answer to a reminder.
    refused = Consequence(phrase("due", "stopped"), heard)
    if telling.of == "reminder":
        refused = Consequence(phrase("due", "later" if telling.again else "stopped"))
    proposal = Proposal(Consequence(phrase("due", "acknowledged"), heard), refused)
    text = f"{first.text} {phrase('due', 'heard')}"
    return Answer(text, deed=Deed(NAME, draft.changes), proposal=proposal)
