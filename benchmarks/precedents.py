"""Finds similar posts, whose questions are the wrong ones that Rao's ranker learns against."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from rank_bm25 import BM25Plus

from assistant import words
from assistant.skills.words.free_text import Triple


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

    def similar(self, post: str, count: int) -> list[str]:
        order = np.argsort(-self._index.get_scores(terms(post)), kind="stable")
        return [self._posts[index] for index in order[: min(count, len(self._posts))]]
