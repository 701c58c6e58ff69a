"""What gold queries return on the imported graph, worked out once for each graph."""

import functools
import json
import multiprocessing

from harness import RESULTS

from assistant.knowledge.embedded import EmbeddedGraph, read_manifest
from assistant.training import scoring

# The store cannot be interrupted, so queries run in a process that can be.
LIMIT_S = 3


@functools.cache
def _graph():
    return EmbeddedGraph.open()


def _answers(query):
    return sorted(scoring.gold_answers(query, _graph()))


def _worker():
    pool = multiprocessing.get_context("fork").Pool(1)
    pool.apply(_answers, ["ASK {}"])
    return pool


def gold_answers(queries):
    """A query that takes longer than the limit counts as returning nothing."""
    path = RESULTS / f"gold-{read_manifest().generation}.json"
    known = json.loads(path.read_bytes()) if path.exists() else {}
    if new := [query for query in dict.fromkeys(queries) if query not in known]:
        pool = _worker()
        for query in new:
            try:
                known[query] = pool.apply_async(_answers, [query]).get(LIMIT_S)
            except multiprocessing.TimeoutError:
                known[query] = []
                pool.terminate()
                pool = _worker()
        pool.terminate()
        RESULTS.mkdir(exist_ok=True)
        path.write_text(json.dumps(known))
    return {query: frozenset(known[query]) for query in queries}
