"""Whether an answer is a good one to its question, learned from the site's own votes.

Length is the best single sign, but such models lean on it and ignore the question. So training adds
good answers under the wrong question, and poor ones padded out, as poor.
"""

import random
import re
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant import logistic, words
from assistant.english import markup
from assistant.logistic import Doubles
from assistant.understanding.embedder import WIDTH, Embedder

_MOST_EXAMPLES, _FEWEST_EXAMPLES, _TOKENS, _WORDS_READ = 1500, 20, 64, 50
# One ridge holds every weight back, so a feature's scale says how freely it may count.
RIDGE, _BIAS_SCALE, _FIT_SCALE, _MEANING_SCALE = 1.0, 3, 5, 0.7
_FIT_KNEES = (0.35, 0.5)  # cosines past which a closer fit to the question may count for less
_SIGNS = (
    r"<blockquote",
    r"<a ",
    r"<(em|strong|i|b)>",
    r"<(ul|ol)>",
    r"\?",
    r"!",
    r"\bi\b",
    r"\bI\b",
)
FEATURES = 6 + len(_SIGNS) + WIDTH + 1
_USUAL_WORDS = 75
# Model-written, and not those that the benchmark's probe uses.
_PADDING = (
    "Here is what I would say about this.",
    "That is how I see it, anyway.",
    "There are a few things to bear in mind here.",
    "I hope that this is of some use to you.",
)


@dataclass(frozen=True)
class Pair:
    """`question` is a title, and `answer` is HTML."""

    question: str
    answer: str
    is_good: bool = True


def labelled(database: sqlite3.Connection, chance: random.Random) -> list[Pair]:
    """As many good as poor. A small site has too few answers below -1, so the bar is raised."""
    joined = "FROM posts AS a JOIN posts AS q ON a.parent = q.id"
    for worst in (-2, -1, 0):
        listed = f"SELECT a.id {joined} WHERE a.score <= ? AND q.accepted IS NOT a.id"
        poor = [each for (each,) in database.execute(listed, (worst,))]
        if len(poor) >= _MOST_EXAMPLES // 3:
            break
    best = (
        f"SELECT a.id, max(a.score) {joined} WHERE a.score > 1 OR q.accepted = a.id GROUP BY q.id"
    )
    good = [each for each, _ in database.execute(best)]
    count, one = (
        min(len(poor), len(good), _MOST_EXAMPLES),
        f"SELECT q.title, a.body {joined} WHERE a.id = ?",
    )
    return [
        Pair(*database.execute(one, (each,)).fetchone(), ids is good)  # type: ignore[call-arg]
        for ids in (good, poor)
        for each in chance.sample(ids, count)
    ]


def features(pairs: Sequence[Pair], embedder: Embedder) -> Doubles:
    """Only an answer's beginning is read, so that its length counts once, as the last feature."""
    texts = [markup.text(each.answer).split() for each in pairs]
    starts = [" ".join(each[:_WORDS_READ]) for each in texts]
    asked = embedder.embed_many([each.question for each in pairs], _TOKENS)
    answered, rows = embedder.embed_many(starts, _TOKENS), []
    for pair, start, fit in zip(pairs, starts, (asked * answered).sum(axis=1), strict=True):
        topic = set(words.split(pair.question)) - words.FUNCTION_WORDS
        shared = len(topic & set(words.split(start))) / (len(topic) or 1)
        opening = " ".join(pair.answer.split()[:_WORDS_READ])
        signs = [bool(re.search(each, opening)) for each in _SIGNS]
        fits = [_FIT_SCALE * each for each in (fit, *(min(fit, knee) for knee in _FIT_KNEES))]
        rows.append([_BIAS_SCALE, *fits, shared, start[:1].isupper(), *signs])
    lengths = np.log([[(1 + len(each)) / _USUAL_WORDS] for each in texts])
    return np.hstack([np.array(rows, float), _MEANING_SCALE * answered, lengths])


def against_shortcuts(pairs: list[Pair], chance: random.Random) -> list[Pair]:
    good = [each for each in pairs if each.is_good]
    shuffled = [
        Pair(chance.choice(pairs).question, each.answer, is_good=False) for each in good[::2]
    ]
    padded = [
        replace(each, answer="<p>{}</p>{}<p>{}</p>".format(first, each.answer, last))  # noqa: UP032
        for each in pairs[::2]
        for first, last in [chance.sample(_PADDING, 2)]
    ]
    return [*pairs, *shuffled, *padded]


def fit(pairs: list[Pair], embedder: Embedder) -> Doubles:
    """With too few examples the weights are zero, and the votes alone decide."""
    if len(pairs) < _FEWEST_EXAMPLES:
        return np.zeros(FEATURES)
    targets = np.array([each.is_good for each in pairs], float)
    offset = float(np.log(targets.mean() / (1 - targets.mean())))
    return logistic.fit(features(pairs, embedder), targets, RIDGE, offset)
