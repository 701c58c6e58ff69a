"""Lets the skills put right what a turn was taken for, since they know their own requests."""

from dataclasses import replace

from assistant import words
from assistant.dialogue import clueing
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Awaited, Heard, Move, Place
from assistant.dialogue.reply import Turn
from assistant.dialogue.routing import LEAST_CLAIM, Router
from assistant.dialogue.state import Request, State

FILLING = (Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)
_MENDING = frozenset({"no", "sorry", "actually", "make"})
_SURELY = 0.9
# So few words may be the name that was asked for, and must be surer to count as a call.
_LONGEST_VALUE = 2


class Heeder:
    def __init__(self, router: Router, reader: MoveReader) -> None:
        self._router, self._reader, self._skills = router, reader, router.skills

    def urgent(self, text: str, state: State) -> Request | None:
        """A request that comes before everything else, in any state."""
        may_be_a_value = len(words.split(text)) <= _LONGEST_VALUE and state.pending.lacks_words
        for name, skill in self._skills.items():
            if (chance := skill.urgency(text)) >= (_SURELY if may_be_a_value else LEAST_CLAIM):
                return Request(text, state.talk, name, chance=chance)
        return None

    def heeded(self, turn: Turn, heard: Heard, state: State) -> Heard:
        if heard.move is Move.HESITATE:
            return heard
        alone = self._router.likeness(Request(turn.text, state.talk))
        is_offered = state.pending.awaited is Awaited.OFFER
        if is_offered and (move := clueing.short_reply(words.split(turn.text))):
            return Heard(move)
        if state.pending.is_searching and state.request.skill in self._skills:
            return clueing.in_a_search(turn, heard, alone, state, self._router)
        if move := self._as_yes_or_no(alone, heard, state):
            return Heard(move)
        amended = self._amended(turn, heard, state)
        if amended and (state.pending.is_open or words.split(turn.text)[0] in _MENDING):
            return amended
        is_in_doubt = amended or heard.move is not Move.ASK or heard.kept != turn.text
        if is_in_doubt and not self._is_second(heard.later) and any(map(self._insists, alone)):
            return Heard(Move.ASK, turn.text)
        described = clueing.as_a_description(turn, heard, state, self._router, self._reader)
        return described or amended or self._as_clue_or_quote(turn, heard, state)

    def _as_yes_or_no(self, alone: list[Request], heard: Heard, state: State) -> Move | None:
        """ "Thank you" and "I've done it" are a yes to a reminder, and "I'm fine" a no to help."""
        is_unsure = heard.chance < _SURELY and heard.move not in FILLING
        if state.pending.awaited is not Awaited.OFFER or not (state.pending.proposal or is_unsure):
            return None
        likely = (each for each in alone if each.chance > LEAST_CLAIM)
        return next(
            filter(None, (self._skills[e.skill].replies.get(e.intent) for e in likely)), None
        )

    def _insists(self, request: Request) -> bool:
        return self._skills[request.skill].insists(request)

    def _is_second(self, later: str) -> bool:
        """The "and ask about the dog" of a reminder is no request by itself."""
        if not later or not words.QUESTION_WORDS.isdisjoint(words.split(later)[:1]):
            return bool(later)
        return any(map(self._insists, self._router.likeness(Request(later))))

    def _amended(self, turn: Turn, heard: Heard, state: State) -> Heard | None:
        skill, pending = self._skills.get(state.request.skill), state.pending
        is_by_place = heard.move is Move.CHOOSE and heard.place is not Place.WORDS
        is_by_place &= pending.awaited is not Awaited.HOLE
        if not skill or is_by_place or pending.proposal or state.postponed:
            return None
        if not (text := skill.amended(state.request, turn.text, heard.move)):
            return None
        # "And at six" asks for another. Anything else changes the one in hand.
        is_another = words.split(turn.text)[:1] in (("and",), ("also",)) and not pending.is_open
        is_longer = words.find(words.split(text), state.request.words)
        move = Move.FOLLOW if is_another and not is_longer else Move.CORRECT
        return Heard(move, text, is_amended=True)

    def _as_clue_or_quote(self, turn: Turn, heard: Heard, state: State) -> Heard:
        """ "Is it right to say she don't know" is one request, whatever its end sounds like."""
        skill, around = self._skills.get(state.request.skill), state.pending.around
        may_be_a_clue = heard.move is Move.ASK and around and not self._router.owner(turn.text)
        if may_be_a_clue and skill and skill.is_clue(state.request, turn.text):
            return replace(heard, move=Move.DESCRIBE, kept=turn.text)
        if heard.move is not Move.CANCEL and not (heard.move is Move.ASK and heard.tail):
            return heard
        quotes = (each.quoted(turn.text) for each in self._skills.values())
        if not (quote := next(filter(None, quotes), "")):
            return heard
        alone = self._reader.read(quote)
        is_meant = alone.move in (Move.CANCEL, Move.WAIT) and alone.chance >= _SURELY
        return heard if is_meant else Heard(Move.ASK, turn.text)
