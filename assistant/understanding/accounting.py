"""The evidence that each word of a question is accounted for by a reading of it."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from assistant import words
from assistant.inference import Floats
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Query
from assistant.understanding.encoder import Beliefs
from assistant.understanding.lexicon import HARMLESS, Lexicon, cues
from assistant.understanding.reading import Reading
from assistant.words import FUNCTION_WORDS, Words

WORD_WIDTH = 97


def _describing(profiles: Iterable[Profile]) -> set[str]:
    texts = (text for each in profiles for text in (each.description or "", *each.kinds))
    return set(words.split(" ".join(texts)))


def _naming(profiles: Iterable[Profile]) -> set[str]:
    return set(words.split(" ".join(each.label or "" for each in profiles)))


def _values(query: Query) -> list[float | str]:
    return [each for each in query.slots() if isinstance(each, int | float | str)]


def _scaled(count: float) -> float:
    return math.log(count + 0.05) / 4


class Account:
    """`answers` are the best known. `excused` words are dealt with when the answer is worded.

    `places` are those of the other words that are not in a name.
    """

    def __init__(
        self,
        beliefs: Beliefs,
        reading: Reading,
        answers: Sequence[Profile],
        lexicon: Lexicon,
        excused: Words = (),
    ) -> None:
        self._beliefs, self._reading, self._answers = beliefs, reading, answers
        self._lexicon = lexicon
        spans = [each.span for each in reading.mentions]
        self._named = {place for span in spans for place in range(span.start, span.end)}
        self.places = [
            i for i, w in enumerate(beliefs.words) if i not in self._named and w not in excused
        ]
        self.words: Words = tuple(beliefs.words[place] for place in self.places)
        self._usages = [lexicon.usage(cue) for cue in dict.fromkeys(cues(reading.query))]
        self._vectors = lexicon.vectors(self.words)

    def _nearest(self, vectors: Floats) -> Floats:
        return np.asarray((self._vectors @ vectors.T).max(axis=1, initial=0.0))

    def _against(self, others: set[str]) -> list[Floats]:
        """Whether each word is one of the others, and how like one it is."""
        telling = others - FUNCTION_WORDS
        forms = ({word, word.removesuffix("s"), f"{word}s"} for word in self.words)
        is_among = np.array([not each.isdisjoint(telling) for each in forms], np.float32)
        return [is_among, self._nearest(self._lexicon.vectors(tuple(sorted(telling))))]

    def _in_use(self, word: str) -> list[float]:
        aligned, asked = self._lexicon.frequencies(word)
        harmless = self._lexicon.usage(HARMLESS).counts.get(word, 0.0)
        counts = [each.counts.get(word, 0.0) for each in self._usages]
        shares = (n / (each.total + 1) for n, each in zip(counts, self._usages, strict=True))
        return [
            _scaled(sum(counts)),
            _scaled(500 * max(shares, default=0.0)),
            sum(counts) / (aligned + 1),
            _scaled(harmless),
            _scaled(self._lexicon.claimed(word)),
            max(counts, default=0.0) / (self._lexicon.claimed(word) + 0.1),
            harmless / (aligned + 1),
            _scaled(aligned),
            _scaled(asked),
            word in FUNCTION_WORDS,
            word in self._lexicon,
            word[0].isdigit(),
        ]

    def rows(self) -> Floats:
        """One for each word. Without any word, one of zeros stands for a harmless one."""
        if not self.places:
            return np.zeros((1, WORD_WIDTH), np.float32)
        subjects = [each.profile for each in self._reading.mentions]
        typical = [self._nearest(each.typical) for each in self._usages]
        has_value = bool(_values(self._reading.query))
        columns: list[ArrayLike] = [
            np.vstack([np.zeros(len(self.words)), *typical]).max(axis=0),
            *self._against(_describing(subjects)),
            *self._against(_naming(subjects)),
            *self._against(_describing(self._answers)),
            *self._against(_naming(self._answers)),
            [place + 1 in self._named for place in self.places],
            [place - 1 in self._named for place in self.places],
            [place == 0 for place in self.places],
            [has_value] * len(self.places),
        ]
        parts: list[ArrayLike] = [
            [self._in_use(word) for word in self.words],
            np.column_stack(columns),
            self._beliefs.roles[self.places],
            self._vectors,
        ]
        return np.hstack(parts, dtype=np.float32)

    def asked_for(self) -> list[float]:
        """How well the words ask for the part of the query that they ask for least."""
        totals = [self._lexicon.frequencies(word)[0] + 1 for word in self.words]
        shares, likenesses = [1.0], [1.0]
        for usage in self._usages:
            counts = (usage.counts.get(word, 0.0) for word in self.words)
            shares += [max((n / all_ for n, all_ in zip(counts, totals, strict=True)), default=0)]
            likenesses += [float(self._nearest(usage.typical).max(initial=0.0))]
        known = min((each.total for each in self._usages), default=0.0)
        return [_scaled(50 * min(shares)), min(likenesses), _scaled(known), len(self._usages) / 2]
