"""Tells apart the things said to Hearout that are no question of fact, but deserve a reply."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from assistant import words
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply
from assistant.understanding.encoder import Floats
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Act, Role

# Where Hearout would only refuse, and where it might otherwise make something of the words.
_LIKE, _VERY_LIKE = 0.66, 0.8
_REFUSALS = ("about", "urgent")
_PERSONAL = words.FIRST_PERSON | {"you", "your", "youre", "yourself"}
_MAY_BE_ASIDES = (Act.QUESTION, Act.REQUEST, Act.NONSENSE)


def _direction(hearing: Hearing) -> Floats:
    return np.asarray(hearing.beliefs.meaning / np.linalg.norm(hearing.beliefs.meaning))


class Asides:
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    @cached_property
    def _examples(self) -> tuple[list[str], Floats]:
        listed = YAML(typ="safe").load(Path(__file__).with_suffix(".yml"))
        pairs = [(sort, text) for sort, texts in listed.items() for text in texts]
        directions = [_direction(self._parser.hear(text)) for _, text in pairs]
        return [sort for sort, _ in pairs], np.stack(directions)

    def _reply(self, hearing: Hearing, memory: Memory, least: float) -> Reply | None:
        sorts, directions = self._examples
        likeness = directions @ _direction(hearing)
        sort = sorts[int(likeness.argmax())]
        if sort == "other" or likeness.max() < least:
            return None
        if sort == "lost":
            return _reminder(memory)
        kind = Kind.UNKNOWN if sort in _REFUSALS else Kind.SOCIAL
        return Reply(kind, phrase("asides", sort), sureness=0.5)

    def interjection(self, hearing: Hearing, memory: Memory) -> Reply | None:
        """For words that name nothing, and would spoil an open question if joined to it."""
        roles = zip(hearing.words, hearing.beliefs.role(Role.NAME), strict=True)
        # A goodbye that is put as a question is none: "are you still there".
        may_be = hearing.act in _MAY_BE_ASIDES or (
            hearing.act is Act.BYE and hearing.opens_a_question
        )
        if not may_be or any(p > 0.5 and w not in _PERSONAL for w, p in roles):
            return None
        is_personal = hearing.complete >= 0.5 and _PERSONAL & {*hearing.words}
        is_likely = len(hearing.words) > 1 and (memory.is_open or is_personal)
        least = _LIKE if is_personal and hearing.act in (Act.NONSENSE, Act.BYE) else _VERY_LIKE
        reply = self._reply(hearing, memory, least) if is_likely else None
        # The encoder takes a last "you" for a name, or for the breath at a cut.
        is_about_me = words.find(hearing.words[-3:], ("are", "you"))
        if not reply and is_about_me and hearing.words[0] in words.QUESTION_WORDS:
            return Reply(Kind.UNKNOWN, phrase("asides", "about"), sureness=0.5)
        return reply

    def in_place_of(self, reply: Reply, hearing: Hearing, memory: Memory) -> Outcome:
        """A better reply than a refusal, if there is one."""
        is_refusal = reply.kind in (Kind.UNKNOWN, Kind.REPHRASE) and not reply.sparql
        is_personal = _PERSONAL & {*hearing.words} or hearing.act is not Act.QUESTION
        forgetting = replace(memory.closed(), question=None)
        aside = is_refusal and is_personal and self._reply(hearing, forgetting, _LIKE)
        return (aside, forgetting) if aside else (reply, memory)


def _reminder(memory: Memory) -> Reply | None:
    """For someone who has lost the thread: what they asked, and what Hearout said to that."""
    if not (memory.question and memory.last_reply):
        return None
    last = Reply.from_json(memory.last_reply)
    opening = phrase("asides", "lost", question=memory.question)
    return replace(last, text=f"{opening} {last.text.removeprefix(opening).strip()}")
