"""The operator for the nth: by a measure, by the dates of statements, or by their numbers."""

from dataclasses import replace

from assistant.dialogue.grammar import agree
from assistant.dialogue.skill import Answer
from assistant.knowledge import patterns
from assistant.knowledge.query import Form, Item, Link, Period, Query
from assistant.knowledge.values import Time, Value, decode
from assistant.knowledge.vocabulary import OFFICES
from assistant.skills.facts import spoken_values
from assistant.skills.facts.expressions.asking import Asked, Asker, worked_out
from assistant.skills.facts.expressions.dates import ordinal
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.understanding.operators import Expression, Tag


def _in_time(link: Link, rank: int, asked: Asked) -> list[Value]:
    """An office's holders must be numbered, since a graph may lack some of them."""
    if not isinstance(link.anchor, Item):
        return []
    if link.relation.inverse:
        (rows,) = asked.graph.links_in([patterns.numbered(link.anchor, link.relation, rank)])
        return list({decode(row["x"]) for row in rows})
    spells = asked.graph.spells(link.anchor, link.relation)
    if str(link.relation) in OFFICES or not all(isinstance(e.start, Time) for e in spells):
        return []
    in_order = dict.fromkeys(each.value for each in sorted(spells, key=lambda e: str(e.start)))
    return [*in_order][rank - 1 : rank]


def _ranked(query: Query, rank: int, asked: Asked) -> tuple[Item, str] | None:
    """The item at that rank, where the query gives the first; and what to call it."""
    found: list[Value] = []
    namer = asked.namer()
    if query.order and not query.among:
        query = replace(query, order=replace(query.order, rank=rank))
        found = [each.value for each in asked.with_query(query).findings]
    elif len(query.links) == 1 and query.links[0].when is Period.FIRST:
        found = _in_time(query.links[0], rank, asked)
    if len(found) != 1 or not isinstance(item := found[0], Item):
        return None
    first, what = PHRASES["answer"]["periods"][Period.FIRST], namer.query(query, holder=item)
    return item, what if query.order else what.replace(first, spoken_values.say_ordinal(rank), 1)


def _first(expression: Expression, asker: Asker) -> Asked | None:
    """The same question of the first. A superlative needs no word for that."""
    after = expression.words[len(expression.tags) - expression.tags[::-1].index(Tag.A) :][:1]
    is_superlative = any(w.endswith("est") or w in ("most", "least") for w in after)
    first = () if is_superlative else (PHRASES["answer"]["periods"][Period.FIRST],)
    return asker.ask(expression.framed(first))


def nth(expression: Expression, asker: Asker) -> Answer | None:
    """The ranked thing may be the answer, or what the rest of the question is about."""
    rank = ordinal(expression.part(Tag.A))
    if not (rank and (asked := _first(expression, asker))):
        return None
    query, described = asked.query, asked.read.description
    anchor = query.links[0].anchor if query.links else None
    inner = described.query if described else anchor if isinstance(anchor, Query) else query
    if inner.form is not Form.LIST or not (ranked := _ranked(inner, rank, asked)):
        return None
    item, what = ranked
    name = asked.namer().name(item)
    if inner is query or query.form is Form.DESCRIBE:
        past = bool(inner.links and inner.links[0].when)
        text = agree(PHRASES["answer"]["noun"], past=past).format(what=what, value=name)
        return worked_out(phrase("answer", "of_known", sentence=text), [item], asked)
    outer = replace(query, links=(replace(query.links[0], anchor=item),))
    return asked.with_query(outer).answer({item: phrase("answer", "via", name=name, what=what)})
