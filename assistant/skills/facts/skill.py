"""Questions of fact, answered from the graph."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue.phrases import beside
from assistant.dialogue.reply import Kind
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.state import Topic
from assistant.knowledge import current
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form, Item, Query
from assistant.skills import Answer, Reading, Request, Skill
from assistant.skills.facts import concluding, first_names
from assistant.skills.facts.answering import Answerer
from assistant.skills.facts.assessment import Assessment, Meaning
from assistant.skills.facts.confidence import meant, worth
from assistant.skills.facts.declining import decline
from assistant.skills.facts.ellipsis import proper_names
from assistant.skills.facts.expressions.composing import Composer, rules_out_plain
from assistant.skills.facts.gate import Gate
from assistant.skills.facts.holes import hole_in
from assistant.skills.facts.interpreting import Interpreter, talked_of
from assistant.skills.facts.namesakes import Namesakes
from assistant.skills.facts.phrases import NAME, phrase
from assistant.skills.facts.plain_cases import is_a_claim_about_a_topic
from assistant.skills.facts.rivals import find_rivals
from assistant.understanding import pointing, reading
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.operators import Expression, Operator, OperatorReader, Tag
from assistant.understanding.sketch import Act, Gap, Role
from assistant.understanding.verifier import Verifier

_QUESTION_MATTER = (Act.QUESTION, Act.PHRASE, Act.SWAP, Act.NONSENSE)
# A bare name can sound like small talk, and a clumsy question like a request, yet read this well.
_PLAINLY_A_QUESTION, _SURELY_A_REQUEST = 0.85, 0.95
# A description may sound like a word's, but one with a name in it is the graph's to try first.
_CLAIM_TO_A_CLUE = 0.99
# With nobody to point to, "painted them" is likelier "painted the" and a pause.
_ENDS_IN_A_PRONOUN = 0.4
# Words put together over several turns are clumsy, and a long request is seldom noise, so these
# need be only this intelligible. Chosen on search questions against garbled speech.
_IF_EXCUSED, _LONG = 0.2, 8
_RELATIVE = frozenset({"who", "whose", "which", "where"})
_NOT_FOLLOWED = Answer("", Kind.REPHRASE, sureness=0.0)
_PERSONAL = Answer(phrase("unknown", "personal"), Kind.UNKNOWN)


def _not_composed(assessment: Assessment, expression: Expression) -> Answer:
    read = assessment.understanding
    left_over = expression.part(Tag.A) if expression.operator is Operator.NTH else ()
    return decline(read, meant(read, None), assessment.graph, left_over)


class Facts(Skill):
    """The graph covers too much for examples to show, so it tries what no other skill claims."""

    name = NAME
    examples = beside(__file__, "examples")
    ability = phrase("skill", "ability")
    hears_remarks = False

    def __init__(
        self, interpreter: Interpreter, gate: Gate, verifier: Verifier, operators: OperatorReader
    ) -> None:
        self._verifier = verifier
        self._composer = Composer(operators, self.assess, interpreter.given_names)
        self.interpreter, self.gate, self.parser = interpreter, gate, interpreter.parser
        self._assess = functools.lru_cache(maxsize=8)(self._assessed)
        self._read = functools.lru_cache(maxsize=8)(self._readings)

    def claim(self, request: Request) -> float:
        clue = words.split(request.clue)
        is_named = clue and request.unclued and self.parser.span(clue, Role.NAME)
        is_for_a_name = is_named and self.parser.hear(request.unclued).act is Act.QUESTION
        return _CLAIM_TO_A_CLUE if is_for_a_name and request.chance >= LEAST_CLAIM else LEAST_CLAIM

    def completeness(self, request: Request) -> float:
        graph = current.if_any()
        hearing = self.parser.hear(request.text, graph)
        if graph is None and hearing.gap is Gap.IN_NAME:
            return 0.5  # only a look-up can tell a short name from half of one
        is_dangling = hearing.words[-1:] and hearing.words[-1] in PRONOUNS and not request.topics
        return hearing.complete * (_ENDS_IN_A_PRONOUN if is_dangling else 1.0)

    def is_clue(self, request: Request, question: str) -> bool:
        """To "Which director?", "who directed Jaws" is one, since its answer is a director."""
        graph = current.if_any()
        if not graph or _RELATIVE.isdisjoint(words.split(question)[:1]):
            return False
        kind, best = (
            self.assess(request, graph).understanding.kind,
            self.parser.read(question, graph),
        )
        items = [a for each in best.readings[:1] for a in each.answers if isinstance(a, Item)]
        return bool(kind and pointing.of_kind(kind[-1], items, graph))

    def assess(self, request: Request, graph: Graph) -> Assessment:
        """Whatever has been chosen so far, since that only narrows the rivals."""
        unchosen = replace(request.narrowed(()), asked=(), refused=(), later="")
        return self._assess(unchosen, graph)

    def _assessed(self, request: Request, graph: Graph) -> Assessment:
        read, home = self.interpreter.read(request, graph), self.interpreter.home(graph)
        scores = self.gate.scores(read)
        rivals = find_rivals(read, graph, talked_of(request), home, scores.unclear >= 0.5)
        return Assessment(read, scores, rivals, self._verifier)

    def read(self, request: Request) -> Sequence[Reading]:
        return self._read(request, current.graph())

    def _readings(self, request: Request, graph: Graph) -> Sequence[Reading]:
        assessment = self.assess(request, graph)
        expression = self._expression(assessment, request)
        if expression and (composed := self._composer.answer(expression, request, graph)):
            return [Reading(composed, "an expression")]
        if first_names.is_personal(assessment.understanding, request, self.interpreter.given_names):
            return [Reading(_PERSONAL, "the speaker's own affairs")]
        hearing = assessment.understanding.hearing
        is_excused = request.is_joined or len(hearing.words) >= _LONG
        is_excused = is_excused or is_a_claim_about_a_topic(assessment.understanding)
        is_garbled = assessment.scores.intelligible < (_IF_EXCUSED if is_excused else 0.5)
        is_question = hearing.act in _QUESTION_MATTER or request.clue
        if not (is_question or worth(assessment.understanding) > _PLAINLY_A_QUESTION):
            is_request = hearing.beliefs.heads["act"][Act.REQUEST] >= _SURELY_A_REQUEST
            return [Reading(_NOT_FOLLOWED, "not followed")] * (is_garbled and not is_request)
        if is_garbled:
            return [Reading(_NOT_FOLLOWED, "not followed")]
        if hole := hole_in(assessment, request, self.interpreter):
            weight = assessment.confidence if hole.worth_unfilled else 1.0
            return [Reading(Meaning(assessment), weight=weight, hole=hole, key=NAME)]
        if expression and rules_out_plain(expression):
            return [Reading(_not_composed(assessment, expression), "an expression, unanswered")]
        if assessment.rivals.all:
            return Namesakes(assessment, bool(request.asked))
        return [Reading(Meaning(assessment), weight=assessment.confidence, key=NAME)]

    def _expression(self, assessment: Assessment, request: Request) -> Expression | None:
        """The "and" of "Pride and Prejudice" is part of a name, and no operator."""
        read = assessment.understanding
        said = tuple(each for each in request.words if each not in words.FILLERS)
        if request.clue or not (found := self._composer.expression(said)):
            return None
        own = {*found.part(Tag.A if found.operator is Operator.NTH else Tag.OPERATOR)}
        exact = (each.span for each in proper_names(read) if each.is_exact and not each.is_settled)
        names = [read.hearing.words[span.start : span.end] for span in exact]
        is_in_name = any(len(name) > 1 and own - words.ARTICLES <= {*name} for name in names)
        return None if is_in_name else functools.reduce(Expression.keeping_whole, names, found)

    def answer(self, reading: Reading, request: Request) -> Answer:
        if isinstance(meaning := reading.meaning, Answer):
            return meaning
        answer = concluding.conclude(meaning.assessment, meaning.rival, request)
        lacks_home = self.interpreter.lacks_home(meaning.assessment.graph)
        return replace(answer, hint=phrase("hints", "home")) if lacks_home else answer

    def elaborate(self, topic: Topic) -> Answer | None:
        described = reading.Reading(Query(among=(Item(topic.key),), form=Form.DESCRIBE), 1.0)
        answer = Answerer((), described, current.graph(), {}).answer()
        return answer if answer.kind is Kind.ANSWER else None
