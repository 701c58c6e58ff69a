"""Finding a word or a name from three clues given in turn, and what else is taken for a search."""

import argparse
import re
import time

from harness import CORPORA, ROOT, hearout, last_reply, mean, percentile, write_rows
from ruamel.yaml import YAML

from assistant.dialogue.reply import Kind, Turn
from assistant.dialogue.state import Request, State
from assistant.finding import glossary
from assistant.training import scoring
from assistant.training.corpora import read_rows
from assistant.training.fit_finding import is_right
from assistant.training.requests import is_for_tuning

ASKS_FOR_A_WORD = re.compile(r"\b(called|known as|(name|term|word) (for|given to))\b")


def put_forward(reply):
    """What was offered, or else given as an answer."""
    given = reply.answers[:1] if reply.kind in (Kind.CONFIRM, Kind.ANSWER) else []
    return next((str(each.get("label") or each.get("value")) for each in given), "")


def played(actions, right, clues):
    """The later clues were written to follow a wrong guess, so only a guess gets their "no"."""
    slots, turns, reply = {}, [], None
    for clue in clues:
        is_after_a_guess = not reply or reply.kind is Kind.CONFIRM
        said = clue if is_after_a_guess else re.sub(r"(?i)^(no\b[, ]*)+", "", clue)
        began = time.perf_counter()
        response = actions.respond(Turn(said), slots)
        slots, reply = response.slots, response.reply
        text = put_forward(reply)
        is_it = bool(text) and is_right(text, right)
        ms = round(1000 * (time.perf_counter() - began))
        turns.append(
            {"said": said, "kind": reply.kind, "reply": reply.text, "right": is_it, "ms": ms}
        )
        if is_it:
            break
    return turns


def clues(sort, split):
    written = YAML(typ="base").load(ROOT / "benchmarks" / "finding" / f"{split}-{sort}.yml")
    return [(key.split(" | "), turns) for key, turns in written.items()]


def report(name, rows):
    first, last = (mean(row["turns"][place]["right"] for row in rows) for place in (0, -1))
    print(f"{name} ({len(rows)}): first {first:.1%}, within three turns {last:.1%}")


def searches(sort, split):
    played(hearout(), *clues(sort, "dev")[0])  # loads the models
    rows = [{"sought": a, "turns": played(hearout(), a, b)} for a, b in clues(sort, split)]
    write_rows(f"finding-{sort}-{split}", rows)
    report(sort, rows)
    if sort == "words":
        glossed = {name for each in glossary.load() for name in each.names}
        report("  not in the glossary", [row for row in rows if glossed.isdisjoint(row["sought"])])
    turns = [turn for row in rows for turn in row["turns"]]
    asserted = sum(turn["kind"] == "answer" and not turn["right"] for turn in turns)
    times = [turn["ms"] for turn in turns]
    print(f"  {asserted} of {len(turns)} replies were an answer, and not what was sought")
    print(f"  ms: median {percentile(times, 0.5)}, 95th {percentile(times, 0.95)}")


def peoples(split):
    """NQ-open's dev set is the test here, and as many of its training set are for tuning."""
    asked = read_rows(CORPORA, "nq_open/dev" if split == "test" else "nq_open/train")[:1800]
    rows = []
    for row in (each for each in asked if ASKS_FOR_A_WORD.search(each["question"])):
        reply = last_reply(hearout(), row["question"])
        is_it = bool(put_forward(reply)) and scoring.says_one_of(reply.text, row["answer"])
        rows.append(
            row | {"reply": reply.text, "offered": bool(put_forward(reply)), "right": is_it}
        )
    write_rows(f"finding-peoples-{split}", rows)
    offered, right = (sum(row[key] for row in rows) for key in ("offered", "right"))
    print(f"Search questions that ask for a word ({len(rows)}): {offered} offers, {right} right")


def mistaken(split):
    """By the tagger and the reader of moves, with no search made."""
    dialogue, hwu = hearout().engine.dialogue, read_rows(CORPORA, "everyday/hwu64")
    tuning = [r for r in hwu if r["split"] == "train" and is_for_tuning(r)]
    hwu = tuning if split == "dev" else [r for r in hwu if r["split"] == "test"]
    sets = {
        "WikiWebQuestions": [
            r["utterance"] for r in read_rows(CORPORA, f"wikiwebquestions/{split}")
        ],
        "CLINC": [r["text"] for r in read_rows(CORPORA, f"clinc/{split}")],
        "HWU64": [r["text"] for r in hwu],
    }
    rows = []
    for name, texts in sets.items():
        for text in texts:
            heard = dialogue.hear(Turn(text), State())
            asked = (
                dialogue.router.routes(Request(heard.kept)).candidates()
                if heard.move == "ask"
                else []
            )
            rows.append(
                {"set": name, "text": text, "taken": [e.skill for e in asked[:1]] == ["finding"]}
            )
        taken = sum(row["taken"] for row in rows if row["set"] == name)
        print(f"{name}: {taken} of {len(texts)} are taken for a search")
    write_rows(f"finding-mistaken-{split}", rows)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    split = options.parse_args().split
    searches("words", split)
    searches("names", split)
    peoples(split)
    mistaken(split)
