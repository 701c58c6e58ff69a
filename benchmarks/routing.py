"""Routing to skills that Hearout has never met, each learned from ten of CLINC's wordings."""

import argparse
import random
import time

from harness import CORPORA, hearout, mean, write_rows

from assistant import models
from assistant.dialogue.routing import Router
from assistant.skills import Request, Skill
from assistant.training.corpora import read_rows

INTENTS = ("translate", "weather", "calories", "recipe", "flip_coin", "traffic", "play_music",
           "balance")  # fmt: skip
EXAMPLES = 10


def skill(intent, examples):
    methods = dict.fromkeys(("read", "answer"), lambda *_: [])
    return type(intent, (Skill,), {"name": intent, "examples": examples, **methods})()


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--split", choices=["dev", "test"], default="test", help="of the facts")
    split, chance = options.parse_args().split, random.Random(0)
    clinc = read_rows(CORPORA, "everyday/clinc150")
    clinc = [row for row in clinc if row["intent"] in INTENTS]
    train = {
        i: [r["text"] for r in clinc if (r["intent"], r["split"]) == (i, "train")] for i in INTENTS
    }
    added = [skill(intent, chance.sample(texts, EXAMPLES)) for intent, texts in train.items()]
    dialogue, began = hearout().engine.dialogue, time.perf_counter()
    own = list(dialogue.router.skills.values())
    router = Router([*own, *added], dialogue.reader.sense, models.folder(models.Part.MOVES))
    print(f"learned in {time.perf_counter() - began:.2f} s")
    unseen = [(r["text"], r["intent"]) for r in clinc if r["split"] == "dev"]
    facts = [(r["utterance"], "facts") for r in read_rows(CORPORA, f"wikiwebquestions/{split}")]
    rows = [
        {"text": text, "meant": meant, "routed": router.routes(Request(text)).candidates()[0].skill}
        for text, meant in (*unseen, *facts)
    ]
    write_rows("skills", rows)
    for name, some in (
        ("the new skills' requests", rows[: len(unseen)]),
        ("questions of fact", rows[len(unseen) :]),
    ):
        print(f"{name}: {mean(r['meant'] == r['routed'] for r in some):.1%} of {len(some)}")


if __name__ == "__main__":
    main()
