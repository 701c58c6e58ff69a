"""The few sentences of an answer that are worth speaking."""

import numpy as np

from assistant.english import markup
from assistant.english.markup import Sentence
from assistant.inference import Floats
from assistant.understanding.embedder import Embedder

_ENOUGH_WORDS, _MOST_WORDS, _CONSIDERED, _TOKENS = 25, 60, 4, 48
# A first sentence of so few words is a yes or a no, which is kept though it is unlike the question.
_LONGEST_VERDICT = 4
# Answers mostly begin with the answer, so a later sentence must fit the question clearly better.
_PER_PLACE = 0.08


def extract(html: str, asked: Floats, embedder: Embedder) -> str:
    """Whole sentences, so that nothing quoted or emphasised is cut."""
    found = markup.sentences(html)
    starts = [i for i, each in enumerate(found) if not each.is_example and each.text[-1] != "?"]
    start = 0
    if starts := starts[:_CONSIDERED]:
        fits = embedder.embed_many([found[i].text for i in starts], _TOKENS) @ asked
        is_short = starts[0] == 0 and len(found[0].text.split()) <= _LONGEST_VERDICT
        start = (
            0 if is_short else starts[int((fits - _PER_PLACE * np.arange(len(starts))).argmax())]
        )
    kept: list[str] = []
    for each in found[start:]:
        length = sum(len(text.split()) for text in kept)
        is_promised = bool(kept) and kept[-1].endswith(":")
        is_full = length >= _ENOUGH_WORDS and not is_promised
        if kept and (is_full or length + len(each.text.split()) > _MOST_WORDS):
            break
        kept.append(_spoken(each))
    if len(kept) > 1 and kept[-1].endswith(":"):
        kept.pop()
    return _clipped(" ".join(kept))


def _spoken(sentence: Sentence) -> str:
    text = sentence.text if sentence.text.rstrip('"”)')[-1:] in ".?!:" else f"{sentence.text}."
    return f"“{text}”" if sentence.is_example and not {*'"“”'} & {*text} else text


def _clipped(text: str) -> str:
    """One endless sentence is stopped between quotations."""
    said = text.split()
    for end in range(_MOST_WORDS, min(len(said), 2 * _MOST_WORDS) + 1):
        part = " ".join(said[:end])
        if end < len(said) and part.count("“") == part.count("”") and not part.count('"') % 2:
            return f"{part} …"
    return " ".join(said[: 2 * _MOST_WORDS])
