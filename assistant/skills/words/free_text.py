"""Clarifying questions for free text (Rao): those that were asked of similar posts, ranked."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rank_bm25 import BM25Plus

from assistant import words
from assistant.dialogue import evpi
from assistant.inference import open_model
from assistant.understanding.embedder import Embedder

CANDIDATES = 10


@dataclass(frozen=True)
class Triple:
    """A post, a question that someone asked about it, and what its author then added."""

    post: str
    question: str
    answer: str


def terms(text: str) -> list[str]:
    return [word for word in words.split(text) if word not in words.FUNCTION_WORDS] or [""]


class Precedents:
    """Triples, to be found by the likeness of their posts (BM25)."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        self.by_post: dict[str, list[Triple]] = defaultdict(list)
        for triple in triples:
            self.by_post[triple.post].append(triple)
        self._posts = list(self.by_post)
        self._index = BM25Plus([terms(post) for post in self._posts] or [[""]])

    def similar(self, post: str, count: int = CANDIDATES) -> list[str]:
        order = np.argsort(-self._index.get_scores(terms(post)), kind="stable")
        return [self._posts[index] for index in order[: min(count, len(self._posts))]]


class FreeTextRanker:
    """The model gives each answer's chance after each question, and each answer's utility."""

    FILE = "free_text.onnx"

    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self._session, self._embedder = open_model(folder / self.FILE), embedder

    def candidates(self, post: str, precedents: Precedents) -> list[evpi.Candidate]:
        """Best first."""
        found = [precedents.by_post[each][0] for each in precedents.similar(post)]
        return self.ranked(post, found) if found else []

    def ranked(self, post: str, found: list[Triple]) -> list[evpi.Candidate]:
        embed = self._embedder.embed
        given = {
            "post": embed([post]),
            "questions": embed([each.question for each in found])[None],
            "answers": embed([each.answer for each in found])[None],
        }
        chances, utilities = (each[0].tolist() for each in self._session.run(None, given))
        return evpi.ranked(
            evpi.Candidate(triple.question, tuple(zip(row, utilities, strict=True)))
            for triple, row in zip(found, chances, strict=True)
        )
