"""Puts a simpler question to the parser, and takes its answer only if the verifier does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Kind
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Request
from assistant.knowledge.graph import Finding, Graph
from assistant.knowledge.query import Item, Link, Query, Relation
from assistant.knowledge.values import Unknown, Value
from assistant.skills.facts import first_names, listing
from assistant.skills.facts.answering import Answerer
from assistant.skills.facts.assessment import Assessment
from assistant.skills.facts.confidence import LEAST_CONFIDENCE, meant, support
from assistant.skills.facts.interpreting import OWN_QUESTION
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import phrase
from assistant.skills.facts.sentences import Sentences
from assistant.skills.facts.timing import present_findings
from assistant.understanding.operators import Expression, Tag
from assistant.understanding.reading import Reading, Understanding
from assistant.words import Words


@dataclass(frozen=True)
class Asked:
    """A simpler question that was understood, whether or not the graph has its answer."""

    read: Understanding
    reading: Reading
    graph: Graph

    @property
    def query(self) -> Query:
        return self.reading.query

    def namer(self, subjects: Mapping[Item, str] | None = None) -> Namer:
        return Namer(self.graph, self.read.spoken, self.reading.mentions, subjects)

    @property
    def sentences(self) -> Sentences:
        return Sentences(self.graph, self.namer())

    @cached_property
    def findings(self) -> list[Finding]:
        found = present_findings(self.query, self.read.hearing.words, self.graph)
        return [each for each in found if each.value != Unknown()]

    @property
    def subject(self) -> Item | None:
        """The one thing that the last step starts from."""
        anchor = self.query.links[0].anchor if self.query.links else None
        starts = {each.via for each in self.findings} if isinstance(anchor, Query) else {anchor}
        return next((each for each in starts if isinstance(each, Item) and len(starts) == 1), None)

    def with_query(self, query: Query) -> "Asked":
        return replace(self, reading=replace(self.reading, query=query))

    def of(self, item: Item, relation: str) -> "Asked":
        """Another fact, spoken of in the same words."""
        return self.with_query(Query((Link(Relation(relation), item),)))

    def answer(self, subjects: Mapping[Item, str] | None = None) -> Answer:
        return Answerer(self.read.spoken, self.reading, self.graph, subjects or {}).answer()


class Asker:
    """`resolve` gives the one item that some words stand for, if they are an expression."""

    def __init__(
        self,
        request: Request,
        graph: Graph,
        assess: Callable[[Request, Graph], Assessment],
        given_names: frozenset[str],
        resolve: Callable[[Words], Item | None],
    ) -> None:
        self.request, self.graph = request, graph
        self._assess, self._given_names, self._resolve = assess, given_names, resolve
        self._named: list[str] = []

    def ask(self, said: Words, focus: Sequence[Item] = ()) -> Asked | None:
        """`focus` is what "he" or "she" means, before anything in the conversation."""
        topics = (*listing.topics(focus, self.graph), *self.request.topics)
        settled = (*self._named, *self.request.settled)
        request = Request(" ".join(said), topics, intent=OWN_QUESTION, settled=settled)
        assessment = self._assess(request, self.graph)
        read, rivals = assessment.understanding, assessment.rivals.all
        rival = next(iter(rivals), None)
        if not (best := meant(read, rival)) or self._is_unknown_person(read, request):
            return None
        confidence = support(read, rivals, rival)
        if not best.answers:
            return Asked(read, best, self.graph) if confidence >= LEAST_CONFIDENCE else None
        return (
            Asked(read, best, self.graph) if assessment.verdict(best, confidence).is_sure else None
        )

    def of_each(self, expression: Expression) -> list[Asked | None]:
        """The frame, asked of A and then of B."""
        return [self.ask(expression.framed(expression.part(tag))) for tag in (Tag.A, Tag.B)]

    def _is_unknown_person(self, read: Understanding, request: Request) -> bool:
        given = self._given_names
        is_bare = first_names.hole_in(read, request, given, self.graph)
        return bool(is_bare) or first_names.is_personal(read, request, given)

    def about(self, wording: str, focus: Sequence[Item] = (), **operands: Words) -> Asked | None:
        """One of the questions in the phrase file, about these operands."""
        if not all(operands.values()):
            return None
        names = {key: " ".join(self._as_a_name(said)) for key, said in operands.items()}
        return self.ask(words.split(phrase("asking", wording, **names)), focus)

    def _as_a_name(self, said: Words) -> Words:
        if not (item := self._resolve(said)):
            return said
        self._named.append(item.id)
        return words.split(self.graph.profiles([item])[item].label or "")


def worked_out(text: str, values: Sequence[Value], *steps: Asked) -> Answer:
    """An answer that rests on the facts of these steps, and has all of their sources."""
    graph, answers = steps[0].graph if steps else None, [each.answer() for each in steps]
    labels = listing.labels_of(values, graph) if graph else {}
    items = [each for each in values if isinstance(each, Item) and len(values) == 1]
    own = listing.topics(items, graph) if graph else ()
    return Answer(
        sentence(text),
        Kind.ANSWER,
        [listing.as_json(each, labels) for each in values],
        source=" ".join(dict.fromkeys(each.source for each in answers if each.source)),
        citation=" ".join(dict.fromkeys(each.citation for each in answers if each.citation)),
        topics=tuple(dict.fromkeys((*own, *(t for each in answers for t in each.topics)))),
        sparql=next((each.sparql for each in answers), None),
    )
