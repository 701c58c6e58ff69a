"""What a turn will need from a server, so that one fact takes three round trips and no more.

The first finds the names. The second is `read_ahead`, and the third takes `to_answer` along.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from assistant.errors import GraphUnreachableError
from assistant.knowledge import patterns, profiles, spells, vocabulary
from assistant.knowledge.lookups import Lookup, Lookups
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.source import Row
from assistant.knowledge.values import decode

_LIKELY = 3


def read_ahead(
    lookups: Lookups,
    named: Sequence[Item],
    namesakes: Sequence[Item],
    others: Sequence[Item],
    relations: Sequence[Relation],
) -> None:
    """Fetches every item's profile, and the `named` ones' values for the relations.

    The `namesakes` share the likeliest name, and may have to be told apart. Relations are
    likeliest first, and only the first few are tried on those.
    """
    wanted = [profiles.lookup(item) for item in (*named, *namesakes, *others)]
    for item in dict.fromkeys([*named, *namesakes]):
        tried = relations if item in named else relations[:_LIKELY]
        wanted += [patterns.neighbours(item, relation) for relation in tried]
        for relation in (each for each in relations[:_LIKELY] if not each.inverse):
            wanted += [
                patterns.details(item, Link(relation, item)),
                patterns.no_value(item, relation),
                spells.lookup(item, relation),
            ]
            if office := vocabulary.OFFICES.get(relation.property):
                wanted.append(patterns.neighbours(item, Relation(office)))
    traits = {
        each: [patterns.trait(each, facet) for facet in patterns.TRAITS] for each in namesakes
    }
    if len(traits) > 1:
        wanted += itertools.chain(*traits.values())
    with suppress(GraphUnreachableError):  # what is really needed may still be in the cache
        lookups.rows([*wanted, *map(patterns.property_label, relations)] if named else wanted)
    rivals = [
        item
        for item in traits
        if any(lookups.peek(patterns.neighbours(item, each)) for each in relations[:_LIKELY])
    ]
    for item in rivals if len(rivals) > 1 else ():
        values = (value for each in traits[item] for value in _items(lookups.peek(each), "v"))
        lookups.expect(map(profiles.lookup, values))


def to_answer(query: Query, lookups: Lookups) -> Iterator[Lookup]:
    """What it takes to speak of the values that the query's first step is known to have."""
    link = query.links[0] if query.links else None
    if not (link and isinstance(start := link.anchor, Item)):
        return
    yield patterns.property_label(link.relation)
    values = _items(lookups.peek(patterns.neighbours(start, link.relation)), "x")
    holders = values if link.relation.inverse else [start]
    yield from (spells.lookup(each, link.relation) for each in holders)
    values += _items(lookups.peek(patterns.details(start, link)), "detail")
    if office := vocabulary.OFFICES.get(link.relation.property):
        values += _items(lookups.peek(patterns.neighbours(start, Relation(office))), "x")
    yield from map(profiles.lookup, [*query.items, *values])


def _items(rows: Iterable[Row] | None, name: str) -> list[Item]:
    values = dict.fromkeys(decode(row[name]) for row in rows or ())
    return [each for each in values if isinstance(each, Item)][: patterns.SAMPLE_SIZE]
