"""The replies that a question invites, for a page to show as buttons."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.phrases import PHRASES
from assistant.dialogue.reply import Kind, Reply

_MOST_SHOWN = 4
Choices = list[dict[str, str]]


def by_place(labels: Sequence[str]) -> Choices:
    """For options that the question names in order."""
    places = PHRASES["choices"]["places"]
    listed = [{"label": a.strip(" ,"), "say": b} for a, b in zip(labels, places, strict=False)]
    return [*listed, PHRASES["choices"]["neither"]] if len(labels) > 1 else []


def by_name(labels: Sequence[str]) -> Choices:
    """For the likeliest replies to an open question."""
    listed = [{"label": each, "say": each} for each in labels[:_MOST_SHOWN]]
    return [*listed, PHRASES["choices"]["unsure"]]


def with_yes_and_no(reply: Reply) -> Reply:
    is_bare = reply.kind is Kind.CONFIRM and not reply.choices
    return replace(reply, choices=PHRASES["choices"]["yes_or_no"]) if is_bare else reply
