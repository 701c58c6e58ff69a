"""The SLUICE paper's Table 9 for Hearout, with how well cuts are detected and asked about."""

import argparse
import re
from dataclasses import replace

import cuts
from gold import gold_answers
from harness import CORPORA, given, hearout, last_reply, mean, on_both_cores, plain, write_rows
from harness import graph as imported

from assistant.dialogue.reply import Kind, Turn
from assistant.knowledge import sparql
from assistant.knowledge.query import Form, Hole
from assistant.knowledge.values import Quantity
from assistant.training import scoring
from assistant.training.corpora import read_rows

WAYS = {
    "whole": "Whole question",
    "repair": "Repair, CM-Simple: joined and read again (the product)",
    "simple": "Repair, CM-Simple: the hole filled in the partial query",
    "super": "Repair, CM-Super: the same, with the property widened",
    "prediction": "Prediction (t5-small)",
    "none": "No repair",
}
TAGS = ("PERSON", "GPE", "LOC", "DATE", "WORK_OF_ART")


def terms(query):
    """The entities and properties of a query."""
    return sorted(set(re.findall(r"\b[PQ]\d+\b", query or "")))


def widened(query):
    """CM-Super: each property that ends at the hole gives way to the one above it."""
    links = []
    for link in query.links:
        if link.anchor == Hole() and link.relation.inverse:
            link = replace(link, relation=imported().wider(link.relation) or link.relation)
        elif hasattr(link.anchor, "links"):
            link = replace(link, anchor=widened(link.anchor))
        links.append(link)
    return replace(query, links=tuple(links))


def filled_in(parser, graph, fragment, whole, widen):
    """The paper's pipeline: the partial query stays as it was parsed, and only its hole changes.

    Hearout's linker supplies the item or value, from its reading of the whole question.
    """
    partial, later = parser.read(fragment, graph), parser.read(whole, graph)
    if not (partial.missing and partial.readings and later.readings):
        return frozenset(), None
    query, best = partial.readings[0].query, later.readings[0]
    query = widened(query) if widen else query
    if query.filter and query.filter.value == Hole() and best.query.filter:
        query = replace(query, filter=replace(query.filter, value=best.query.filter.value))
    elif query.links and query.links[0].when == Hole() and best.query.links:
        dated = replace(query.links[0], when=best.query.links[0].when)
        query = replace(query, links=(dated, *query.links[1:]))
    elif best.mentions and query.kind != Hole():
        query = query.swapped(Hole(), max(best.mentions, key=lambda each: each.span.start).item)
    elif best.query.kind and query.kind == Hole():
        query = replace(query, kind=best.query.kind)
    if query.has_hole or not graph.sample([query], 1)[0]:
        return frozenset(), None
    values = [each.value for each in graph.findings(query)]
    values = [Quantity(len(values))] if query.form is Form.COUNT else values
    return scoring.comparable(values), sparql.render(query)


def attempts(case):
    """For each way: the answers, the query, and what was said."""
    actions, (cut, guess) = hearout(), case
    parser, graph = actions.engine.facts.parser, actions.engine.knowledge.free
    fragment, whole = plain(cut.question), plain(cut.whole_question)
    rest = whole[len(fragment) :].strip()
    first = actions.respond(Turn(fragment), {})
    replies = {
        "whole": last_reply(actions, whole),
        # The speaker finishes the question whatever Hearout said, having only paused.
        "repair": actions.respond(Turn(rest), first.slots).reply,
        "prediction": last_reply(actions, f"{fragment} {guess}"),
        "none": first.reply,
    }
    found = {way: (given(each), each.sparql, each.text) for way, each in replies.items()}
    for way in ("simple", "super"):
        found[way] = (*filled_in(parser, graph, fragment, whole, way == "super"), None)
    return found


