"""`hearout label` with a corpus's own labels for the person, diluted to 8% positives."""

import functools
import random

import matplotlib.pyplot as plt
import numpy as np
from harness import CORPORA, ROOT, offline, write_rows

from assistant.models import Part, folder
from assistant.rasa.engine import Engine
from assistant.skills.facts.gate import Gate
from assistant.skills.facts.own_labels import Label
from assistant.skills.facts.teaching import retrained
from assistant.training import sampling
from assistant.training.corpora import read_rows

POSITIVE_SHARE, ROUNDS, REPORTED_ROUND = 0.08, 10, 2
# The gate was trained to notice a missing place, but not a missing time.
POOLS = {
    "situatedqa/geo_test": ("Depends on where", 40),
    "situatedqa/temp_dev": ("Depends on when", 4),
}


def diluted(rows, chance):
    clear = [row["question"] for row in rows if row["is_dependent"] == "no"][:1000]
    unclear = [row["question"] for row in rows if row["is_dependent"] == "yes"]
    count = round(len(clear) * POSITIVE_SHARE / (1 - POSITIVE_SHARE))
    return dict.fromkeys(clear, False) | dict.fromkeys(chance.sample(unclear, count), True)


def yields(pool, parser, graph, retrain):
    """The share of all positives found after each tenth of the pool has been labelled."""
    plain = gate = Gate(folder(Part.PARSER))
    done, found = {}, [0.0]
    for number in range(1, ROUNDS + 1):
        ranking = sorted(pool, key=lambda text: -sampling.promise(text, parser, gate))
        # What the filter discards is labelled last, so that every curve ends at the whole pool.
        queue = [t for t in dict.fromkeys([*sampling.diverse(ranking), *ranking]) if t not in done]
        done |= {text: pool[text] for text in queue[: len(pool) * number // ROUNDS - len(done)]}
        found.append(sum(done.values()) / sum(pool.values()))
        if retrain and number < ROUNDS:
            labels = [
                Label(question=q, intelligible=True, needs_clarification=y) for q, y in done.items()
            ]
            gate = Gate(folder(Part.PARSER), retrained(labels, parser, plain, graph))
    return found


class Remembering:
    """The parser, reading each text of a pool only once."""

    def __init__(self, parser):
        self.hear, self.read = functools.cache(parser.hear), functools.cache(parser.read)


if __name__ == "__main__":
    engine, rows = Engine(offline()), []
    parser, graph = Remembering(engine.facts.parser), engine.knowledge.free
    figure, panels = plt.subplots(1, 2, figsize=(8, 3.2), sharey=True, layout="constrained")
    shares = np.linspace(0, 100, ROUNDS + 1)
    for panel, (name, (title, draws)) in zip(panels, POOLS.items(), strict=True):
        pools = [diluted(read_rows(CORPORA, name), random.Random(seed)) for seed in range(draws)]
        for way, retrain in (("ranked once", False), ("retrained each round", True)):
            curves = [yields(pool, parser, graph, retrain) for pool in pools]
            rows += [{"pool": name, "way": way, "found": curve} for curve in curves]
            found = np.mean(curves, axis=0)
            panel.plot(shares, 100 * found, marker=".", label=way)
            gain = found[REPORTED_ROUND] / (REPORTED_ROUND / ROUNDS) - 1
            print(f"{name} ({len(pools[0])}), {way}: {gain:+.0%} on random, in the first fifth")
        panel.plot(shares, shares, "--", color="grey", label="random (expected)")
        panel.set(title=title, xlabel="% of the pool labelled")
    panels[0].set(ylabel="% of positives found")
    panels[0].legend()
    figure.savefig(ROOT / "docs" / "selective-sampling.png", dpi=90)
    write_rows("selective-sampling", rows)
