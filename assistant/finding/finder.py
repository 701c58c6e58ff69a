"""From clues to the likeliest words or names."""

import functools
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from assistant.downloads import Download, is_allowed
from assistant.english import sources
from assistant.english.sources import Sources
from assistant.finding import name_index, ranking, spellings, word_index
from assistant.finding.clues import Clues
from assistant.finding.name_search import NameSearch
from assistant.finding.ranking import Candidate
from assistant.finding.shapes import Shape
from assistant.finding.word_search import WordSearch
from assistant.knowledge.graph import Graph

_FITTING = 8


def downloads() -> tuple[Download, ...]:
    """All that English and finding need. What the commonest questions need comes first."""
    return (*sources.DOWNLOADS, word_index.DEFINITIONS, word_index.WORDS, name_index.download())


class Finder:
    def __init__(self, sources: Sources, models: Path) -> None:
        self._sources, self._weights = sources, ranking.load(models)
        self._names_download = name_index.download()
        self.words = functools.lru_cache(maxsize=16)(self._words)
        self.names = functools.lru_cache(maxsize=16)(self._names)

    @cached_property
    def _word_search(self) -> WordSearch:
        return WordSearch(self._sources.dictionary, self._sources.language_model)

    @cached_property
    def _name_search(self) -> NameSearch:
        sources = self._sources
        parts = sources.dictionary, sources.embedder, sources.language_model
        return NameSearch(*parts, self._names_download.fetch())

    @property
    def is_ready(self) -> bool:
        """Whether it can search now, or may wait for whatever must be set up."""
        last = (word_index.WORDS, self._names_download)
        return is_allowed() or all(each.folder.exists() for each in last)

    def is_a_word(self, key: str) -> bool:
        """In its usual sense, which is no name."""
        return any(not each.synset.is_name for each in self._sources.dictionary.senses(key)[:1])

    def fitting(self, shape: Shape) -> list[Candidate]:
        """With nothing but its shape to go by, a word is as likely as it is common."""
        if not (shape.squares or shape.rhyme):
            return []
        dictionary = self._sources.dictionary
        zipfs = dictionary.common
        merits = spellings.merits(shape, [*zipfs], dictionary)
        places = ranking.best(
            np.where(merits < 0, -np.inf, merits + np.array([*zipfs.values()])), _FITTING
        )
        listed = [*zipfs]
        found = [
            Candidate(dictionary.written(word) or word, "", features={"zipf": zipfs[word]})
            for word in (listed[each] for each in places)
        ]
        return ranking.ranked(found, {"zipf": 1.0, ranking.NONE: 0.0})

    def _clues(self, said: Sequence[str]) -> Clues:
        return Clues(said, self._sources.dictionary, self._sources.embedder)

    def _words(self, said: tuple[str, ...], also: str = "") -> list[Candidate]:
        found = self._word_search.candidates(self._clues(said), also)
        return ranking.ranked(found, self._weights["words"])

    def _names(self, said: tuple[str, ...], graph: Graph | None, also: str = "") -> list[Candidate]:
        found = self._name_search.candidates(self._clues(said), graph, also)
        return ranking.ranked(found, self._weights["names"])
