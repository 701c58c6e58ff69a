"""`hearout triples`: the (post, question, answer) triples in a Stack Exchange dump."""

from argparse import Namespace
from dataclasses import asdict

from assistant.frontends import terminal
from assistant.settings import Settings
from assistant.training.triples import extract
from assistant.understanding.embedder import Embedder


def run(arguments: Namespace, settings: Settings) -> int:
    count = 0
    for post, triple in extract(arguments.dump, Embedder()):
        terminal.print_json({"id": post, **asdict(triple)})
        count += 1
    terminal.notices.print(f"Found {count:,} triples.")
    return 0
