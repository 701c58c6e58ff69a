"""ELQA's three tasks, on the Beer site's dump: search, answer quality, generation."""

import argparse
import random
import time
import zlib
from dataclasses import replace

import numpy as np
from harness import CORPORA, mean, percentile, plain, write_rows
from precedents import terms
from rank_bm25 import BM25Okapi
from scale import measured, new_home

from assistant import logistic, words
from assistant.english import extracts, markup, posts, quality
from assistant.english.generation import Generator
from assistant.skills.words.from_posts import LEAST_LIKENESS
from assistant.training import scoring
from assistant.training.corpora import read_rows
from assistant.understanding.embedder import Embedder

FOLDS = 5
# As in the paper's probe: general sentences, which make a poor answer no better.
PADDED = "<p>Let me try to answer that for you.</p>{}<p>Tell me below if anything is unclear.</p>"


def search(site, embedder):
    """Each duplicate's title, as if spoken, against all the other questions."""
    titles = dict(site.database.execute("SELECT id, title FROM answered JOIN posts ON id = post"))
    ids, words_of = list(titles), BM25Okapi([terms(each) for each in titles.values()])
    pairs = "SELECT id, title, original FROM duplicates JOIN posts ON id = post"
    rows = []
    for post, title, original in site.database.execute(pairs).fetchall():
        near = [e for e in site.nearest(embedder.embed([f"{plain(title)}?"])[0], 4) if e.id != post]
        by_words = [
            ids[i] for i in np.argsort(-words_of.get_scores(terms(title))) if ids[i] != post
        ]
        row = {
            "title": title,
            "original": original,
            "is_answered": near[0].likeness >= LEAST_LIKENESS,
        }
        rows += [row | {"semantic": [e.id for e in near[:3]], "BM25": by_words[:3]}] * (
            original in titles
        )
    write_rows("duplicates", rows)
    for way in ("semantic", "BM25"):
        first, top = (sum(row["original"] in row[way][:n] for row in rows) for n in (1, 3))
        print(f"Duplicates, {way}: first {first}, in the top three {top}, of {len(rows)}")
    answered = [row for row in rows if row["is_answered"]]
    print(f"  over the threshold: {len(answered)}, the marked original for",
          sum(row["original"] == row["semantic"][0] for row in answered))  # fmt: skip
    others = [row["utterance"] for row in read_rows(CORPORA, "wikiwebquestions/test")]
    taken = (site.nearest(each, 1)[0].likeness >= LEAST_LIKENESS for each in embedder.embed(others))
    print(f"  WikiWebQuestions over the threshold: {sum(taken)} of {len(others)}")


def _lengths(pairs, embedder):
    return np.array([[1, np.log1p(len(markup.text(each.answer).split()))] for each in pairs])


def _answer_only(pairs, embedder):
    return quality.features([replace(each, question="") for each in pairs], embedder)


def _half(pair):
    return ("dev", "test")[zlib.crc32(pair.question.encode()) % 2]


def answer_quality(site, embedder, split):
    """Folds are by question. A shuffled answer is a good one under another question.

    The features were chosen on the dev half alone. The test half's models learn from both halves.
    """
    chance = random.Random(0)
    pairs = [e for e in quality.labelled(site.database, chance) if split in ("test", _half(e))]
    folds = {each.question: chance.randrange(FOLDS) for each in pairs}
    models = {
        "length only": (_lengths, False),
        "length only, trained against shortcuts": (_lengths, True),
        "answer only": (_answer_only, False),
        "question and answer": (quality.features, False),
        "the same, trained against shortcuts": (quality.features, True),
    }
    rows = []
    for name, (features, is_guarded) in models.items():
        for fold in range(FOLDS):
            train = [each for each in pairs if folds[each.question] != fold]
            train = quality.against_shortcuts(train, chance) if is_guarded else train
            targets = np.array([each.is_good for each in train], float)
            prior = np.log(targets.mean() / (1 - targets.mean()))
            weights = logistic.fit(features(train, embedder), targets, quality.RIDGE, prior)
            test = [e for e in pairs if folds[e.question] == fold and _half(e) == split]
            good = [each for each in test if each.is_good]
            probes = {
                "plain": test,
                "padded": [
                    e if e.is_good else replace(e, answer=PADDED.format(e.answer)) for e in test
                ],
                "shuffled": [
                    quality.Pair(other.question, each.answer, is_good=False)
                    for each, other in zip(good, [*good[1:], good[0]], strict=True)
                ],
            }
            for probe, some in probes.items():
                judged = (features(some, embedder) @ weights > 0).tolist()
                rows += [
                    {
                        "model": name,
                        "probe": probe,
                        "question": each.question,
                        "right": each.is_good == said,
                    }
                    for each, said in zip(some, judged, strict=True)
                ]
        own = {
            p: [r["right"] for r in rows if (r["model"], r["probe"]) == (name, p)] for p in probes
        }
        print(name, *(f"{p} {mean(each):.1%} of {len(each)}" for p, each in own.items()), sep="; ")
    write_rows(f"answer-quality-{split}", rows)


def generation(site, embedder, model, count):
    """Both work from the best answer. The reference is another good answer, which neither saw."""
    good = "SELECT body FROM posts WHERE parent = ? AND score > 1 ORDER BY score DESC LIMIT 2"
    asked = site.database.execute("SELECT id, title FROM posts WHERE parent IS NULL").fetchall()
    found = [(title, [body for (body,) in site.database.execute(good, (n,))]) for n, title in asked]
    generator, rows = Generator(model), []
    ways = {
        "extract": lambda title, html: extracts.extract(html, embedder.embed([title])[0], embedder),
        model: lambda title, html: generator.answer(title, [markup.text(html)]),
    }
    for title, (best, other) in random.Random(0).sample([e for e in found if e[1][1:]], count):
        for name, write in ways.items():
            began, text = time.perf_counter(), write(title, best)
            row = {
                "way": name,
                "title": title,
                "text": text,
                "ms": 1000 * (time.perf_counter() - began),
            }
            own, source, reference = (
                frozenset(terms(e)) for e in (text, *map(markup.text, (best, other)))
            )
            vectors = embedder.embed([text, markup.text(other)])
            row |= {"F1": scoring.f1(own, reference), "cosine": float(vectors[0] @ vectors[1])}
            rows.append(
                row | {"grounded": len(own & source) / len(own), "words": len(words.split(text))}
            )
    write_rows("generation", rows)
    for name in ways:
        some = [row for row in rows if row["way"] == name]
        figures = {
            key: round(mean(row[key] for row in some), 2)
            for key in ("F1", "cosine", "grounded", "words")
        }
        print(name, figures, f"median {percentile([row['ms'] for row in some], 0.5):.0f} ms")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parts", nargs="*", default=["search", "quality", "generation"])
    options.add_argument("--split", choices=["dev", "test"], default="test", help="of quality")
    options.add_argument("--generator", default="google/flan-t5-small")
    arguments, dump = options.parse_args(), CORPORA / "stackexchange_beer"
    with new_home():
        measured("-m", "assistant", "english", "import", dump, "--site", "beer.stackexchange.com")
        imported, minilm = posts.Site(posts.paths()[0]), Embedder(2)
        if "search" in arguments.parts:
            search(imported, minilm)
        if "quality" in arguments.parts:
            answer_quality(imported, minilm, arguments.split)
        if "generation" in arguments.parts:
            generation(imported, minilm, arguments.generator, 40)
