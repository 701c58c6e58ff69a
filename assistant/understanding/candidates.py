"""Enumerates the query graphs that the encoder finds plausible and the graph allows."""

import functools
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from assistant import words
from assistant.knowledge.graph import Cost, Graph
from assistant.knowledge.query import (
    ITEM_ID,
    Comparison,
    Form,
    Hole,
    Item,
    Link,
    Period,
    Relation,
)
from assistant.knowledge.values import Value
from assistant.knowledge.vocabulary import (
    ELEVATION,
    ENDS,
    HIGHEST_POINT,
    REVERSES,
    SYMMETRIC,
    WITHIN,
)
from assistant.understanding import mentions
from assistant.understanding.encoder import Beliefs
from assistant.understanding.mentions import FIRSTS, LIKELY_KIND, NO_CONTEXT, Context, Mention
from assistant.understanding.sketch import (
    NEEDS_FIRST,
    NEEDS_OTHER,
    NEEDS_SECOND,
    Gap,
    Role,
    Shape,
    Sketch,
)

_SECONDS, _MEASURES = 4, 3
_MOST_RUN, _MOST_UNRUN, _MAY_WIN = 14, 4, 4
_BEAM_WIDTH, _NEARLY_BEST = 9.0, 1.0
# As log odds, chosen on dev data. A rationed request is spent on a candidate only if it is this
# far ahead of any that has an answer already, and not this far behind the best of all.
_AHEAD, _BEHIND = 0.5, {Cost.PAGES: 3.0, Cost.QUERY: 2.0}
_CLEARLY = 2.5  # the log odds by which the words must prefer a direction for it to be the only one
_FLOOR = 1e-5
_OCCUPATION, _INSTANCE_OF = Relation("P106"), Relation("P31")


@dataclass(frozen=True)
class Candidate:
    """A sketch, with the log probability of each choice that led to it and some of its answers."""

    sketch: Sketch
    name: Mention | None = None
    other: Mention | None = None
    choices: dict[str, float] = field(default_factory=dict)
    answers: frozenset[Value] = frozenset()

    @functools.cached_property
    def prior(self) -> float:
        named = (mention.merit - 3 for mention in (self.name, self.other) if mention)
        return sum(self.choices.values()) + sum(named)

    def choose(self, choice: str, chance: float, **fields: Any) -> "Candidate":
        choices = {**self.choices, choice: math.log(max(chance, _FLOOR))}
        # This runs hundreds of times a question, and `replace` takes three times as long.
        return Candidate(Sketch(**vars(self.sketch) | fields), self.name, self.other, choices)


def _best(candidates: Iterator[Candidate], count: int) -> list[Candidate]:
    ranked = sorted(((each.prior, each) for each in candidates), key=lambda pair: -pair[0])
    return [each for prior, each in ranked[:count] if prior > ranked[0][0] - _BEAM_WIDTH]


