"""Runs a corpus's own query on the graph, and scores answers against what it returns."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from assistant import words
from assistant.knowledge import sparql
from assistant.knowledge.query import Item
from assistant.knowledge.source import Facts
from assistant.knowledge.values import Point, Quantity, Time, Unknown, Value, decode
from assistant.knowledge.vocabulary import PREFIXES

_LABEL_SERVICE = re.compile(r"SERVICE wikibase:label \{\s*bd:serviceParam[^.}]*\.?([^}]*)\}")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


def comparable(values: Iterable[Value]) -> frozenset[str]:
    """Values without precision and unit, which a corpus's query does not ask for."""
    return frozenset(
        str(value) if isinstance(value, Time | Quantity | Point) else repr(value)
        for value in values
        if not isinstance(value, Unknown)
    )


def without_label_service(query: str) -> str:
    """With any patterns that stood within Wikidata's own service for labels."""
    return _LABEL_SERVICE.sub(r"\1", query)


def runnable(query: str) -> str:
    """The query as plain SPARQL: corpora lean on the live service's prefixes and leniency."""
    text = re.sub(r"(?i)PREFIX (\w+): *<[^>]*>", lambda m: m[0] * (m[1] not in PREFIXES), query)
    text = without_label_service(text)
    text = re.sub(r"(?i)contains\((YEAR\(\?\w+\)|\?\w+),", r"contains(STR(\1),", text)
    if not re.search(r"(?i)optional|union|exists|minus", text):
        text = _classes_first(text)
    return sparql.with_prefixes(text)


def _classes_first(query: str) -> str:
    """The same query, without the P31/P279* path on which Oxigraph scans every item."""
    for number, path in enumerate(re.findall(r"wdt:P31/wdt:P279\* +wd:Q\d+", query)):
        classes = f"{{ SELECT ?kind{number} {{ ?kind{number} {path.removeprefix('wdt:P31/')} }} }}"
        before, _, after = query.replace(path, f"wdt:P31 ?kind{number}", 1).rpartition("}")
        query = f"{before} {classes} }}{after}"
    return query


def gold_answers(query: str, facts: Facts) -> frozenset[str]:
    """A false ASK, a count of zero and a query that does not parse all give nothing."""
    try:
        rows = facts.run(runnable(query))
    except (SyntaxError, RuntimeError, OSError):
        return frozenset()
    if rows == [{}] and re.search(r"(?i)\bask\b", query):
        return comparable([True])
    cells = (cell for row in rows for name, cell in row.items() if "label" not in name.lower())
    found = comparable(map(decode, cells))
    return found - {"0"} if "count(" in query.lower() else found


def f1(given: frozenset[str], gold: frozenset[str]) -> float:
    return 2 * len(given & gold) / (len(given) + len(gold)) if given else 0.0


def says_one_of(reply: str, golds: Iterable[str]) -> bool:
    """Whether a reply has one of a search question's gold strings in it, or that string's year."""
    said = words.split(reply)
    wanted = (words.split(part) for gold in golds for part in (gold, *_YEAR.findall(gold)))
    return any(words.find(said, each) for each in wanted)


def given(answers: Iterable[dict[str, Any]]) -> frozenset[str]:
    """A reply's answers, in the form that `gold_answers` gives."""
    found: set[str] = set()
    for answer in answers:
        value = Item(answer["id"]) if "id" in answer else answer["value"]
        is_number = isinstance(value, str) and value.lstrip("-")[:1].isdigit()
        found |= {str(value)} if is_number else comparable([value])
    return frozenset(found)


def has_one_of(answers: Sequence[dict[str, Any]], golds: Iterable[object]) -> bool:
    """Whether some answer is a gold id or value. A date also counts by its year alone."""
    wanted = {{"yes": "true", "no": "false"}.get(text := str(a).lower(), text) for a in golds} - {
        ""
    }
    said = {str(answer.get("id", answer.get("value"))).lower() for answer in answers}
    years = {answer["value"][:4] for answer in answers if "precision" in answer}
    return bool(wanted & said or years & {text[-4:] for text in wanted if text[0] != "q"})


def mintaka_golds(row: dict[str, Any]) -> list[object]:
    """A count's gold answer may be the things that it counts, with their number beside them."""
    answer = row["answer"]
    golds = [each["name"] if isinstance(each, dict) else each for each in answer["answer"] or []]
    return [*golds, *([answer["answerNum"]] if "answerNum" in answer else [])]
