"""What the benchmarks share: where the data is, a typed conversation, and one row per item."""

import functools
import json
import multiprocessing
import statistics
from pathlib import Path

from assistant import words
from assistant.dialogue import mpnet
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.graph import Graph
from assistant.rasa.in_process import Actions
from assistant.settings import load_settings
from assistant.training import scoring

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
CORPORA = SHARED / "corpora"
RESULTS = ROOT / "benchmarks" / "results"


def offline(**changes):
    mpnet.DOWNLOAD.fetch()
    return load_settings().changed({"offline": True, **changes}, "benchmark")


def given(reply: Reply) -> frozenset[str]:
    return scoring.given(reply.answers if reply.kind is Kind.ANSWER else [])


def write_rows(name: str, rows: list[dict]) -> None:
    path = RESULTS / f"{name}.jsonl"
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def mean(values) -> float:
    values = list(values)
    return statistics.fmean(values) if values else float("nan")


def percentile(values, share: float) -> float:
    ranked = sorted(values)
    return ranked[min(len(ranked) - 1, int(share * len(ranked)))] if ranked else float("nan")


def plain(text: str) -> str:
    """In lower case without punctuation, as a recogniser gives it."""
    return " ".join(words.split(text))


def last_reply(actions, *texts) -> Reply:
    """The reply to the last of these turns, in a conversation of their own."""
    slots = {}
    for text in texts:
        response = actions.respond(Turn(text), slots)
        slots = response.slots
    return response.reply


@functools.cache
def store() -> EmbeddedGraph:
    return EmbeddedGraph.open()


@functools.cache
def graph() -> Graph:
    return store().as_graph()


@functools.cache
def hearout() -> Actions:
    return Actions(offline())


@functools.cache
def _workers():
    return multiprocessing.get_context("spawn").Pool(2)


def on_both_cores(work, items) -> list:
    """For benchmarks that time nothing."""
    return _workers().map(work, list(items), chunksize=4)
