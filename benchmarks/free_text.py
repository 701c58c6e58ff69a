"""Rao's task on ClariQ: pick, from ten, the question that was really asked about a request."""

import random
import sys
from collections import defaultdict

import numpy as np
from harness import CORPORA, write_rows
from rank_bm25 import BM25Okapi

from assistant.skills.words.free_text import CANDIDATES, Precedents, terms
from assistant.training.fit_free_text import Embedded, clariq, fit_both, line_ups, ranks
from assistant.understanding.embedder import Embedder

METRICS = {
    "Accuracy": lambda rank: rank == 1,
    "MRR": lambda rank: 1 / rank,
    "R@3": lambda rank: rank <= 3,
    "R@5": lambda rank: rank <= 5,
}


def by_bm25(lines, pool, chance):
    """The post against each question with its answer, which is what the models see too."""
    place = {triple: index for index, triple in enumerate(pool)}
    index = BM25Okapi([terms(f"{each.question} {each.answer}") for each in pool])
    scores = {post: index.get_scores(terms(post)) for post in {line[0].post for line in lines}}
    for line in lines:
        values = [(scores[line[0].post][place[each]], chance.random()) for each in line]
        yield sum(each >= values[0] for each in values)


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
    split, embedder, rows = sys.argv[1] if sys.argv[1:] else "test", Embedder(), []
    models = fit_both(CORPORA, embedder, 0)
    print("MRR on dev:", {type(model).__name__: round(mrr, 3) for model, mrr in models.items()})
    # No wrong candidate comes from a training topic, where it could be known by heart.
    triples = clariq(CORPORA, split)
    pool = list(dict.fromkeys([*triples, *clariq(CORPORA, "dev")]))
    print(f"| Negatives | Ranker | {' | '.join(METRICS)} |\n" + "|---" * 6 + "|")
    for negatives in ("retrieved", "random"):
        chance = random.Random(0)
        lines = line_ups(triples, Precedents(pool), negatives == "retrieved", chance)
        embedded, topics = Embedded.of(lines, embedder), [line[0].post for line in lines]
        found = {
            "Random": [chance.randint(1, CANDIDATES) for _ in lines],
            "BM25": list(by_bm25(lines, pool, chance)),
            **{type(model).__name__: ranks(model, embedded).tolist() for model in models},
        }
        for ranker, places in found.items():
            cells = (interval([metric(p) for p in places], topics) for metric in METRICS.values())
            print(f"| {negatives} | {ranker} | {' | '.join(cells)} |")
        rows += [
            {"negatives": negatives, "question": line[0].question}
            | {ranker: int(places[index]) for ranker, places in found.items()}
            for index, line in enumerate(lines)
        ]
    write_rows(f"free-text-{split}", rows)
