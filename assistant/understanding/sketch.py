"""The flat form of a question that the encoder predicts, and the query graph it stands for."""

from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.knowledge.query import (
    Comparison,
    Filter,
    Form,
    Hole,
    Item,
    Link,
    Order,
    Period,
    Qualifier,
    Query,
    Relation,
)
from assistant.knowledge.vocabulary import FEMALE, MALE


class Act(StrEnum):
    """What a person is doing with their turn."""

    QUESTION = "question"
    PHRASE = "phrase"  # a name or description by itself
    SWAP = "swap"  # "and Canada?", "no, I said Austria"
    CHOOSE = "choose"  # "the second one", "no, the other"
    MORE = "more"
    REPEAT = "repeat"
    SOURCE = "source"
    YES = "yes"
    NO = "no"
    WAIT = "wait"
    SLOWER = "slower"
    FASTER = "faster"
    CANCEL = "cancel"
    FORGOT = "forgot"
    GREET = "greet"
    THANK = "thank"
    BYE = "bye"
    REQUEST = "request"  # anything that is not a question of fact
    NONSENSE = "nonsense"


class Role(StrEnum):
    """What a word does in the question."""

    PLAIN = "plain"
    NAME = "name"
    OTHER = "other"  # a second name
    KIND = "kind"
    VALUE = "value"  # a year, a number or letters to filter by
    CLUE = "clue"  # part of a description that stands for a name
    DROP = "drop"  # a filler, a repeat or a false start
    REPLACED = "replaced"  # taken back later: "when was NEWTON born, no, Einstein"


class Choice(StrEnum):
    """Which of the options a reply points to, without naming it."""

    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    LAST = "last"
    OTHER = "other"
    ANY = "any"


class Gap(StrEnum):
    """Whether the words ran out, and before what."""

    NONE = "none"
    UNSPOKEN = "unspoken"  # sounds finished, but names nothing: "who is the prime minister"
    NAME = "name"
    OTHER = "other"
    KIND = "kind"
    VALUE = "value"
    IN_NAME = "in_name"
    OPEN = "open"  # anywhere else

    @property
    def is_cut(self) -> bool:
        return self not in (Gap.NONE, Gap.UNSPOKEN)


class Shape(StrEnum):
    FACT = "fact"  # the father of NAME
    BOTH = "both"  # films by NAME with OTHER
    CHAIN = "chain"  # the birthplace of the father of NAME
    PAIR = "pair"  # when and where NAME was born
    QUALIFIED = "qualified"  # who played OTHER in NAME
    QUALIFIER = "qualifier"  # when NAME married OTHER
    CHECK = "check"  # is OTHER the capital of NAME
    COMPARE = "compare"  # which is older, NAME or OTHER
    EXCEEDS = "exceeds"  # is NAME older than OTHER
    KIND = "kind"  # the highest KIND
    DESCRIBE = "describe"


NEEDS_FIRST = frozenset(Shape) - {Shape.COMPARE, Shape.EXCEEDS, Shape.KIND, Shape.DESCRIBE}
NEEDS_SECOND = frozenset({Shape.BOTH, Shape.CHAIN, Shape.PAIR, Shape.QUALIFIED, Shape.QUALIFIER})
NEEDS_OTHER = frozenset({Shape.BOTH, Shape.QUALIFIED, Shape.COMPARE, Shape.EXCEEDS})
_SEX = Relation("P21", inverse=True)


@dataclass(frozen=True)
class Sketch:
    """In a chain, everything but `second` and `form` describes the first hop."""

    shape: Shape
    name: Item | Hole | None = None
    other: Item | Hole | None = None
    first: Relation | None = None
    second: Relation | None = None
    kind: Item | Hole | None = None
    when: Period | int | Hole | None = None
    measure: Relation | None = None
    most: bool | None = None
    comparison: Comparison | None = None
    value: str | float | Hole | None = None
    form: Form = Form.LIST

    def query(self) -> Query:
        query = self._core()
        if isinstance(self.kind, Item) and self.kind.id in (MALE, FEMALE):
            query = replace(query, links=(*query.links, Link(_SEX, self.kind)))
        elif self.kind:
            query = replace(query, kind=self.kind)
        if self.measure and self.most is not None:
            query = replace(query, order=Order(self.measure, self.most))
        if self.comparison and self.value is not None:
            query = replace(query, filter=Filter(self.comparison, self.value, self.measure))
        if self.shape is Shape.CHAIN and self.second:
            query = Query((Link(self.second, query),))
        return query if self.form is Form.LIST else replace(query, form=self.form)

    def _core(self) -> Query:
        name, other, second = self.name, self.other, self.second
        if self.first is None:
            forms = {Shape.DESCRIBE: Form.DESCRIBE, Shape.EXCEEDS: Form.EXCEEDS}
            among = tuple(item for item in (name, other) if item)
            return Query(among=among, form=forms.get(self.shape, Form.LIST))
        link = Link(self.first, name, self.when)
        match self.shape:
            case Shape.BOTH if second:
                # A forward link has few values, so it goes first.
                links = sorted((link, Link(second, other)), key=lambda each: each.relation.inverse)
                return Query(tuple(links))
            case Shape.PAIR if second:
                return Query((link,), also=Query((Link(second, name),)))
            case Shape.QUALIFIED if second and other:
                return Query((replace(link, qualifier=Qualifier(second, other)),))
            case Shape.QUALIFIER:
                return Query((replace(link, asks=second, other_end=other),))
            case Shape.CHECK:
                return Query((link,), among=(other,) if other else (), form=Form.CHECK)
            case Shape.DESCRIBE:
                return Query((link,), form=Form.DESCRIBE)
        return Query((link,))
