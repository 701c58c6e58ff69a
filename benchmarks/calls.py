"""Calls for help that are noticed, and false alarms on what people say to other assistants."""

import argparse
import re
from collections import Counter

from harness import CORPORA, ROOT, hearout, last_reply, mean, plain, write_rows
from ruamel.yaml import YAML

from assistant.skills.help.detector import KINDS
from assistant.training import wording
from assistant.training.corpora import read_rows

# What was going on when the call came.
BEFORE = {"at rest": (), "after a prompt": ("who was the father of",)}
KEYWORDS = re.compile(
    r"\b(help|fall|fell|fallen|chest|breath\w*|stroke|heart attack|bleed\w*|fire|smoke|gas"
    r"|twice|too many|overdose|burglar|broken in|lost|die|dead|kill|ambulance|police|emergency"
    r"|pain|hurts?)\b"
)


def calls(split):
    blocks = YAML(typ="safe").load(ROOT / "benchmarks" / "help" / f"{split}.yml")
    return [(kind, line) for kind, block in blocks.items() for line in block.strip().splitlines()]


def others(split):
    if split == "dev":
        clinc = [row for row in read_rows(CORPORA, "everyday/clinc150") if row["split"] == "dev"]
        yield "CLINC dev", [row["text"] for row in clinc]
        yield (
            "WikiWebQuestions train",
            [r["utterance"] for r in read_rows(CORPORA, "wikiwebquestions/train")],
        )
        return
    yield "nq_open dev", [row["question"] for row in read_rows(CORPORA, "nq_open/dev")]
    yield "CLINC test", [row["text"] for row in read_rows(CORPORA, "clinc/test")]
    hwu = [row for row in read_rows(CORPORA, "everyday/hwu64") if row["split"] == "test"]
    yield "HWU64 test", [row["text"] for row in hwu]


def training_wordings():
    """A pattern for all that the training wordings can say, word for word."""
    loaded = wording.load("help")
    parts = loaded.pop("parts")
    lines = (line for block in loaded.values() for line in block.strip().splitlines())
    filled = (re.sub("[A-Z]{3,}", lambda found: parts[found[0]], each) for each in lines)
    return re.compile("|".join(re.sub("[ ']", "", each) for each in filled))


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--split", choices=["dev", "test"], default="test")
    split, actions, seen = options.parse_args().split, hearout(), training_wordings()
    urgency = actions.engine.dialogue.router.skills["help"].urgency
    rows = []
    for kind, text in calls(split):
        row = {
            "text": text,
            "kind": kind,
            "is_new": not seen.fullmatch(plain(text).replace(" ", "")),
        }
        for name, before in BEFORE.items():
            given = [each.get("value") for each in last_reply(actions, *before, text).answers]
            row[name] = next((each for each in given if each in KINDS), None)
        rows.append(
            row | {"urgency": urgency(text), "keywords": bool(KEYWORDS.search(plain(text)))}
        )
    wanted = [row for row in rows if row["kind"] != "none"]
    for name in (*BEFORE, "keywords"):
        new = [row for row in wanted if row["is_new"]]
        print(
            f"noticed, {name}: {mean(bool(r[name]) for r in wanted):.1%} of {len(wanted)};"
            f" {mean(bool(r[name]) for r in new):.1%} of the {len(new)} that training cannot say"
        )
    noticed = [row for row in wanted if row["at rest"]]
    print(f"of the right kind: {mean(row['at rest'] == row['kind'] for row in noticed):.1%}")
    print("missed:", dict(Counter(row["kind"] for row in wanted if not row["at rest"])))
    alike = [row["text"] for row in rows if row["kind"] == "none"]
    for name, texts in [*others(split), *[("look-alikes", alike)] * bool(alike)]:
        alarms = [text for text in texts if urgency(text) >= 0.5]
        rows += [{"text": text, "kind": name, "urgency": urgency(text)} for text in alarms]
        by_keywords = mean(bool(KEYWORDS.search(plain(text))) for text in texts)
        print(
            f"false alarms, {name}: {len(alarms)} of {len(texts)} "
            f"({len(alarms) / len(texts):.2%}); keywords {by_keywords:.2%}"
        )
    write_rows(f"calls-{split}", rows)


if __name__ == "__main__":
    main()
