"""A corpus's SPARQL, parsed by rdflib, as edges between items and variables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rdflib import Literal, URIRef, Variable
from rdflib.paths import AlternativePath, InvPath, MulPath, SequencePath
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.parserutils import CompValue

from assistant.knowledge.query import PROPERTY_ID, Comparison, Relation
from assistant.knowledge.vocabulary import COVERS, PREFIXES
from assistant.training.scoring import without_label_service

_SIGNS = {">": Comparison.ABOVE, "<": Comparison.BELOW, "=": Comparison.EQUALS}
_TEXT_TESTS = {"Builtin_STRSTARTS": Comparison.STARTS, "Builtin_CONTAINS": Comparison.CONTAINS}
_ROLES = {iri: prefix for prefix, iri in PREFIXES.items()}
_DATE = re.compile(r"\d{4}-\d\d-")
_UNTIL = URIRef(PREFIXES["pq"] + "P582")


class _BeyondError(Exception):
    """The query says something that edges and tests cannot."""


@dataclass
class Edge:
    """Each end is an item's id, or a variable with its question mark."""

    subject: str
    property: str
    value: str = "?any"
    qualifiers: dict[str, str] = field(default_factory=dict)

    def leading_to(self, variable: str) -> tuple[str, Relation] | None:
        """The other end, and the relation from it to the variable."""
        if variable == self.value:
            return self.subject, Relation(self.property)
        return (self.value, Relation(self.property, True)) if variable == self.subject else None


@dataclass(frozen=True)
class Test:
    variable: str
    comparison: Comparison
    value: str | float


@dataclass
class Parsed:
    """With nothing `asked`, it is a yes-or-no question. `order` says whether the most is first."""

    asked: list[str] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    tests: list[Test] = field(default_factory=list)
    order: tuple[str, bool] | None = None
    limit: int | None = None
    counts: bool = False
    is_now: bool = False
    described: str = ""


def _term(node: Any) -> str:
    return node.n3() if isinstance(node, Variable | Literal) else str(node).rpartition("/")[2]


def _predicate(path: Any) -> tuple[str, str]:
    """Its prefix and property. A path goes by its first step, as P31/P279* does by P31."""
    if isinstance(path, InvPath):
        raise _BeyondError
    if isinstance(path, MulPath):
        return _predicate(path.path)
    if isinstance(path, SequencePath | AlternativePath):
        steps = [_predicate(each) for each in path.args]
        if isinstance(path, SequencePath) and len(steps) == 2 and steps[1][0] == "ps":
            return "wdt", steps[0][1]
        covering = (p for p, some in COVERS.items() if {each for _, each in steps} <= {*some})
        return steps[0][0], next(covering, steps[0][1])
    namespace, name = re.findall(r"(.*[/#])(.*)|$", str(path))[0]
    return _ROLES.get(namespace, ""), name


def _parts(node: Any) -> Iterator[Any]:
    """The node, and all that is within it."""
    yield node
    for each in node.values() if isinstance(node, CompValue) else ():
        for part in each if isinstance(each, list) else [each]:
            yield from _parts(part) if isinstance(part, CompValue) else [part]


