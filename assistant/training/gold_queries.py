"""Reads a corpus's SPARQL as a sketch, where it has a shape that Hearout knows."""

import re
from dataclasses import dataclass, field, replace

from assistant.knowledge.query import Comparison, Form, Item, Period, Relation
from assistant.knowledge.vocabulary import FEMALE, MALE, PREFIXES
from assistant.understanding.sketch import Shape, Sketch

_TERM = re.compile(r"\?\w+|[a-z]+:[\w:/|*+]+|[.;,]")
_FILTER = re.compile(r"filter\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", re.I)
_NOT_ENDED = re.compile(r"filter not exists\s*\{[^}]*P582[^}]*\}", re.I)
_TIMES = ("P580", "P582", "P585")
_SIGNS = {">": Comparison.ABOVE, "<": Comparison.BELOW, "=": Comparison.EQUALS}


@dataclass
class _Edge:
    subject: str
    property: str
    value: str = ""
    qualifiers: dict[str, str] = field(default_factory=dict)

    def leading_to(self, variable: str) -> tuple[str, Relation] | None:
        """The other end, and the relation from it to the variable."""
        if variable == self.value:
            return self.subject, Relation(self.property)
        return (self.value, Relation(self.property, True)) if variable == self.subject else None


def _item(term: str) -> Item | None:
    return Item(term[3:]) if re.fullmatch(r"wd:Q\d+", term) else None


def _edges(body: str) -> list[_Edge] | None:
    edges: list[_Edge] = []
    statements: dict[str, _Edge] = {}
    held: list[str] = []
    for token in _TERM.findall(body):
        if token in ".;,":
            held = held[: ".;,".index(token)]
            continue
        held = [*held, token] if len(held) < 3 else [token]
        if len(held) < 3 or held[1] == "rdfs:label":
            continue
        subject, predicate, value = held
        prefix, ids = predicate.partition(":")[0], re.findall(r"P\d+", predicate)
        if not ids:
            return None
        p = "P8810" if set(ids) == {"P22", "P25"} else ids[0]
        if prefix == "wdt":
            edges.append(_Edge(subject, p, value))
        elif prefix == "p":
            statements[value] = _Edge(subject, p, "?any")
            edges.append(statements[value])
        elif subject not in statements:
            return None
        elif prefix == "ps":
            statements[subject].value = value
        else:
            statements[subject].qualifiers[p] = value
    return edges


def to_sketch(sparql: str) -> Sketch | None:
    text = re.sub(r"PREFIX \w+: <[^>]*>", "", sparql)
    for prefix in ("wd", "wdt", "ps", "pq", "p"):
        text = re.sub(rf"<{PREFIXES[prefix]}([PQ]\d+)>", rf"{prefix}:\1", text)
    if described := re.search(r"wd:(Q\d+) schema:description", text):
        return Sketch(Shape.DESCRIBE, Item(described[1]))
    head, _, body = text.partition("{")
    body, _, tail = body.rpartition("}")
    if re.search(r"union|optional|select|minus|group by", body + tail, re.I):
        return None
    edges = _edges(_FILTER.sub(" . ", _NOT_ENDED.sub(" . ", body)))
    if not edges:
        return None
    asked = re.findall(r"\?\w+", head) or ["?none"]
    sketch = Sketch(Shape.FACT, form=Form.COUNT if "count" in head.lower() else Form.LIST)
    sketch = _take_order(
        _take_filter(_take_kind(sketch, edges), edges, body), edges, tail, asked[0]
    )
    if _NOT_ENDED.search(body):
        sketch = replace(sketch, when=Period.NOW)
    if "ask" in head.lower():
        return _check(sketch, edges)
    return _one_edge(sketch, edges[0], asked[0]) if len(edges) == 1 else _more(sketch, edges, asked)


def _take_kind(sketch: Sketch, edges: list[_Edge]) -> Sketch:
    for edge in edges:
        kind = _item(edge.value)
        is_sex = kind and kind.id in (MALE, FEMALE) and len(edges) > 1
        if edge.subject.startswith("?") and kind and (edge.property == "P31" or is_sex):
            edges.remove(edge)
            return replace(sketch, kind=kind)
    return sketch


def _take_filter(sketch: Sketch, edges: list[_Edge], body: str) -> Sketch:
    if found := re.search(r"(strstarts|contains)\(lcase\(\?\w+\), '([^']*)'", body, re.I):
        starts = found[1].lower() == "strstarts"
        comparison = Comparison.STARTS if starts else Comparison.CONTAINS
        return replace(sketch, comparison=comparison, value=found[2])
    if found := re.search(r"filter\((\?\w+) ([<>=]) (-?[\d.]+)\)", body, re.I):
        measure = _take_measure(edges, found[1])
        return replace(sketch, comparison=_SIGNS[found[2]], value=float(found[3]), measure=measure)
    found = re.search(r"YEAR\((\?\w+)\),'(\d+)'", body)
    if found := found or re.search(r'(\?\w+) >=? "(\d{4})-', body):
        if any(edge.qualifiers.get(p) == found[1] for edge in edges for p in _TIMES):
            return replace(sketch, when=int(found[2]))
        if measure := _take_measure(edges, found[1]):
            year = float(found[2])
            return replace(sketch, comparison=Comparison.IN_YEAR, value=year, measure=measure)
    return sketch


def _take_measure(edges: list[_Edge], variable: str) -> Relation | None:
    for edge in edges:
        if edge.value == variable and edge.subject.startswith("?") and not edge.qualifiers:
            edges.remove(edge)
            return Relation(edge.property)
    return None


def _take_order(sketch: Sketch, edges: list[_Edge], tail: str, asked: str) -> Sketch:
    found = re.search(r"order by\s*(desc|asc)?\s*\(?(\?\w+)", tail, re.I)
    if not found:
        return sketch
    most, variable = (found[1] or "").lower() == "desc", found[2]
    if any(variable in edge.qualifiers.values() for edge in edges):
        return replace(sketch, when=Period.LAST if most else Period.FIRST)
    measure = _take_measure(list(edges) if variable == asked else edges, variable)
    return replace(sketch, measure=measure, most=most) if measure else sketch


def _check(sketch: Sketch, edges: list[_Edge]) -> Sketch | None:
    if not edges or not (name := _item(edges[0].subject)):
        return None
    first, other = Relation(edges[0].property), _item(edges[0].value)
    return replace(sketch, shape=Shape.CHECK, name=name, other=other, first=first)


def _one_edge(sketch: Sketch, edge: _Edge, asked: str) -> Sketch | None:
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


def _more(sketch: Sketch, edges: list[_Edge], asked: list[str]) -> Sketch | None:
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
