"""Renders a query graph as plain SPARQL 1.1. Text enters only as an escaped literal.

Two forms are never written, because Blazegraph, Wikidata's engine, would scan the graph for them:
a sub-select with a LIMIT beside other patterns, which it joins last, and a path with a constant
only at its right end, which it runs backwards.
"""

import functools
import itertools
import re
from collections.abc import Iterable

from pyoxigraph import Literal

from assistant.knowledge import vocabulary
from assistant.knowledge.query import (
    Comparison,
    Filter,
    Form,
    Hole,
    Item,
    Link,
    Order,
    Period,
    Query,
    Relation,
)
from assistant.knowledge.values import today

MAX_ANSWERS = 5000
_OPERATORS = {Comparison.ABOVE: ">", Comparison.BELOW: "<", Comparison.EQUALS: "="}


def literal(text: str) -> str:
    # Some engines expand \u escapes before they parse, so backslashes never get this far.
    return str(Literal("".join(c if c.isprintable() and c != "\\" else " " for c in text)))


def term(item: Item | Hole) -> str:
    if isinstance(item, Hole):
        return "?unknown"
    return f"wd:{item.id}" if item.is_wikidatas else item.id


def values(variable: str, items: Iterable[Item]) -> str:
    return f"VALUES {variable} {{ {' '.join(map(term, items))} }}"


@functools.lru_cache(maxsize=4096)
def path(prefix: str, relation: Relation) -> str:
    steps = [f"{prefix}:{p}" for p in vocabulary.COVERS.get(relation.property, [relation.property])]
    return steps[0] if len(steps) == 1 else f"({'|'.join(steps)})"


def triple(start: str, relation: Relation, end: str) -> str:
    if relation.inverse:
        return _into(end, "wdt", relation, start)
    return f"{start} {path('wdt', relation)} {end} ."


def _into(subject: str, prefix: str, relation: Relation, value: str) -> str:
    """Several properties make a path, which is written from the end that it should start at."""
    if relation.property in vocabulary.COVERS:
        return f"{value} ^{path(prefix, relation)} {subject} ."
    return f"{subject} {path(prefix, relation)} {value} ."


def instances(x: str, kind: Item | Hole, subclass: str) -> str:
    """As two patterns: given one path, Oxigraph tries every item that has a class."""
    return f"{term(kind)} ^wdt:P279* {subclass} . {x} wdt:P31 {subclass} ."


def is_a(x: str, kind: Item | Hole, above: str) -> str:
    """A pattern that climbs from x through its classes, and holds if it meets the kind."""
    return f"{x} wdt:P31|(wdt:P31/wdt:P279+) {above} FILTER({_is(above, kind)})"


def _is(variable: str, item: Item | Hole) -> str:
    """By its text, so that no optimiser can put the item in the variable's place."""
    if isinstance(item, Hole):
        return f"{variable} = {term(item)}"
    return f'STR({variable}) = "{vocabulary.iri(item.id)}"'


def at_most(pattern: str, count: int) -> str:
    """It must stand alone in its group."""
    return f"{{ SELECT * WHERE {{ {pattern} }} LIMIT {count} }}"


def with_prefixes(body: str) -> str:
    """The query, with each prefix that it uses declared once."""
    used = set(re.findall(r"\b([a-z]+):", body))
    declared = (f"PREFIX {p}: <{iri}> " for p, iri in vocabulary.PREFIXES.items() if p in used)
    return "".join(declared) + body


def render(query: Query, limit: int = MAX_ANSWERS) -> str:
    """The SPARQL whose result is the answer. A hole is the variable ?unknown."""
    if query.form is Form.CHECK:
        return with_prefixes(f"ASK {{ {_Writer().where(query)} }}")
    if query.form is Form.COUNT:
        where = _Writer().where(query)
        return with_prefixes(f"SELECT (COUNT(DISTINCT ?x) AS ?count) WHERE {{ {where} }}")
    return with_prefixes(_Writer().select(query, limit))


def without_prefixes(text: str) -> str:
    """For a person to read."""
    return text.rpartition("#> ")[2].rpartition("/> ")[2]


def answers(query: Query, limit: int, detailed: bool = False, named: bool = False) -> str:
    """A pattern for some answers ?x. A check that holds gives one row without ?x.

    If `detailed`, it also has the ?via in the middle of two hops and the ?end of an age. If
    `named`, a list has each answer's labels, ?en and ?mul, and its ?sitelinks.
    """
    writer = _Writer(detailed)
    if query.form is Form.CHECK:
        return f"{{ SELECT (1 AS ?holds) WHERE {{ {writer.where(query)} }} LIMIT 1 }}"
    return f"{{ {writer.select(query, limit, named)} }}"


