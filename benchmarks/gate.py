"""The gate's scores on the stand-in corpora, and how often it troubles an answerable question."""

import functools
import sys

import numpy as np
from gold import gold_answers
from harness import CORPORA, hearout, last_reply, mean, on_both_cores, plain, write_rows
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline

from assistant import words
from assistant.dialogue.reply import Kind
from assistant.frontends.explain import explained
from assistant.training.corpora import read_rows
from assistant.understanding import pointing
from assistant.understanding.pointing import Marks


def calibration_error(scores, labels):
    """The mean gap between score and frequency, in ten bins."""
    bins = np.minimum(scores * 10, 9).astype(int)
    return sum(abs((scores - labels)[bins == each].sum()) for each in range(10)) / len(scores)


def scored(text):
    engine = hearout().engine
    found = explained(engine, plain(text), engine.knowledge.free)
    return {"intelligible": found["intelligible"], "unclear": found["needs_clarification"]}


@functools.cache
def bag_of_words(which):
    """The baseline: words and pairs of them, learned from the same corpus as the score."""
    if which == "intelligible":
        rows = read_rows(CORPORA, "wellformedness/train")
        labels = [row["rating"] > 0.5 for row in rows]
    else:
        dev = read_rows(CORPORA, "situatedqa/geo_dev")
        rows = [*read_rows(CORPORA, "situatedqa/geo_train"), *dev[1::3], *dev[2::3]]
        labels = [row["is_dependent"] == "yes" for row in rows]
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(C=10))
    return model.fit([plain(row["question"]) for row in rows], labels)


def score(name, labelled, which):
    labelled = [(text, label) for text, label in labelled if 0 < len(words.split(text)) <= 150]
    found = on_both_cores(scored, (text for text, _ in labelled))
    rows = [
        {"text": text, "label": label, "score": scores[which]}
        for (text, label), scores in zip(labelled, found, strict=True)
    ]
    write_rows(f"gate-{name.replace('/', '-')}", rows)
    scores, labels = (np.array([row[key] for row in rows], float) for key in ("score", "label"))
    texts = [plain(row["text"]) for row in rows]
    by_words = roc_auc_score(labels, bag_of_words(which).predict_proba(texts)[:, 1])
    by_length = roc_auc_score(labels, [len(each.split()) for each in texts])
    print(
        f"{name}, {len(rows)}: AUC {roc_auc_score(labels, scores):.3f},"
        f" calibration error {calibration_error(scores, labels):.3f};"
        f" bag of words {by_words:.3f}, length {max(by_length, 1 - by_length):.3f};"
        f" over the cut {mean(scores >= 0.5):.1%}",
        flush=True,
    )


def unclear_sets(split):
    """Each as pairs of a question and whether it needs clarifying."""

    def rows(name):
        return read_rows(CORPORA, name)

    geo = f"situatedqa/geo_{split}"
    yield (
        geo,
        [
            (r["question"], r["is_dependent"] == "yes")
            for r in rows(geo)[:: 3 if split == "dev" else 1]
        ],
    )
    if split == "test":
        several = [
            all(a["type"] == "multipleQAs" for a in r["annotations"]) for r in rows("ambignq/dev")
        ]
        yield (
            "ambignq/dev",
            list(zip((r["question"] for r in rows("ambignq/dev")), several, strict=True)),
        )
        yield (
            "clamber/test",
            [(r["question"], r["require_clarification"] == 1) for r in rows("clamber/test")],
        )
    need = f"claqua/need_single_{split}"
    yield need, [(r["context"], r["label"] == "1") for r in rows(need)]


def replies(name):
    """CLAQUA's third task: which of two described things a reply in words points to."""
    rows = []
    for row in read_rows(CORPORA, name):
        said = words.split(row["context"].rpartition("<EOS>")[2])
        marks = {str(i): Marks.of((), row[f"entity{i + 1}"].replace("_", " ")) for i in (0, 1)}
        found = pointing.pointed_to(said, marks, None)
        rows.append(
            {"reply": said, "one": len(found) == 1, "right": found == [row["user_response_answer"]]}
        )
    write_rows(f"gate-{name.replace('/', '-')}", rows)
    one, right = (mean(row[key] for row in rows) for key in ("one", "right"))
    print(f"{name}, {len(rows)}: chose one for {one:.1%}, the right one for {right:.1%}")


def asked(text):
    reply = last_reply(hearout(), plain(text))
    return {"text": text, "kind": reply.kind, "reply": reply.text}


def troubles(name):
    questions = read_rows(CORPORA, name)
    golds = gold_answers([row["sparql"] for row in questions])
    rows = on_both_cores(asked, (row["utterance"] for row in questions if golds[row["sparql"]]))
    write_rows(f"gate-{name.replace('/', '-')}", rows)
    rephrase = mean(row["kind"] is Kind.REPHRASE for row in rows)
    clarify = mean(row["kind"] in (Kind.CLARIFY, Kind.CONFIRM) for row in rows)
    print(
        f"{name}, {len(rows)} answerable: rephrase {rephrase:.1%}, clarify or confirm {clarify:.1%}"
    )


if __name__ == "__main__":
    split = sys.argv[1] if sys.argv[1:] else "test"
    rated = read_rows(CORPORA, f"wellformedness/{split}")[-1938:]
    agreed = [(r["question"], r["rating"] > 0.5) for r in rated if not 0.2 < r["rating"] < 0.8]
    score(f"wellformedness/{split}", agreed, "intelligible")
    for each_set, pairs in unclear_sets(split):
        score(each_set, pairs, "unclear")
    replies(f"claqua/reply_single_{split}")
    troubles(f"wikiwebquestions/{split}")
