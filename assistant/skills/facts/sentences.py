"""Answers as whole sentences that name their subject, so that a mishearing is audible."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.grammar import agree, listed, plural, say_count, sentence, with_article
from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Finding, Graph
from assistant.knowledge.query import Form, Item, Link, Period, Query, Relation
from assistant.knowledge.values import Precision, Quantity, Time, Value
from assistant.skills.facts import labels, spoken_values
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import PHRASES, phrase

_ANSWER = PHRASES["answer"]
OLDEST_AGE = 122  # that anyone is known to have reached


class Sentences:
    def __init__(self, graph: Graph, namer: Namer) -> None:
        self._graph, self._namer = graph, namer

    def state(self, query: Query, findings: Sequence[Finding], total: int) -> str:
        """The sentence for the findings to be spoken, out of `total`."""
        values = [finding.value for finding in findings]
        if query.form is Form.COUNT:
            things = self._namer.query(query, total != 1, values[0]).removeprefix("the ")
            counted = phrase("answer", "count", count=say_count(total), things=things)
            if total > len(values) or not all(isinstance(value, Item) for value in values):
                return counted
            return phrase(
                "answer", "count_names", sentence=counted, value=self._namer.values(values)
            )
        if query.form is Form.DESCRIBE:
            return self._describe(query, values)
        if query.order and query.among:
            return self._compare(query, values[0])
        link = query.links[0] if query.links else None
        if link and query.form is Form.AGE:
            subject, item = self._subject(link, findings)
            died = findings[0].ended and link.relation.property == "P569"
            template = agree(_ANSWER["age_at_death" if died else "age"], past=findings[0].ended)
            return template.format(subject=subject, value=self._age(item, link, findings[0]))
        if link and link.asks:
            return self._qualifier(link, values)
        narrowed = query.order or query.filter or len(query.links) != 1
        if link and link.anchor and not narrowed and link.when not in _ORDINAL:
            return self._namer.qualified(link, self.fact(link, findings))
        what = self._namer.query(query, len(values) > 1, values[0])
        past = self._is_past(link, findings) if link and not query.order else False
        text = agree(_ANSWER["noun"], len(values) > 1, past)
        text = text.format(what=what, value=self._namer.values(values))
        # The graph may lack the true extreme, so a superlative claims no more than it knows.
        extreme = query.order or (link and link.when in (Period.FIRST, Period.LAST))
        return phrase("answer", "of_known", sentence=text) if extreme else text

    def _dates(self, item: Item | None, link: Link, found: Finding) -> list[Time]:
        """Those between which an age was counted."""
        start = link.relation.property
        ends = [Relation(p) for p in (start, vocabulary.ENDS[start])[: 1 + found.ended]]
        stated = (f for p in ends if item for f in self._graph.findings(Query((Link(p, item),))))
        return [each.value for each in stated if isinstance(each.value, Time)]

    def unknown_age(self, query: Query, findings: Sequence[Finding]) -> str | None:
        """Why the age will not do: a vague date, an unrecorded death, or it is an office's own."""
        link, found = query.links[0], findings[0]
        subject, item = self._subject(link, findings)
        dates, is_born = self._dates(item, link, found), link.relation.property == "P569"
        if item and not is_born and self._is_an_office(item):
            return phrase("unknown", "holders_age", subject=subject)
        years = found.value.amount if isinstance(found.value, Quantity) else 0
        is_vague = any(each.precision < Precision.DECADE for each in dates)
        if is_born and dates and (is_vague or (years > OLDEST_AGE and not found.ended)):
            fact = self.fact(link, [Finding(dates[0], found.via)])
            return phrase("unknown", "age", subject=subject, fact=sentence(fact))
        return None

    def _is_an_office(self, item: Item) -> bool:
        is_classed = bool(self._namer.profile(item).classes & vocabulary.OCCUPATIONS)
        return is_classed or self._graph.is_occupation([item])

    def _age(self, item: Item | None, link: Link, found: Finding) -> str:
        """It may be a year out, unless both of its dates are known to the day."""
        is_exact = all(each.precision is Precision.DAY for each in self._dates(item, link, found))
        years = self._namer.value(found.value)
        return (
            years
            if is_exact or years.startswith(phrase("values", "about", amount=""))
            else phrase("values", "about", amount=years)
        )

    def _subject(self, link: Link, findings: Sequence[Finding]) -> tuple[str, Item | None]:
        vias = {finding.via for finding in findings}
        if (
            isinstance(link.anchor, Query)
            and len(vias) == 1
            and isinstance(via := vias.pop(), Item)
        ):
            what = self._namer.query(link.anchor, holder=via)
            return phrase("answer", "via", name=self._namer.name(via), what=what), via
        return self._namer.anchor(link), link.anchor if isinstance(link.anchor, Item) else None

    def _is_past(self, link: Link, findings: Sequence[Finding]) -> bool:
        if isinstance(link.when, int) or link.when in (Period.FORMER, Period.FIRST):
            return True
        start = link.anchor if isinstance(link.anchor, Item) else findings[0].via
        if isinstance(start, Item) and self._namer.profile(start).ended:
            return True
        return all(self._is_over(start, link, finding.value) for finding in findings)

    def _is_over(self, start: Value | None, link: Link, value: Value) -> bool:
        if not isinstance(value, Item):
            return False
        profile = self._namer.profile(value)
        if profile.is_person and profile.ended:
            return True
        if link.when is Period.NOW or not isinstance(start, Item):
            return False
        return self._graph.has_ended(start, link.relation, value)

    def fact(self, link: Link, findings: Sequence[Finding], past: bool = False) -> str:
        """One relation between the link's anchor and the values, whichever way it was asked."""
        namer, relation = self._namer, link.relation
        values = [finding.value for finding in findings]
        anchor, item = self._subject(link, findings)
        subject, value = anchor, namer.values(values)
        objects: list[Value] = values
        if relation.inverse:
            subject, value, objects = value, anchor, [item or anchor]
        past = past or self._is_past(link, findings)
        wording = namer.wording(relation)
        several_subjects = relation.inverse and len(values) > 1
        if "say" in wording or not namer.has_noun(relation):
            predicate = "" if "say" in wording else labels.predicate(namer.label(relation))
            return agree(wording.get("say", _ANSWER["relation"]), several_subjects, past).format(
                subject=subject,
                value=value,
                a_value=plural(value) if several_subjects else with_article(value),
                on_value=_on(objects, value),
                predicate=agree(predicate, several_subjects, past),
            )
        noun = namer.noun(link, objects[0])
        # Several measurements are alternatives for one value.
        several = len(objects) > 1 and not isinstance(objects[0], Quantity)
        noun = plural(noun) if several else noun
        what = phrase("answer", "of", noun=noun, subject=subject)
        template = _ANSWER["person" if wording.get("value_first") or relation.inverse else "noun"]
        return agree(template, several, past).format(what=what, value=value)

    def _qualifier(self, link: Link, values: list[Value]) -> str:
        assert link.asks
        namer, value = self._namer, self._namer.values(values)
        template = PHRASES["qualifiers"].get(link.asks.property)
        if template and isinstance(link.other_end, Item):
            fact = self.fact(link, [Finding(link.other_end)], past=True)
            return str(template.format(fact=fact, value=value, on_value=_on(values, value)))
        other = namer.name(link.other_end) if isinstance(link.other_end, Item) else namer.noun(link)
        asked = namer.noun(Link(link.asks, None))
        asked = plural(asked) if len(values) > 1 else asked
        what = phrase("answer", "qualifier", asked=asked, subject=namer.anchor(link), other=other)
        return agree(_ANSWER["noun"], len(values) > 1, past=True).format(what=what, value=value)

    def _describe(self, query: Query, values: list[Value]) -> str:
        item = query.items[0]
        profile = self._namer.profile(item)
        description = self._namer.description(item) or with_article(self._namer.values(values))
        template = agree(_ANSWER["describe"], past=profile.ended)
        return template.format(subject=self._namer.name(item), value=description)

    def _compare(self, query: Query, result: Value) -> str:
        assert query.order
        one, two = query.items[:2]
        winner, loser = (one, two) if result is True or result == one else (two, one)
        names = {"winner": self._namer.name(winner), "loser": self._namer.name(loser)}
        if words := PHRASES["measures"].get(query.order.measure.property):
            template = agree(_ANSWER["compare"], past=self._namer.profile(winner).ended)
            return template.format(word=words[not query.order.most], **names)
        extreme = phrase("answer", "most" if query.order.most else "least")
        measure = self._namer.label(query.order.measure)
        return phrase("answer", "compare_measure", extreme=extreme, measure=measure, **names)

    def none(self, link: Link) -> str:
        past = isinstance(link.anchor, Item) and self._namer.profile(link.anchor).ended
        subject, noun = self._namer.anchor(link), plural(self._namer.noun(link))
        return agree(_ANSWER["none"], past=past).format(subject=subject, noun=noun)

    def asked(self, query: Query, several: bool) -> str | None:
        """What the query asks for, if that is one fact about a name or one superlative."""
        if query.order and not (query.among or query.is_chain) and query.kind:
            return self._namer.query(query)
        is_vague = any(each.property in ("P31", "P279") for each in query.relations)
        is_one_fact = query.form is Form.LIST and not (query.is_chain or is_vague)
        return self.lacking(query, several) if is_one_fact else None

    def lacking(self, query: Query, several: bool = False) -> str | None:
        """What it is that is not known, where that can be said simply."""
        if len(query.links) != 1 or query.form is Form.CHECK:
            return None
        link = query.links[0]
        if link.asks or link.relation.inverse or not link.anchor:
            return None
        if template := self._namer.wording(link.relation).get("unknown"):
            return self._namer.qualified(link, template.format(subject=self._namer.anchor(link)))
        whole = replace(query, form=Form.LIST)
        several |= query.form is Form.COUNT and "number" not in self._namer.label(link.relation)
        return self._namer.query(whole, several) if self._namer.has_noun(link.relation) else None


_ORDINAL = (Period.FIRST, Period.LAST, Period.FORMER)


def _on(values: Sequence[Value], otherwise: str) -> str:
    """The dates with "on" or "in" before them."""
    times = [spoken_values.say_when(value) for value in values if isinstance(value, Time)]
    return listed(list(dict.fromkeys(times))) or otherwise
