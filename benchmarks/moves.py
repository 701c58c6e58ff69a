"""How often the reader of moves is right, on model-written turns that training never sees.

A turn is right if its move is, and if the request that it makes, or the option that it points to,
is the expected one. Requests are compared without function words, which the parser does not need.
"""

import argparse
from collections import Counter
from pathlib import Path

import harness
from ruamel.yaml import YAML

from assistant import models, words
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Awaited, Move, Place
from assistant.dialogue.splicing import joined

SLIGHT = (words.FUNCTION_WORDS | words.FILLERS) - words.QUESTION_WORDS - {"not"}


def telling(text):
    return [word for word in words.split(text) if word not in SLIGHT]


def is_right(heard, expected):
    if heard.move is Move.CHOOSE and expected in list(Place):
        return heard.place == expected
    if heard.move is Move.CHOOSE:
        return heard.place is Place.WORDS and telling(heard.kept) == telling(expected)
    if heard.move is Move.ASK:
        # The parser strikes out fillers and polite frames, but not a story.
        kept, wanted = telling(heard.kept), telling(expected)
        return bool(words.find(tuple(kept), tuple(wanted))) and len(kept) <= len(wanted) + 2
    return telling(joined(heard.before, heard.kept, heard.after)) == telling(expected)


def rows(split, reader):
    for group in YAML(typ="safe").load(Path(__file__).parent / "moves" / f"{split}.yml"):
        context = (Awaited(group["pending"]), group.get("request", ""), group.get("prompt", ""))
        for line in group["turns"]:
            move, turn, *expected = (each.strip() for each in line.split("|"))
            heard = reader.read(turn, *context)
            same = heard.move in move.split("/")
            right = same and all(is_right(heard, each) for each in expected)
            yield {"context": context, "turn": turn, "expected": [move, *expected],
                   "heard": vars(heard), "move_right": same, "right": right}  # fmt: skip


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--models", type=Path, default=models.folder(models.Part.MOVES))
    arguments = parser.parse_args()
    found = list(rows(arguments.split, MoveReader(arguments.models)))
    harness.write_rows(f"moves-{arguments.split}", found)
    for key in ("move_right", "right"):
        print(f"{key}: {harness.mean(row[key] for row in found):.1%} of {len(found)}")
    print("wrong:", dict(Counter(row["expected"][0] for row in found if not row["right"])))


if __name__ == "__main__":
    main()
