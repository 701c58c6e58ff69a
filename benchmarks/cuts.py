"""The cut questions that the repair benchmarks use. Run, it checks the builder against SLUICE."""

import functools

from harness import CORPORA, graph, mean, plain, write_rows

from assistant.knowledge.query import Item, Relation
from assistant.training.corpora import read_rows
from assistant.training.cutting import Cut, Cutter


@functools.cache
def cutter():
    known = {row["id"]: row["label"] for row in read_rows(CORPORA, "lcquad2/labels")}
    return Cutter(lambda q: known.get(q) or graph().profiles([Item(q)])[Item(q)].label)


def wider(p):
    found = graph().wider(Relation(p))
    return found and found.property


def published(name):
    for row in read_rows(CORPORA, name):
        whole, short, meta = row["original"], row["chopped"], row["meta"]
        fields = (meta["entityTagNER"], meta["choppedText"], meta["choppedEntity"])
        yield Cut(whole["question"], whole["query"], short["question"], short["query"], *fields)


def load(name):
    """SLUICE's own cuts, or those that the builder makes of another set."""
    if name.startswith("sluice"):
        return list(published(name))
    pairs = [(r.get("utterance") or r["question"], r["sparql"]) for r in read_rows(CORPORA, name)]
    return [cut for cut in cutter().cut(pairs) if cut]


def is_before_name(cut):
    return cut.entity[0] == "Q" and cut.entity[1:].isdecimal()


def compare(name, widen):
    theirs = load(name)
    ours = cutter().cut([(cut.whole_question, cut.whole_query) for cut in theirs])
    rows = []
    for gold, cut in zip(theirs, ours, strict=True):
        cut = cut.widened(wider) if cut and widen else cut
        same = bool(cut) and plain(cut.question) == plain(gold.question)
        rows.append(
            {
                "question": gold.whole_question,
                "theirs": gold.question,
                "ours": cut and cut.question,
                "cut": bool(cut),
                "same place": same,
                "and entity": same and cut.entity == gold.entity,
                "and property": same and (cut.entity, cut.relation) == (gold.entity, gold.relation),
                "and tag": same and cut.tag == gold.tag,
            }
        )
    write_rows(f"cuts-{name.replace('/', '-')}", rows)
    shares = (f"{key} {mean(row[key] for row in rows):.1%}" for key in list(rows[0])[3:])
    print(f"{name}, {len(rows)} cuts: {', '.join(shares)}")


if __name__ == "__main__":
    compare("sluice/test", widen=False)
    compare("sluice/test_cm_super", widen=True)