class _Reader:
    def __init__(self) -> None:
        self.found = Parsed()
        self._triples: list[tuple[str, str, str, str]] = []

    def read(self, node: Any) -> None:
        match node.name:
            case "BGP":
                self._triples += [(_term(s), *_predicate(p), _term(o)) for s, p, o in node.triples]
            case "Join":
                self.read(node.p1)
                self.read(node.p2)
            case _:
                self._modifier(node)
                self.read(node.p)

    def _modifier(self, node: Any) -> None:
        found = self.found
        match node.name:
            case "Project" if not found.asked:
                found.asked = [*map(_term, node.PV)]
            case "Slice" if not node.start:
                found.limit = node.length
            case "OrderBy":
                variables = (e for e in _parts(node.expr[0]) if isinstance(e, Variable))
                found.order = _term(next(variables, "")), node.expr[0].order == "DESC"
            case "AggregateJoin" if [each.name for each in node.A] == ["Aggregate_Count"]:
                found.counts, found.asked = True, [_term(node.A[0].vars)]
            case "Filter":
                self._test(node.expr)
            case "Extend" if isinstance(node.expr, Variable):
                pass
            case "Group" if not node.expr:
                pass
            case "SelectQuery" | "AskQuery" | "Distinct":
                pass
            case _:
                raise _BeyondError

    def _test(self, test: Any) -> None:
        parts = list(_parts(test))
        names = {each.name for each in parts if isinstance(each, CompValue)}
        variable = _term(next((each for each in parts if isinstance(each, Variable)), ""))
        value = next((each for each in parts if isinstance(each, Literal)), None)
        if test.name == "ConditionalAndExpression":
            for each in (test.expr, *test.other):
                if not (each.op in ("<", "<=") and _DATE.match(str(each.other))):  # a year's end
                    self._test(each)
        elif test.name == "Builtin_NOTEXISTS" and str(_UNTIL) in str(test.graph):
            self.found.is_now = True
        elif "Builtin_LANG" in names:
            pass
        elif value is None or "UnaryNot" in names:
            raise _BeyondError
        else:
            self._compare(
                test, variable, "-" * ("UnaryMinus" in names) + str(value), "Builtin_YEAR" in names
            )

    def _compare(self, test: Any, variable: str, value: str, is_year: bool) -> None:
        date = _DATE.match(value)
        if (date and test.op in (">", ">=")) or (is_year and test.op in (None, "=")):
            wanted = Test(variable, Comparison.IN_YEAR, float(value[:4]))
        elif test.name in _TEXT_TESTS:
            wanted = Test(variable, _TEXT_TESTS[test.name], value)
        elif test.op in _SIGNS and not date:
            wanted = Test(variable, _SIGNS[test.op], float(value))
        else:
            raise _BeyondError
        self.found.tests.append(wanted)

    def with_edges(self) -> Parsed:
        """A statement's node joins its value and its qualifiers to one edge."""
        statements = {o: Edge(s, name) for s, prefix, name, o in self._triples if prefix == "p"}
        for subject, prefix, name, value in self._triples:
            if prefix in ("wdt", "p") and PROPERTY_ID.fullmatch(name):
                self.found.edges.append(statements.get(value) or Edge(subject, name, value))
            elif prefix == "ps" and subject in statements:
                statements[subject].value = value
            elif prefix == "pq" and subject in statements:
                statements[subject].qualifiers[name] = value
            elif name == "description" and subject.startswith("Q"):
                self.found.described = subject
            elif name != "label":
                raise _BeyondError
        labels = {value for _, _, name, value in self._triples if name == "label"}
        # LC-QuAD picks out a statement by the text of its value, which is no test of a name.
        tests = self.found.tests
        tests[:] = [e for e in tests if e.variable in labels or not isinstance(e.value, str)]
        return self.found


def _place(edge: Edge, sparql: str) -> tuple[int, int]:
    """Where it was written, since rdflib reorders patterns and the first name comes first."""
    found = (re.search(rf"{re.escape(each)}\b", sparql) for each in (edge.subject, edge.value))
    named = [each.start() for each in found if each and each[0].startswith("Q")]
    return min(named, default=len(sparql)), sparql.find(edge.property)


def parsed(sparql: str) -> Parsed | None:
    """None if it is not SPARQL, or has a union, a negation, an offset or the like."""
    try:
        query = prepareQuery(without_label_service(sparql), initNs=PREFIXES).algebra
    except Exception:  # rdflib raises a bare one for an unknown prefix
        return None
    reader = _Reader()
    try:
        reader.read(query)
        found = reader.with_edges()
    except (_BeyondError, ValueError):
        return None
    found.edges.sort(key=lambda each: _place(each, sparql))
    found.asked *= query.name != "AskQuery"
    return found
