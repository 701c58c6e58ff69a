"""Finds what is written down about a question. Every noun that it asks about must be there."""

import functools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.household.entries import Note
from assistant.household.notebook import Notebook, Person
from assistant.inference import Floats
from assistant.inflection import getAllLemmas
from assistant.skills.notebook.phrases import phrase
from assistant.spoken import saying, times, tokens
from assistant.spoken.gist import Gist, gist, stem
from assistant.spoken.vocabulary import DAYS, HARMLESS, WEEKDAYS
from assistant.words import Words

# Words that ask, and need not be in the answer.
_ASKING = HARMLESS | frozenset(
    words.split(
        """put left leave keep kept name called told said remind find lost seen time day next
        usually gone looking help anyone anybody someone somebody round over see note earth
        happened become remember forgotten forget delete remove erase rid cross out last"""
    )
)
_PLACING = frozenset(words.split("in on at under behind by beside inside near next with above"))
_SORTS = {"where": "where", "wheres": "where", "when": "when", "whens": "when", "who": "who"}
_SORTS |= {
    "whos": "who",
    "find": "where",
    "lost": "where",
    "seen": "where",
    "what": "what",
    "whats": "what",
}
_DAILY = re.compile(r"(?i)\b(daily|(every|each) (day|morning|afternoon|evening|night))\b")
_DETERMINERS = words.ARTICLES | {"your", "her", "his"}
# Cosines, and judgements. A line is offered as no sure answer, and so need be less near.
_LIKE_A_LINE, MOST_COMPARED = 0.4, 300
_PER_SHARED_WORD = 0.1
_LIKE_A_WORRY = {True: 0.55, False: 0.7}  # by whether the router takes it for one
NEAR_DAYS = frozenset({*DAYS, "tonight"})
TITLES = frozenset(words.split("dr doctor mr mrs ms miss aunt auntie uncle nurse father sister"))


@dataclass(frozen=True)
class Line:
    """One thing that is written down."""

    said: str  # as the reply
    text: str
    person: Person | None = None  # whose entry it is in
    key: str = ""  # if it is the person's own

    @property
    def is_a_number(self) -> bool:
        return bool(self.person and self.person.phone and self.person.phone in self.text)


def topic(text: str) -> Gist:
    said = (each for each in words.split(text) if each not in _ASKING and each not in NEAR_DAYS)
    return gist(" ".join(said))


def _nouns(text: str) -> Gist:
    """Those words of its topic that can be one. A word in no dictionary is taken for a name."""
    said = (e for e in words.split(text) if "NOUN" in (getAllLemmas(e) or ["NOUN"]))
    return topic(text) & {*map(stem, said)}


def _things(text: str) -> Gist:
    """The nouns of a note, less any that may be its verb: the "go" of "the bins go out"."""
    said = ("", "the", *words.split(text))
    sure = (
        word
        for before, last, word in zip(said, said[1:], said[2:], strict=False)
        if last in _DETERMINERS
        or (before in _DETERMINERS and not last.endswith("s"))
        or "VERB" not in getAllLemmas(word)
    )
    return _nouns(text) & {*map(stem, sure)} | gist(text) & {"visit"}


def _last_noun(text: str) -> str:
    nouns = _nouns(text)
    return next((stem(each) for each in words.split(text)[::-1] if stem(each) in nouns), "")


def sort_of(said: Words) -> str:
    if words.find(said, ("what", "time")) or words.find(said, ("what", "day")):
        return "when"
    return next((_SORTS[each] for each in said if each in _SORTS), "")


@functools.lru_cache(maxsize=1024)
def _parts(text: str) -> tuple[Gist, bool]:
    """What it places somewhere, if anything; and whether it has a time in it."""
    said = tokens.words_of(tokens.read(text))
    found = times.mentions(said, {})
    timeless = [word for i, word in enumerate(said) if not any(i in e.places for e in found)]
    place = next(
        (i for i, word in enumerate(timeless) if word in _PLACING or word.endswith("stairs")), 0
    )
    return gist(" ".join(timeless[:place])), bool(found)


