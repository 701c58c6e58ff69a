"""Hearout's repair for another bot's slots. docs/rasa.md lists what is public here."""

import functools
import re
from dataclasses import dataclass
from typing import Literal

from assistant import models, words
from assistant.dialogue import prompts, splicing
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Awaited, Move
from assistant.understanding.parser import Parser
from assistant.words import Words

__all__ = ["SlotReply", "ask_for_the_rest", "read_reply", "the_rest"]

ReplyKind = Literal["value", "wait", "cancel", "new_topic"]
_KINDS: dict[Move, ReplyKind] = {
    **dict.fromkeys((Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT), "value"),
    **dict.fromkeys((Move.CHOOSE, Move.AGREE, Move.REFUSE), "value"),
    **dict.fromkeys((Move.ASK, Move.REMARK), "new_topic"),
    Move.CANCEL: "cancel",
}
_AROUND_A_VALUE = " ,;:!?…"
_COMPLETE = 0.5
# One that ends the sentence, and not initials such as "D.C.".
_FULL_STOP = re.compile(r"(?<!\.[^\W\d])\.+$")


@dataclass(frozen=True)
class SlotReply:
    kind: ReplyKind
    value: str | None = None  # as it was typed


@functools.cache
def _parser() -> Parser:
    return Parser(models.folder(models.Part.PARSER))


@functools.cache
def _reader() -> MoveReader:
    return MoveReader(models.folder(models.Part.MOVES))


def _fluent(text: str) -> Words:
    """The encoder is slow to strike words out of a request, but knows a filler by itself."""
    hear = _parser().hear
    return tuple(word for word in hear(text).words if len(word) == 1 or hear(word).words)


def ask_for_the_rest(text: str, word: str) -> str | None:
    """For words that ran out before a slot, a prompt such as "To where?"; otherwise None."""
    hearing, said = _parser().hear(text), _fluent(text)
    # The encoder knows questions; a request shows that it was cut by its last word.
    is_cut = said and (hearing.complete < _COMPLETE or said[-1] in words.LEADING_WORDS)
    return prompts.echo(said, word) if is_cut else None


def the_rest(fragment: str, reply: str) -> str:
    """What the reply adds to the fragment, without fillers, false starts or repeated words."""
    before, after = _fluent(fragment), _fluent(reply)
    return " ".join(splicing.overlap(before, after)[len(before) :])


def read_reply(fragment: str, reply: str, prompt: str = "") -> SlotReply:
    """What a reply to a prompt does. Anything that leaves the slot still wanted is a wait."""
    heard = _reader().read(reply, Awaited.HOLE, fragment, prompt)
    if (kind := _KINDS.get(heard.move, "wait")) != "value":
        return SlotReply(kind)
    pieces, before = (heard.kept or reply).split(), _fluent(fragment)
    repeats = (
        count
        for count in range(len(pieces) - 1, 0, -1)
        if (start := words.split(" ".join(pieces[:count]))) == before[-len(start) :]
    )
    value = " ".join(pieces[next(repeats, 0) :]).strip(_AROUND_A_VALUE)
    return SlotReply(kind, _FULL_STOP.sub("", value))
