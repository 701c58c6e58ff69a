"""`hearout cut`: makes a corpus of cut-off questions from any set of questions with SPARQL."""

import functools
import re
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeGuard

from assistant.errors import HearoutError, needs_extra
from assistant.frontends import terminal
from assistant.knowledge.choice import Knowledge
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item, Relation
from assistant.settings import Settings
from assistant.training import question_file
from assistant.training.cutting import Cutter, entities

_QUERY_FIELDS = ("sparql", "sparql_wikidata", "query")
_MAX_QUERY_CHARACTERS = 20_000
_LABELS_AT_ONCE = 200


def _is_text(cell: object) -> TypeGuard[str]:
    return isinstance(cell, str) and bool(cell.strip())


def _pairs(path: Path) -> list[tuple[str, str, str]]:
    """An id, a question and its query, for each row and for each of its paraphrases."""
    rows, found = question_file.records(path), []
    queries = question_file.field(rows, _QUERY_FIELDS, path)
    for index, question in enumerate(question_file.questions(rows, path)):
        row, query = rows[index], queries[index]
        query = query.get("sparql") if isinstance(query, dict) else query
        if not _is_text(query):
            continue
        if len(query) > _MAX_QUERY_CHARACTERS:
            limit = f"the limit of {_MAX_QUERY_CHARACTERS:,} characters"
            raise HearoutError(f"{path}: query {index + 1} is longer than {limit}.")
        others = row.get("paraphrases") or row.get("paraphrased_question") or []
        texts = [question, *(others if isinstance(others, list) else [others])]
        found += [
            (f"{row.get('id', row.get('uid', index + 1))}{f'-{n}' * bool(n)}", text, query)
            for n, text in enumerate(texts)
            if _is_text(text) and len(text) <= question_file.MAX_QUESTION_CHARACTERS
        ]
    if not found:
        raise HearoutError(f"{path} has no row with both a question and its query.")
    return found


def _labels(queries: list[str], given: Path | None, knowledge: Knowledge) -> dict[str, str | None]:
    labels: dict[str, str | None] = {}
    if given:
        rows = question_file.records(given, ["label"])
        ids, texts = (question_file.field(rows, [name], given) for name in ("id", "label"))
        # Wikidata's query service exports an id as its address.
        ids = [re.sub(r"^\s*(.*/entity/|wd:)?q", "Q", str(e), flags=re.I).strip() for e in ids]
        labels = {i: " ".join(t.split()) for i, t in zip(ids, texts, strict=True) if _is_text(t)}
    wanted = sorted({each for query in queries for each in entities(query)} - labels.keys())
    for start in range(0, len(wanted), _LABELS_AT_ONCE):
        items = [Item(each) for each in wanted[start : start + _LABELS_AT_ONCE]]
        found = knowledge.ask(functools.partial(Graph.labels, items=items)).result
        labels |= {item.id: profile.label for item, profile in found.items()}
    return labels


def _wider(knowledge: Knowledge) -> Callable[[str], str | None]:
    @functools.cache
    def wider(p: str) -> str | None:
        found = knowledge.ask(lambda graph: graph.wider(Relation(p))).result
        return found.property if found else None

    return wider


def run(arguments: Namespace, settings: Settings) -> int:
    pairs, knowledge = _pairs(arguments.file), Knowledge(settings)
    queries = [query for *_, query in pairs]
    labels = _labels(queries, arguments.labels, knowledge)
    with needs_extra("Cutting", "train"):
        cutter = Cutter(labels.get, arguments.spacy_model)
    wider, count = _wider(knowledge), 0
    for (name, *_), cut in zip(pairs, cutter.cut([each[1:] for each in pairs]), strict=True):
        if cut:
            made = cut.widened(wider) if arguments.method == "super" else cut
            terminal.print_json({"id": name, **made.to_json()})
            count += 1
    terminal.notices.print(f"Cut {count:,} of {len(pairs):,} questions.")
    if unnamed := sum(label is None for label in labels.values()):
        terminal.notices.print(f"{unnamed:,} entities have no label here; --labels can give them.")
    return 0
