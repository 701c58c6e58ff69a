"""A simulated person with a hidden intent asks something ambiguous, under four policies."""

import argparse
import random
from collections import defaultdict
from unittest import mock

from harness import given, graph, hearout, mean, on_both_cores, plain, store, write_rows
from simulated_user import Person

from assistant.dialogue import clarifying, deciding
from assistant.dialogue.reply import Kind, Turn
from assistant.knowledge.query import Link, Query, Relation
from assistant.knowledge.values import decode
from assistant.training import scoring

# Model-written wordings; the names, and what is meant by them, are drawn from the graph.
NAMESAKES = {
    "P1082": (170, ["what is the population of {}", "how many people live in {}"]),
    "P2044": (50, ["what is the elevation of {}", "how high above sea level is {}"]),
    "P569": (50, ["when was {} born", "what is the date of birth of {}"]),
    "P19": (30, ["where was {} born"]),
    "P57": (50, ["who directed {}", "who was the director of {}"]),
    "P577": (60, ["when did {} come out", "when was {} released"]),
}
UNSPOKEN = {
    "P36": ["what is the capital", "what's the capital city"],
    "P38": ["what is the currency"],
    "P6": ["who is the prime minister", "who is the head of government"],
    "P37": ["what is the official language"],
}
EACH_UNSPOKEN, PRIZES, MOST_TURNS = 20, 60, 17
ASKING = (Kind.CLARIFY, Kind.CONFIRM, Kind.REPAIR)


def answers(*link):
    return scoring.comparable(each.value for each in graph().findings(Query((Link(*link),))))


def namesakes(chance):
    """Any bearer that has the fact may be meant, in proportion to its sitelinks."""
    for p, (count, wordings) in NAMESAKES.items():
        bearers = defaultdict(dict)
        for row in store().select(
            f"SELECT DISTINCT * {{ ?a wdt:{p} [] ; rdfs:label ?name ; wikibase:sitelinks ?n }}"
        ):
            bearers[row["name"].text][decode(row["a"])] = int(row["n"].text) + 1
        shared = sorted(name for name, items in bearers.items() if len(items) > 1)
        for name in chance.sample(shared, len(shared)):
            items = sorted(bearers[name], key=lambda item: item.id)
            golds = {item: answers(Relation(p), item) for item in items}
            if count and len(set(golds.values())) > 1:
                item = chance.choices(items, [bearers[name][each] for each in items])[0]
                count -= 1
                yield "namesakes", chance.choice(wordings).format(name), item, {}, golds[item]


def unspoken(chance):
    for p, wordings in UNSPOKEN.items():
        rows = store().select(
            f"SELECT DISTINCT ?a ?name {{ ?a wdt:P463 wd:Q1065 ; wdt:{p} [] ; rdfs:label ?name"
            " FILTER NOT EXISTS { ?a wdt:P576 [] } } ORDER BY ?a"
        )
        for row in chance.sample(rows, min(len(rows), EACH_UNSPOKEN)):
            item, slots = decode(row["a"]), {"of ": row["name"].text}
            yield "no name", chance.choice(wordings), item, slots, answers(Relation(p), item)


def prizes(chance):
    rows = store().select(
        "SELECT DISTINCT ?prize ?name (YEAR(?when) AS ?year) { wd:Q7191 wdt:P527 ?prize ."
        " ?prize rdfs:label ?name . ?s ps:P166 ?prize . ?s pq:P585 ?when } ORDER BY ?prize ?year"
    )
    for row in chance.sample(rows, PRIZES):
        prize, name, year = decode(row["prize"]), row["name"].text, int(row["year"].text)
        slots = {
            "field": name.replace("Nobel", "").replace("Prize", "").split()[-1],
            "year": str(year),
        }
        question = f"who won the {chance.choice(['Nobel Prize', name])}"
        yield (
            "no field or year",
            question,
            prize,
            slots,
            answers(Relation("P166", True), prize, year),
        )


def drawn(seed):
    chance = random.Random(seed)
    return [*namesakes(chance), *unspoken(chance), *prizes(chance)]


def converse(actions, question, person, gold):
    said, response = [], actions.respond(Turn(plain(question)), {})

    def go_on(response, most):
        while response.reply.kind in ASKING and len(said) < 2 * most:
            said.extend([response.reply.text, person.reply(response.reply.text)])
            response = actions.respond(Turn(plain(said[-1])), response.slots)
        return response

    def is_right(reply):
        """Hearout may give only the present value, where the graph has past ones too."""
        return bool(given(reply)) and given(reply) <= gold

    response = go_on(response, MOST_TURNS)
    row = {"questions": len(said) // 2, "right": is_right(response.reply)}
    said.append(response.reply.text)
    if not row["right"] and not person.slots:
        said.append(person.objection())
        response = go_on(actions.respond(Turn(plain(said[-1])), response.slots), len(said) // 2 + 2)
        said.append(response.reply.text)
    return row | {"right after objecting": is_right(response.reply), "said": said}


_BY_EVPI = deciding.worth_asking


def _at_random(readings, request, turn_cost):
    """With no cost to a turn, every candidate is listed."""
    listed = deciding.questions(readings, request, 0.0)
    return random.Random(request.text + "".join(request.asked)).choice(listed or [None])


def _one_by_one(readings, request, turn_cost):
    """It may always ask once more. A higher limit would also be searched that many deep."""
    with mock.patch.object(clarifying, "MOST_IN_A_ROW", len(request.asked) + 1):
        listed = deciding.questions(readings, request, 0.0)
    return next((e for e in listed if len(e.options) == 1 or readings[0].hole), None)


# Each replaces only the choice of question; the rest stays Hearout's.
POLICIES = {
    "EVPI": _BY_EVPI,
    "never ask": lambda *_: None,
    "a random candidate": _at_random,
    "the options one by one": _one_by_one,
}


def play(case):
    """One question, under each policy in turn."""
    number, names, (sort, question, item, slots, gold) = case
    rows, actions = [], hearout()
    for name in names:
        deciding.worth_asking = POLICIES[name]
        person = Person(item, random.Random(number), slots)
        row = {"policy": name, "sort": sort, "question": question, "meant": item.id}
        rows.append(row | converse(actions, question, person, gold))
    return rows


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--seed", type=int, default=1, help="0 was used for tuning")
    options.add_argument("--only-evpi", action="store_true")
    options.add_argument("--every", type=int, default=1, help="take only every nth question")
    arguments = options.parse_args()
    names = ["EVPI"] if arguments.only_evpi else list(POLICIES)
    cases = [
        (number, names, case)
        for number, case in enumerate(drawn(arguments.seed)[:: arguments.every])
    ]
    rows = [row for some in on_both_cores(play, cases) for row in some]
    write_rows("clarification", rows)
    sorts = dict.fromkeys(row["sort"] for row in rows)
    for policy, sort in [*((name, "all") for name in names), *(("EVPI", each) for each in sorts)]:
        some = [row for row in rows if row["policy"] == policy and sort in ("all", row["sort"])]
        right, later, asked = (
            mean(row[key] for row in some)
            for key in ("right", "right after objecting", "questions")
        )
        print(f"| {policy} | {sort}, {len(some)} | {right:.1%} | {asked:.2f} | {later:.1%} |")