class _Writer:
    """Writes one query's graph patterns, handing out fresh variables."""

    def __init__(self, detailed: bool = False) -> None:
        self._detailed = detailed
        self._numbers = itertools.count(1)

    def _fresh(self, stem: str) -> str:
        return f"?{stem}{next(self._numbers)}"

    def select(self, query: Query, limit: int, named: bool = False) -> str:
        shown, where = "?x ?via ?end" if self._detailed else "?x", self.where(query)
        ending = f"LIMIT {limit}"
        if (most := _wants_most(query)) is not None:
            count, skipped = (query.order.count, query.order.rank - 1) if query.order else (1, 0)
            ending = f"ORDER BY {'DESC' if most else 'ASC'}(?x_rank) LIMIT {count}"
            ending += f" OFFSET {skipped}" * bool(skipped)
        elif named:
            shown += " ?en ?mul ?sitelinks"
            where = f"{{ {where} }} OPTIONAL {{ ?x wikibase:sitelinks ?sitelinks }}"
            for tag in vocabulary.LANGUAGES:
                where += f' OPTIONAL {{ ?x rdfs:label ?{tag} FILTER(LANG(?{tag}) = "{tag}") }}'
        return f"SELECT DISTINCT {shown} WHERE {{ {where} }} {ending}"

    def where(self, query: Query, x: str = "?x") -> str:
        if query.form is Form.DESCRIBE and not query.links:
            return f'{term(query.among[0])} schema:description {x} . FILTER(LANG({x}) = "en")'
        if query.form is Form.AGE:
            return self._age(query.links[0], x)
        if query.order and len(query.among) == 2:
            return self._compare(query, query.order, x)
        parts = self._conditions(query, x)
        if query.filter:
            parts.append(self._filter(query.filter, x))
        if query.order:
            parts.append(self._size(x, query.order.measure, f"{x}_rank"))
        if query.order and query.kind:
            # The largest country is one that still exists.
            parts.append(f"FILTER NOT EXISTS {{ {x} wdt:P576 {self._fresh('end')} }}")
        here = " ".join(parts)
        return f"{{ {here} }} UNION {{ {self.where(query.also, x)} }}" if query.also else here

    def _conditions(self, query: Query, x: str) -> list[str]:
        """The first condition finds things and the rest test them, so no engine scans a hub."""
        if query.form is Form.CHECK and query.among and query.links:
            return [self._check(query.links[0], query.among[0])]
        found = [self._link(link, x, first=not i) for i, link in enumerate(query.links)]
        if query.kind and (query.kind_first or not found):
            found.insert(0, instances(x, query.kind, self._fresh("class")))
        elif query.kind:
            found.append(is_a(x, query.kind, self._fresh("class")))
        return [*found[:1], *(f"FILTER EXISTS {{ {pattern} }}" for pattern in found[1:])]

    def _compare(self, query: Query, order: Order, x: str) -> str:
        """Both measures must be known: a thing does not lose by having none."""
        one, two = map(term, query.among)
        wins = f"?one {'>' if order.most else '<'} ?two"
        result = wins if query.form is Form.EXCEEDS else f"IF({wins}, {one}, {two})"
        sizes = f"{self._size(one, order.measure, '?one')} {self._size(two, order.measure, '?two')}"
        return f"{sizes} FILTER(?one != ?two) BIND({result} AS {x})"

    def _check(self, link: Link, claimed: Item | Hole) -> str:
        """Born in Ulm is born in Germany, and a kind of dog is a kind of animal."""
        if link.relation.inverse:
            return self._link(link, term(claimed), first=False)
        found, above = self._fresh("v"), self._fresh("above")
        wider = "|".join(f"wdt:{p}" for p in (*vocabulary.WITHIN, "P279"))
        within = f"EXISTS {{ {found} ({wider})+ {above} FILTER({_is(above, claimed)}) }}"
        stated = self._link(link, found, first=False)
        return f"{stated} FILTER({found} = {term(claimed)} || {within})"

    def _start(self, link: Link, middle: str) -> tuple[str, str]:
        """The pattern that finds the link's anchor, if it needs finding, and its term."""
        if not isinstance(link.anchor, Query):
            return "", term(link.anchor) if link.anchor else self._fresh("any")
        found = self.where(link.anchor, middle)
        if (most := _wants_most(link.anchor)) is not None:
            rival, top = self._fresh("rival"), self._fresh("top")
            extreme = f"({'MAX' if most else 'MIN'}({rival}_rank) AS {top})"
            rivals = f"{{ SELECT {extreme} WHERE {{ {self.where(link.anchor, rival)} }} }}"
            found = f"{{ {found} }} {rivals} FILTER({middle}_rank = {top})"
        return f"{{ {found} }}", middle

    def _link(self, link: Link, x: str, first: bool) -> str:
        explain = self._detailed and first and x == "?x"
        found, start = self._start(link, "?via" if explain else self._fresh("m"))
        end = x
        if link.asks:
            end = term(link.other_end) if link.other_end else self._fresh("any")
        subject, value = (end, start) if link.relation.inverse else (start, end)

        def statement(node: str) -> str:
            held = f"{subject} {path('p', link.relation)} {node} ."
            return f"{held} {_into(node, 'ps', link.relation, value)}"

        node = self._fresh("s")
        alive = f"FILTER NOT EXISTS {{ {node} wikibase:rank wikibase:DeprecatedRank }}"
        by_rank = link.when in (None, Period.NOW) and not link.seeks_holder
        if link.asks or link.qualifier or not by_rank:
            parts = [statement(node), *self._qualifiers(link, node, x), alive]
            if not link.anchor:  # only the qualifier narrows the search
                parts[:2] = parts[1::-1]
        else:
            parts = [triple(start, link.relation, end)]
            if link.when is Period.NOW:
                going = f"{statement(node)} {alive} {self._going(node)}"
                parts.append(f"FILTER(NOT EXISTS {{ {statement(node)} }} || EXISTS {{ {going} }})")
        return " ".join([found, *parts]).lstrip()

    def _going(self, node: str) -> str:
        """The statement has begun and not ended. An end that nobody can date is past."""
        start, end, now = self._fresh("start"), self._fresh("end"), f'"{today()}U"'
        return (
            f"FILTER NOT EXISTS {{ {node} pq:P580 {start}"
            f" FILTER(isLiteral({start}) && STR({start}) > {now}) }}"
            f" FILTER NOT EXISTS {{ {node} pq:P582 {end}"
            f" FILTER(!isLiteral({end}) || STR({end}) < {now}) }}"
        )

    def _qualifiers(self, link: Link, node: str, x: str) -> list[str]:
        parts = []
        if link.qualifier:
            wanted = link.qualifier
            parts.append(_into(node, "pq", wanted.relation, term(wanted.value)))
        if link.asks:
            parts.append(f"{node} {path('pq', link.asks)} {x} .")
        if link.when in (Period.FIRST, Period.LAST):
            parts.append(f"{node} pq:P580|pq:P585 {x}_rank . FILTER(isLiteral({x}_rank))")
        elif link.seeks_holder:
            parts += [
                f"{node} pq:P580 {x}_rank . {self._going(node)}",
                f"FILTER NOT EXISTS {{ {x} wdt:P570 ?any }}",
            ]
        elif link.when is Period.FORMER:
            parts.append(f"{node} pq:P582 {self._fresh('end')} .")
        elif isinstance(link.when, int | Hole):
            year = link.when
            at, start, end = self._fresh("at"), self._fresh("start"), self._fresh("end")
            within = " || ".join(
                _dated(each, Comparison.IN_YEAR, year) for each in (at, start, end)
            )
            before, after = (
                _dated(start, Comparison.BELOW, year),
                _dated(end, Comparison.ABOVE, year),
            )
            latest, unreplaced = self._fresh("latest"), ""
            if began := _beginnings(link):
                # No FILTER inside an EXISTS, since QLever's would not see the outer variables.
                earlier = f"{began} FILTER({_dated('?began', Comparison.BELOW, year)})"
                parts.append(f"{{ SELECT (MAX(?began) AS {latest}) WHERE {{ {earlier} }} }}")
                unreplaced = f" && (!BOUND({latest}) || {start} >= {latest})"
            parts += [
                f"OPTIONAL {{ {node} pq:P585 {at} }} OPTIONAL {{ {node} pq:P580 {start} }}",
                f"OPTIONAL {{ {node} pq:P582 {end} }}",
                f"FILTER({within} || ({before} && ({after} || (!BOUND({end}){unreplaced}))))",
            ]
        return parts

    def _size(self, x: str, measure: Relation, size: str) -> str:
        """Binds a measure of x, in base units where Wikidata mixes them."""
        factors = vocabulary.UNIT_FACTORS.get(measure.property)
        if not factors:
            return f"{triple(x, measure, size)} FILTER(isLiteral({size}))"
        p, amount, node = measure.property, self._fresh("n"), self._fresh("s")
        factor = "1e0"
        for unit, times in factors.items():
            factor = f"IF({node}unit = wd:{unit}, {times:e}, {factor})"
        return (
            f"{triple(x, measure, amount)} {x} p:{p} {node} . {node} ps:{p} {amount} ."
            f" {node} psv:{p} {node}v . {node}v wikibase:quantityUnit {node}unit ."
            f" BIND({amount} * {factor} AS {size}) FILTER(BOUND({size}))"
        )

    def _filter(self, wanted: Filter, x: str) -> str:
        if isinstance(wanted.value, Hole):
            value = term(wanted.value)
        else:
            value = literal(wanted.value) if isinstance(wanted.value, str) else repr(wanted.value)
        tested = self._fresh("v")
        if wanted.comparison in (Comparison.STARTS, Comparison.CONTAINS):
            function = "STRSTARTS" if wanted.comparison is Comparison.STARTS else "CONTAINS"
            return (
                f'{x} rdfs:label {tested} . FILTER(LANG({tested}) IN ("en", "mul")'
                f" && {function}(LCASE(STR({tested})), {value}))"
            )
        found, tested = (triple(x, wanted.measure, tested), tested) if wanted.measure else ("", x)
        tests = [f"{tested} {each} {value}" for each in _OPERATORS.get(wanted.comparison, "")]
        if isinstance(year := wanted.value, Hole) or (isinstance(year, float) and 0 < year < 9999):
            dated = _dated(tested, wanted.comparison, year if isinstance(year, Hole) else int(year))
            tests = [
                *(f"isNumeric({tested}) && {each}" for each in tests),
                f"!isNumeric({tested}) && {dated}",
            ]
        return f"{found} FILTER({' || '.join(tests) or '1 = 0'})"

    def _age(self, link: Link, x: str) -> str:
        found, subject = self._start(link, "?via")
        born = f"{found} {triple(subject, link.relation, '?born')}"
        ends = vocabulary.ENDS.get(link.relation.property, "P576")
        early = "MONTH(?then) * 100 + DAY(?then) < MONTH(?born) * 100 + DAY(?born)"
        return (
            f"{born} OPTIONAL {{ {subject} wdt:{ends} ?end }}"
            f" BIND(COALESCE(?end, NOW()) AS ?then)"
            f" BIND(YEAR(?then) - YEAR(?born) - IF({early}, 1, 0) AS {x}) FILTER(BOUND({x}))"
        )