def table(name, all_cuts, predict):
    import prediction  # here, since the workers need no torch

    golds = gold_answers([cut.whole_query for cut in all_cuts])
    answerable = [cut for cut in all_cuts if golds[cut.whole_query]]
    fragments = [plain(cut.question) for cut in answerable]
    guesses = prediction.completions(fragments) if predict else dict.fromkeys(fragments, "")
    by_people = {
        plain(r["original"]["question"]) for r in read_rows(CORPORA, "sluice/test_qald9_answers")
    }
    rows = []
    tried = on_both_cores(attempts, zip(answerable, map(guesses.get, fragments), strict=True))
    for cut, fragment, ways in zip(answerable, fragments, tried, strict=True):
        gold, row = golds[cut.whole_query], {"fragment": fragment, "rest": cut.completion}
        row |= {"human": plain(cut.whole_question) in by_people, "guess": guesses[fragment]}
        for way, (answers, query, text) in ways.items():
            row[way] = {
                "right": answers == gold,
                "f1": scoring.f1(answers, gold),
                "terms": terms(query) == terms(cut.whole_query),
                "text": text,
            }
        rows.append(row)
    write_rows(f"repair-{name.replace('/', '-')}", rows)
    print(f"\n{name}: {len(rows)} answerable of {len(all_cuts)}\n")
    print("| Pipeline | Same terms | Answer | Delta | Answer: human | F1 |\n" + "|---" * 6 + "|")
    whole = mean(row["whole"]["right"] for row in rows)
    for way, title in WAYS.items():
        if way == "prediction" and not predict:
            continue
        right, same, f1 = (mean(row[way][key] for row in rows) for key in ("right", "terms", "f1"))
        human = mean(row[way]["right"] for row in rows if row["human"])
        cells = (f"{100 * each:.1f}" for each in (same, right, whole - right, human, f1))
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def heard(text):
    """By the reply that a person would get, since the parser's opinion may not prevail."""
    engine = hearout().engine
    is_cut = last_reply(hearout(), plain(text)).kind is Kind.REPAIR
    word = engine.facts.parser.read(plain(text), engine.knowledge.free).missing
    return {"text": text, "cut": is_cut, "word": word if is_cut else None}


def detection(name, all_cuts):
    some = [cut for cut in all_cuts if cuts.is_before_name(cut) or cut.tag in TAGS]
    rows = [
        row | {"tag": cut.tag, "name": cuts.is_before_name(cut), "wanted": cut.word}
        for cut, row in zip(some, on_both_cores(heard, (cut.question for cut in some)), strict=True)
    ]
    write_rows(f"detection-{name.replace('/', '-')}", rows)
    named, tagged = [r for r in rows if r["name"]], [r for r in rows if r["tag"] in TAGS]
    by_tag = (
        f"{tag} {mean(r['word'] == r['wanted'] for r in tagged if r['tag'] == tag):.1%}"
        for tag in TAGS
    )
    print(
        f"\n{name}: {mean(row['cut'] for row in named):.1%} of {len(named)} cuts at a name found;"
        f" the word agrees for {mean(r['word'] == r['wanted'] for r in tagged):.1%}"
        f" of {len(tagged)} ({', '.join(by_tag)})"
    )


def false_alarms(name):
    rows = on_both_cores(heard, (row["utterance"] for row in read_rows(CORPORA, name)))
    write_rows(f"finished-{name.replace('/', '-')}", rows)
    print(f"{name}: {mean(row['cut'] for row in rows):.1%} of {len(rows)} taken for cut")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("sets", nargs="*", default=["sluice/test", "wikiwebquestions/test"])
    options.add_argument("--no-prediction", action="store_true", help="skip the fine-tuning")
    options.add_argument("--only-detection", action="store_true", help="skip the table")
    arguments = options.parse_args()
    for each_set in arguments.sets:
        loaded = cuts.load(each_set)
        if not arguments.only_detection:
            table(each_set, loaded, not arguments.no_prediction)
        detection(each_set, loaded)
        if each_set.startswith("wikiweb"):
            false_alarms(each_set)
