"""Talk at home as turns for the reader of moves, each after what it did or might follow."""

import random
from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import NO_CONTEXT, Awaited, Context, Move
from assistant.training import route_examples, voices
from assistant.training.calls import kind_of
from assistant.training.exchange import Exchange, Marked, Said, marked
from assistant.training.requests import Requests
from assistant.training.scenes import Scenes
from assistant.training.varying import Varier
from assistant.training.voices import BUILDING_ON, FOUND, Line

_STATEMENTS = ("remark", "broadcast", "chat/glad", "chat/ailing", "chat/low", "chat/uneasy",
               "chat/muddled", "help/fine", "notebook/lacking", "reminders/done")  # fmt: skip
_SAYING_YES = ("reminders/done", "chat/thank")
_POINTING = frozenset(words.split("he hes she shes him her his they them their there it that one"))
_ASKING = words.split("tell read give say remind find wheres whos whats whens number name")
_CUT_SHORT, _SHORTEST_ALONE = 0.12, 5


def as_marked(line: Line) -> Marked:
    request = (
        each
        for place, part in enumerate(line.parts)
        for each in marked(part, Said.STORED if place % 2 else Said.KEPT)
    )
    return (*_idle(line.lead, line), *request, *_idle(line.tail, line))


def _idle(said: words.Words, line: Line) -> Marked:
    named = range(*words.find(said, line.named) or (0, 0)) if line.named else range(0)
    return tuple((e, Said.NAMED if i in named else Said.DROPPED) for i, e in enumerate(said))


def _is_a_worry(line: Line) -> bool:
    """A statement that the notebook may answer is still a remark, and may lead up to more."""
    asking = words.QUESTION_WORDS.union(_ASKING)
    is_asked = line.request[0] in words.OPENERS or not asking.isdisjoint(line.request)
    return line.label == "notebook/recall" and not is_asked and len(line.words) >= _SHORTEST_ALONE


class HomeDialogues(Scenes):
    def __init__(self, requests: Requests, chance: random.Random) -> None:
        super().__init__(requests, chance)
        self._varier = Varier(voices.everything(), chance)
        said = [each for each in voices.everything() if each.context and each.context.prompt]
        self._contexts = [each.context for each in said if each.context]

    def _any_hole(self) -> Context:
        return self._cut()[1]

    def somewhere(self) -> Context:
        """What a turn that stands alone might follow."""
        if self._by_luck(0.7):
            return self._chance.choice(self._contexts)
        return self._any_context(none=0, answer=4, hole=1.2, choice=0.5)

    def _heard_after(self, line: Line) -> Context:
        """A turn is also heard out of its place, so that its own words count for most."""
        if line.label in BUILDING_ON:
            assert line.context
            return line.context
        leans = len(line.request) < _SHORTEST_ALONE or not _POINTING.isdisjoint(line.request)
        own, alone, elsewhere = (8, 2, 0.5) if leans else (4.5, 2.5, 3)
        places = {line.context: own * bool(line.context), None: elsewhere + 1e-9}
        context = self._one_of(places) or self.somewhere()
        is_prompted = context != line.context and context.awaited is not Awaited.NOTHING
        is_clue = line.label == Move.DESCRIBE and is_prompted
        return NO_CONTEXT if is_clue or self._by_luck(alone / 10) else context

    def _moved(self, line: Line, context: Context) -> Exchange:
        idle, turn = _idle(line.words, line), as_marked(line)
        is_due = context.prompt[-2:] == ("got", "that")
        if (
            line.label in _SAYING_YES
            and context.awaited is Awaited.OFFER
            and (is_due or context == line.context)
        ):
            return Exchange(context, idle, Move.AGREE)
        if line.label in _STATEMENTS or _is_a_worry(line):
            told = idle if line.named else marked(line.words, Said.EITHER)
            return Exchange(context, turn if line.stored else told, Move.REMARK)
        if move := BUILDING_ON.get(line.label):
            is_divided = line.lead or line.tail or move in (Move.DESCRIBE, Move.CONTINUE)
            whole = turn if is_divided or line.stored else marked(line.words, Said.EITHER)
            return Exchange(context, whole, move)
        if line.label in list(Move) and line.label != Move.DESCRIBE:
            return Exchange(context, idle, Move(line.label))
        before = line.parts[0]
        is_open = line.stored and before[1:] and before[-1] in words.LEADING_WORDS
        if is_open and self._by_luck(_CUT_SHORT):
            return Exchange(context, turn[: len(line.lead + before)], Move.ASK, is_complete=False)
        # A description may go on, however whole it sounds.
        is_complete = None if line.label == Move.DESCRIBE else not line.is_cut
        return Exchange(context, turn, Move.ASK, is_complete=is_complete)

    def _exchange(self, line: Line) -> Exchange:
        exchange = self._moved(line, self._heard_after(line))
        if exchange.words != line.words:
            return exchange  # what is cut short might have been for anything
        shows_stored = line.shows_stored and (line.label == FOUND or line.label not in BUILDING_ON)
        route = route_examples.route_of(line)
        return replace(exchange, route=route, call=kind_of(line), shows_stored=shows_stored)

    def draw(self, count: int) -> list[Exchange]:
        return [self._speaker.aloud(self._exchange(self._varier.draw())) for _ in range(count)]
