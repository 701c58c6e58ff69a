"""Scores clarifying questions about free text, by how near they are to it in meaning.

Rao's learned rankers do no better until a reply is known: benchmarks/free_text.py compares them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.understanding.embedder import Embedder


@dataclass(frozen=True)
class Triple:
    """A post, a question that someone asked about it, and what its author then added."""

    post: str
    question: str
    answer: str


def merits(text: str, triples: Sequence[Triple], embedder: Embedder) -> list[float]:
    """For each, the mean cosine of its question and its answer with the text."""
    asked, *found = embedder.embed([text, *(t for e in triples for t in (e.question, e.answer))])
    pairs = zip(found[::2], found[1::2], strict=True)
    return [float(asked @ (question + answer)) / 2 for question, answer in pairs]
