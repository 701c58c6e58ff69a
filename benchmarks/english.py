"""Questions about English: routing, and judging wordings."""

import argparse

from harness import CORPORA, ROOT, hearout, last_reply, mean, write_rows
from ruamel.yaml import YAML

from assistant import words
from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State
from assistant.knowledge import current
from assistant.training.corpora import read_rows


def is_routed(text):
    """Whether the dialogue, and not only the tagger, takes it for a question about English."""
    engine = hearout().engine
    with current.using(engine.knowledge.free):
        state, _ = engine.dialogue.gate(Turn(text), State())
    return state.request.skill == engine.words.name


def routing(split):
    clinc = read_rows(CORPORA, f"clinc/{split}")
    sets = {
        "CLINC definition and spelling": [
            row["text"] for row in clinc if row["intent"] in ("definition", "spelling")
        ],
        "CLINC, the other intents": [
            row["text"] for row in clinc if row["intent"] not in ("definition", "spelling", "oos")
        ],
        "WikiWebQuestions": [
            r["utterance"] for r in read_rows(CORPORA, f"wikiwebquestions/{split}")
        ],
        "SimpleQuestions": [r["question"] for r in read_rows(CORPORA, f"simplequestions/{split}")],
    }
    rows = [
        {"set": name, "text": text, "routed": is_routed(text)}
        for name, texts in sets.items()
        for text in texts
    ]
    write_rows(f"routing-{split}", rows)
    for name, texts in sets.items():
        share = mean(row["routed"] for row in rows if row["set"] == name)
        print(f"{name}: {share:.1%} of {len(texts)} go to English")


def examples(name, split):
    return YAML(typ="safe").load(ROOT / "benchmarks" / f"{name}.yml")[split]


def wordings(split):
    rows = []
    for number, pair in enumerate(examples("wordings", split)):
        right, wrong = pair.split(" / ")
        one, two = (right, wrong) if number % 2 else (wrong, right)
        asked = {
            "of two": f"is it {one} or {two}",
            "a wrong one": f"is it correct to say {wrong}",
            "a right one": f"is it correct to say {right}",
        }
        for sort, text in asked.items():
            reply = last_reply(hearout(), text)
            given = [words.split(str(each["value"])) for each in reply.answers]
            outcome = (
                "declined" if not given else "right" if given == [words.split(right)] else "wrong"
            )
            rows.append({"sort": sort, "asked": text, "reply": reply.text, "outcome": outcome})
    write_rows(f"wordings-{split}", rows)
    for sort in asked:
        outcomes = [row["outcome"] for row in rows if row["sort"] == sort]
        print(
            f"Asked {sort}:",
            {each: outcomes.count(each) for each in ("right", "wrong", "declined")},
        )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    options.add_argument("--only", choices=["routing", "wordings"])
    arguments = options.parse_args()
    for part in (routing, wordings):
        if arguments.only in (None, part.__name__):
            part(arguments.split)
