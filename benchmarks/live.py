"""Questions against a stand-in for Wikidata, beside the embedded graph that the stand-in serves.

The assistant has a new home, and so only the starter graph. Its cache is emptied for each question.
"""

import argparse
import functools
import os
import random
import tempfile
import time
from unittest import mock

import engines
import questions
from clarification import converse
from gold import gold_answers
from harness import given, hearout, mean, offline, percentile, store, write_rows
from rdflib import URIRef
from rdflib.paths import InvPath
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.algebra import traverse
from simulated_user import Person
from stand_in import StandIn, in_a_row

from assistant.dialogue.reply import Kind, Turn
from assistant.knowledge import cache, pacing, sparql
from assistant.knowledge.live import action_api
from assistant.rasa.in_process import Actions
from assistant.training import scoring

FOLLOW_UPS = [
    "when was he born",
    "where was she born",
    "what is its population",
    "who was his father",
]


@functools.cache
def triples_of(query):
    triples = []
    tree = prepareQuery(query if "PREFIX" in query else sparql.with_prefixes(query)).algebra
    traverse(tree, visitPre=lambda part: triples.extend(getattr(part, "triples", None) or []))
    return triples


def needs_links_in(query):
    """Whether the gold query has a subject that cannot be reached from the items that it names."""
    steps = [(o, s) if isinstance(p, InvPath) else (s, o) for s, p, o in triples_of(query)]
    reached = {term for step in steps for term in step if isinstance(term, URIRef)}
    for _ in steps:
        reached |= {end for start, end in steps if start in reached}
    return any(start not in reached for start, _ in steps)


class Trial:
    def __init__(self, arguments):
        self.server = StandIn(store().store)
        self.server.queries_a_minute = arguments.queries
        if arguments.unlimited:
            self.server.a_minute[True] = action_api.A_MINUTE[True] = 100_000
        self.server.delay_s = 0.02 if arguments.unlimited else 0.15
        self._home = mock.patch.dict(os.environ, HEAROUT_HOME=tempfile.mkdtemp())
        with self._home:
            contact = "benchmark@example.org"
            self._settings = offline(offline=False, contact=contact, **self.server.places)
            self.actions = Actions(self._settings)
        self.cold()

    def cold(self):
        """Between questions it waits, as a person would, until the limit has room for one."""
        with self._home:
            cache.clear()
            self.actions.engine.knowledge.__init__(self._settings)
            time.sleep(
                pacing.Pace(self.server.places["wikidata_api"], action_api.A_MINUTE[True]).wait_s(
                    20
                )
            )
        self.server.requests = []

    def spent(self, began):
        sent, self.server.requests = self.server.requests, []
        to_api = [each for each in sent if each.action != "sparql"]
        return {
            "ms": 1000 * (time.perf_counter() - began),
            "in_a_row": in_a_row(to_api),
            "requests": len(to_api),
            "queries": len(sent) - len(to_api),
            "over_limit": sum(each.status == 429 for each in to_api),
            "megabytes": sum(each.size for each in sent) / 1e6,
            "sent": [each.asked.get("search") or each.asked.get("ids") for each in sent],
        }

    def ask(self, text, slots):
        began = time.perf_counter()
        response = self.actions.respond(Turn(text), slots)
        return response, self.spent(began) | {"reply": response.reply.text}


def typed(trial, name, every):
    asked = list(questions.items(name))
    golds = gold_answers([query for _, query in asked])
    for text, query in [each for each in asked if golds[each[1]]][::every]:
        trial.cold()
        (live, row), here = trial.ask(text, {}), hearout().respond(Turn(text), {})
        row |= {"text": text, "links_in": needs_links_in(query), "kind": live.reply.kind}
        row |= {"f1": scoring.f1(given(live.reply), golds[query]), "fault": live.reply.hint}
        row |= {"here": scoring.f1(given(here.reply), golds[query]), "here_said": here.reply.text}
        row["is_plain"] = len(golds[query]) == 1 and len(triples_of(query)) == 1
        for follow_up in FOLLOW_UPS if live.state.talk else []:
            again = hearout().respond(Turn(follow_up), live.slots)
            if again.reply.answers and again.state.talk[:4][-1].key in [
                e.key for e in live.state.talk[:4]
            ]:
                row["follow_up"] = trial.ask(follow_up, live.slots)[1]
                break
        yield row


