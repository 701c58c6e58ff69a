"""Says the wordings of moves as people and recognisers would, marking what becomes of each word."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import Move
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.exchange import Exchange, Marked, Said, marked
from assistant.words import Words

_TOKEN = re.compile(r"[\[\]]|[A-Z]{3,}|[^\s\[\]A-Z]+")
_NAMING = ("PERSON", "PLACE", "WORK")
_PADDED_BEFORE, _PADDED_AFTER, _STUMBLES, _MISHEARD = 0.27, 0.1, 0.08, 0.07


class Speaker:
    """`filler` gives words for a slot that the caller does not fill."""

    def __init__(self, chance: random.Random, filler: Callable[[str], Words]) -> None:
        self._chance, self._filler = chance, filler
        blocks = wording.load("moves") | wording.load("remarks") | wording.load("prompts")
        self.lines = {key: block.strip().splitlines() for key, block in blocks.items()}

    def say(self, key: str, **slots: Words) -> Marked:
        text = expand(self._chance.choice(self.lines[key]), self._chance)
        turn: Marked = ()
        said = Said.DROPPED
        for token in _TOKEN.findall(text):
            if token in ("[", "]"):
                said = Said.KEPT if token == "[" else Said.DROPPED
            elif token.isupper():
                filler = slots[token] if token in slots else self._filler(token)
                turn += marked(filler, Said.NAMED if token in _NAMING else said)
            elif token == "'s" and turn:
                turn = (*turn[:-1], (f"{turn[-1][0]}s", turn[-1][1]))
            else:
                turn += marked(words.split(token), said)
        return turn

    def plain(self, key: str, **slots: Words) -> Words:
        return tuple(word for word, _ in self.say(key, **slots))

    def framed(self, key: str, new: Words, bare: float, **slots: Words) -> Marked:
        """The words in one of the key's frames; or, with the chance `bare`, by themselves."""
        if self._chance.random() < bare:
            return marked(new, Said.KEPT)
        return self.say(key, NEW=new, **slots)

    def aloud(self, exchange: Exchange) -> Exchange:
        if exchange.move is Move.HESITATE:
            return exchange
        padding = Said.EITHER if exchange.move is Move.ASK else Said.DROPPED
        turn = self.spoken(exchange.turn, padding, is_cut=exchange.is_complete is False)
        return replace(exchange, turn=turn)

    def spoken(self, turn: Marked, padding: Said, is_cut: bool = False) -> Marked:
        """Perhaps with a stumble or a mishearing, and with idle words at either end."""
        chance = self._chance
        place = chance.randrange(len(turn))
        (word, said), luck = turn[place], chance.random()
        if luck < _STUMBLES:
            stumble = chance.choice([self.plain("filler"), (word,), (word[:3],) * 2])
            turn = (*turn[:place], *marked(stumble, Said.EITHER), *turn[place:])
        elif luck < _STUMBLES + _MISHEARD and len(turn) > 3 and place < len(turn) - 1:
            turn = (
                *turn[:place],
                *marked(wording.mishear((word,), chance), said),
                *turn[place + 1 :],
            )
        if chance.random() < _PADDED_BEFORE:
            turn = (*marked(self.plain("before"), padding), *turn)
        if chance.random() < _PADDED_AFTER and not is_cut:
            turn = (*turn, *marked(self.plain("after"), padding))
        return turn
