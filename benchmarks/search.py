"""Real search questions, most of which no graph can answer: how many of the answers are right?

An answer is right if a gold string, or its year, is in it. The curve comes from raising the
verifier's bar; an answer that it has no say in, such as the dictionary's, counts as sure.
"""

import argparse
import functools

import matplotlib.pyplot as plt
from harness import CORPORA, ROOT, hearout, last_reply, mean, on_both_cores, plain, write_rows

from assistant.dialogue.reply import Kind
from assistant.training import scoring
from assistant.training.corpora import read_rows
from assistant.understanding.verifier import Verifier


@functools.cache
def verdicts():
    """The list to which each of this process's verdicts is added."""
    given, verdict = [], Verifier.verdict
    Verifier.verdict = lambda *arguments: given.append(verdict(*arguments)) or given[-1]
    return given


def ask(row):
    verdicts().clear()
    reply = last_reply(hearout(), plain(row["question"]))
    return {
        "text": row["question"],
        "gold": row["answer"],
        "kind": reply.kind,
        "reply": reply.text,
        "chance": next((each.chance for each in verdicts()[::-1] if reply.sparql), 1.0),
        "right": reply.kind is Kind.ANSWER and scoring.says_one_of(reply.text, row["answer"]),
    }


def plot(answered, total):
    ranked = sorted(answered, key=lambda row: -row["chance"])
    counts = range(min(20, len(ranked)), len(ranked) + 1)
    precisions = [100 * mean(row["right"] for row in ranked[:count]) for count in counts]
    figure, panel = plt.subplots(figsize=(5, 3), layout="constrained")
    panel.plot([100 * count / total for count in counts], precisions)
    panel.set(xlabel="Questions answered, %", ylabel="Answers that are right, %", ylim=(0, 100))
    figure.savefig(ROOT / "docs" / "search-questions.png", dpi=110)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--split", choices=["dev", "train"], default="dev")
    split = options.parse_args().split
    rows = on_both_cores(ask, read_rows(CORPORA, f"nq_open/{split}"))
    write_rows(f"search-{split}", rows)
    answered = [row for row in rows if row["kind"] is Kind.ANSWER]
    print(
        f"{len(rows)} questions, {len(answered)} answered,"
        f" {sum(row['right'] for row in answered)} rightly"
        f" ({mean(row['right'] for row in answered):.1%});"
        f" told to rephrase {mean(row['kind'] is Kind.REPHRASE for row in rows):.1%}"
    )
    if split == "dev":
        plot(answered, len(rows))