def _dated(date: str, comparison: Comparison, year: int | Hole) -> str:
    """By its text, which begins with the year in every date type. YEAR() would make Virtuoso
    give up the whole query at anything but a date."""
    if isinstance(year, Hole):
        return f"YEAR({date}) {_OPERATORS.get(comparison, '=')} {term(year)}"
    spans = {Comparison.BELOW: ("-", f"{year:04}"), Comparison.ABOVE: (f"{year + 1:04}", "a")}
    low, high = spans.get(comparison, (f"{year:04}", f"{year + 1:04}"))
    return f'(BOUND({date}) && STR({date}) >= "{low}" && STR({date}) < "{high}")'


def _beginnings(link: Link) -> str:
    """When each term ?began: one with no end on record is over once a later one has begun."""
    p = link.relation.property
    if not isinstance(link.anchor, Item):
        return ""
    if str(link.relation) == "^P39":
        terms = f"^ps:{p}"
    elif p in vocabulary.SINGLE_VALUED and not link.relation.inverse:
        terms = f"p:{p}"
    else:
        return ""
    # One path, since given two patterns Oxigraph reads every start date in the graph.
    return f"{term(link.anchor)} ({terms}/pq:P580)|({terms}/pq:P585) ?began ."


def _wants_most(query: Query) -> bool | None:
    """Whether the query keeps its top answer, its bottom one, or (None) all of them."""
    if query.form is not Form.LIST or query.among:
        return None
    if query.order:
        return query.order.most
    if query.links and query.links[0].seeks_holder:
        return True
    when = query.links[0].when if query.links else None
    return when is Period.LAST if when in (Period.FIRST, Period.LAST) else None