def dialogues(trial, split, every):
    for number, (name, gold, turns, meant) in enumerate(engines.cases(split, every)):
        if name.endswith("F1"):
            continue
        trial.cold()
        row, began = {"set": name, "turns": turns}, time.perf_counter()
        for key, actions in (("f1", trial.actions), ("here", hearout())):
            if meant:
                person = Person(meant[0], random.Random(number), meant[1])
                done = converse(actions, turns[0], person, gold)
                row |= {key: done["right"], f"{key}_said": done["said"]}
            else:
                slots = actions.respond(Turn(turns[0]), {}).slots
                reply = actions.respond(Turn(turns[1]), slots).reply
                row |= {key: given(reply) == gold, f"{key}_said": reply.text}
                row["links_in"] = bool(reply.sparql) and needs_links_in(reply.sparql)
            row |= trial.spent(began) if key == "f1" else {}
        yield row


def report(title, rows):
    if not rows:
        return
    trips, times = [row["in_a_row"] for row in rows], [row["ms"] for row in rows]
    answered = [row for row in rows if row.get("kind") is Kind.ANSWER]
    print(
        f"{title} ({len(rows)}): {100 * mean(row['f1'] for row in rows):.1f},"
        f" embedded {100 * mean(row['here'] for row in rows):.1f};"
        f" wholly wrong {sum(not row['f1'] for row in answered)} of {len(answered)};"
        f" faults {sum(bool(row.get('fault')) for row in rows)};"
        f" {mean(each <= 3 for each in trips):.0%} in at most 3 in a row, most {max(trips)};"
        f" {mean(row['requests'] for row in rows):.1f} requests,"
        f" {mean(row['queries'] for row in rows):.2f} queries,"
        f" {sum(row['over_limit'] for row in rows)} over the limit;"
        f" {mean(row['megabytes'] for row in rows):.1f} MB;"
        f" median {percentile(times, 0.5):.0f} ms, 95th {percentile(times, 0.95):.0f} ms",
        flush=True,
    )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument(
        "set", nargs="?", default="wikiwebquestions/test", help="or dialogues/test"
    )
    options.add_argument("--every", type=int, default=1, help="take only every nth item")
    options.add_argument("--queries", type=int, default=0, help="that SPARQL allows in a minute")
    options.add_argument("--unlimited", action="store_true", help="no limit or delay, for tuning")
    arguments = options.parse_args()
    trial, (corpus, _, split) = Trial(arguments), arguments.set.partition("/")
    if corpus == "dialogues":
        rows = list(dialogues(trial, split, arguments.every))
        for links_in in (False, True):
            some = [r for r in rows if r["set"] == "repair" and r["links_in"] == links_in]
            report("repair" + ", with links in" * links_in, some)
        report("clarifying", [row for row in rows if row["set"] == "clarification"])
    else:
        rows = list(typed(trial, arguments.set, arguments.every))
        report("no links in", outward := [row for row in rows if not row["links_in"]])
        report("of those, plain facts", [row for row in outward if row["is_plain"]])
        report("links in", [row for row in rows if row["links_in"]])
        report("all", rows)
        counts = [row["follow_up"]["requests"] for row in rows if "follow_up" in row]
        print(
            f"follow-ups ({len(counts)}): {mean(n <= 1 for n in counts):.0%} in at most 1 request"
        )
    write_rows(f"live-{corpus}-{split}-{arguments.queries}", rows)
