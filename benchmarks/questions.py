"""Typed questions, scored against what each gold query returns on the imported graph."""

import argparse
import re
import time
from collections import defaultdict

from gold import gold_answers
from harness import CORPORA, given, mean, offline, percentile, write_rows

from assistant import words
from assistant.dialogue.reply import Kind, Turn
from assistant.knowledge import sparql
from assistant.rasa.in_process import Actions
from assistant.training import scoring
from assistant.training.corpora import read_rows, simple_sketch

TEST_SETS = [
    f"{name}/test"
    for name in ("wikiwebquestions", "simplequestions", "sluice", "qald9plus", "qald10")
]


def items(name):
    for row in read_rows(CORPORA, name):
        row = row.get("original", row)
        text = row.get("utterance") or row["question"]
        query = row.get("sparql") or row.get("query") or sparql.render(simple_sketch(row).query())
        yield " ".join(words.split(text)), re.sub(r"LIMIT 5000$", "", query)


def measure(name, actions, golds, most_lacking, using):
    rows, lacking = [], 0
    for text, query in items(name):
        if using and not any(re.search(rf":{p}\b", query) for p in using):
            continue
        gold = golds[query]
        lacking += not gold
        row = {"text": text, "answerable": bool(gold)}
        if gold or lacking <= most_lacking:
            began = time.perf_counter()
            reply = actions.respond(Turn(text), {}).reply
            row |= {
                "ms": 1000 * (time.perf_counter() - began),
                "kind": reply.kind,
                "reply": reply.text,
                "sureness": reply.sureness,
                "f1": scoring.f1(given(reply), gold),
                "sparql": reply.sparql,
                "gold_sparql": query,
            }
        rows.append(row)
    return rows


def report(name, rows):
    asked = [row for row in rows if "kind" in row]
    answerable = [row for row in asked if row["answerable"]]
    answered = [row for row in answerable if row["kind"] is Kind.ANSWER]
    lacking = [row for row in asked if not row["answerable"]]
    times = [row["ms"] for row in asked]
    scores = (
        f" {len(answerable)} of {len(rows)} answerable;"
        f" F1 {mean(row['f1'] for row in answerable):.3f};"
        f" answered {len(answered)}, wholly wrong {mean(not row['f1'] for row in answered):.1%};"
        f" declined {mean(row['kind'] is not Kind.ANSWER for row in lacking):.1%}"
        f" of {len(lacking)} lacking (said unknown"
        f" {mean(row['kind'] is Kind.UNKNOWN for row in lacking):.1%});"
    )
    print(
        f"{name}:{scores if answerable else ''} median {percentile(times, 0.5):.0f} ms,"
        f" 95th {percentile(times, 0.95):.0f} ms, slowest {percentile(times, 1):.0f} ms",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=TEST_SETS, help="such as wikiwebquestions/dev")
    parser.add_argument("--lacking", type=int, default=500, help="most unanswerable ones to ask")
    parser.add_argument("--using", nargs="+", metavar="P", help="only these properties")
    parser.add_argument("--time-only", action="store_true", help="run no gold queries")
    arguments = parser.parse_args()
    queries = [query for name in arguments.sets for _, query in items(name)]
    golds = defaultdict(frozenset) if arguments.time_only else gold_answers(queries)
    actions = Actions(offline())
    for name in arguments.sets:
        rows = measure(name, actions, golds, arguments.lacking, arguments.using)
        write_rows(name.replace("/", "-"), rows)
        report(name, rows)
