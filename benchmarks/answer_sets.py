"""Mintaka and ConvQuestions, which have answers but no queries.

Nothing says which of their questions the slice can answer, so these are shares of all questions.
"""

import argparse

from harness import CORPORA, hearout, mean, on_both_cores, plain, write_rows

from assistant.dialogue.reply import Kind, Turn
from assistant.training import scoring
from assistant.training.corpora import read_rows


def mintaka():
    """The half that the verifier was not trained on."""
    for row in read_rows(CORPORA, "mintaka/dev")[1::2]:
        yield [(row["question"], scoring.mintaka_golds(row))]


def conv_questions(split):
    """One conversation for each opening question, since the set repeats them."""
    rows = read_rows(CORPORA, f"convquestions/{split}")
    for row in {row["questions"][0]["question"]: row for row in rows}.values():
        yield [
            (turn["question"], [each.rpartition("/")[2] for each in turn["answer"].split(";")])
            for turn in row["questions"]
        ]


def converse(conversation):
    rows, slots = [], {}
    for number, (question, gold) in enumerate(conversation):
        response = hearout().respond(Turn(plain(question)), slots)
        slots, reply = response.slots, response.reply
        rows.append(
            {
                "text": question,
                "gold": gold,
                "follow_up": number > 0,
                "reply": reply.text,
                "answered": reply.kind is Kind.ANSWER,
                "right": scoring.has_one_of(reply.answers, gold),
            }
        )
    return rows


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument(
        "--dev", action="store_true", help="only ConvQuestions' dev set, to tune on"
    )
    sets = {"mintaka": mintaka(), "convquestions": conv_questions("test")}
    sets = {"convquestions-dev": conv_questions("dev")} if options.parse_args().dev else sets
    for name, conversations in sets.items():
        rows = [row for some in on_both_cores(converse, conversations) for row in some]
        write_rows(name, rows)
        for follow_up in sorted({row["follow_up"] for row in rows}):
            some = [row for row in rows if row["follow_up"] == follow_up]
            print(
                f"{name}{' follow-ups' * follow_up}: {len(some)} questions,"
                f" answered {mean(row['answered'] for row in some):.1%},"
                f" right {mean(row['right'] for row in some):.1%}"
            )
