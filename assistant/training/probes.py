"""Questions that teach the verifier, each with the means to tell whether an answer is right."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant import words
from assistant.dialogue.skill import Answer
from assistant.knowledge import sparql
from assistant.knowledge.query import Form, Item, Query, Relation
from assistant.knowledge.source import Facts
from assistant.spoken.frames import expand
from assistant.training import scoring, wording
from assistant.training.corpora import Corpora
from assistant.training.example import Example
from assistant.understanding.reading import Reading
from assistant.words import Words

# None says that there is no telling.
Judge = Callable[[Answer, Query], bool | None]
_LEAST_F1 = 0.15
_SHARE_OF_CHANGERS = 0.4


@dataclass(frozen=True)
class Probe:
    """`hidden` is a fact that the graph is to lack, and `added` the words that change the sense."""

    words: Words
    source: str
    judge: Judge
    focus: tuple[Item, ...] = ()
    hidden: tuple[Item, Relation] | None = None
    added: Words = ()


def from_example(example: Example, source: str, facts: Facts) -> Probe:
    """Where the gold query finds nothing, only a check of the same claim can be right."""
    meant = example.sketch.query() if example.sketch else Query()

    def judge(answer: Answer, query: Query) -> bool | None:
        if gold := scoring.gold_answers(example.sparql or sparql.render(meant), facts):
            return query == meant or scoring.f1(scoring.given(answer.values), gold) >= _LEAST_F1
        if {*query.items} == {*meant.items} and query.form is meant.form:
            return True if query.relations == meant.relations else None
        return None if Form.DESCRIBE in (query.form, meant.form) else False

    return Probe(example.words, source, judge, example.focus)


def _by_text(question: str, golds: Sequence[str], source: str) -> Probe:
    return Probe(words.split(question), source, lambda a, _: scoring.says_one_of(a.text, golds))


def _by_values(question: str, golds: Sequence[object], source: str) -> Probe:
    return Probe(words.split(question), source, lambda a, _: scoring.has_one_of(a.values, golds))


def real(corpora: Corpora) -> Iterator[Probe]:
    """People's questions that have answers but no query. The other half of Mintaka is scored."""
    for row in corpora.rows("nq_open/train"):
        yield _by_text(row["question"], row["answer"], "search")
    for row in corpora.rows("mintaka/dev")[::2]:
        yield _by_values(row["question"], scoring.mintaka_golds(row), "mintaka")
    for row in corpora.rows("rubq/dev"):
        golds = [each["value"].rpartition("/")[2].partition("T00")[0] for each in row["answers"]]
        yield _by_values(row["question_eng"], golds, "rubq")


class Spoiler:
    """Makes a hard negative, or a harmless variant, of a question that was answered rightly."""

    def __init__(self, asked: Sequence[Words], chance: random.Random) -> None:
        self._talk, self._chance = wording.load("talk"), chance
        self._strays = [w for each in asked for w in each[1:] if w not in words.FUNCTION_WORDS]

    def _say(self, kind: str) -> Words:
        return words.split(expand(self._chance.choice(self._talk[kind]), self._chance))

    def stray(self) -> Words:
        """A word or two that would change what a question asks."""
        is_changer = self._chance.random() < _SHARE_OF_CHANGERS
        return self._say("changers") if is_changer else (self._chance.choice(self._strays),)

    def _with(self, said: Words, extra: Words) -> Words:
        """Mostly after an article or a verb, where a modifier would stand."""
        likely = [i + 1 for i, word in enumerate(said) if word in words.FUNCTION_WORDS]
        place = self._chance.choice([*likely[1:] * 2, len(said), *range(1, len(said))])
        return (*said[:place], *extra, *said[place:])

    def without_fact(self, probe: Probe, reading: Reading) -> Probe | None:
        """Another way to the same answer is still right."""
        link = next(iter(reading.query.links), None)
        if not (link and isinstance(link.anchor, Item)):
            return None
        return replace(probe, source="fact removed", hidden=(link.anchor, link.relation))

    def with_a_word(self, probe: Probe, reading: Reading) -> Probe | None:
        """If the query changes, the word may have been understood."""
        extra = self.stray()
        if not {*extra}.isdisjoint(probe.words):
            return None

        def judge(answer: Answer, query: Query) -> bool | None:
            return False if query == reading.query else None

        return Probe(self._with(probe.words, extra), "word added", judge, probe.focus, added=extra)

    def with_an_aside(self, probe: Probe, reading: Reading) -> Probe:
        person = next((each.span.start for each in reading.mentions if each.profile.is_person), 0)
        lead, luck = self._say("lead_ins"), self._chance.random()
        said = (*lead, *probe.words) if luck < 0.3 else self._with(probe.words, self._say("asides"))
        if luck > 0.8 and person:
            said = (*probe.words[:person], *self._say("titles"), *probe.words[person:])
        return replace(probe, words=said, source="aside")
