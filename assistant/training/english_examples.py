"""Examples for the tagger: model-written wordings filled from the dictionary, and CLINC's."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant import words
from assistant.english.dictionary import Dictionary
from assistant.english.tagger import TASKS, Part, Task
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.corpora import Corpora
from assistant.words import Words

# A question of another corpus that has one of these may be about English, so it teaches nothing.
METALINGUISTIC = re.compile(
    r"\b(mean|means|meant|meaning|spell\w*|spelt|words?|defin\w+|synonyms?|plural|opposite|terms?"
    r"|pronounc\w+|sentence|difference|you call|called|anagrams?"
    r"|stand for|rhymes?|phrase|grammar|noun|verb)\b"
    r"|^whats? (is )?an? \w+( \w+)?$"
)
WORDED = TASKS[: TASKS.index(Task.NAME)]  # those that english.yml has
_TASK_SHARES = {"meaning": 5, "spell": 4, "find": 3, "either": 2, "check": 2, "usage": 3, "none": 4,
                "difference": 2, "within": 0.7, "synonym": 1.5, "count": 2}  # fmt: skip
_PARTS = dict.fromkeys("WDP", Part.WORD) | dict.fromkeys("XRL", Part.OTHER) | {"H": Part.HINT}
_HINTED = (Task.MEANING, Task.SPELL, Task.SYNONYM, Task.OPPOSITE)
# With no word of these yet, a cut question is not yet known to be about English.
_TELLING = re.compile(
    r"\b(mean|spel|word|defin|synon|anton|plural|singular|opposite|sentence|tense|particip|compara"
    r"|superla|letters|call\b|past\b|differ|pronounc|gramma|say\b|correct\b|term\b|speech|dictionary)"
)


@dataclass(frozen=True)
class Routed:
    """None is a label that the source cannot give."""

    words: Words
    task: Task
    parts: tuple[Part | None, ...]
    is_complete: bool | None = True


class EnglishExamples:
    def __init__(self, corpora: Corpora, others: Sequence[Words], chance: random.Random) -> None:
        """`others` are turns of every kind that the graph's side of the dialogue takes."""
        self._chance, self._corpora, dictionary = chance, corpora, Dictionary()
        self._wordings, self._talk = wording.load("english"), wording.load("talk")
        self._others = [each for each in others if not METALINGUISTIC.search(" ".join(each))]

        def column(query: str) -> list[str]:
            return [each for (each,) in dictionary.rows(query)]

        self._words = column(
            "SELECT key FROM words WHERE zipf BETWEEN 1.5 AND 5.5 AND key NOT LIKE '% %'"
        )
        self._common = column("SELECT key FROM words WHERE zipf > 4.2 AND key NOT LIKE '% %'")
        self._phrases = column("SELECT key FROM words WHERE key LIKE '% %' AND word = lower(word)")
        self._names = column("SELECT key FROM words WHERE zipf > 3 AND word != lower(word)")
        counted = (
            "SELECT DISTINCT key FROM senses WHERE count > 2 AND key NOT LIKE '% %' AND synset LIKE"
        )
        self._nouns, self._verbs = (column(f"{counted} '{part}%'") for part in "nv")
        ids = column("SELECT DISTINCT synset FROM senses WHERE count > 0")
        synsets = [dictionary.synset(each) for each in ids]
        self._definitions = [
            s.definition for s in synsets if not s.is_name and len(s.definition) < 70
        ]
        self._things = [s.definition for s in synsets if s.field == 6 and len(s.definition) < 60]
        self.sentences = [text for each in synsets for text in each.examples if len(text) < 45]

    def draw(self, count: int) -> list[Routed]:
        """Nearly half are not about English."""
        shares = [_TASK_SHARES.get(each, 0.6) for each in WORDED]
        made = [*map(self.made, self._chance.choices(WORDED, shares, k=count * 11 // 20))]
        real = list(self._real()) * 4
        others = self._chance.choices(self._others, k=count - len(made))
        plain = [Routed(each, Task.NONE, (None,) * len(each), None) for each in others]
        return [each for each in (*map(self._as_spoken, made), *real, *plain) if each.words]

    def _real(self) -> Iterator[Routed]:
        for row in self._corpora.rows("clinc/train"):
            said = words.split(row["text"])
            task = {"definition": Task.MEANING, "spelling": Task.SPELL}.get(
                row["intent"], Task.NONE
            )
            if task is Task.SPELL and re.search("how man|count the|find all", row["text"]):
                task = Task.COUNT
            is_other_task = re.search("sentence|is an|use word|positive", row["text"])
            if (task is Task.NONE or not is_other_task) and row["intent"] != "oos":
                yield Routed(said, task, (None,) * len(said), None)

    def noun(self) -> Words:
        return words.split(self._chance.choice(self._nouns))

    def word(self) -> Words:
        pools = (self._words, self._common, self._phrases, self._names)
        said = words.split(self._chance.choice(self._chance.choices(pools, (6, 3, 1.2, 0.8))[0]))
        return wording.mishear(said, self._chance) if self._chance.random() < 0.06 else said

    def _everyday(self, pattern: str) -> Words:
        def filler(slot: re.Match[str]) -> str:
            return self._chance.choice(self._nouns if slot[0] == "N" else self._verbs)

        return words.split(re.sub("[NV]", filler, expand(pattern, self._chance)))

    def _description(self, task: Task, is_bare: bool) -> Words:
        patterns = self._wordings["descriptions"]
        if task is Task.WITHIN:
            if self._chance.random() < 0.2:
                return words.split(self._chance.choice(self._things))
            return self._everyday(self._chance.choice(patterns[:3]))
        if is_bare or self._chance.random() < 0.55:
            return self._everyday(self._chance.choice(patterns[:7] if is_bare else patterns))
        return words.split(self._chance.choice(self._definitions))

    def _pair(self) -> list[Words]:
        """Two wordings that differ a little."""
        chance = self._chance
        if chance.random() < 0.4:
            pair = [self._everyday(each) for each in chance.choice(self._wordings["wordings"])]
            return chance.sample(pair, 2)
        said = words.split(chance.choice(self.sentences)) or self.word()
        start = chance.randrange(len(said)) if chance.random() < 0.4 else 0
        one = said[start : start + chance.choice([1, 2, 3, 9, 9])]
        place, other = chance.randrange(len(one)), words.split(chance.choice(self._common))
        return chance.sample([one, (*one[:place], *other, *one[place + 1 :])], 2)

    def made(self, task: Task) -> Routed:
        chance = self._chance
        text = expand(chance.choice(self._wordings[task]), chance)
        if is_bare := task is Task.FIND and chance.random() < 0.2:
            text = "D"
        if task in _HINTED and text.split()[-1] in ("W", "mean") and chance.random() < 0.1:
            text += f" {chance.choice(self._wordings['hints'])}"
        word, luck = self.word(), chance.random()
        if luck < 0.04 and task not in (Task.NONE, Task.KIND):
            word = words.split(chance.choice(self._wordings["pointing"]))
        elif luck < 0.08 and task in _HINTED and text.endswith("W"):
            word = self._description(task, is_bare=True)
        slots = dict(zip("PR", self._pair(), strict=True)) | {
            "W": word,
            "X": self.word(),
            "D": self._description(task, is_bare),
            "L": (
                chance.choice("abcdefghiklmnoprstuzssceilmprt") + "s" * ("letter L" not in text),
            ),
            "H": words.split(chance.choice(self._nouns)),
        }
        said, parts = list[str](), list[Part | None]()
        for token in text.split():
            name = words.split(chance.choice(self._names)) if token == "N" else None
            filler = name or slots.get(token) or words.split(token)
            said += filler
            parts += [_PARTS.get(token, Part.PLAIN) if task is not Task.NONE else None] * len(
                filler
            )
        return Routed(tuple(said), task, tuple(parts), task is not Task.NONE or None)

    def _as_spoken(self, example: Routed) -> Routed:
        chance = self._chance

        def add(example: Routed, place: int, sort: str, before: Words = ()) -> Routed:
            extra = (*before, *words.split(expand(chance.choice(self._talk[sort]), chance)))
            said = (*example.words[:place], *extra, *example.words[place:])
            parts = (*example.parts[:place], *[Part.PLAIN] * len(extra), *example.parts[place:])
            return replace(example, words=said, parts=parts)

        slots = [i for i, part in enumerate(example.parts) if part in (Part.WORD, Part.OTHER)]
        if slots and chance.random() < 0.2:
            example = _cut(example, slots, chance)
        elif slots and chance.random() < 0.04 and len(slots) == 1 and slots[0]:
            example = add(example, slots[0], "corrections", self.word())
        elif chance.random() < 0.1:
            example = add(example, len(example.words), "lead_outs")
        if example.words and chance.random() < 0.15:
            place = (
                slots[0]
                if slots and chance.random() < 0.6
                else chance.randrange(len(example.words))
            )
            example = add(example, min(place, len(example.words)), "fillers")
        return add(example, 0, "lead_ins") if chance.random() < 0.15 else example


def _cut(example: Routed, slots: list[int], chance: random.Random) -> Routed:
    """Mostly just before a word that is asked about, or else after any small word."""
    starts = [i for i in slots if example.parts[i - 1] is not example.parts[i]]
    small = ("the", "a", "an", "your", "you", "who", "that", "where", "and", "or")
    loose = [i + 1 for i, word in enumerate(example.words[: slots[-1]]) if word in small]
    end = chance.choice(loose if loose and chance.random() < 0.3 else starts or slots[:1])
    said = example.words[:end]
    if example.task is Task.WITHIN or not _TELLING.search(" ".join(said)):
        return Routed(said, Task.NONE, (None,) * end, None)
    return Routed(said, example.task, example.parts[:end], is_complete=False)
