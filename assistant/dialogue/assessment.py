"""Weighs a question up: what it may mean, how the gate scores it, and what is worth asking."""

import functools
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.dialogue import clarifying, prompts
from assistant.dialogue.clarifying import CAN_FILL_SLOT, MOST_IN_A_ROW, Question
from assistant.dialogue.confidence import LEAST_CONFIDENCE, worth
from assistant.dialogue.gate import Gate, Scores
from assistant.dialogue.phrases import phrase
from assistant.dialogue.preamble import without_preamble
from assistant.dialogue.qualifying import qualified
from assistant.dialogue.reply import Memory
from assistant.dialogue.rivals import Rival, Rivals, find_rivals, utility
from assistant.dialogue.tags import Tags
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import ITEM_ID, Item
from assistant.understanding.mentions import Context
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap


@dataclass(frozen=True, eq=False)
class Assessment:
    """`left` are the rivals that no reply has ruled out, likeliest first."""

    understanding: Understanding
    scores: Scores
    rivals: Rivals
    left: list[Rival]
    asked: tuple[str, ...]
    turn_cost: float

    @property
    def confidence(self) -> float:
        """The chance that the question is understood, whichever rival is meant."""
        return max(self.understanding.confidence, sum(each.weight for each in self.left))

    @property
    def sureness(self) -> float:
        """That the words were heard rightly. Doubt between namesakes is no doubt of that."""
        is_exact = all(each.is_exact for rival in self.left[:1] for each in rival.reading.mentions)
        answered = sum(each.weight for each in self.left if each.reading.answers)
        return min(1.0, max(worth(self.understanding), answered * is_exact))

    @property
    def _lacks_slot(self) -> bool:
        understanding = self.understanding
        if understanding.missing:
            return understanding.hearing.gap is Gap.UNSPOKEN
        # "What is the largest city" has an answer, but it may not be the whole world's.
        return any(each.answers and not each.mentions for each in understanding.readings[:1])

    @property
    def _wants_examples(self) -> bool:
        """To "name a drama film", the graph's several senses of drama are one."""
        best = self.left[0].reading
        is_common_noun = any((each.profile.label or "").islower() for each in best.mentions)
        return is_common_noun and any(link.relation.inverse for link in best.query.links)

    @property
    def utility_now(self) -> float:
        if self._lacks_slot:
            return (
                0.0 if self.understanding.missing else self.confidence * (1 - self.scores.unclear)
            )
        return utility(self.left) if self.left else self.understanding.confidence

    @cached_property
    def questions(self) -> list[Question]:
        """Every candidate, best first. A slot is asked for only if the gate lets it through."""
        if not self._lacks_slot:
            answered = any(each.reading.answers for each in self.left)
            likely = answered and len(self.left) > 1 and self.confidence >= LEAST_CONFIDENCE
            likely, tags = likely and not self._wants_examples, Tags(self.rivals)
            return (
                clarifying.candidates(self.left, tags, self.asked, self.turn_cost) if likely else []
            )
        holed = self.understanding.missing
        text = prompts.prompt(self.understanding) if holed else phrase("clarify", "scope")
        if self.scores.unclear < 0.5 or text in self.asked or len(self.asked) >= MOST_IN_A_ROW:
            return []
        after = 1.0 if holed else self.confidence
        return [Question(text, ((CAN_FILL_SLOT, after), (1 - CAN_FILL_SLOT, self.utility_now)))]

    @property
    def gain(self) -> float:
        """How far the best question beats answering now."""
        at_most = sum(each.weight for each in self.left) - self.utility_now
        least = self.turn_cost if self.rivals.graph.is_rationed else self.turn_cost / 4
        if not self._lacks_slot and at_most < least:
            return 0.0  # not even perfect information would pay, so no traits are looked up
        best = self.questions[0].expected_utility if self.questions else 0.0
        return max(0.0, best - self.utility_now)

    @property
    def question(self) -> Question | None:
        return self.questions[0] if self.gain > self.turn_cost else None

    @property
    def needs_clarification(self) -> float:
        """Past 0.5 if the words leave something out, or if a question would pay."""
        return max(self.scores.unclear, self.gain / (self.gain + self.turn_cost + 1e-9))


class Assessor:
    def __init__(self, parser: Parser, gate: Gate, turn_cost: float, home: str | None) -> None:
        self.parser, self.gate, self._turn_cost, self._home = parser, gate, turn_cost, home
        self.home = functools.lru_cache(maxsize=4)(self._find_home)
        self._read = functools.lru_cache(maxsize=32)(self._understand)
        self._assess = functools.lru_cache(maxsize=8)(self._weigh)
        self._rivals = functools.lru_cache(maxsize=8)(self._find_rivals)

    def _find_home(self, graph: Graph) -> Item | None:
        if not self._home or ITEM_ID.fullmatch(self._home.upper()):
            return Item(self._home.upper()) if self._home else None
        name = words.split(self._home)
        matches = [each for each in graph.names.bearers(name) if each.spelling == 1] if name else []
        profiles = graph.profiles([each.item for each in matches])
        countries = [item for item, profile in profiles.items() if profile.is_country]
        return max(countries, key=lambda item: profiles[item].sitelinks, default=None)

    def lacks_home(self, graph: Graph) -> bool:
        """Whether a home country is set that the graph does not know."""
        return bool(self._home) and not self.home(graph)

    def read(self, memory: Memory, graph: Graph) -> Understanding:
        return self._read(memory.question or "", memory.context, graph)

    def _understand(self, text: str, context: Context, graph: Graph) -> Understanding:
        understanding = self.parser.read(text, graph, context)
        if prompts.wanted_kind(understanding) == "country" and (home := self.home(graph)):
            at_home = self.parser.read(text, graph, replace(context, focus=(home,)))
            return at_home if worth(at_home) >= LEAST_CONFIDENCE else understanding
        understanding = (
            without_preamble(understanding, self.parser, graph, context) or understanding
        )
        if not understanding.missing:
            return qualified(understanding, self.parser, graph, context) or understanding
        return understanding

    def assess(self, memory: Memory, graph: Graph) -> Assessment:
        left = None if memory.left is None else tuple(memory.left)
        question = (memory.question or "", memory.context, graph)
        return self._assess(question, tuple(memory.topics), left, tuple(memory.asked))

    def _weigh(
        self,
        question: tuple[str, Context, Graph],
        topics: tuple[str, ...],
        left: tuple[str, ...] | None,
        asked: tuple[str, ...],
    ) -> Assessment:
        understanding = self._read(*question)
        scores = self.gate.scores(understanding)
        rivals = self._rivals(question, topics, scores.unclear >= 0.5)
        return Assessment(understanding, scores, rivals, rivals.among(left), asked, self._turn_cost)

    def _find_rivals(
        self, question: tuple[str, Context, Graph], topics: tuple[str, ...], is_unclear: bool
    ) -> Rivals:
        graph, items = question[2], [Item(each) for each in topics]
        return find_rivals(self._read(*question), graph, items, self.home(graph), is_unclear)
