"""Divides a request into its intent, its times, and what it is about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.skills.everyday import Marker
from assistant.spoken import numbers, times, tokens
from assistant.spoken.cursor import Cursor
from assistant.spoken.durations import MINUTE_S, Duration
from assistant.spoken.frames import Fit, Frames
from assistant.spoken.gist import turned_round
from assistant.spoken.times import Mention
from assistant.spoken.tokens import Tokens
from assistant.spoken.vocabulary import HARMLESS
from assistant.spoken.when import When

SETTING = ("set", "alarm")
_LINKS = {"TASK": "to", "FACT": "that"}
_OTHERS = frozenset(words.split("he hes she shes him her mum mums mom dad dads mother father"))
_LEADING_UP = frozenset(words.split("so and will would could can you please to just"))
_POINTING = frozenset({"it", "them"})
_BEFOREHAND = frozenset(words.split("before beforehand earlier ahead early"))


@dataclass(frozen=True)
class Asked:
    said: Tokens
    found: Sequence[Mention]
    fit: Fit
    slot: range  # among `said`

    @property
    def words(self) -> words.Words:
        return tokens.words_of(self.said)

    @property
    def link(self) -> str:
        is_with = self.words[self.slot.start - 1 : self.slot.start] == ("with",)
        named = (_LINKS[each] for each in self.fit.slots if each in _LINKS)
        return (
            f"about the {self.words[self.slot.start - 2]} with" if is_with else next(named, "about")
        )

    @property
    def kind(self) -> str:
        """The one that it names, if any."""
        named = (each.removesuffix("s") for each in self.words)
        kind = next((each for each in named if each in ("timer", "alarm", "reminder")), "")
        return kind or "alarm" * ("wake" in self.words)

    @cached_property
    def used(self) -> list[Mention]:
        """The times that say when. In "remind me at two that she comes at three" one does not."""
        if self.fit.intent not in SETTING:
            return list(self.found)
        whens = [each for each in self.found if isinstance(each.value, When)]
        leading = [each for each in whens if each.places.start < self.slot.start]
        rest = [] if leading and self.link != "to" else whens[len(leading) :][::-1]
        when, used = When(), list[Mention]()
        for each in (*leading, *rest):
            if (both := times.merged(when, each.value)) and not _is_second_day(when, each.value):
                when, used = both, [*used, each]
        lengths = [e for e in self.found if e.places.start < self.slot.start or not self.slot]
        return sorted(used or lengths[:1], key=lambda each: each.places.start)

    @property
    def when(self) -> When:
        found = When()
        for each in self.used:
            value = each.value if isinstance(each.value, When) else When(shift=each.value)
            found = times.merged(found, value) or found
        return found

    @property
    def has_two_times(self) -> bool:
        """ "At eight and at six", or "twice a day"."""
        clocks = [
            e for e in self.found if isinstance(e.value, When) and (e.value.clock or e.value.part)
        ]
        is_joined = any(self.words[each.places.start - 1] == "and" for each in clocks[1:])
        is_joined |= any(self.words[e.places.stop :][:1] == ("and",) for e in clocks[:-1])
        return is_joined or any(words.find(self.words, (e, "a", "day")) for e in ("twice", "times"))

    @property
    def what(self) -> str:
        """With any time beside it that does not say when: "walk for ten minutes"."""
        if not self.slot:
            return ""
        stop = self.slot.stop
        for each in self.found if not self.ahead_s else ():
            stop = each.places.stop if each not in self.used and each.places.start >= stop else stop
        dropped = (place for each in self.used for place in each.places)
        kept = tokens.without(self.said[:stop], (*range(self.slot.start), *dropped))
        is_of_another = not _OTHERS.isdisjoint(self.words[: self.slot.start])
        return turned_round(tokens.as_typed(kept), is_of_another)

    @property
    def lengths(self) -> list[tuple[Mention, int]]:
        values = (
            (e, e.value if isinstance(e.value, Duration) else e.value.shift) for e in self.found
        )
        return [(each, length.total_s) for each, length in values if length]

    @property
    def ahead_s(self) -> int:
        """How long beforehand it is to be said: "an hour before"."""
        lengths = (e for e in self.lengths if e[0] not in self.used and self.when.clock)
        return next((s for e, s in lengths if _BEFOREHAND & {*self.words[e.places.stop :][:1]}), 0)

    @property
    def is_cut(self) -> bool:
        return self.words[-1] in words.LEADING_WORDS and not any(
            len(self.said) - 1 in each.places for each in self.found
        )


def _is_second_day(when: When, other: When | Duration) -> bool:
    """In "buy a card for Friday tomorrow" the two are not one day."""
    return (
        isinstance(other, When) and when.days is not None and other.names_a_day and not other.shift
    )


def _bare_minutes(said: words.Words) -> list[Mention]:
    """ "A timer for ten" is for ten minutes."""
    if not (place := words.find(said, ("timer", "for"))):
        return []
    cursor = Cursor(said, place[1])
    count = numbers.number(cursor)
    if not count or not HARMLESS.issuperset(said[cursor.at : cursor.at + 1]):
        return []
    return [
        Mention(range(place[1] - 1, cursor.at), Duration(seconds=MINUTE_S).times(count), "bare")
    ]


def _without_the_asking(fit: Fit, said: words.Words) -> Fit:
    """A slot that runs across "remind her" is cut to the side that names something."""
    inner = [place for slot in fit.slots.values() for place in slot]
    across = range(min(inner), max(inner) + 1) if inner else range(0)
    if (cut := next((each for each in across if said[each] == "remind"), None)) is None:
        return fit
    before = range(across.start, cut)
    while before and said[before[-1]] in _LEADING_UP:
        before = before[:-1]
    link = next((each for each in range(cut, across.stop) if said[each] == "to"), across.stop)
    task = range(link + 1, across.stop)
    is_whole = task and _POINTING.isdisjoint(said[task.start : task.stop])
    return replace(fit, slots={"TASK": task} if is_whole else {"EVENT": before}) if before else fit


def understand(
    text: str, likely: str, frames: Frames, marker: Marker, feasts: Mapping[str, str]
) -> Asked:
    said = tokens.read(text)
    plain = tokens.words_of(said)
    found = times.mentions(plain, feasts)
    found = found or _bare_minutes(plain)
    taken = {place for each in found for place in each.places}
    places = [place for place in range(len(said)) if place not in taken]
    has = tuple(any(isinstance(e.value, kind) for e in found) for kind in (When, Duration))
    rest, marks = tuple(plain[place] for place in places), marker(plain)
    fits = frames.ranked(rest, likely, has, tuple(marks[place] for place in places))
    is_no_alarm = "remind" in plain and "alarm" not in plain
    fit = next(each for each in fits if not (is_no_alarm and each.intent == "alarm"))
    if "TASK" in fit.slots and plain[places[fit.slots["TASK"].start]] in ("for", "about", "of"):
        # No task begins with a preposition, so this is what the reminder is about.
        fit = replace(fit, slots={"EVENT": fit.slots["TASK"][1:]})
    fit = _without_the_asking(fit, rest)
    inner = [places[place] for slot in fit.slots.values() for place in slot]
    return Asked(said, found, fit, range(min(inner), max(inner) + 1) if inner else range(0))