def names_of(person: Person) -> Gist:
    return gist(" ".join(person.name)) - gist(" ".join(TITLES)) or gist(" ".join(person.name))


class Pages:
    def __init__(
        self,
        notebook: Notebook,
        notes: Mapping[str, Note],
        now: datetime,
        meaning: Callable[[str], Floats],
    ) -> None:
        self.notebook, self.now, self._meaning = notebook, now, meaning
        latest = sorted(notes.items(), key=lambda pair: pair[1].made)[::-1]
        self.own = [Line(self._told(note), note.what, key=key) for key, note in latest]
        self.carers = list(self._carers())

    def _told(self, note: Note) -> str:
        made = note.made.astimezone(self.now.tzinfo).date()
        dated = phrase("notes", "on_day", date=saying.say_day(made, self.now.date()))
        day = saying.PHRASES["days"].get((made - self.now.date()).days, dated)
        return phrase("notes", "told", day=day, note=note.what)

    def _carers(self) -> Iterator[Line]:
        for person in self.notebook.people:
            entries = {
                k: v.rstrip(".")
                for k in ("relation", "visits", "phone")
                if (v := getattr(person, k))
            }
            texts = [phrase("entries", k, name=person.name[0], **entries) for k in entries]
            yield from (Line(sentence(each), each, person) for each in (*texts, *person.notes))
        yield from (Line(sentence(each), each) for each in self.notebook.notes if each)

    def people(self, about: Gist) -> list[Person]:
        """Those whom the words name, or else stand for."""
        everyone = self.notebook.people
        named = [each for each in everyone if about & names_of(each)]
        return named or [
            each for each in everyone if each.relation and gist(each.relation) <= about
        ]

    def people_in(self, line: Line) -> list[Person]:
        return [line.person] if line.person else self.people(gist(line.text))

    def _widened(self, about: Gist, person: Person | None = None) -> Gist:
        """With the name and the relation of each person that it can only mean."""
        people = self.people(about)
        is_sure = len(people) == 1 or any(about & names_of(each) for each in people)
        meant = [*filter(None, [person]), *people * is_sure]
        return about.union(*(gist(" ".join([*each.name, each.relation])) for each in meant))

    def set_answer(self, text: str) -> str | None:
        """The carer's own words, for this question."""
        about, said = topic(text), words.split(text)
        for answer in self.notebook.answers:
            for ask in answer.ask:
                is_alike = about and self._widened(about) == self._widened(topic(ask))
                sorts = {sort_of(said), sort_of(words.split(ask))}
                if said == words.split(ask) or (is_alike and len(sorts) == 1):
                    return answer.say
        return None

    def set_answer_on_the_subject(self, text: str) -> str | None:
        """For one of the speaker's own worries, in other words than the carer foresaw."""
        about = topic(text)
        if words.FIRST_PERSON.isdisjoint(words.split(text)) or self.people(about):
            return None
        # The last word that tells is what a question is about: "am I late for work".
        subjects = ((e.say, _last_noun(ask)) for e in self.notebook.answers for ask in e.ask)
        return next((say for say, noun in subjects if noun == _last_noun(text) != ""), None)

    def said_of_somebody(self, text: str) -> str | None:
        """The carer's own words, for any question about that person."""
        people, is_name = self.people(topic(text)), {"name", "called"} & {*words.split(text)}
        return (
            people[0].say if people and all(each.say for each in people) and not is_name else None
        )

    def _fits(self, line: Line, about: Gist, sort: str) -> bool:
        whole = self._widened(gist(line.text), line.person)
        is_of_another = line.person and line.person not in self.people(about) and sort != "who"
        if not about <= whole or is_of_another:
            return False
        placed, is_timed = _parts(line.text)
        if sort == "where":
            return about <= self._widened(placed, line.person if placed else None)
        return sort != "when" or is_timed or "visit" in whole

    def about(self, text: str) -> list[Line]:
        """The whole, or else what follows a greeting or a grumble: "it's me, where's the key"."""
        said = words.split(text)
        start = max((i for i, each in enumerate(said) if each in words.QUESTION_WORDS), default=0)
        is_whole = start and words.QUESTION_WORDS.isdisjoint(said[:start])
        return self._about(text) or (self._about(" ".join(said[start:])) if is_whole else [])

    def _about(self, text: str) -> list[Line]:
        """By all of its topic, or else by the nouns, unless it is about a person."""
        said = words.split(text)
        about = topic(text)
        sort = sort_of(said) or "who" * (about == {"visit"})
        if sort == "who" and (days := [DAYS[each] for each in said if each in DAYS]):
            weekday = gist(f"{self.now + timedelta(days[0]):%A}")
            daily = [each for each in self.having(about, sort) if _DAILY.search(each.text)]
            return self.having(about | weekday, sort) + daily
        is_of_a_deed = not {"has", "have", "did"}.isdisjoint(said[:1])
        is_exacting = self.people(about) or is_of_a_deed or not _nouns(text)
        return self.having(about, sort) or ([] if is_exacting else self.having(_nouns(text), sort))

    def having(self, about: Gist, sort: str) -> list[Line]:
        """The person's own latest note, since things get moved; or else the carer's."""
        if not about:
            return []
        own = [each for each in self.own if self._fits(each, about, sort)]
        carers = [each for each in self.carers if self._fits(each, about, sort)]
        is_of_a_person = any(about <= self._widened(frozenset(), e) for e in self.people(about))
        return (carers or own[:1]) if is_of_a_person and sort != "where" else (own[:1] or carers)

    def nearness(self, text: str, line: Line) -> float:
        """The cosine of their meanings, and something for each word that they share."""
        shared = len(topic(text) & topic(line.text))
        return float(self._meaning(text) @ self._meaning(line.text)) + _PER_SHARED_WORD * shared

    def ranked(self, text: str, lines: Sequence[Line]) -> list[Line]:
        return sorted(lines[:MOST_COMPARED], key=lambda each: -self.nearness(text, each))

    def sharing_a_noun(self, text: str) -> list[Line]:
        """Other than a weekday or somebody's name. They may be no answer."""
        names = (names_of(each) for each in self.notebook.people)
        nouns = _nouns(text).difference(WEEKDAYS, *names)
        # Somebody else's phone number is worse than none.
        lines = (each for each in (*self.own, *self.carers) if not each.is_a_number)
        return [each for each in lines if nouns & _things(each.text)]

    def _likest(self, text: str, others: Sequence[str], least: float) -> int | None:
        asked = self._meaning(text)
        cosines = [float(asked @ self._meaning(each)) for each in others[:MOST_COMPARED]]
        return cosines.index(max(cosines)) if cosines and max(cosines) >= least else None

    def alike(self, text: str) -> list[Line]:
        """The nearest in meaning, if it is near: "the wedding" for "she is getting married"."""
        lines = [each for each in (*self.carers, *self.own) if not each.is_a_number]
        place = self._likest(text, [each.text for each in lines], _LIKE_A_LINE)
        return [] if place is None else [lines[place]]

    def set_answer_alike(self, text: str, is_likely: bool) -> str | None:
        """For a worry that the carer foresaw, though not in these words."""
        pairs = [(ask, each.say) for each in self.notebook.answers for ask in each.ask]
        place = self._likest(text, [ask for ask, _ in pairs], _LIKE_A_WORRY[is_likely])
        return None if place is None else pairs[place][1]

    def introducing(self, person: Person, text: str) -> list[Line]:
        """Who they are, and then the rest that is written of them, nearest to the text first."""
        own = [each for each in self.carers if each.person == person]
        named = (e for e in (*self.own, *self.carers) if names_of(person) & gist(e.text))
        rest = [*own[1:], *(each for each in named if each not in own)]
        return [*own[:1], *self.ranked(text, [each for each in rest if not each.is_a_number])]

    def mentioning(self, text: str, lines: Sequence[Line]) -> list[Line]:
        about = topic(text)
        return [each for each in lines if about <= self._widened(gist(each.text), each.person)]
