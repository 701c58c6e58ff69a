"""Reads a corpus's SPARQL as a sketch, where it has a shape that Hearout knows."""

import functools
from dataclasses import replace

from assistant.knowledge.query import ITEM_ID, Comparison, Form, Item, Period, Relation
from assistant.knowledge.vocabulary import FEMALE, MALE
from assistant.training.parsed_queries import Edge, Parsed, Test, parsed
from assistant.understanding.sketch import Shape, Sketch

_TIMES = ("P580", "P582", "P585")
# LC-QuAD asks for one superlative with a LIMIT of this.
_AS_ONE = (1, 5)


def _item(term: str) -> Item | None:
    return Item(term) if ITEM_ID.fullmatch(term) else None


@functools.cache
def to_sketch(sparql: str) -> Sketch | None:
    """None if it has anything that a sketch would lose, such as a negation or an offset."""
    if not (query := parsed(sparql)):
        return None
    if query.described:
        return Sketch(Shape.DESCRIBE, Item(query.described))
    edges = query.edges
    if not edges or len(query.tests) > 1 or (query.order and query.limit not in (None, *_AS_ONE)):
        return None
    sketch = _take_kind(Sketch(Shape.FACT, form=Form.COUNT if query.counts else Form.LIST), edges)
    for test in query.tests:
        if (tested := _take_test(sketch, edges, test)) is None:
            return None
        sketch = tested
    sketch = _take_order(sketch, edges, query)
    if query.is_now:
        sketch = replace(sketch, when=Period.NOW)
    if not query.asked:
        return _check(sketch, edges)
    if len(edges) == 1:
        return _one_edge(sketch, edges[0], query.asked[0])
    return _more(sketch, edges, query.asked)


def _take_kind(sketch: Sketch, edges: list[Edge]) -> Sketch:
    for edge in edges:
        kind = _item(edge.value)
        is_sex = kind and kind.id in (MALE, FEMALE) and len(edges) > 1
        if edge.subject.startswith("?") and kind and (edge.property == "P31" or is_sex):
            edges.remove(edge)
            return replace(sketch, kind=kind)
    return sketch


def _take_test(sketch: Sketch, edges: list[Edge], test: Test) -> Sketch | None:
    if isinstance(test.value, str):
        return replace(sketch, comparison=test.comparison, value=test.value)
    if test.comparison is Comparison.IN_YEAR and _is_a_statements_date(test.variable, edges):
        return replace(sketch, when=int(test.value))
    measure = _take_measure(edges, test.variable)
    is_lost = test.comparison is Comparison.IN_YEAR and not measure
    tested = replace(sketch, comparison=test.comparison, value=test.value, measure=measure)
    return None if is_lost else tested


def _is_a_statements_date(variable: str, edges: list[Edge]) -> bool:
    return any(edge.qualifiers.get(p) == variable for edge in edges for p in _TIMES)


def _take_measure(edges: list[Edge], variable: str) -> Relation | None:
    for edge in edges:
        if edge.value == variable and edge.subject.startswith("?") and not edge.qualifiers:
            edges.remove(edge)
            return Relation(edge.property)
    return None


def _take_order(sketch: Sketch, edges: list[Edge], query: Parsed) -> Sketch:
    if not query.order:
        return sketch
    variable, most = query.order
    if any(variable in edge.qualifiers.values() for edge in edges):
        return replace(sketch, when=Period.LAST if most else Period.FIRST)
    measure = _take_measure(list(edges) if variable in query.asked[:1] else edges, variable)
    return replace(sketch, measure=measure, most=most) if measure else sketch


def _check(sketch: Sketch, edges: list[Edge]) -> Sketch | None:
    if len(edges) != 1 or not (name := _item(edges[0].subject)):
        return None
    first, other = Relation(edges[0].property), _item(edges[0].value)
    return replace(sketch, shape=Shape.CHECK, name=name, other=other, first=first)


def _one_edge(sketch: Sketch, edge: Edge, asked: str) -> Sketch | None:
    subject, value = _item(edge.subject), _item(edge.value)
    for p, term in edge.qualifiers.items():
        if term == asked and (subject or value):
            return replace(
                sketch,
                shape=Shape.QUALIFIER,
                name=subject or value,
                other=subject and value,
                first=Relation(edge.property, inverse=not subject),
                second=Relation(p),
            )
    if not (step := edge.leading_to(asked)):
        return None
    sketch = replace(sketch, name=_item(step[0]), first=step[1])
    for p, term in edge.qualifiers.items():
        if other := _item(term):
            return replace(sketch, shape=Shape.QUALIFIED, other=other, second=Relation(p))
    return sketch if sketch.name else None


def _more(sketch: Sketch, edges: list[Edge], asked: list[str]) -> Sketch | None:
    if not edges:
        return replace(sketch, shape=Shape.KIND) if sketch.kind else None
    if len(edges) > 2:
        return None
    for one, two in (edges, edges[::-1]):
        if not (last := two.leading_to(asked[0])):
            continue
        if (step := one.leading_to(asked[0])) and _item(step[0]) and _item(last[0]):
            shape, other = Shape.BOTH, _item(last[0])
        elif (step := one.leading_to(last[0])) and last[0].startswith("?") and _item(step[0]):
            shape, other = Shape.CHAIN, None
        elif len(asked) == 2 and (step := one.leading_to(asked[1])) and step[0] == last[0]:
            shape, other, step, last = Shape.PAIR, None, last, step
        else:
            continue
        name = _item(step[0])
        found = replace(sketch, shape=shape, name=name, other=other, first=step[1], second=last[1])
        return found if name else None
    return None