class Enumerator:
    """With a gap, the slot that it names is a hole."""

    def __init__(
        self, beliefs: Beliefs, graph: Graph, context: Context, gap: Gap = Gap.NONE
    ) -> None:
        self._beliefs, self._graph, self._gap = beliefs, graph, gap
        self._names = [] if gap is Gap.NAME else mentions.link(beliefs, Role.NAME, graph, context)
        self._shapes = {Shape(label): p for label, p in beliefs.likely("shape", 0.03)[:3]}
        self._shapes.setdefault(Shape.FACT, beliefs.heads["shape"][Shape.FACT])
        two = NEEDS_OTHER | {Shape.CHECK, Shape.QUALIFIER}
        self._others = (
            mentions.link(beliefs, Role.OTHER, graph, context) if two & self._shapes.keys() else []
        )
        self._kinds = self._find_kinds()
        # The superlative is then inside the relation, and must not be lost with it.
        self._wants_highest = beliefs.likely_relations("first", 1)[0][0] == Relation(HIGHEST_POINT)
        self._rests = functools.cache(self._find_rests)

    def grounded(self) -> list[Candidate]:
        """The best candidates that the graph may answer, run; and the best that it cannot."""
        cores = [
            core for shape, chance in self._shapes.items() for core in self._cores(shape, chance)
        ]
        possible, lacking = self._sorted_out(cores)
        best_lacking = _best(iter(lacking), _MOST_UNRUN)
        unrun = [each for core in best_lacking for each in _best(self._completed([core]), 1)]
        if self._graph.is_rationed:
            return self._run_sparingly(possible, unrun) + unrun
        possible = [each for each in possible if not _is_back_to_front(each, lacking, _CLEARLY)]
        to_run = _best(self._completed(_best(iter(possible), _MOST_RUN)), _MOST_RUN)
        return self._run(to_run) + unrun

    def _run(self, candidates: list[Candidate]) -> list[Candidate]:
        queries = [each.sketch.query() for each in candidates]
        samples = self._graph.sample(queries, to_answer=_MAY_WIN)
        return [replace(e, answers=found) for e, found in zip(candidates, samples, strict=True)]

    def _run_sparingly(self, cores: list[Candidate], unrun: list[Candidate]) -> list[Candidate]:
        """Those that cost nothing, and then any dearer ones that the words clearly prefer."""
        ranked = _best(self._completed(_best(iter(cores), 2 * _MOST_RUN)), 3 * _MOST_RUN)
        ranked = [each for each in ranked if not _is_back_to_front(each, unrun)]
        costs = [self._graph.cost(each.sketch.query()) for each in ranked]
        best = max((each.prior for each in (*ranked, *unrun)), default=0.0)
        run = self._run([e for e, cost in zip(ranked, costs, strict=True) if not cost][:_MOST_RUN])
        for cost, behind in _BEHIND.items():
            bar = max((each.prior + _AHEAD for each in run if each.answers), default=-math.inf)
            worthy = [e for e, c in zip(ranked, costs, strict=True) if c is cost and e.prior > bar]
            likely = [each for each in worthy if each.prior > best - behind]
            # Less likely ones can share a query, but would each want pages of their own.
            run += self._run((worthy if likely and cost is Cost.QUERY else likely)[:_MAY_WIN])
        return run

    def _sorted_out(self, cores: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
        """Those whose names have their relation, and those that lack it.

        If one of the likeliest has it, the graph is not asked about those outside its beam.
        """
        least = max((each.prior for each in cores), default=0.0) - _NEARLY_BEST
        for asked in ([each for each in cores if each.prior > least - _BEAM_WIDTH], cores):
            present = self._graph.edges([edge for each in asked for edge in _edges(each.sketch)])
            possible = [each for each in asked if present.issuperset(_edges(each.sketch))]
            if any(each.prior >= least for each in possible):
                break
        return possible, [each for each in asked if not present.issuperset(_edges(each.sketch))]

    def with_holes(self) -> list[Candidate]:
        cores = (
            core for shape, chance in self._shapes.items() for core in self._cores(shape, chance)
        )
        found = _best(self._completed(_best(cores, _MOST_RUN)), _MOST_RUN)
        return [each for each in found if each.sketch.query().has_hole]

    def _cores(self, shape: Shape, chance: float) -> Iterator[Candidate]:
        """Each way to fill the shape's names and first relation."""
        for name, other in self._named(shape):
            start = Candidate(Sketch(shape), name, other).choose(
                "shape",
                chance,
                name=name.item if name else Hole() if self._gap is Gap.NAME else None,
                other=other.item if other else Hole() if self._gap is Gap.OTHER else None,
            )
            if shape is Shape.KIND:
                yield replace(start, sketch=Sketch(shape))
            elif shape is Shape.DESCRIBE and name:
                # What a person is, is what they do; a thing without a description is its class.
                first = None if name.profile.description else _INSTANCE_OF
                if name.profile.is_person:
                    yield start.choose("first", 1, first=_OCCUPATION)
                yield start.choose("first", 0.2 if name.profile.is_person else 1, first=first)
            elif shape not in NEEDS_FIRST:
                yield start
            else:
                for first, likely in self._beliefs.likely_relations("first", FIRSTS):
                    yield start.choose("first", likely, first=first)

    def _named(self, shape: Shape) -> Iterator[tuple[Mention | None, Mention | None]]:
        names: list[Mention | None] = [*self._names]
        others: list[Mention | None] = [None]
        if shape is Shape.KIND or self._gap is Gap.NAME:
            names = [None]
        if shape in NEEDS_OTHER | {Shape.CHECK, Shape.QUALIFIER} and self._gap is not Gap.OTHER:
            spoken = self._beliefs.role(Role.OTHER).max() > 0.5
            others = [*self._others] if shape in NEEDS_OTHER or spoken else [*self._others, None]
        if shape is Shape.QUALIFIED and self._beliefs.role(Role.NAME).max() < 0.5:
            names = [None]
        for name, other in itertools.product(names, others):
            if not (name and other and (name.span.overlaps(other.span) or name.item == other.item)):
                yield name, other

    def _completed(self, cores: list[Candidate]) -> Iterator[Candidate]:
        for core in cores:
            name, other, first = core.sketch.name, core.sketch.other, core.sketch.first
            for rest in self._rests(core.sketch.shape):
                if self._wants_highest and first and first.inverse and first.property in WITHIN:
                    rest = rest.choose("measure", 1, measure=Relation(ELEVATION), most=True)
                if makes_sense(sketch := replace(rest.sketch, name=name, other=other, first=first)):
                    yield Candidate(sketch, core.name, core.other, core.choices | rest.choices)

    def _find_rests(self, shape: Shape) -> list[Candidate]:
        """The likeliest ways to fill everything but the names and the first relation."""
        found = [Candidate(Sketch(shape))]
        if shape is not Shape.DESCRIBE:
            for step in (self._second, self._kind, self._when, self._measure, self._form):
                found = _best((option for each in found for option in step(each)), 6)
        return found

    def _second(self, core: Candidate) -> Iterator[Candidate]:
        if core.sketch.shape not in NEEDS_SECOND:
            yield core
            return
        for second, chance in self._beliefs.likely_relations("second", _SECONDS):
            yield core.choose("second", chance, second=second)

    def _find_kinds(self) -> dict[Item | Hole | None, float]:
        if self._gap is Gap.KIND:
            return {Hole(): 1.0}
        head = self._beliefs.heads["kind"]
        kinds: dict[Item | Hole | None, float] = {None: max(head["none"], 0.01)}
        kinds |= {Item(k): p for k, p in head.items() if p > LIKELY_KIND and ITEM_ID.fullmatch(k)}
        spoken = float(self._beliefs.role(Role.KIND).max())
        linked = mentions.link(self._beliefs, Role.KIND, self._graph, NO_CONTEXT)
        for place, mention in enumerate(linked):
            kinds[mention.item] = max(kinds.get(mention.item, 0), spoken * 0.6 ** (1 + place))
        return kinds

    def _kind(self, core: Candidate) -> Iterator[Candidate]:
        for kind, chance in self._kinds.items():
            yield core.choose("kind", chance, kind=kind)

    def _value(self) -> words.Words:
        found = mentions.spans(self._beliefs, Role.VALUE)
        return mentions.said(self._beliefs, found[0]) if found else ()

    def _when(self, core: Candidate) -> Iterator[Candidate]:
        head = self._beliefs.heads["period"]
        # With no end on record a value still holds, so "now" can always fall back to every value.
        yield core.choose("period", max(head["none"], 0.3 * head[Period.NOW]))
        if core.sketch.shape not in NEEDS_FIRST:
            return
        for period in Period:
            if head[period] > 0.1:
                yield core.choose("period", head[period], when=period)
        year = words.number(self._value())
        if head["year"] > 0.05 and (self._gap is Gap.VALUE or (year and year < 3000)):
            yield core.choose("period", head["year"], when=int(year) if year else Hole())

    def _measure(self, core: Candidate) -> Iterator[Candidate]:
        pick, test = self._beliefs.heads["pick"], self._beliefs.heads["comparison"]
        measures = self._beliefs.likely_relations("measure", _MEASURES)
        yield core.choose("modifier", pick["none"] * test["none"])
        for label, (measure, chance) in itertools.product(("most", "least"), measures):
            if pick[label] > 0.1:
                picked = core.choose("modifier", pick[label], most=label == "most")
                yield picked.choose("measure", chance, measure=measure)
        for comparison in Comparison:
            textual = comparison in (Comparison.STARTS, Comparison.CONTAINS)
            value = " ".join(self._value()) if textual else words.number(self._value())
            if test[comparison] < 0.1 or not (value or value == 0 or self._gap is Gap.VALUE):
                continue
            wanted = Hole() if self._gap is Gap.VALUE else value
            tested = core.choose("modifier", test[comparison], comparison=comparison, value=wanted)
            if textual or core.sketch.shape is Shape.CHECK:
                yield tested
            else:
                yield from (tested.choose("measure", p, measure=each) for each, p in measures)

    def _form(self, core: Candidate) -> Iterator[Candidate]:
        countable = core.sketch.shape not in (Shape.CHECK, Shape.COMPARE, Shape.EXCEEDS)
        for label, chance in self._beliefs.likely("form", 0.05) if countable else [("list", 1.0)]:
            yield core.choose("form", chance, form=Form(label))


def _is_back_to_front(candidate: Candidate, lacking: list[Candidate], lead: float = 0.0) -> bool:
    """Whether it asks for someone's children only because their father is not on record."""
    name, first = candidate.sketch.name, candidate.sketch.first
    if not first or first.property in SYMMETRIC:
        return False
    meant = (first.property,) if first.inverse else REVERSES.get(first.property, ())
    ahead = (e.sketch for e in lacking if e.prior > candidate.prior + lead * first.inverse)
    return any(each.name == name and str(each.first) in meant for each in ahead)


def _edges(sketch: Sketch) -> list[tuple[Item, Relation]]:
    """The relations that the sketch's names must have for it to have an answer."""
    return [(sketch.name, sketch.first)] if isinstance(sketch.name, Item) and sketch.first else []


def makes_sense(sketch: Sketch) -> bool:
    # First, last and an office's present holder are orders too, and a query has only one.
    holds_office = sketch.first and Link(sketch.first, None, sketch.when).seeks_holder
    if sketch.most is not None and (holds_office or sketch.when in (Period.FIRST, Period.LAST)):
        return False
    if sketch.shape in (Shape.COMPARE, Shape.EXCEEDS):
        return sketch.most is not None and not sketch.kind and not sketch.comparison
    if sketch.form is Form.AGE:
        born = sketch.second if sketch.shape is Shape.CHAIN else sketch.first
        return sketch.shape in (Shape.FACT, Shape.CHAIN) and str(born) in ENDS
    if sketch.shape is Shape.CHECK:
        # With nothing claimed, only "is he dead" is a question.
        claims = sketch.other or sketch.comparison or str(sketch.first) in ENDS.values()
        return (
            bool(claims) and sketch.most is None and sketch.when not in (Period.FIRST, Period.LAST)
        )
    if sketch.form is Form.COUNT and sketch.most is not None and sketch.shape is not Shape.CHAIN:
        return False
    return sketch.shape is not Shape.KIND or sketch.kind is not None
