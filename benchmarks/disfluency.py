"""Disfl-QA: how near the cleaned question comes to the fluent one, and what cleaning spoils."""

import sys
from collections import Counter

from harness import CORPORA, mean, write_rows

from assistant import words
from assistant.models import Part, folder
from assistant.training.corpora import read_rows
from assistant.understanding.cleaning import cleaned
from assistant.understanding.encoder import Encoder


def token_f1(given, wanted):
    return 2 * (Counter(given) & Counter(wanted)).total() / (len(given) + len(wanted))


if __name__ == "__main__":
    split = sys.argv[1] if sys.argv[1:] else "test"
    encoder, rows = Encoder(folder(Part.PARSER)), []
    for row in read_rows(CORPORA, f"disflqa/{split}"):
        spoken, fluent = words.split(row["disfluent"]), words.split(row["original"])
        mended = cleaned(encoder, spoken).words
        rows.append(
            {
                "disfluent": row["disfluent"],
                "cleaned": " ".join(mended),
                "doing nothing": token_f1(spoken, fluent),
                "cleaning": token_f1(mended, fluent),
                "exact": mended == fluent,
                "fluent altered": cleaned(encoder, fluent).words != fluent,
            }
        )
    write_rows(f"disfluency-{split}", rows)
    print(len(rows), *(f"{key} {mean(row[key] for row in rows):.3f};" for key in list(rows[0])[2:]))
    asked = [words.split(r["utterance"]) for r in read_rows(CORPORA, f"wikiwebquestions/{split}")]
    altered = mean(cleaned(encoder, each).words != each for each in asked)
    print(f"WikiWebQuestions altered {altered:.3f}")
