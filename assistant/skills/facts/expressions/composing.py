"""Has each operator carried out, on operands that may be expressions themselves."""

import functools
from collections.abc import Callable

from assistant import words
from assistant.dialogue import trace
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Request
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.skills.facts.assessment import Assessment
from assistant.skills.facts.expressions import measures, ranks, sets, terms, times
from assistant.skills.facts.expressions.asking import Asker
from assistant.skills.facts.phrases import phrase
from assistant.understanding.operators import Expression, Operator, OperatorReader, Tag
from assistant.words import Words

_OPERATIONS: dict[Operator, Callable[[Expression, Asker], Answer | None]] = {
    Operator.NTH: ranks.nth,
    Operator.NOT: sets.negated,
    Operator.EITHER: sets.combined,
    Operator.BOTH: sets.combined,
    Operator.EACH: sets.each,
    Operator.BEFORE: sets.before_or_after,
    Operator.AFTER: sets.before_or_after,
    Operator.IS_BEFORE: times.is_before,
    Operator.IS_AFTER: times.is_before,
    Operator.LASTED: times.lasted,
    Operator.HELD: terms.held,
    Operator.MARRIED: terms.held,
    Operator.AGO: times.ago,
    Operator.BETWEEN: times.apart,
    Operator.AGE_AT: times.age_at,
    Operator.MORE: measures.more,
    Operator.MORE_OF: measures.more_of,
    Operator.DISTANCE: measures.distance,
    Operator.ALIVE: times.alive,
    Operator.DEAD: times.alive,
    Operator.WEEKDAY: times.weekday,
}
_GIVING_AN_ITEM = (Operator.NTH, Operator.BEFORE, Operator.AFTER)
# The parser has shapes of its own for some questions with these. It would ignore any other.
_MAY_BE_PLAIN = (Operator.BOTH, Operator.EACH, Operator.BEFORE, Operator.AFTER, Operator.DEAD,
                 Operator.IS_BEFORE, Operator.IS_AFTER)  # fmt: skip
_USING_THE_FRAME = (Operator.NTH, Operator.NOT, Operator.EITHER, Operator.BOTH, Operator.EACH,
                    Operator.MORE, Operator.MORE_OF)  # fmt: skip
_UNFINISHED = words.LEADING_WORDS | words.AUXILIARIES | {"he", "she", "or", "than"}
_SURELY = 0.9
_LEAST_CHANCE, _DEEPEST, _MOST_WORDS = 0.6, 2, 40


def rules_out_plain(expression: Expression) -> bool:
    """Whether an answer that did without the operator would be one to another question."""
    return expression.chance >= _SURELY and expression.operator not in _MAY_BE_PLAIN


class Composer:
    def __init__(
        self,
        reader: OperatorReader,
        assess: Callable[[Request, Graph], Assessment],
        given_names: frozenset[str],
    ) -> None:
        self._reader, self._assess, self._given_names = reader, assess, given_names

    def expression(self, said: Words) -> Expression | None:
        """How the question is built, unless it is a plain one."""
        found = self._reader.read(said if len(said) <= _MOST_WORDS else ())
        is_built = found.operator is not Operator.NONE and found.chance >= _LEAST_CHANCE
        return found if is_built and {*found.tags} != {Tag.FRAME} else None

    def answer(
        self, expression: Expression, request: Request, graph: Graph, depth: int = 1
    ) -> Answer | None:
        parts = (f"{tag}: {' '.join(expression.part(tag))}" for tag in (Tag.A, Tag.B, Tag.FRAME))
        trace.note("operator", f"{expression.operator} {expression.chance:.2f} {'; '.join(parts)}")
        is_left_over = not words.FUNCTION_WORDS.issuperset(expression.part(Tag.FRAME))
        is_cut = expression.words[-1] in _UNFINISHED and expression.tags[-1] in (Tag.A, Tag.B)
        if is_cut or (is_left_over and expression.operator not in _USING_THE_FRAME):
            return None
        resolve = functools.partial(self._item, request, graph, depth + 1)
        asker = Asker(request, graph, self._assess, self._given_names, resolve)
        return _OPERATIONS[expression.operator](expression, asker)

    def _item(self, request: Request, graph: Graph, depth: int, said: Words) -> Item | None:
        """What an operand such as "the second wife of Henry VIII" stands for."""
        question = words.split(phrase("asking", "who_was", a=" ".join(said)))
        inner = self.expression(question) if depth <= _DEEPEST and said[0] == "the" else None
        if not (inner and inner.operator in _GIVING_AN_ITEM):
            return None
        answer = self.answer(inner, request, graph, depth)
        ids = [each.get("id") for each in (answer.values if answer else [])]
        return Item(ids[0]) if len(ids) == 1 and ids[0] else None
