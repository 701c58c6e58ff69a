"""Talk at home as turns for the reader of moves, after whatever the home's skills may have said."""

import random
import re
from collections.abc import Iterator, Mapping
from typing import Any

from assistant import words
from assistant.dialogue.moves import Awaited, Move
from assistant.skills.chat.skill import REPLIES
from assistant.skills.clock.telling import PHRASES as CLOCK
from assistant.skills.notebook.phrases import PHRASES as NOTEBOOK
from assistant.skills.reminders.phrases import PHRASES as REMINDERS
from assistant.training import voices
from assistant.training.exchange import Context, Exchange, Said, marked
from assistant.training.requests import Requests
from assistant.training.scenes import Scenes
from assistant.training.varying import Varier

_STATEMENTS = ("remark", "broadcast", "chat/glad", "chat/ailing", "notebook/lacking")
_SAYING_YES = ("reminders/done", "chat/thank")
_AFTER_A_HOME_SKILL, _CUT_SHORT = 0.4, 0.25
_OFFERING = ("Shall I", "Have you")


def _sentences(phrases: Mapping[str, Any]) -> Iterator[str]:
    for each in phrases.values():
        if isinstance(each, Mapping):
            yield from _sentences(each)
        elif isinstance(each, str) and each.endswith((".", "?")):
            yield each


class HomeDialogues(Scenes):
    def __init__(self, requests: Requests, chance: random.Random) -> None:
        super().__init__(requests, chance)
        self._varier = Varier(voices.lines(), chance)
        replies = {"chat": REPLIES, "clock": CLOCK, "notebook": NOTEBOOK, "reminders": REMINDERS}
        self._replies = {skill: [*_sentences(each)] for skill, each in replies.items()}

    def _at_home(self) -> Context:
        """The reply is the right skill's, and no more is asked of it."""
        while (skill := (line := self._varier.draw()).label.partition("/")[0]) not in self._replies:
            pass
        reply, filler = self._chance.choice(self._replies[skill]), line.stored or line.request[-2:]
        asking = Awaited.OFFER if any(each in reply for each in _OFFERING) else Awaited.HOLE
        prompt = words.split(re.sub(r"\{\w+\}", " ".join(filler), reply))
        return Context(asking if reply.endswith("?") else Awaited.NOTHING, line.request, prompt)

    def _any_hole(self) -> Context:
        return self._cut()[1]

    def _heard_after(self, line: voices.Line) -> Context:
        if line.label == "describe":
            return Context()  # after a prompt it would be a clue
        if self._by_luck(_AFTER_A_HOME_SKILL):
            return self._at_home()
        return self._any_context(none=4, answer=4, hole=1.2, choice=0.5)

    def _exchange(self, line: voices.Line) -> Exchange:
        context, idle = self._heard_after(line), marked(line.words, Said.DROPPED)
        if line.label in _SAYING_YES and context.awaited is Awaited.OFFER:
            return Exchange(context, idle, Move.AGREE)
        if line.label in _STATEMENTS:
            return Exchange(context, marked(line.words, Said.EITHER), Move.REMARK)
        if line.label in list(Move) and line.label != Move.DESCRIBE:
            return Exchange(context, idle, Move(line.label))
        lead, tail = (marked(each, Said.DROPPED) for each in (line.lead, line.tail))
        is_open = line.stored and line.before[1:] and line.before[-1] in words.LEADING_WORDS
        if is_open and self._by_luck(_CUT_SHORT):
            turn = (*lead, *marked(line.before, Said.KEPT))
            return Exchange(context, turn, Move.ASK, is_complete=False)
        turn = (*lead, *marked(line.request, Said.KEPT), *tail)
        # A description may go on, however whole it sounds.
        return Exchange(context, turn, Move.ASK, is_complete=line.label != "describe" or None)

    def draw(self, count: int) -> list[Exchange]:
        return [self._speaker.aloud(self._exchange(self._varier.draw())) for _ in range(count)]
