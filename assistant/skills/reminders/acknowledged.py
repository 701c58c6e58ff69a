"""Takes "done" and "later", and says what was acknowledged. It never says that a thing was done."""

from datetime import timedelta

from assistant import words
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer, Reading
from assistant.household.entries import Telling
from assistant.skills.everyday import told
from assistant.skills.reminders import describing, setting
from assistant.skills.reminders.falling_due import acknowledging
from assistant.skills.reminders.phrases import line, phrase
from assistant.skills.reminders.setting import Work
from assistant.spoken import tokens
from assistant.spoken.durations import MINUTE_S
from assistant.spoken.gist import gist
from assistant.spoken.saying import say_moment, say_time

_RECENT, _RELATED, _SNOOZE_S = timedelta(minutes=20), timedelta(hours=3), 10 * MINUTE_S
_DOING = ("take", "have", "do", "put", "get", "remember", "last", "make", "go", "out")
_MOST_TOLD, _TABLET = 3, "tablet"
_OWNING = ("the", "my", "her", "his")
_STANDING_FOR_IT = frozenset(
    words.split("it its them theyre that thats those one yes yeah with dose")
)


def _about(work: Work) -> dict[str, Telling]:
    """Earliest first. One word in common is enough, since the reply says what each was for."""
    wanted = gist(work.asked.what, _DOING)
    found = ((key, e) for key, e in work.draft.of(Telling).items() if wanted & gist(e.what))
    return dict(sorted(found, key=lambda pair: pair[1].due))


def ringing(work: Work) -> tuple[str, Telling] | None:
    """The latest that has been said and not acknowledged, a short while ago."""
    waiting = [
        (key, each)
        for key, each in work.draft.of(Telling).items()
        if each.times and not each.acknowledged and (each.again or work.now - each.due < _RECENT)
    ]
    return max(waiting, key=lambda pair: pair[1].due, default=None)


def is_of_another_deed(work: Work) -> bool:
    """ "I've fed the cat" says nothing of a tablet, while "I had it with my tea" does."""
    found, said = ringing(work), work.asked.words
    if not found or _TABLET not in gist(found[1].what) or not _STANDING_FOR_IT.isdisjoint(said):
        return False
    is_shared = gist(" ".join(said)) & gist(found[1].what, _DOING)
    return not is_shared and any(each in _OWNING for each in said[1:-1])


def done(work: Work) -> list[Reading]:
    related = [
        (key, each)
        for key, each in _about(work).items()
        if not each.acknowledged and abs(work.now - each.due) < _RELATED
    ]
    # Other tablets than those of the reminder are no answer to it, but "my puffs" may be.
    is_of_tablets = _TABLET in gist(work.asked.what)
    is_another = is_of_tablets or is_of_another_deed(work)
    if found := next(reversed(related), None if is_another else ringing(work)):
        deed = acknowledging(work.draft, *found, work.now)
        return [Reading(Answer(phrase("had", "acknowledged"), Kind.SOCIAL, deed=deed))]
    # Nothing else is kept unasked, but tablets are what people need to be sure of.
    if not (is_of_tablets or _about(work)):
        return [Reading(Answer(phrase("due", "stopped"), Kind.SOCIAL))]
    said = tokens.as_typed(work.asked.said)
    work.draft.put(Telling(of="word", what=said, due=work.now, acknowledged=work.now))
    text = phrase("had", "noted", time=say_time(work.now), said=said)
    return [Reading(work.keeping(told(text), work.draft))]


def snooze(work: Work) -> list[Reading]:
    if not (found := ringing(work)):
        return setting.refusal("nothing_to_snooze")
    ahead = [each for each in work.calendar.moments(work.asked.when) if each > work.now]
    seconds = min(
        next((each for _, each in work.asked.lengths), _SNOOZE_S), setting.LONGEST_TIMER_S
    )
    again = min(ahead, default=work.later(seconds))
    work.draft.put(found[1].model_copy(update={"again": again, "times": 1}), found[0])
    when = phrase("names", "once", moment=say_moment(again, work.now))
    return [Reading(work.keeping(told(line("set", "again", when=when)), work.draft))]


def silence(work: Work) -> list[Reading]:
    """ "Stop the alarm", while it is going off, is not for tomorrow's."""
    found = ringing(work)
    if not (found and found[1].again) or work.asked.found or work.asked.what:
        return []
    work.draft.put(found[1].model_copy(update={"again": None}), found[0])
    return [Reading(work.keeping(Answer(phrase("due", "stopped"), Kind.SOCIAL), work.draft))]


def _recounted(telling: Telling, work: Work) -> str:
    if not telling.acknowledged:
        return line(
            "had",
            "unanswered",
            what=describing.what(telling),
            moment=say_moment(telling.due, work.now),
        )
    key, moment = (
        "said" if telling.of == "word" else "answered",
        say_moment(telling.acknowledged, work.now),
    )
    return line("had", key, moment=moment, what=describing.what(telling))


def had(work: Work, carer: str | None) -> list[Reading]:
    found, today = [each for each in _about(work).values() if each.of != "timer"], work.now.date()
    todays = [each for each in found if each.due.astimezone(work.now.tzinfo).date() == today]
    lines = [_recounted(each, work) for each in todays[-_MOST_TOLD:] or found[-1:]]
    if not todays:
        lines.insert(0, phrase("had", "not_today" if found else "nothing"))
    lines.append(phrase("had", "unsure", who=carer or phrase("had", "someone")))
    return [Reading(told(" ".join(lines)))]
