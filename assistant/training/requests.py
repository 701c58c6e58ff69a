"""Requests of every sort for the generated dialogues, and the names and values that go in them."""

import random
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from assistant import words
from assistant.english.tagger import Part, Task
from assistant.knowledge.query import Relation
from assistant.training import wording
from assistant.training.catalogue import Catalogue
from assistant.training.corpora import Corpora
from assistant.training.descriptions import Describer
from assistant.training.english_examples import METALINGUISTIC, WORDED, EnglishExamples
from assistant.training.example import Example
from assistant.training.generated import Generator
from assistant.training.given_names import given_names
from assistant.training.hesitation import Hesitation
from assistant.understanding.sketch import Act, Role
from assistant.words import Words

_ANNOTATED = re.compile(r"\[\w+ : ([^\]]+)\]")
# CLINC's and HWU's intents that are moves, and no requests.
REPLIES = {"yes", "no", "maybe", "repeat", "cancel", "change_speed", "general_affirm",
           "general_negate", "general_repeat", "general_commandstop", "general_dontcare",
           "general_confirm", "general_explain", "general_praise", "general_quirky",
           "audio_volume_mute", "audio_volume_up", "change_volume"}  # fmt: skip
# Those that are partly some skill's, and so are nobody's examples.
MIXED = {"next_holiday", "meeting_schedule", "schedule_meeting", "user_name", "find_phone",
         "current_location", "music_query", "timezone", "cook_time"}  # fmt: skip
_STARTS = {"PERSON": "P19", "PLACE": "P1082", "COUNTRY": "P36", "WORK": "P577"}
_LONGEST, _MUCH_USED = 26, 300
# Most questions of fact are only what came before a turn, and each takes a while to make.
_DISTINCT_FACTS = 30_000


@dataclass(frozen=True)
class Request:
    """`slot` is where it has a name, a word or a value, and `other` gives another such."""

    words: Words
    slot: range = range(0)
    other: Callable[[], Words] = tuple

    def with_slot(self, filler: Words) -> "Request":
        spoken = (*self.words[: self.slot.start], *filler, *self.words[self.slot.stop :])
        return Request(spoken, range(self.slot.start, self.slot.start + len(filler)), self.other)

    @property
    def filler(self) -> Words:
        return self.words[self.slot.start : self.slot.stop]


def everyday_rows(corpora: Corpora) -> list[dict[str, Any]]:
    rows = [*corpora.rows("everyday/clinc150"), *corpora.rows("everyday/hwu64")]
    return [row for row in rows if row["split"] == "train"]


def is_for_tuning(row: dict[str, Any]) -> bool:
    """Of those, the fifth that the routes are not learned from."""
    return not zlib.crc32(row["text"].encode()) % 5


def conversations(corpora: Corpora) -> list[list[dict[str, Any]]]:
    """ConvQuestions dev, without those about anything that its test set is about."""
    tested = {row["seed_entity"] for row in corpora.rows("convquestions/test")}
    rows = corpora.rows("convquestions/dev")
    return [row["questions"] for row in rows if row["seed_entity"] not in tested]


