"""What came before a generated turn: the request in hand, and Hearout's last prompt."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from assistant import words
from assistant.dialogue.moves import Awaited, Context
from assistant.skills.chat.skill import Chat
from assistant.training.requests import Request, Requests
from assistant.training.speaking import Speaker
from assistant.words import Words

T = TypeVar("T")


class Scenes(ABC):
    def __init__(self, requests: Requests, chance: random.Random) -> None:
        self._requests, self._chance = requests, chance
        self._speaker = speaker = Speaker(chance, self._filler)
        self._say, self._plain, self._framed = speaker.say, speaker.plain, speaker.framed
        self._chat = [words.split(text) for texts in Chat.examples.values() for text in texts]

    def _one_of(self, weights: dict[T, float]) -> T:
        return self._chance.choices(list(weights), list(weights.values()))[0]

    def _by_luck(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _filler(self, slot: str) -> Words:
        if slot in ("KIND", "UNIT"):
            return self._plain(slot.lower())
        return self._requests.filler(slot)

    def _context(self, awaited: Awaited, key: str, request: Request) -> Context:
        spoken = request.words
        asked = spoken[1 + (spoken[1:2] != () and spoken[1] in words.AUXILIARIES) :]
        name = request.filler or spoken[-1:]
        return Context(awaited, spoken, self._plain(key, LAST=spoken[-1:], ASKED=asked, NEW=name))

    def _answered(self, request: Request) -> Context:
        return self._context(Awaited.NOTHING, self._one_of({"answer": 3, "unknown": 1}), request)

    def _prompted(self, fragment: Request, key: str) -> Context:
        """Now and then the prompt has lapsed, or the fragment was taken for a whole question."""
        context = self._context(Awaited.HOLE, key, fragment)
        lapsed = replace(context, awaited=Awaited.NOTHING)
        return self._one_of({context: 8, lapsed: 1, self._answered(fragment): 0.7})

    def _cut(self) -> tuple[Request, Context]:
        while not (whole := self._requests.with_a_slot()).slot.start:
            pass
        is_word = whole.other == self._requests.word
        key = "which_word" if is_word and self._by_luck(0.85) else "echo"
        return whole, self._prompted(Request(whole.words[: whole.slot.start]), key)

    def _any_context(self, **weights: float) -> Context:
        request = self._one_of({self._requests.with_a_slot: 4, self._requests.peoples: 1})()
        makers: dict[str, Callable[[], Context]] = {
            "none": Context,
            "answer": lambda: self._answered(request),
            "hole": lambda: self._cut()[1] if self._by_luck(0.7) else self._any_hole(),
            "offer": lambda: self._context(Awaited.OFFER, "offer", request),
            "choice": lambda: self._context(Awaited.CHOICE, "options", request),
            "fault": lambda: self._context(Awaited.NOTHING, "fault", request),
        }
        usual = {"none": 2, "answer": 3, "hole": 3.5, "offer": 1, "choice": 1.3, "fault": 0.2}
        return makers[self._one_of(usual | weights)]()

    @abstractmethod
    def _any_hole(self) -> Context: ...
