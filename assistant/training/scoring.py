"""Runs a corpus's own query on the graph, and scores answers against what it returns."""

import re
from collections.abc import Iterable

from assistant.knowledge import sparql
from assistant.knowledge.source import Facts
from assistant.knowledge.values import Point, Quantity, Time, Unknown, Value, decode
from assistant.knowledge.vocabulary import PREFIXES

_LABEL_SERVICE = re.compile(r"SERVICE wikibase:label \{\s*bd:serviceParam[^.}]*\.?([^}]*)\}")


def comparable(values: Iterable[Value]) -> frozenset[str]:
    """Values without precision and unit, which a corpus's query does not ask for."""
    return frozenset(
        str(value) if isinstance(value, Time | Quantity | Point) else repr(value)
        for value in values
        if not isinstance(value, Unknown)
    )


def runnable(query: str) -> str:
    """The query as plain SPARQL: corpora lean on the live service's prefixes and leniency."""
    text = re.sub(r"(?i)PREFIX (\w+): *<[^>]*>", lambda m: m[0] * (m[1] not in PREFIXES), query)
    text = _LABEL_SERVICE.sub(r"\1", text)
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
