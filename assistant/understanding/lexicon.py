"""What is known of single words: which parts of a query they ask for, and what they are like."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.inference import Floats
from assistant.knowledge.query import Form, Item, Period, Query
from assistant.knowledge.vocabulary import FEMALE, MALE
from assistant.words import FUNCTION_WORDS, Words

FILE = "lexicon.npz"
# The cue of a word that asks for nothing, such as "please".
HARMLESS = ""
_MOST_TYPICAL, _MOSTLY = 48, 0.6


def cues(query: Query) -> Iterator[str]:
    """The parts of a query that some word must have asked for. Its names are not among them."""
    for link in query.links:
        is_sex = isinstance(link.anchor, Item) and link.anchor.id in (MALE, FEMALE)
        yield link.anchor.id if is_sex and isinstance(link.anchor, Item) else str(link.relation)
        if link.when not in (None, Period.NOW):
            yield f"when {link.when if isinstance(link.when, Period) else 'year'}"
        for qualifier in filter(None, (link.asks, link.qualifier and link.qualifier.relation)):
            yield f"qualifier {qualifier}"
        if isinstance(link.anchor, Query):
            yield from cues(link.anchor)
    if isinstance(query.kind, Item):
        yield query.kind.id
    if query.order:
        yield f"{'most' if query.order.most else 'least'} {query.order.measure}"
    if query.filter:
        yield from (query.filter.comparison, *map(str, filter(None, [query.filter.measure])))
    if query.form is not Form.LIST:
        yield query.form
    if query.also:
        yield from cues(query.also)


@dataclass(frozen=True)
class Usage:
    """How often each word was aligned with one cue, and the vectors of the commonest."""

    counts: dict[str, float]
    total: float
    typical: Floats


class Lexicon:
    """`aligned` counts a word in questions whose query is known, and `asked` in any question."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / FILE) as stored:
            self._words: list[str] = stored["words"].tolist()
            self._vectors, self._asked = stored["vectors"], stored["asked"]
            self._cues = {cue: place for place, cue in enumerate(stored["cues"].tolist())}
            self._starts, self._members = stored["starts"], stored["members"]
            self._counts = stored["counts"].astype(np.float32)
        self._places = {word: place for place, word in enumerate(self._words)}
        self._aligned = np.bincount(self._members, self._counts, len(self._words))
        self._most = np.zeros(len(self._words), np.float32)
        harmless = slice(*self._starts[self._cues[HARMLESS] :][:2])
        np.maximum.at(
            self._most, np.delete(self._members, harmless), np.delete(self._counts, harmless)
        )
        self.vectors = functools.lru_cache(maxsize=4096)(self._vectors_of)
        self.usage = functools.lru_cache(maxsize=512)(self._usage)

    def __contains__(self, word: str) -> bool:
        return word in self._places

    def frequencies(self, word: str) -> tuple[float, float]:
        """Its `aligned` and `asked` counts."""
        place = self._places.get(word)
        return (0.0, 0.0) if place is None else (self._aligned[place], self._asked[place])

    def claimed(self, word: str) -> float:
        """Its count for the cue that it stands for most often."""
        return float(self._most[self._places[word]]) if word in self._places else 0.0

    def is_harmless(self, word: str) -> bool:
        return self.usage(HARMLESS).counts.get(word, 0.0) > _MOSTLY * (
            self.frequencies(word)[0] + 9
        )

    def _vectors_of(self, some: Words) -> Floats:
        """A row of length 1 for each word, or of zeros for one that it lacks."""
        places = np.array([self._places.get(word, -1) for word in some], np.intp)
        rows = self._vectors[places].astype(np.float32) * (places >= 0)[:, None]
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1))

    def _usage(self, cue: str) -> Usage:
        place = self._cues.get(cue)
        part = slice(0, 0) if place is None else slice(*self._starts[place : place + 2])
        members = (self._words[each] for each in self._members[part])
        counts = dict(zip(members, self._counts[part].tolist(), strict=True))
        telling = [word for word in counts if word not in FUNCTION_WORDS]  # commonest first
        return Usage(counts, sum(counts.values()), self._vectors_of(tuple(telling[:_MOST_TYPICAL])))
