"""The question, repair and clarification benchmarks, on the embedded graph and on servers.

Each server must hold the same triples as the imported graph. No reply is kept from an earlier run.
"""

import argparse
import functools
import random

import clarification
import cuts
import questions
from gold import gold_answers
from harness import given, last_reply, mean, offline, on_both_cores, plain, write_rows
from simulated_user import Person

from assistant.knowledge import cache
from assistant.rasa.in_process import Actions
from assistant.training import scoring


@functools.cache
def assistant(url):
    return Actions(offline(offline=not url, endpoint=url))


def attempt(case):
    url, (number, _, gold, turns, meant) = case
    if meant:
        person = Person(meant[0], random.Random(number), meant[1])
        row = clarification.converse(assistant(url), turns[0], person, gold)
        return {"score": row["right"], "reply": row["said"][-1], "hint": None}
    reply = last_reply(assistant(url), *turns)
    score = given(reply) == gold if turns[1:] else scoring.f1(given(reply), gold)
    return {"score": score, "reply": reply.text, "hint": reply.hint}


def cases(split, every):
    for name in ("wikiwebquestions", "simplequestions"):
        asked = list(questions.items(f"{name}/{split}"))
        golds = gold_answers([query for _, query in asked])
        found = [(f"{name} F1", golds[q], [text], None) for text, q in asked if golds[q]]
        yield from found[:: every * (1 + 2 * (name == "simplequestions"))]
    made = cuts.load("sluice/test" if split == "test" else "wikiwebquestions/dev")
    golds = gold_answers([cut.whole_query for cut in made])
    for cut in [each for each in made if golds[each.whole_query]][::every]:
        start = plain(cut.question)
        turns = [start, plain(cut.whole_question)[len(start) :].strip()]
        yield "repair", golds[cut.whole_query], turns, None
    for _, text, item, slots, gold in clarification.drawn(seed=int(split == "test"))[:: 2 * every]:
        yield "clarification", gold, [text], (item, slots)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("urls", nargs="+", metavar="URL")
    options.add_argument("--split", default="test", choices=["dev", "test"])
    options.add_argument("--every", type=int, default=1, help="take only every nth item")
    arguments = options.parse_args()
    drawn = [(n, *case) for n, case in enumerate(cases(arguments.split, arguments.every))]
    names, rows = dict.fromkeys(name for _, name, *_ in drawn), []
    cache.clear()
    for url in (None if each == "embedded" else each for each in arguments.urls):
        tried = on_both_cores(attempt, [(url, case) for case in drawn])
        own = [
            {"url": url, "set": name, "turns": turns} | row
            for (_, name, _, turns, _), row in zip(drawn, tried, strict=True)
        ]
        rows += own
        write_rows(f"engines-{arguments.split}", rows)
        scores = {name: [row["score"] for row in own if row["set"] == name] for name in names}
        cells = (f"{name} ({len(each)}) {100 * mean(each):.1f}" for name, each in scores.items())
        print(url, *cells, f"faults {sum(bool(row['hint']) for row in own)}", sep="; ", flush=True)