class Requests:
    def __init__(self, catalogue: Catalogue, corpora: Corpora, chance: random.Random) -> None:
        self._catalogue, self._chance = catalogue, chance
        self.made = Generator(catalogue, chance, set())
        self.hesitation = Hesitation(catalogue, self.made, chance)
        self._simple = [each for each in corpora.simple_questions("train") if each.span(Role.NAME)]
        self.describer = Describer(catalogue, self.made, chance, self._simple)
        self._english = EnglishExamples(corpora, [], chance)
        self.word = self._english.word
        self._facts: list[Request] = []
        self.sentences = [each for each in map(words.split, self._english.sentences) if each[2:]]
        self.noun = self._english.noun
        self._labels = [
            words.split(each.names[0])
            for each in catalogue.properties.values()
            if catalogue.count(Relation(each.id)) > _MUCH_USED
        ]
        self._given = [(each,) for each in given_names(catalogue)]
        self._everyday = [row for row in everyday_rows(corpora) if row["intent"] not in REPLIES]
        self._slotted = list(self._with_slots())
        texts = [row["question"] for row in corpora.rows("nq_open/train")] * 2
        texts += [row[key] for row in corpora.rows("disflqa/train") for key in row if key != "id"]
        texts += [r["question"] for r in corpora.rows("wellformedness/train") if r["rating"] > 0.3]
        self._asked = [each for each in map(words.split, texts) if 2 < len(each) < _LONGEST]
        titles = catalogue.select("SELECT ?n { ?a wdt:P577 ?d; rdfs:label ?n }")
        named = sorted({words.split(row["n"].text) for row in titles})
        self._wordy = [e for e in named if 2 < len(e) < 7 and words.FUNCTION_WORDS & {*e[1:]}]
        joined = catalogue.select(
            'SELECT ?n { ?a wikibase:sitelinks ?s; rdfs:label ?n FILTER(CONTAINS(?n, " and ")) }'
        )
        self._joined = sorted(e for row in joined if len(e := words.split(row["n"].text)) < 6)

    def _with_slots(self) -> Iterator[Request]:
        for text in (row.get("annotation", "") for row in self._everyday):
            for found in _ANNOTATED.finditer(text):
                before, after = (
                    words.split(_ANNOTATED.sub(r"\1", each))
                    for each in (text[: found.start()], text[found.end() :])
                )
                if len(before) > 1 and (value := words.split(found[1])):
                    slot = range(len(before), len(before) + len(value))
                    yield Request((*before, *value, *after), slot, lambda: self.command().filler)

    def filler(self, slot: str) -> Words:
        """For a capitalised word of the wordings."""
        chance = self._chance
        if slot == "GIVEN":
            return chance.choice(self._given or [("mary",)])
        if slot in ("YEAR", "NUMBER"):
            number = chance.randint(1700, 2025) if slot == "YEAR" else chance.randint(2, 99)
            return wording.say_number(number, chance, year=slot == "YEAR")
        start = _STARTS.get(slot) or chance.choice(list(_STARTS.values()))
        return self.made.name(self.made.start(Relation(start)))

    def wordy_name(self) -> Words:
        """A title that is mostly everyday words, and could be taken for a sentence."""
        return self._chance.choice(self._wordy or [("some", "like", "it", "hot")])

    def label(self) -> Words:
        """Of a property."""
        return self._chance.choice([each for each in self._labels if len(each) < 4] or [("name",)])

    def joined_name(self) -> Words:
        """One with "and" in it, which is no pair of names."""
        return self._chance.choice(self._joined or [("war", "and", "peace")])

    def of(self, example: Example) -> Request:
        first = example.sketch and example.sketch.first

        def other() -> Words:
            return self.made.name(self.made.start(first) if first else self.made.any_item())

        return Request(example.words, range(*example.span(Role.NAME) or (0, 0)), other)

    def example(self, *makers: Callable[[], Example | None]) -> Example:
        while True:
            example = self._chance.choice(makers)()
            if example and example.act is Act.QUESTION and len(example.words) < _LONGEST:
                return example

    def _simple_question(self) -> Example | None:
        return self._chance.choice(self._simple) if self._simple else None

    def fact(self) -> Request:
        """A question of fact with a name in it."""
        if len(self._facts) >= _DISTINCT_FACTS:
            return self._chance.choice(self._facts)
        made = self.made
        makers = [made.fact] * 5 + [made.form, made.form, made.from_property, self._simple_question]
        while not (request := self.of(self.example(*makers))).slot.start:
            pass
        self._facts.append(request)
        return request

    def about_a_word(self, tasks: Sequence[Task] = ()) -> Request:
        usual = [Task.MEANING, Task.MEANING, Task.SPELL, Task.SPELL, *WORDED[1:]]
        while True:
            made = self._english.made(self._chance.choice(tasks or usual))
            if places := [i for i, part in enumerate(made.parts) if part is Part.WORD]:
                return Request(made.words, range(places[0], places[-1] + 1), self.word)

    def command(self) -> Request:
        return self._chance.choice(self._slotted) if self._slotted else self.fact()

    def searched(self) -> Words:
        """A question that somebody wrote."""
        return self._chance.choice(self._asked)

    def peoples(self) -> Request:
        """As somebody wrote it, with no slot marked."""
        if self._chance.random() < 0.6:
            return Request(self.searched())
        return Request(words.split(self._chance.choice(self._everyday)["text"]))

    def not_about_words(self) -> Words:
        while METALINGUISTIC.search(" ".join(said := self.peoples().words)):
            pass
        return said

    def _ending_in_a_noun(self) -> Request:
        """As the requests of other packages' skills do."""
        while (said := self.peoples().words)[-2:-1] not in (
            ("a",),
            ("an",),
            ("the",),
            ("my",),
            ("for",),
        ):
            pass
        start = len(said) - 1 - (said[-2] in ("a", "an"))
        return Request(said, range(start, len(said)), self.noun)

    def with_a_slot(self) -> Request:
        makers = (self.fact, self.about_a_word, self.command, self._ending_in_a_noun)
        return self._chance.choices(makers, (7, 1.5, 1.2, 0.6))[0]()
