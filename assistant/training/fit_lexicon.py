"""Aligns the words of questions with the parts of their queries, by IBM Model 1."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from wordfreq import top_n_list

from assistant import words
from assistant.training.catalogue import Property
from assistant.training.example import Example
from assistant.understanding import lexicon
from assistant.understanding.embedder import Embedder
from assistant.understanding.lexicon import HARMLESS, cues
from assistant.understanding.sketch import Role
from assistant.words import Words

Pair = tuple[Words, tuple[str, ...]]
_ROUNDS, _LEAST_COUNT = 6, 0.15
_COMMONEST, _WIDTH = 12_000, 64
# A word counts as harmless unless a cue explains it this many times better.
_PULL_OF_HARMLESS = 3.0
# A generated wording recurs with many names, and must not drown what real people said once.
_MOST_REPEATS = 12
_NAMING = (Role.NAME, Role.OTHER, Role.VALUE, Role.DROP, Role.REPLACED)


def _from_examples(examples: Iterable[Example]) -> Iterator[Pair]:
    for each in examples:
        if each.sketch and None not in each.roles:
            pairs = zip(each.words, each.roles, strict=True)
            said = tuple(word for word, role in pairs if role not in _NAMING)
            yield said, tuple(dict.fromkeys(cues(each.sketch.query())))


def _from_names(properties: Iterable[Property]) -> Iterator[Pair]:
    """A property's own names ask for it, in either direction."""
    for each in properties:
        for name in (*each.names[:1], *each.names):
            yield from ((words.split(name), (cue,)) for cue in (each.id, f"^{each.id}"))


def _aligned(pairs: Counter[Pair]) -> dict[str, Counter[str]]:
    """The expected number of times that each word stood for each cue."""
    chances: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(lambda: 1.0))
    counts: dict[str, Counter[str]] = {}
    for _ in range(_ROUNDS):
        counts = defaultdict(Counter)
        for (said, its), repeats in pairs.items():
            for word in said:
                odds = {cue: chances[cue][word] for cue in its}
                odds[HARMLESS] = chances[HARMLESS][word] * _PULL_OF_HARMLESS
                scale = min(repeats, _MOST_REPEATS) / sum(odds.values())
                for cue, each in odds.items():
                    counts[cue][word] += each * scale  # type: ignore[assignment]
        for cue, its_words in counts.items():
            total = its_words.total()
            chances[cue] = {word: count / total for word, count in its_words.items()}
    return counts


def _vectors(vocabulary: Sequence[str]) -> NDArray[np.int8]:
    """Each word's meaning by itself, in the directions along which words differ most."""
    rows = Embedder().embed_many(vocabulary, most_tokens=8)
    rows -= rows.mean(axis=0)
    rows = rows @ np.linalg.svd(rows, full_matrices=False)[2][:_WIDTH].T
    return np.asarray(np.round(127 * rows / np.abs(rows).max(axis=1, keepdims=True)), np.int8)


def fit_lexicon(
    examples: Sequence[Example], properties: Iterable[Property], folder: Path, share: float = 1.0
) -> None:
    """`share` is that of English's commonest words that get a vector."""
    counts = _aligned(Counter([*_from_examples(examples), *_from_names(properties)]))
    kept = {
        cue: [pair for pair in its.most_common() if pair[1] >= _LEAST_COUNT]
        for cue, its in counts.items()
    }
    asked = Counter(
        w for said in {each.words for each in examples if not each.sketch} for w in said
    )
    common = words.split(" ".join(top_n_list("en", round(share * _COMMONEST))))
    vocabulary = sorted({*common, *(word for its in kept.values() for word, _ in its)})
    places = {word: place for place, word in enumerate(vocabulary)}
    np.savez_compressed(
        folder / lexicon.FILE,
        words=vocabulary,
        vectors=_vectors(vocabulary),
        asked=np.array([asked[word] for word in vocabulary], np.float32),
        cues=list(kept),
        starts=np.cumsum([0, *map(len, kept.values())], dtype=np.int32),
        members=np.array([places[word] for its in kept.values() for word, _ in its], np.int32),
        counts=np.array([count for its in kept.values() for _, count in its], np.float16),
    )
