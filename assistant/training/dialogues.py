"""Dialogues for the reader of moves: something that Hearout said, and a turn that may follow it."""

from collections.abc import Callable, Sequence

from assistant.training.continuations import Continuations
from assistant.training.exchange import Exchange
from assistant.training.openings import Openings


class Dialogues(Openings, Continuations):
    def draw(
        self, count: int, real: Sequence[Exchange], cuts: Sequence[Exchange]
    ) -> list[Exchange]:
        """`real` are people's turns, and `cuts` are their questions, whole and cut short."""
        makers: dict[Callable[[], Exchange | None], float] = {
            self._asking: 14, self._told: 5, self._remark: 11, self._wordless: 22, self._two: 2,
            self._filled: 14, self._went_on: 5, self._stood_in: 2.5, self._slot: 2, self._clue: 6,
            self._followed: 6.5, self._corrected: 8, self._chosen: 7, self._after_answer: 4,
            self._cancelled_late: 1.5, lambda: self._real(self._chance.choice(real)): 5,
            self._leaning: 2.5, self._cut_short: 4, lambda: self._chance.choice(cuts): 11,
        }  # fmt: skip
        drawn: list[Exchange] = []
        while len(drawn) < count:
            if (exchange := self._one_of(makers)()) and exchange.turn:
                is_rated = exchange.is_complete is not None and not exchange.context.request
                drawn.append(
                    exchange if is_rated and self._by_luck(0.6) else self._speaker.aloud(exchange)
                )
        return drawn
