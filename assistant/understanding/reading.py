"""What the parser makes of a text."""

from dataclasses import dataclass, field, replace

from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item, Query
from assistant.knowledge.values import Value
from assistant.understanding.encoder import Beliefs
from assistant.understanding.mentions import Mention
from assistant.understanding.sketch import Act, Gap
from assistant.words import OPENERS, QUESTION_WORDS, Words

_SURELY, _LONGEST_LEAD_IN = 0.98, 4


@dataclass(frozen=True)
class Hearing:
    """What can be told from the words alone, quickly enough for every partial transcript."""

    beliefs: Beliefs
    act: Act
    gap: Gap
    complete: float

    @property
    def words(self) -> Words:
        return self.beliefs.words

    @property
    def opens_a_question(self) -> bool:
        """At once, or after a word or two: "all right then, where"."""
        is_sure = self.beliefs.heads["act"][Act.QUESTION] > _SURELY
        is_soon = is_sure and not QUESTION_WORDS.isdisjoint(self.words[:_LONGEST_LEAD_IN])
        return is_soon or not OPENERS.isdisjoint(self.words[:1])


@dataclass(frozen=True)
class Reading:
    """One way to take the question. `answers` is a sample, enough to tell rivals apart."""

    query: Query
    weight: float
    mentions: tuple[Mention, ...] = ()
    answers: frozenset[Value] = frozenset()

    def about(self, old: Item, new: Item, profile: Profile) -> "Reading":
        """The same reading with another item in the place of one; its answers are not known."""
        mentions = tuple(
            replace(each, match=replace(each.match, item=new), profile=profile)
            if each.item == old
            else each
            for each in self.mentions
        )
        return Reading(self.query.swapped(old, new), self.weight, mentions)


@dataclass(frozen=True)
class Description:
    """A sub-query that stood for a name, and the items that it may mean, likeliest first."""

    beliefs: Beliefs
    reading: Reading
    items: tuple[Item, ...]
    confidence: float  # that the words mean this sub-query

    @property
    def query(self) -> Query:
        return self.reading.query


@dataclass(frozen=True)
class Understanding:
    """Readings are likeliest first. `name` is the stretch of words taken for the main name.

    With a `description`, the hearing's words have the likeliest item's name in its place.
    """

    hearing: Hearing
    readings: tuple[Reading, ...] = ()
    missing: str | None = None
    name: Words = ()
    classes: dict[str, float] = field(default_factory=dict)  # what a missing name may be
    description: Description | None = None
    kind: Words = ()  # "actor", if `name` is only a stand-in such as "that actor"
    manner: Words = ()  # "in miles": last words that were not read, and say only how to answer

    @property
    def spoken(self) -> Words:
        return (*self.hearing.words, *self.manner)

    @property
    def confidence(self) -> float:
        """The chance that the best reading's answer is the right one."""
        if not self.readings:
            return 0.0
        best = self.readings[0]
        rivals = (each for each in self.readings[1:] if best.answers & each.answers)
        return best.weight + sum(each.weight for each in rivals)

    @property
    def coverage(self) -> float:
        """The chance that the question is understood, if not which bearer of its name is meant."""
        if not self.readings:
            return 0.0
        best = self.readings[0]
        names = [(each.span, each.match.spelling) for each in best.mentions]
        return best.weight + sum(
            each.weight
            for each in self.readings[1:]
            if best.answers & each.answers
            or (
                each.answers
                and each.query.items != best.query.items
                and names == [(m.span, m.match.spelling) for m in each.mentions]
                and not any(m.from_focus for m in each.mentions)
            )
        )
