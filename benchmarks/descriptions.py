"""Descriptions in place of names, made from the graph in wordings that training does not have."""

import argparse
import random

from harness import given, last_reply, mean, offline, plain, store, write_rows

from assistant.dialogue.reply import Kind
from assistant.knowledge import sparql
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.values import decode
from assistant.rasa.in_process import Actions
from assistant.training import scoring

# Model-written. The first two of each were used for tuning, and the rest are reported.
WORDINGS = {
    "P170": ["the chap responsible for {}", "the person whose painting is {}",
             "the creator behind {}", "the master who gave us {}",
             "whoever it was that painted {}"],
    "P50": ["the bloke who came up with the book {}", "whoever wrote {}", "the novelist behind {}",
            "the person credited with writing {}", "the writer responsible for the book {}"],
    "P57": ["the filmmaker of {}", "the chap who was the director on {}", "whoever directed {}",
            "the person in charge of directing {}", "the filmmaker who shot {}"],
    "P26": ["{}'s other half", "whoever married {}", "the person {} tied the knot with",
            "the one {} took as a spouse", "the person who ended up marrying {}"],
    "P22": ["{}'s old man", "whoever was father to {}", "the chap who was dad to {}",
            "the man {} called father", "{}'s papa"],
    "P112": ["whoever set up {}", "the entrepreneur behind {}", "the chap who got {} started",
             "the person who launched {}", "the original founder of {}"],
    "P86": ["whoever scored {}", "the chap behind the music for {}",
            "the person who set {} to music", "the maestro who composed {}",
            "the one responsible for the soundtrack of {}"],
    "^P36": ["the land whose capital city is {}", "the country governed from {}",
             "whichever country has {} as its capital", "the nation with its capital at {}",
             "the country {} is the capital of"],
    "P36": ["the seat of government of {}", "the city which is {}'s capital",
            "the chief city of {}", "the city that serves as the capital of {}",
            "whatever the capital of {} is"],
    "P19": ["wherever {} was born", "{}'s native city", "the town {} hails from",
            "the city in which {} was born", "the place {} came into the world"],
}  # fmt: skip
OF_PEOPLE = [("when was", "born", "P569"), ("where was", "born", "P19"),
             ("what is the date of birth of", "", "P569"), ("when did", "die", "P570")]  # fmt: skip
OF_PLACES = [("what is the population of", "", "P1082"), ("how many people live in", "", "P1082")]
LEAD_INS = ["", "", "oh you know", "um"]
BEST_KNOWN = 150


def cases(graph, split, each, chance):
    """Only starts with one such end, of which the graph has the fact that is asked for."""
    for text, wordings in WORDINGS.items():
        relation, found = Relation.parse(text), []
        outers = OF_PLACES if text in ("^P36", "P36", "P19") else OF_PEOPLE
        rows = store().select(
            f"SELECT DISTINCT ?a ?n WHERE {{ {sparql.triple('?a', relation, '?b')}"
            f" ?a wikibase:sitelinks ?n }} ORDER BY DESC(?n) ?a LIMIT {BEST_KNOWN}"
        )
        for start in (decode(row["a"]) for row in chance.sample(rows, len(rows))):
            ends = [f.value for f in graph.findings(Query((Link(relation, start),)))]
            before, after, p = chance.choice(outers)
            if len(found) == each or len(ends) != 1 or not isinstance(ends[0], Item):
                continue
            answers = [f.value for f in graph.findings(Query((Link(Relation(p), ends[0]),)))]
            name, meant = (graph.profiles([item])[item].label for item in (start, ends[0]))
            if answers and name and meant:
                wording = chance.choice(wordings[:2] if split == "dev" else wordings[2:])
                found.append(
                    (before, wording.format(name), after, meant, scoring.comparable(answers))
                )
        yield from found


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    options.add_argument("--each", type=int, default=18, help="descriptions for each relation")
    arguments = options.parse_args()
    actions, chance, rows = Actions(offline()), random.Random(arguments.split), []
    drawn = cases(actions.engine.knowledge.free, arguments.split, arguments.each, chance)
    for before, description, after, name, gold in drawn:
        conversations = {
            "inside the question": [f"{before} {description} {after}"],
            "after the prompt": [before, f"{chance.choice(LEAD_INS)} {description}", after],
        }
        for way, turns in conversations.items():
            said = [plain(each) for each in turns if each]
            reply = last_reply(actions, *said)
            is_offered = reply.kind is Kind.CONFIRM and name in reply.text
            final = last_reply(actions, *said, "yes") if is_offered else reply
            right = given(final) == gold and name in final.text
            rows.append(
                {
                    "way": way,
                    "turns": turns,
                    "name": name,
                    "reply": reply.text,
                    "at once": right and not is_offered,
                    "after a yes": right and is_offered,
                    "wrongly": reply.kind is Kind.ANSWER and not right,
                }
            )
    write_rows(f"descriptions-{arguments.split}", rows)
    for way in conversations:
        some = [row for row in rows if row["way"] == way]
        shares = (
            f"{mean(r[k] for r in some):.1%} {k}" for k in ("at once", "after a yes", "wrongly")
        )
        print(f"{way}: of {len(some)}, answered {', '.join(shares)}")
