"""Selective sampling (Lauriola et al.): label first what is likeliest to need clarifying."""

from collections import deque
from collections.abc import Iterable

from assistant import words
from assistant.skills.facts.gate import Gate
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Act

_COMPARED, _TOO_ALIKE = 100, 2


def promise(question: str, parser: Parser, gate: Gate) -> float:
    """The chance that it makes sense and needs clarifying, from its words alone."""
    hearing = parser.hear(question)
    sense = 1 - hearing.beliefs.heads["act"][Act.NONSENSE]
    return sense * gate.scores(Understanding(hearing)).unclear


def diverse(ranking: Iterable[str]) -> list[str]:
    """Without each question that shares two content words with one of the 100 before it."""
    kept, before = [], deque[set[str]](maxlen=_COMPARED)
    for question in ranking:
        content = set(words.split(question)) - words.FUNCTION_WORDS
        if all(len(content & earlier) < _TOO_ALIKE for earlier in before):
            kept.append(question)
        before.append(content)
    return kept
