"""Holds a fact's values to the present, and says so where they may be out of date."""

from dataclasses import replace

from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Finding, Graph
from assistant.knowledge.patterns import SAMPLE_SIZE
from assistant.knowledge.query import Form, Item, Link, Period, Query
from assistant.knowledge.spells import Spell
from assistant.knowledge.values import Quantity, Time
from assistant.skills.facts.phrases import phrase
from assistant.words import AUXILIARIES, Words, find

_PRESENT = frozenset({"is", "are", "does", "do", "whats", "whos", "wheres"})
OF_NOW = ("still",)
_RUNNERS_UP, _FEWEST_IN_A_LINE = 8, 3


def _is_present(said: Words) -> bool:
    """By the tense of the last verb that shows one, since "do you know" may come before it."""
    verbs = [word for word in said if word in AUXILIARIES or word in _PRESENT]
    return not {*OF_NOW}.isdisjoint(said) or (bool(verbs) and verbs[-1] in _PRESENT)


def in_the_present(said: Words) -> Words:
    """With "the current" left to the tense, since the encoder takes it to mean another office."""
    if said[:1] == ("current",) and "of" in said[2:-1]:
        said = ("what", "is", "the", *said)
    place = find(said, ("the", "current"))
    if not place or "of" not in said[place[1] + 1 : -1] or not _is_present(said):
        return said
    return (*said[: place[0] + 1], *said[place[1] :])


def is_of_now(link: Link, said: Words) -> bool:
    """Whether the present is asked about: by the query, or else by the tense."""
    return link.when is Period.NOW or (link.when is None and _is_present(said))


def own_link(query: Query) -> Link | None:
    """The query's only step, if that follows a named item's own statements."""
    link = query.links[0] if len(query.links) == 1 and not query.order else None
    is_own = link and isinstance(link.anchor, Item) and not (link.relation.inverse or link.asks)
    return link if is_own and query.form in (Form.LIST, Form.COUNT) else None


class Timing:
    """What the dates on the statements mean for the values of one link."""

    def __init__(self, link: Link, said: Words, graph: Graph) -> None:
        assert isinstance(link.anchor, Item)
        self._graph = graph
        self._link, self._spells = link, graph.spells(link.anchor, link.relation)
        self._is_now = (
            is_of_now(link, said) and not graph.profiles([link.anchor])[link.anchor].ended
        )

    def _of(self, finding: Finding) -> list[Spell]:
        return [each for each in self._spells if str(each.value) == str(finding.value)]

    def _holds_now(self, finding: Finding) -> bool:
        spells = self._of(finding)
        return not spells or any(each.holds_now for each in spells)

    def _measured_at(self, finding: Finding) -> Time | None:
        times = (each.at for each in self._of(finding) if isinstance(each.at, Time))
        return max(times, key=str, default=None) if isinstance(finding.value, Quantity) else None

    def narrowed(self, findings: list[Finding]) -> list[Finding]:
        """Those that hold now, if any do; and of measurements, the latest."""
        if self._is_now:
            findings = [each for each in findings if self._holds_now(each)] or findings
            findings = self._without_bygones(findings) or findings
        dates = [str(self._measured_at(each) or "") for each in findings]
        if self._link.when in (None, Period.NOW):
            findings = [e for e, date in zip(findings, dates, strict=True) if date == max(dates)]
        return [self._with_caveat(each) for each in findings]

    def _without_bygones(self, findings: list[Finding]) -> list[Finding]:
        """Nothing is in an empire that has fallen, though the statement may not be dated."""
        items = [each.value for each in findings if isinstance(each.value, Item)]
        may_be = 1 < len(items) <= SAMPLE_SIZE and self._link.relation.property in vocabulary.WITHIN
        gone = [item for item, each in self._graph.profiles(items * may_be).items() if each.ended]
        return [each for each in findings if each.value not in gone]

    def _with_caveat(self, finding: Finding) -> Finding:
        if isinstance(finding.value, Time) and any(each.is_circa for each in self._of(finding)):
            return replace(finding, value=replace(finding.value, is_circa=True))
        return finding

    def dated(self, text: str, findings: list[Finding]) -> str:
        """The sentence for those findings, with the year of a measurement, or that none holds."""
        if self._is_now and not any(map(self._holds_now, findings)):
            return phrase("answer", "none_now", sentence=text)
        at = self._measured_at(findings[0])
        is_news = at and not isinstance(self._link.when, int) and at.year > 0
        return phrase("answer", "as_of", sentence=text, date=at.year) if at and is_news else text


def _knows_only_the_latest(link: Link, graph: Graph) -> bool:
    """A country's page often has only its present leader, who is then the earliest on record."""
    assert isinstance(link.anchor, Item)
    is_of_an_office = str(link.relation) in vocabulary.HOLDERS
    return is_of_an_office and len(graph.spells(link.anchor, link.relation)) < _FEWEST_IN_A_LINE


def present_findings(query: Query, said: Words, graph: Graph) -> list[Finding]:
    found = graph.findings(query)
    if found and (link := own_link(query)):
        if link.when is Period.FIRST and _knows_only_the_latest(link, graph):
            return []
        return Timing(link, said, graph).narrowed(found)
    is_remeasured = query.order and query.order.measure.property in vocabulary.REMEASURED
    is_one = query.form is Form.LIST and not query.among
    return _by_latest(query, found, graph) if is_remeasured and is_one else found


def _by_latest(query: Query, found: list[Finding], graph: Graph) -> list[Finding]:
    """The store ranks by any value on record, so a winner that has several is ranked again."""
    assert query.order
    order = query.order

    def sizes(item: Item) -> list[Finding]:
        return graph.findings(Query((Link(order.measure, item),)))

    def latest(item: Item) -> float:
        values = Timing(Link(order.measure, item), (), graph).narrowed(sizes(item))
        return max((e.value.amount for e in values if isinstance(e.value, Quantity)), default=0)

    winners = [each.value for each in found if isinstance(each.value, Item)]
    if graph.is_rationed or not any(order.rank > 1 or len(sizes(each)) > 1 for each in winners):
        return found
    leading = replace(query, order=replace(order, rank=1, count=order.rank + _RUNNERS_UP))
    items = [each.value for each in graph.findings(leading) if isinstance(each.value, Item)]
    return [*map(Finding, sorted(items, key=latest, reverse=order.most)[order.rank - 1 :][:1])]


def may_be_replaced(query: Query, said: Words) -> bool:
    """Whether it asks who holds an office now, which no copy of the graph can be sure of."""
    link = query.links[0] if query.links and query.form is Form.LIST else None
    if not link or link.asks:
        return False
    return is_of_now(link, said) and str(link.relation) in vocabulary.HOLDERS
