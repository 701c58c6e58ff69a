"""Rao's task on ClariQ: pick, from ten, the question that was really asked about a request."""

import functools
import random
import sys
from collections import defaultdict

import numpy as np
from harness import CORPORA, write_rows
from precedents import Precedents, terms
from rank_bm25 import BM25Okapi
from rao import CANDIDATES, Embedded, clariq, fit_both, line_ups, ranks, unanswered

from assistant.skills.words.free_text import merits
from assistant.understanding.embedder import Embedder

METRICS = {
    "Accuracy": lambda rank: rank == 1,
    "MRR": lambda rank: 1 / rank,
    "R@3": lambda rank: rank <= 3,
}


class Remembering(Embedder):
    """Each text recurs in many line-ups."""

    def __init__(self):
        super().__init__()
        self._one = functools.cache(lambda text: Embedder.embed(self, [text])[0])

    def embed(self, texts):
        return np.stack([*map(self._one, texts)])


def place_of_first(values, chance):
    """Ties are settled by chance."""
    drawn = [(value, chance.random()) for value in values]
    return sum(each >= drawn[0] for each in drawn)


def by_bm25(lines, has_answers, chance):
    """The post against all that the other rankers see of each candidate."""
    texts = [[f"{each.question} {each.answer * has_answers}" for each in line] for line in lines]
    place = {text: n for n, text in enumerate(sorted({text for line in texts for text in line}))}
    index = BM25Okapi([*map(terms, place)])
    scores = {post: index.get_scores(terms(post)) for post in {line[0].post for line in lines}}
    for line, own in zip(lines, texts, strict=True):
        yield place_of_first([scores[line[0].post][place[each]] for each in own], chance)


def interval(values, topics):
    """95%, from drawing whole topics again with replacement."""
    grouped = defaultdict(list)
    for value, topic in zip(values, topics, strict=True):
        grouped[topic].append(value)
    sums, counts = (np.array([f(each) for each in grouped.values()]) for f in (sum, len))
    draws = np.random.default_rng(0).integers(len(sums), size=(2000, len(sums)))
    low, high = 100 * np.percentile(sums[draws].sum(1) / counts[draws].sum(1), [2.5, 97.5])
    return f"{100 * np.mean(values):.1f} ({low:.0f} to {high:.0f})"


if __name__ == "__main__":
    split, embedder, rows = sys.argv[1] if sys.argv[1:] else "test", Remembering(), []
    models = fit_both(CORPORA, embedder, 0)
    print("MRR on dev:", {type(model).__name__: round(mrr, 3) for model, mrr in models.items()})
    # No wrong candidate comes from a training topic, where it could be known by heart.
    triples = clariq(CORPORA, split)
    pool = list(dict.fromkeys([*triples, *clariq(CORPORA, "dev")]))
    print(f"| Replies | Ranker | {' | '.join(METRICS)} |\n" + "|---" * 5 + "|")
    chance = random.Random(0)
    whole = line_ups(triples, Precedents(pool), chance)
    for replies, lines in {"known": whole, "unknown": unanswered(whole)}.items():
        embedded, topics = Embedded.of(lines, embedder), [line[0].post for line in lines]
        found = {
            "Random": [chance.randint(1, CANDIDATES) for _ in lines],
            "BM25": list(by_bm25(lines, replies == "known", chance)),
            "Cosine": [place_of_first(merits(e[0].post, e, embedder), chance) for e in lines],
            # The EVPI model chooses among the replies, so it needs them.
            **{
                name: ranks(model, embedded).tolist()
                for model in models
                if (name := type(model).__name__) == "Pair" or replies == "known"
            },
        }
        for ranker, places in found.items():
            cells = (interval([metric(p) for p in places], topics) for metric in METRICS.values())
            print(f"| {replies} | {ranker} | {' | '.join(cells)} |")
        rows += [
            {"replies": replies, "question": line[0].question}
            | {ranker: int(places[index]) for ranker, places in found.items()}
            for index, line in enumerate(lines)
        ]
    write_rows(f"free-text-{split}", rows)
