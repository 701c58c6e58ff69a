"""Puts probes to the parser, and keeps what the verifier would see of each answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.reply import Kind
from assistant.dialogue.state import Request, Topic
from assistant.inference import Floats
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item, Relation
from assistant.skills.facts.answering import Answerer
from assistant.skills.facts.confidence import LEAST_TO_VERIFY, meant, support
from assistant.skills.facts.interpreting import Interpreter, talked_of
from assistant.skills.facts.phrases import NAME
from assistant.skills.facts.rivals import find_rivals
from assistant.training.probes import Probe, Spoiler
from assistant.understanding.accounting import Account
from assistant.understanding.lexicon import Lexicon
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.verifier import Case, best_known, case
from assistant.words import Words

Edge = tuple[Item, Relation]


@dataclass(frozen=True)
class Trial:
    """`family` is the question that it is, or was made from.

    `foils` are the rows that words from other questions would have had in the place of its own.
    """

    case: Case
    is_right: bool
    source: str
    family: Words
    added: Words
    foils: Floats


class _Without(Graph):
    """To the parser, the item lacks the relation."""

    def __init__(self, graph: Graph, hidden: Edge) -> None:
        super().__init__(graph.lookups, graph.names, graph.origin)
        self._hidden = hidden

    def edges(self, pairs: Sequence[Edge]) -> set[Edge]:
        return super().edges(pairs) - {self._hidden}


class Examiner:
    def __init__(
        self, interpreter: Interpreter, graph: Graph, lexicon: Lexicon, spoiler: Spoiler
    ) -> None:
        self._spoiler = spoiler
        self._interpreter, self._graph, self._lexicon = interpreter, graph, lexicon

    def _tried(self, probe: Probe, family: Words) -> tuple[Trial, Reading] | None:
        graph = _Without(self._graph, probe.hidden) if probe.hidden else self._graph
        request = Request(" ".join(probe.words), tuple(Topic("", e.id, NAME) for e in probe.focus))
        read = self._interpreter.read(request, graph)
        rivals = find_rivals(read, graph, talked_of(request), None, False).all
        rival = next(iter(rivals), None)
        if not (best := meant(read, rival)) or (probe.hidden and not best.answers):
            return None
        if (confidence := support(read, rivals, rival)) < LEAST_TO_VERIFY:
            return None
        answer = Answerer(read.hearing.words, best, graph, {}).answer()
        is_right = probe.judge(answer, best.query) if answer.kind is Kind.ANSWER else None
        if is_right is None:
            return None
        seen = case(read, best, confidence, graph, self._lexicon)
        foils = self._foils(read, best) if is_right else seen.of_words[:0]
        return Trial(seen, is_right, probe.source, family, probe.added, foils), best

    def _foils(self, read: Understanding, best: Reading) -> Floats:
        strays = tuple(self._spoiler.stray()[0] for _ in read.hearing.words)
        beliefs = replace(read.hearing.beliefs, words=strays)
        account = Account(beliefs, best, best_known(best, self._graph), self._lexicon)
        return account.rows()[: len(account.words)]

    def trials(self, probes: Iterable[Probe]) -> Iterator[Trial]:
        """Each question that is answered rightly is tried again with one change."""
        spoiler = self._spoiler
        changes = (spoiler.with_a_word, spoiler.without_fact, spoiler.with_a_word,
                   spoiler.with_an_aside, spoiler.without_fact)  # fmt: skip
        for number, probe in enumerate(probes):
            if not (tried := self._tried(probe, probe.words)):
                continue
            trial, reading = tried
            yield trial
            changed = changes[number % len(changes)](probe, reading) if trial.is_right else None
            if changed and (again := self._tried(changed, probe.words)):
                yield again[0]
