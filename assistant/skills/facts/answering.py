"""Looks up a reading's answers, and makes the reply: the facts, or an honest "I don't know"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.grammar import agree, listed, say_count, sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Topic
from assistant.knowledge import sparql, vocabulary
from assistant.knowledge.graph import Cost, Finding, Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Form, Item, Query, Relation
from assistant.knowledge.values import Quantity, Time, Unknown, Value
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import NAME, PHRASES, phrase
from assistant.skills.facts.sentences import Sentences
from assistant.understanding.reading import Reading
from assistant.words import Words

SPOKEN_AT_ONCE = 3
_MOST_UNSAID = 30


def topics(items: Sequence[Item], graph: Graph) -> tuple[Topic, ...]:
    """Only the first needs its label, which is what "how do you spell that" may mean."""
    labels = {item: each.label for item, each in graph.labels(items[:1]).items()}
    return tuple(Topic(labels.get(item) or "", item.id, NAME) for item in items)


def _in_helpings(names: list[str], follows_count: bool) -> tuple[str, ...]:
    """The rest of a long answer, a few names at a time."""
    sentences = []
    for start in range(0, len(names), SPOKEN_AT_ONCE):
        some = names[start : start + SPOKEN_AT_ONCE]
        wording = PHRASES["answer"]["first_few" if follows_count and not start else "more"]
        sentences.append(agree(wording, len(some) > 1).format(value=listed(some)))
    return tuple(sentences)


def _as_json(value: Value, labels: dict[Item, Profile]) -> dict[str, Any]:
    match value:
        case Item():
            return {"id": value.id, "label": labels[value].label}
        case Time():
            return {"value": str(value), "precision": value.precision.name.lower()}
        case Quantity(unit=Item() as unit):
            return {"value": str(value), "unit": labels[unit].label}
        case bool():
            return {"value": value}
    return {"value": str(value)}


class Answerer:
    """`subjects` says how to speak of an item whose name alone would not do."""

    def __init__(
        self, spoken: Words, reading: Reading, graph: Graph, subjects: Mapping[Item, str]
    ) -> None:
        self._graph, self._query = graph, reading.query
        self._namer = Namer(graph, spoken, reading.mentions, subjects)
        self._sentences = Sentences(graph, self._namer)
        self._named = [mention.item for mention in reading.mentions]

    def answer(self) -> Answer:
        query = self._query
        if query.form is Form.CHECK:
            return self._check()
        parts = [replace(query, also=None), *([query.also] if query.also else [])]
        found = [(part, self._graph.findings(part)) for part in parts]
        known = [(part, [f for f in each if f.value != Unknown()]) for part, each in found]
        if not any(each for _, each in known):
            return self.lacking(nobody_knows=any(each for _, each in found))
        values = [finding.value for _, each in known for finding in each]
        units = [value.unit for value in values if isinstance(value, Quantity) and value.unit]
        labels = self._graph.labels([*units, *(v for v in values if isinstance(v, Item))])
        texts, spoken, unsaid = [], [], []
        for part, findings in known:
            ranked = _best_known_first(findings, labels)
            now, rest = ranked[:SPOKEN_AT_ONCE], ranked[SPOKEN_AT_ONCE:]
            if part.links and self._namer.wording(part.links[0].relation).get("only_first"):
                now, rest = ranked[:1], []
            # From a server, in one request.
            self._graph.profiles([each.value for each in now if isinstance(each.value, Item)])
            texts.append(self._say(part, now, len(findings)))
            if part.form is Form.COUNT and rest:  # only the number was said
                now, rest = [], ranked
            spoken += now
            unsaid += [
                self._namer.name(f.value, labels[f.value])
                if isinstance(f.value, Item)
                else self._namer.value(f.value)
                for f in rest[:_MOST_UNSAID]
                if not isinstance(f.value, Item) or labels[f.value].label
            ]
        if query.form is Form.COUNT:
            values = [Quantity(len(values))]
        answer = Answer(" ".join(texts), values=[_as_json(v, labels) for v in values])
        single = [f.value for f in spoken if len(spoken) == 1 and query.form is Form.LIST]
        several = [f.value for f in spoken if isinstance(f.value, Item) and len(spoken) > 1]
        people = [each for each in several if self._namer.profile(each).is_person]
        focus = [*single, *(f.via for f in spoken[:1]), *self._named, *people]
        return replace(
            self._finished(answer, focus),
            more=_in_helpings(unsaid, query.form is Form.COUNT),
            listed=topics(several, self._graph),
        )

    def _say(self, query: Query, findings: list[Finding], total: int) -> str:
        if not findings:
            return sentence(self._lacking_text(query))
        text = self._sentences.state(query, findings, total)
        if query.form is Form.EXCEEDS:
            text = phrase("answer", "yes" if findings[0].value else "no", sentence=text)
        one_date = isinstance(findings[0].value, Time) and len(findings) == 1
        if total == len(findings) or query.form is not Form.LIST or one_date:
            return sentence(text)
        key = "some_of_many" if total >= sparql.MAX_ANSWERS else "some_of"
        spoken, count = say_count(len(findings)), say_count(total)
        return f"{sentence(text)} {phrase('answer', key, spoken=spoken, count=count)}"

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
        fact = self._sentences.fact(link, claimed or actual[:SPOKEN_AT_ONCE])
        fact = self._namer.qualified(link, fact)
        if holds and query.among and not claimed and self._namer.profile(query.items[-1]).country:
            fact = phrase("answer", "within", fact=fact, place=self._namer.name(query.items[-1]))
        if not holds and not self._ruled_out(actual):
            text = phrase("unknown", "whether", fact=sentence(fact))
            return self._finished(Answer(text, Kind.UNKNOWN), self._named)
        text = sentence(phrase("answer", "yes" if holds else "no", sentence=fact))
        return self._finished(Answer(text, values=[{"value": holds}]), self._named)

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


def _best_known_first(findings: list[Finding], labels: dict[Item, Profile]) -> list[Finding]:
    if all(isinstance(finding.value, Time) for finding in findings):
        return sorted(findings, key=lambda finding: str(finding.value))

    def renown(finding: Finding) -> tuple[bool, int]:
        profile = labels[finding.value] if isinstance(finding.value, Item) else Profile("text")
        return profile.label is None, -profile.sitelinks

    return sorted(findings, key=renown)
