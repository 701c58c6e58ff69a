"""What to say when the source of facts fails, and how the question survives that."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.phrases import phrase
from assistant.dialogue.policy import Next, Step
from assistant.dialogue.reply import Kind, Memory, Reply, Turn
from assistant.errors import Fault, GraphUnreachableError, HearoutError
from assistant.knowledge.choice import Knowledge
from assistant.knowledge.graph import Graph
from assistant.understanding.parser import Parser
from assistant.understanding.sketch import Act

_LONGEST_RETRY = 7
_AGAIN = frozenset({"again", "retry", "try"})

Work = Callable[[Turn, Memory, Graph], Next]


def _wants_retry(turn: Turn, memory: Memory, parser: Parser) -> bool:
    hearing = parser.hear(turn.text)
    if hearing.act is Act.REPEAT or (hearing.act is Act.YES and not memory.is_open):
        return True
    is_bare = hearing.act is not Act.QUESTION and len(hearing.words) <= _LONGEST_RETRY
    return is_bare and hearing.act not in (Act.NO, Act.CANCEL) and bool(_AGAIN & {*hearing.words})


def _earlier_in_turn(memory: Memory) -> GraphUnreachableError | None:
    return GraphUnreachableError(Fault(memory.fault[0]), memory.fault[1]) if memory.fault else None


def take(
    step: Step | None, work: Work, turn: Turn, memory: Memory, knowledge: Knowledge, parser: Parser
) -> Next:
    """One step of a turn, whatever becomes of the graph. The gate's `step` is None."""
    pending, failed = memory.unanswered, _earlier_in_turn(memory) if step else None
    # The gate leaves `unanswered` set for a later step only when that is a retry.
    is_retry = bool(pending and (step or _wants_retry(turn, memory, parser)))
    memory = replace(memory, fault=None, unanswered=None)
    if pending and is_retry and not step:
        if pending["step"]:
            return Step(pending["step"]), replace(memory, unanswered=pending)
        turn = Turn(pending["text"])
    unanswered = replace(memory, unanswered={"step": step, "text": turn.text})
    try:
        found = knowledge.ask(lambda graph: work(turn, memory, graph), failed, is_retry, bool(step))
    except GraphUnreachableError as error:
        return _apology(error), unanswered
    except HearoutError as error:  # such as a dictionary that could not be downloaded
        return Reply(Kind.UNKNOWN, phrase("faults", "set_up"), hint=str(error)), unanswered
    (result, after), fault = found.result, found.error
    if step is None and isinstance(result, Reply) and result.kind is Kind.SOCIAL:
        # "Hang on" does not let go of the question.
        is_let_go = parser.hear(turn.text).act in (Act.CANCEL, Act.BYE)
        after = replace(after, unanswered=None if is_let_go else pending)
    if not fault:
        return result, after
    if isinstance(result, Step):
        return result, replace(after, fault=[fault.fault, str(fault)])
    if found.is_fallback and result.kind in (Kind.UNKNOWN, Kind.REPHRASE):
        # The small graph's ignorance says nothing of what Wikidata knows.
        return _apology(fault), unanswered
    hint = phrase("hints", "fallback" if found.is_fallback else "cached", error=fault)
    if found.is_stale and result.kind is Kind.ANSWER:
        result = replace(result, text=phrase("faults", "stale", answer=result.text))
    return replace(result, hint=hint), after


def _apology(error: GraphUnreachableError) -> Reply:
    return Reply(Kind.UNKNOWN, phrase("faults", error.fault), hint=str(error))
