"""The learned tagger: whether words ask about a word or seek one, what they ask, and of which."""

import functools
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.inference import open_model, softmax, tokenise
from assistant.words import FILLERS, FUNCTION_WORDS, Words

MODEL_FILE, TOKENIZER_FILE = "router.onnx", "router-tokenizer.json"
_MOST_TOKENS = 128
_LONGEST_GAP = 1  # in words, within one mention
_LIKELY = 0.5
_JOINING = (FUNCTION_WORDS | {"then", "again"}) - {"um", "uh", "oh", "no", "sorry"}


class Task(StrEnum):
    NONE = "none"  # not about English
    MEANING = "meaning"
    KIND = "kind"  # "what is a quasar", which the graph may know as well
    DIFFERENCE = "difference"
    SYNONYM = "synonym"
    OPPOSITE = "opposite"
    EXAMPLE = "example"
    PART_OF_SPEECH = "part_of_speech"
    FIND = "find"  # "what's the word for an animal doctor"
    WITHIN = "within"  # any request, with a description in place of a common noun
    SPELL = "spell"
    COUNT = "count"  # of a word's letters
    PLURAL = "plural"
    SINGULAR = "singular"
    PAST = "past"
    PARTICIPLE = "participle"
    PRESENT = "present"
    PROGRESSIVE = "progressive"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"
    EITHER = "either"  # "is it fewer people or less people"
    CHECK = "check"  # "is it right to say ..."
    USAGE = "usage"  # anything else about English
    # A user's own tagger may end here, so new tasks go last.
    ANAGRAM = "anagram"
    NAME = "name"  # "who's that actress, she was in ..."
    NAME_WITHIN = "name_within"
    CLUE = "clue"  # one that only adds to a description: "it's got holes in"

    @property
    def is_of_a_name(self) -> bool:
        return self in (Task.NAME, Task.NAME_WITHIN)


class Part(StrEnum):
    """What a word does in the question."""

    PLAIN = "plain"
    WORD = "word"  # what is asked about: a word, a wording or a description
    OTHER = "other"  # a second word or wording, a letter, or the fumbling before a description
    HINT = "hint"  # which sense: "as in money"


# These ask about a wording or a description, and not about one word.
OF_WORDINGS = (Task.EITHER, Task.CHECK, Task.USAGE, Task.NONE)
SEARCHES = (Task.FIND, Task.WITHIN, Task.NAME, Task.NAME_WITHIN, Task.CLUE)
_OF_SEVERAL_WORDS = (*OF_WORDINGS, *SEARCHES, Task.ANAGRAM, Task.DIFFERENCE)
TASKS, PARTS = list(Task), list(Part)


@dataclass(frozen=True)
class Tagged:
    """`complete` is the chance that the words did not run out."""

    words: Words
    task: Task
    complete: float
    word: Words = ()
    other: Words = ()
    hint: Words = ()
    parts: tuple[Part, ...] = ()
    chances: tuple[float, ...] = ()  # of each task

    def chance(self, *tasks: Task) -> float:
        return sum(each for task, each in zip(TASKS, self.chances, strict=False) if task in tasks)

    def if_english(self) -> "Tagged":
        """As it would be read by one who knew that it is about English."""
        return replace(self, task=TASKS[1 + int(np.argmax(self.chances[1:]))])

    @property
    def has_run_out(self) -> bool:
        return self.complete < _LIKELY

    @property
    def is_english(self) -> bool:
        return self.task not in (Task.NONE, Task.NAME, Task.NAME_WITHIN, Task.CLUE)

    @property
    def lacks_word(self) -> bool:
        if self.task in (Task.DIFFERENCE, Task.EITHER):
            return not (self.word and self.other)
        return not self.word and self.task not in (Task.NONE, Task.USAGE)


def _with_joining_words(parts: list[Part], spoken: Words) -> list[Part]:
    """A small word between two that play one part plays it too, as "in" of "mother in law"."""
    joined = list(parts)
    for place in range(1, len(parts) - 1):
        is_between = joined[place - 1] is parts[place + 1] and spoken[place] in _JOINING
        if is_between and parts[place] is Part.PLAIN:
            joined[place] = joined[place - 1]
    return joined


def _with_last_mention(parts: list[Part], spoken: Words) -> list[Part]:
    """Words that are tagged far apart are separate mentions, and the question is about the last."""
    tagged = [place for place, part in enumerate(parts) if part is Part.WORD]
    start = 0
    for before, place in pairwise(tagged):
        if sum(each not in FILLERS for each in spoken[before + 1 : place]) > _LONGEST_GAP:
            start = place
    return [Part.PLAIN if part is Part.WORD else part for part in parts[:start]] + parts[start:]


class Tagger:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(folder / MODEL_FILE)
        self.read = functools.lru_cache(maxsize=64)(self._read)

    def _read(self, spoken: Words) -> Tagged:
        if not spoken:
            return Tagged(spoken, Task.NONE, 0.0)
        ids, starts = tokenise(self._tokenizer, spoken)
        parts, tasks, ends = self._session.run(None, {"ids": np.array([ids], np.int64)})
        chances = softmax(tasks[0])
        task = Task.NONE if chances[0] >= _LIKELY else TASKS[1 + int(chances[1:].argmax())]
        played = [PARTS[each] for each in parts[0, starts].argmax(axis=-1)]
        played = _with_joining_words(played, spoken)
        if task not in _OF_SEVERAL_WORDS:
            played = _with_last_mention(played, spoken)
        word, other, hint = (
            tuple(each for each, part in zip(spoken, played, strict=False) if part is wanted)
            for wanted in PARTS[1:]
        )
        complete = float(softmax(ends[0])[1])
        return Tagged(spoken, task, complete, word, other, hint, (*played,), (*chances.tolist(),))
