"""`hearout triples`: the (post, question, answer) triples in a Stack Exchange dump."""

import tempfile
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from assistant.english.dump import Dump
from assistant.frontends import terminal
from assistant.settings import Settings
from assistant.training.triples import extract
from assistant.understanding.embedder import Embedder


def run(arguments: Namespace, settings: Settings) -> int:
    count, dump = 0, Dump([arguments.dump])
    with tempfile.TemporaryDirectory() as scratch:
        dump.unpack(("Posts", "Comments", "PostHistory"), Path(scratch) / "unpacked")
        for post, triple in extract(dump, Embedder()):
            terminal.print_json({"id": post, **asdict(triple)})
            count += 1
    terminal.notices.print(f"Found {count:,} triples.")
    return 0
