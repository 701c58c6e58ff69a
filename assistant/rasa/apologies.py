"""The replies for a source that failed, and the caution on one that older facts stood in for."""

import os
from dataclasses import replace

from assistant import places
from assistant.dialogue.dialogue import Next
from assistant.dialogue.grammar import say_count
from assistant.dialogue.phrases import PHRASES, phrase
from assistant.dialogue.reply import Kind, Reply
from assistant.errors import GraphUnreachableError, QueryServiceError
from assistant.knowledge.choice import Found

_A_MOMENT_S, _HOUR_S = 5, 3600
# The small graph is likelier to hold some other fact than the one that was asked for.
_SURE_ENOUGH_OF_A_FALLBACK = 0.6


def excuse(key: str, hint: str | None) -> Reply:
    return Reply(Kind.UNKNOWN, phrase("faults", key), hint=hint)


def for_set_up(cause: str) -> Reply:
    """The network is to blame only if what it brought could have been kept."""
    folder = places.home() / "downloads"
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    return excuse("set_up" if os.access(nearest, os.W_OK) else "read_only", cause)


def say_wait(wait_s: float) -> str:
    """To the nearest of the lengths of time that people name."""
    waits = PHRASES["waiting"]["waits"]
    if wait_s > max(waits):
        return phrase("waiting", "hours", count=say_count(round(wait_s / _HOUR_S)))
    return str(waits[min(waits, key=lambda named_s: max(named_s / wait_s, wait_s / named_s))])


def for_graph(error: GraphUnreachableError) -> Reply:
    text = phrase("faults", error.fault)
    if error.wait_s > _A_MOMENT_S:
        text = phrase("faults", "busy_for", wait=say_wait(error.wait_s))
    if isinstance(error, QueryServiceError):
        text = phrase("faults", "only_queries", apology=text)
    return Reply(Kind.UNKNOWN, text, hint=str(error))


def is_spoilt(reply: Reply, found: Found[Next]) -> bool:
    """Doubt or ignorance after a failure says nothing of what the server knows."""
    if not found.is_fallback:
        return reply.kind.is_failure and not found.is_stale
    is_sure = reply.kind is Kind.ANSWER and reply.sureness >= _SURE_ENOUGH_OF_A_FALLBACK
    return not is_sure and reply.kind not in (Kind.REPAIR, Kind.SOCIAL)


def with_caution(reply: Reply, found: Found[Next]) -> Reply:
    if not found.is_stale:
        return reply
    hint = phrase("hints", "fallback" if found.is_fallback else "cached", error=found.error)
    is_answer = reply.kind is Kind.ANSWER
    text = phrase("faults", "stale", answer=reply.text) if is_answer else reply.text
    return replace(reply, text=text, hint=hint)
