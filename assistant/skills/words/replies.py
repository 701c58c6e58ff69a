"""What a question about English comes to: one answer, or rivals to choose between."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.readings import Readings
from assistant.dialogue.reply import Kind, Sureness
from assistant.dialogue.skill import Answer, Reading
from assistant.dialogue.state import Topic
from assistant.logistic import Doubles
from assistant.skills.words.phrases import NAME, phrase
from assistant.understanding.embedder import Embedder
from assistant.words import Words

# A reply's fit to a rival is a cosine, with these added for a word of its label and for its share.
_LEAST_FIT, _IN_LABEL, _PER_SHARE = 0.2, 0.25, 0.4


@dataclass(frozen=True)
class Meaning:
    """A reply in words is compared with `about`. The answer is made only if it is wanted."""

    answer: Callable[[], Answer]
    about: str = ""


class Rivals(Readings):
    """`worth` is as the dialogue's, in the order that the readings are given."""

    def __init__(
        self, readings: Iterable[Reading], worth: Doubles, embedder: Embedder, word: str = ""
    ) -> None:
        readings = list(readings)
        total = sum(each.weight for each in readings)
        super().__init__(replace(each, weight=each.weight / total) for each in readings)
        self._places = {each.key: place for place, each in enumerate(readings)}
        self._worth, self._embedder = worth, embedder
        self.frame = say("as_in", word=word, options=self.frame) if word else self.frame

    def worth(self, among: Sequence[Reading]) -> Doubles:
        places = [self._places[each.key] for each in among]
        return self._worth[np.ix_(places, places)]

    def favouring(self, hint: Words) -> Self:
        """A hint at the sense settles it, but the others stay in case of a correction."""
        hinted, meant = copy.copy(self), self.pointed_to(hint, self)
        hinted.sort(key=lambda each: each.key not in meant)
        hinted.is_worth_asking = not meant
        return hinted

    def pointed_to(self, said: Words, among: Sequence[Reading]) -> list[str]:
        """The one whose meaning is nearest, if any is near."""
        telling = [each for each in said if each not in words.FUNCTION_WORDS] or said
        vectors = self._embedder.embed([" ".join(telling), *(e.meaning.about for e in among)])
        fits = {
            each.key: likeness
            + _IN_LABEL * bool({*telling} & {*words.split(each.label)})
            + _PER_SHARE * each.weight
            for each, likeness in zip(among, (vectors[1:] @ vectors[0]).tolist(), strict=True)
        }
        best = max(fits, key=fits.__getitem__)
        return [best] * (fits[best] >= _LEAST_FIT)


def say(key: str, **fillers: object) -> str:
    return phrase("english", key, **fillers)


def _topics(word: str | None) -> tuple[Topic, ...]:
    return (Topic(word, skill=NAME),) if word else ()


def answer(text: str, values: list[Any], word: str | None, source: str = "dictionary") -> Answer:
    """`word` is what "it" may mean next."""
    listed = [{"value": each} for each in values]
    return Answer(
        sentence(text), Kind.ANSWER, listed, phrase("source", source), topics=_topics(word)
    )


def unknown(key: str, word: str | None = None, **fillers: object) -> Answer:
    text = sentence(say(key, word=word, **fillers))
    return Answer(text, Kind.UNKNOWN, topics=_topics(word), sureness=Sureness.LOST)
