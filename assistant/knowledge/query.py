"""A question as a typed query graph, in which any slot may be a hole."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

ITEM_ID = re.compile(r"Q[0-9]+|local:[a-z0-9-]+")
PROPERTY_ID = re.compile(r"P[0-9]+")


@dataclass(frozen=True)
class Item:
    """A thing in the graph. The id is checked here, so it is safe in any query."""

    id: str

    def __post_init__(self) -> None:
        if not ITEM_ID.fullmatch(self.id):
            raise ValueError(f"not an item id: {self.id!r}")

    @property
    def is_wikidatas(self) -> bool:
        """The starter graph has some items of its own."""
        return self.id.startswith("Q")


@dataclass(frozen=True)
class Hole:
    """A slot that the speaker has not filled."""


@dataclass(frozen=True)
class Relation:
    """A property, followed from subject to value or, if inverse, from value to subject."""

    property: str
    inverse: bool = False

    def __post_init__(self) -> None:
        if not PROPERTY_ID.fullmatch(self.property):
            raise ValueError(f"not a property id: {self.property!r}")

    @classmethod
    def parse(cls, text: str) -> "Relation":
        return cls(text.removeprefix("^"), text.startswith("^"))

    def __str__(self) -> str:
        return "^" * self.inverse + self.property


class Period(StrEnum):
    """Which of a property's values over time are meant."""

    NOW = "now"
    FORMER = "former"
    FIRST = "first"
    LAST = "last"


@dataclass(frozen=True)
class Qualifier:
    """A condition on the statement itself, such as the role that an actor played."""

    relation: Relation
    value: Item | Hole


@dataclass(frozen=True)
class Link:
    """The answer is reached from the anchor by the relation.

    With `asks`, the answer is that qualifier of the statement instead, and `other_end` may say
    which statement. A query as the anchor makes a second hop; no anchor means any item.
    """

    relation: Relation
    anchor: "Item | Hole | Query | None"
    when: Period | int | Hole | None = None
    qualifier: Qualifier | None = None
    asks: Relation | None = None
    other_end: Item | Hole | None = None

    @property
    def seeks_holder(self) -> bool:
        """Best rank marks a country's leader, but an office's holder is its latest living one."""
        return self.when is Period.NOW and str(self.relation) == "^P39"


class Comparison(StrEnum):
    STARTS = "starts"
    CONTAINS = "contains"
    ABOVE = "above"
    BELOW = "below"
    EQUALS = "equals"
    IN_YEAR = "in_year"


@dataclass(frozen=True)
class Filter:
    """A test of the answer's `measure`; without one, of the answer itself or its name."""

    comparison: Comparison
    value: str | float | Hole
    measure: Relation | None = None


@dataclass(frozen=True)
class Order:
    """Keep only the answer with the most, or the least, of a measure; or `count` from `rank` on."""

    measure: Relation
    most: bool
    rank: int = 1
    count: int = 1


class Form(StrEnum):
    LIST = "list"
    COUNT = "count"
    CHECK = "check"
    EXCEEDS = "exceeds"  # whether the first of two things wins the order
    AGE = "age"
    DESCRIBE = "describe"


@dataclass(frozen=True)
class Query:
    """The things that meet every condition, and the form in which they are asked for."""

    links: tuple[Link, ...] = ()
    kind: Item | Hole | None = None
    among: tuple[Item | Hole, ...] = ()
    filter: Filter | None = None
    order: Order | None = None
    form: Form = Form.LIST
    also: "Query | None" = None
    kind_first: bool = False  # advice to the store; it changes no answer

    def slots(self) -> Iterator[object]:
        """Everything that stands, or could stand, in a slot."""
        for link in self.links:
            if isinstance(link.anchor, Query):
                yield from link.anchor.slots()
            yield from (link.anchor, link.when, link.other_end)
            yield link.qualifier and link.qualifier.value
        yield from (*self.among, self.kind, self.filter and self.filter.value)
        if self.also:
            yield from self.also.slots()

    def swapped(self, old: Item | Hole, new: Item) -> "Query":
        """The same query with another item wherever one stands, or with its hole filled."""

        def swap(part: Any) -> Any:
            if isinstance(part, Query | Link | Qualifier):
                return replace(part, **{name: swap(each) for name, each in vars(part).items()})
            if isinstance(part, tuple):
                return tuple(map(swap, part))
            return new if part == old else part

        swapped: Query = swap(self)
        return swapped

    @property
    def step(self) -> tuple[Item, Relation] | None:
        """The named item and the relation, if it asks for their values and nothing more."""
        link = self.links[0] if self.links and self.form in (Form.LIST, Form.COUNT) else None
        if not (link and isinstance(link.anchor, Item)):
            return None
        is_plain = self == Query((Link(link.relation, link.anchor),), form=self.form)
        return (link.anchor, link.relation) if is_plain else None

    @property
    def is_chain(self) -> bool:
        return any(isinstance(link.anchor, Query) for link in self.links)

    @property
    def needs_every_one(self) -> bool:
        """Whether a part of the things would give a wrong answer, and not just a shorter list."""
        ranks = any(
            link.when in (Period.FIRST, Period.LAST)
            or (isinstance(link.anchor, Query) and link.anchor.needs_every_one)
            for link in self.links
        )
        return ranks or bool(self.order) or self.form is Form.COUNT

    @property
    def has_hole(self) -> bool:
        return Hole() in self.slots()

    @property
    def relations(self) -> list[Relation]:
        found = [self.order and self.order.measure, self.filter and self.filter.measure]
        for link in self.links:
            found += [link.relation, link.asks]
            found += link.anchor.relations if isinstance(link.anchor, Query) else []
        return [each for each in found if each] + (self.also.relations if self.also else [])

    @property
    def items(self) -> list[Item]:
        return [slot for slot in self.slots() if isinstance(slot, Item)]
