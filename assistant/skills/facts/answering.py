"""Looks up a reading's answers, and makes the reply: the facts, or an honest "I don't know"."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.graph import Cost, Finding, Graph
from assistant.knowledge.query import Form, Item, Query, Relation
from assistant.knowledge.values import Quantity, Time, Unknown, today
from assistant.skills.facts import leads, listing, spoken_values, timing
from assistant.skills.facts.listing import SPOKEN_AT_ONCE, topics
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.sentences import Sentences
from assistant.understanding.reading import Reading
from assistant.words import Words

# An office holder in a copy of the graph that is older than this is given with its date.
_FRESH_DAYS = 90


class Answerer:
    """`subjects` says how to speak of an item whose name alone would not do."""

    def __init__(
        self, spoken: Words, reading: Reading, graph: Graph, subjects: Mapping[Item, str]
    ) -> None:
        self._graph, self._query, self._spoken = graph, reading.query, spoken
        if self._query.form is Form.COUNT and any(isinstance(e, Quantity) for e in reading.answers):
            self._query = replace(self._query, form=Form.LIST)  # the value is itself the number
        self._namer = Namer(graph, spoken, reading.mentions, subjects)
        self._sentences = Sentences(graph, self._namer)
        self._named = [mention.item for mention in reading.mentions]

    def answer(self) -> Answer:
        query = self._query
        if query.form is Form.CHECK:
            return self._check()
        if query.form is Form.DESCRIBE and (lead := self._lead(query.items[0])):
            return lead
        parts = [replace(query, also=None), *([query.also] if query.also else [])]
        found = [(part, timing.present_findings(part, self._spoken, self._graph)) for part in parts]
        known = [(part, [f for f in each if f.value != Unknown()]) for part, each in found]
        if not any(each for _, each in known):
            return self.lacking(nobody_knows=any(each for _, each in found))
        if query.form is Form.AGE and (doubt := self._sentences.unknown_age(query, found[0][1])):
            return self._finished(Answer(sentence(doubt), Kind.UNKNOWN), self._named)
        return self._stating(known)

    def _lead(self, item: Item) -> Answer | None:
        answer = leads.read_out(self._graph.lead(item) or "", self._namer.name(item))
        about = topics([item], self._graph)
        return replace(answer, topics=about, sparql=sparql.render(self._query)) if answer else None

    def _stating(self, known: list[tuple[Query, list[Finding]]]) -> Answer:
        query, values = self._query, [finding.value for _, each in known for finding in each]
        labels = listing.labels_of(values, self._graph)
        texts, spoken, unsaid = [], [], []
        for part, findings in known:
            ranked = listing.best_known_first(findings, labels)
            now, rest = ranked[:SPOKEN_AT_ONCE], ranked[SPOKEN_AT_ONCE:]
            if part.links and self._namer.wording(part.links[0].relation).get("only_first"):
                now, rest = ranked[:1], []
            # From a server, in one request.
            self._graph.profiles([each.value for each in now if isinstance(each.value, Item)])
            texts.append(self._say(part, now, len(findings)))
            if part.form is Form.COUNT and rest:  # only the number was said
                now, rest = [], ranked
            spoken += now
            unsaid += listing.unsaid(rest, labels, self._namer)
        if query.form is Form.COUNT:
            values = [Quantity(len(values))]
        text = " ".join(texts) + self._as_of()
        answer = Answer(text, values=[listing.as_json(each, labels) for each in values])
        single = [f.value for f in spoken if len(spoken) == 1 and query.form is Form.LIST]
        several = [f.value for f in spoken if isinstance(f.value, Item) and len(spoken) > 1]
        people = [each for each in several if self._namer.profile(each).is_person]
        focus = [*single, *(f.via for f in spoken[:1]), *self._named, *people]
        return replace(
            self._finished(answer, focus),
            more=listing.in_helpings(unsaid, query.form is Form.COUNT),
            listed=topics(several, self._graph),
        )

    def _say(self, query: Query, findings: list[Finding], total: int) -> str:
        if not findings:
            return sentence(self._lacking_text(query))
        text = self._sentences.state(query, findings, total)
        if query.form is Form.LIST and (link := timing.own_link(query)):
            text = timing.Timing(link, self._spoken, self._graph).dated(text, findings)
        if query.form is Form.EXCEEDS:
            text = phrase("answer", "yes" if findings[0].value else "no", sentence=text)
        one_date = isinstance(findings[0].value, Time) and len(findings) == 1
        if total == len(findings) or query.form is not Form.LIST or one_date:
            return sentence(text)
        return f"{sentence(text)} {listing.out_of(len(findings), total)}"

    def _as_of(self) -> str:
        copied = self._graph.copied_on
        is_old = copied and today().day_number - copied.day_number > _FRESH_DAYS
        if copied and is_old and timing.may_be_replaced(self._query, self._spoken):
            return " " + phrase("answer", "old_copy", date=spoken_values.say_time(copied))
        return ""

    def _check(self) -> Answer:
        """A fact that is missing is not false, so "no" needs another fact that rules it out."""
        if self._graph.cost(Query(self._query.links[:1])) is Cost.QUERY:
            self._query = _from_the_claim(self._query)
        query, link = self._query, self._query.links[0]
        holds = bool(self._graph.findings(query))
        actual = [f for f in self._graph.findings(Query((link,))) if f.value != Unknown()]
        if not actual:
            return self.lacking()
        claimed = [finding for finding in actual if finding.value in query.among]
        if over := self._no_longer():
            return over
        fact = self._sentences.fact(link, claimed or actual[:SPOKEN_AT_ONCE])
        fact = self._namer.qualified(link, fact)
        if holds and query.among and not claimed and self._namer.profile(query.items[-1]).country:
            fact = phrase("answer", "within", fact=fact, place=self._namer.name(query.items[-1]))
        if not holds and not self._ruled_out(actual):
            text = phrase("unknown", "whether", fact=sentence(fact))
            return self._finished(Answer(text, Kind.UNKNOWN), self._named)
        text = sentence(phrase("answer", "yes" if holds else "no", sentence=fact))
        return self._finished(Answer(text, values=[{"value": holds}]), self._named)

    def _no_longer(self) -> Answer | None:
        """To a claim about the present, of something that once held."""
        link, claimed = self._query.links[0], next(iter(self._query.among), None)
        is_now = timing.is_of_now(link, self._spoken)
        if not (is_now and isinstance(link.anchor, Item) and isinstance(claimed, Item)):
            return None
        if not self._graph.has_ended(link.anchor, link.relation, claimed):
            return None
        fact = self._sentences.fact(link, [Finding(claimed)], past=True)
        text = sentence(phrase("answer", "no_longer", sentence=fact))
        return self._finished(Answer(text, values=[{"value": False}]), self._named)

    def _ruled_out(self, actual: list[Finding]) -> bool:
        query, relation = self._query, self._query.links[0].relation
        if query.filter:
            return all(isinstance(finding.value, Time | Quantity) for finding in actual)
        if relation.inverse or relation.property not in vocabulary.SINGLE_VALUED:
            return False
        # Ulm does not rule out Bavaria unless the graph places Ulm; it does rule out another city.
        claimed = self._namer.profile(query.items[-1])
        profiles = [self._namer.profile(f.value) for f in actual if isinstance(f.value, Item)]
        return all(
            each.classes & claimed.classes
            or (
                each.country and (claimed.is_country or claimed.country not in (None, each.country))
            )
            for each in profiles
        )

    def lacking(self, nobody_knows: bool = False) -> Answer:
        query = self._query
        link = query.links[0] if query.links else None
        if (
            link
            and isinstance(link.anchor, Item)
            and self._graph.has_none(link.anchor, link.relation)
        ):
            text = sentence(self._sentences.none(link))
            return self._finished(Answer(text), self._named)
        text = sentence(self._lacking_text(query, "nobody_knows" if nobody_knows else "fact"))
        named = topics(self._named, self._graph)
        return Answer(text, Kind.UNKNOWN, topics=named, sparql=sparql.render(query))

    def _lacking_text(self, query: Query, key: str = "fact") -> str:
        if what := self._sentences.lacking(query):
            return phrase("unknown", key, what=what)
        if self._named:
            return phrase("unknown", "about", name=self._namer.values(self._named))
        return phrase("unknown", "answer")

    def _finished(self, answer: Answer, focus: list[Any]) -> Answer:
        query = self._query
        items = list(dict.fromkeys(each for each in focus if isinstance(each, Item)))
        link = query.links[0] if query.links else None
        # An inverse relation's statement stands on the answer, not on the name.
        holders = items if link and link.relation.inverse else [*self._named, *query.items]
        if link and isinstance(link.anchor, Query):
            holders = items[-2:]
        name = self._namer.name(holders[0])
        stated = link.relation if link else query.order and query.order.measure
        statement = self._namer.label(stated) if stated else None
        spoken, written = (
            phrase("source", self._graph.origin, entry=entry)
            for each in (name, phrase("source", "with_id", name=name, id=holders[0].id))
            for entry in [
                phrase("source", "entry", name=each, property=statement) if stated else each
            ]
        )
        answer = replace(answer, source=spoken, citation=written, sparql=sparql.render(query))
        return replace(answer, topics=topics(items, self._graph))


def _from_the_claim(check: Query) -> Query:
    """ "Did Dickens write Emma" as a question about Emma, whose own page can settle it."""
    link = check.links[0]
    if not (link.relation.inverse and check.among and isinstance(link.anchor, Item)):
        return check
    turned = replace(link, relation=Relation(link.relation.property), anchor=check.among[0])
    return replace(check, links=(turned,), among=(link.anchor,))
