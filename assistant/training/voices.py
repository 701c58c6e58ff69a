"""Model-written talk at home: single lines in five kinds of voice, and conversations.

In a line, {braces} hold chatter that is no part of the request, and [brackets] hold the words that
are to be stored or looked for: a reminder's task, the things for a list, the numbers of a sum.
<Angles> hold a name that a question points back to, and "..." ends a request that broke off.
A conversation has "label | line | reply" for each turn. Without a reply, a stock one is meant.
"""

import functools
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from assistant import words
from assistant.dialogue.moves import NO_CONTEXT, Awaited, Context, Move
from assistant.dialogue.phrases import phrase
from assistant.skills.chat.skill import REPLIES
from assistant.training import wording
from assistant.words import Words

_VOICES = ("abroad", "american", "halting", "north", "south")
_HOUSEHOLDS = ("abroad", "american", "borderline", "celtic", "curious", "emergencies", "errands",
               "feelings", "forgetful", "formal", "halting", "harmless", "households", "plain",
               "searching", "towns")  # fmt: skip
_LINE = re.compile(r"(?:\{([^{}\[\]]*)\})?((?:[^{}\[\]]|\[[^{}\[\]]*\])*)(?:\{([^{}\[\]]*)\})?")
DUE, CLUE, FOUND = "due", "clue", "found"
# The move of each label that makes sense only in its own conversation.
BUILDING_ON = {CLUE: Move.DESCRIBE, FOUND: Move.CORRECT}
BUILDING_ON |= {each: each for each in (Move.CONTINUE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)}
# In the single lines, these have no brackets even where they name something.
_UNBRACKETED = ("notebook/recall", "sums/", "words")
_OFFERING = re.compile(r"(?:^|\. )(?:shall|have|do you mean|could it|how about|is|does|was|are) ")


@dataclass(frozen=True)
class Line:
    label: str  # a route, a move, "call/KIND", or a sort of remark
    lead: Words
    parts: tuple[Words, ...]  # of the request; every second one is to be stored
    tail: Words
    named: Words = ()
    is_cut: bool = False
    shows_stored: bool = True
    context: Context | None = None  # if it is from a conversation

    @property
    def request(self) -> Words:
        return tuple(chain(*self.parts))

    @property
    def stored(self) -> tuple[Words, ...]:
        return self.parts[1::2]

    @property
    def words(self) -> Words:
        return (*self.lead, *self.request, *self.tail)


def parsed(label: str, text: str) -> Line:
    if not (found := _LINE.fullmatch(text.strip().removesuffix("...").strip())):
        raise ValueError(f"The braces or brackets are out of place in {text!r}.")
    lead, request, tail = (each or "" for each in found.groups())
    parts = tuple(map(words.split, re.split(r"[\[\]]", request)))
    named = words.split(next(iter(re.findall("<(.*?)>", text)), ""))
    return Line(label, words.split(lead), parts, words.split(tail), named, "..." in text)


def _is_for_tuning(said: Words) -> bool:
    """A tenth is never learned from."""
    return not zlib.crc32(" ".join(said).encode()) % 10


@functools.cache
def lines(for_tuning: bool = False) -> tuple[Line, ...]:
    blocks = (each for name in _VOICES for each in wording.load(f"voices/{name}").items())
    found = (
        replace(parsed(label, text), shows_stored=not label.startswith(_UNBRACKETED))
        for label, block in blocks
        for text in block.splitlines()
    )
    return tuple(e for e in dict.fromkeys(found) if _is_for_tuning(e.words) == for_tuning)


def _awaited_by(reply: str) -> Awaited:
    if not reply.endswith("?") or "another way" in reply:
        return Awaited.NOTHING
    question = reply.rpartition(". ")[2].lower()
    if " or " in question:
        return Awaited.CHOICE
    is_a_guess = words.QUESTION_WORDS.isdisjoint(words.split(question))
    return Awaited.OFFER if is_a_guess or _OFFERING.match(question) else Awaited.HOLE


def _after(context: Context, line: Line, reply: str) -> Context:
    """As in the dialogue, a remark or an aside leaves the request in hand where it is."""
    if not reply and context.request:
        return context
    stock = REPLIES.get(line.label.partition("/")[2], phrase("social", "remark"))
    if line.label == Move.CONTINUE:
        request = (*context.request, *line.request)
    elif line.label.startswith("chat/") or (
        line.label in (*Move, CLUE) and line.label != "describe"
    ):
        request = context.request
    else:
        request = line.request
    return Context(_awaited_by(reply), request, words.split(reply or stock))


def turns(block: str) -> Iterator[Line]:
    context = NO_CONTEXT
    for row in block.splitlines():
        label, text, reply, *_ = (each.strip() for each in f"{row}|".split("|"))
        line = replace(parsed(label, text), context=context)
        if label != DUE:
            yield line
        context = _after(context, line, reply)


@functools.cache
def conversations(for_tuning: bool = False) -> tuple[tuple[Line, ...], ...]:
    blocks = (each for name in _HOUSEHOLDS for each in wording.load(f"conversations/{name}")["all"])
    found = (tuple(turns(each)) for each in blocks)
    return tuple(e for e in found if e and _is_for_tuning(e[-1].words + e[0].words) == for_tuning)


def everything() -> tuple[Line, ...]:
    """That is to be learned from."""
    return (*lines(), *chain(*conversations()))
