"""Reads out the opening of a Wikipedia article, a sentence or two at a time."""

import re

from assistant.dialogue.skill import Answer
from assistant.skills.facts.phrases import phrase

_BRACKETED = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])")
# A stop after an initial or a short title, as in "John F. Kennedy" or "St. Ives", ends nothing.
_BETWEEN_SENTENCES = re.compile(
    r"(?<![A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:Mrs|Inc|Ltd|Gen|Rev|Sgt)\.)(?<!\bv\.)(?<!\bvs\.)"
    r"(?<=[.!?])\s+(?=[A-Z“\"])|\s*\n\s*"
)
# A second sentence joins the first while the two have no more words than this.
_EASILY_HEARD, _DEEPEST = 35, 3


def helpings(lead: str) -> list[str]:
    """Without what is in brackets, which is mostly pronunciation and other scripts."""
    for _ in range(_DEEPEST):
        lead = _BRACKETED.sub("", lead)
    found: list[list[str]] = []
    for each in filter(None, _BETWEEN_SENTENCES.split(lead.strip())):
        if found and len(found[-1]) == 1 and len(f"{found[-1][0]} {each}".split()) <= _EASILY_HEARD:
            found[-1].append(each)
        elif each.rstrip("”\"'").endswith((".", "!", "?")):
            found.append([each])
    return [" ".join(" ".join(each).split()) for each in found]


def read_out(lead: str, name: str) -> Answer | None:
    """None if the lead has no whole sentence."""
    if not (some := helpings(lead)):
        return None
    return Answer(
        phrase("answer", "lead", text=some[0]),
        values=[{"value": some[0]}],
        more=tuple(some[1:]),
        source=phrase("source", "wikipedia", name=name),
        citation=phrase("source", "wikipedia_written", name=name),
    )
