"""Lets the skills put right what a turn was taken for, since they know their own requests."""

from dataclasses import replace

from assistant import words
from assistant.dialogue import clueing, doubting
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import SURELY, Awaited, Heard, Move, Place
from assistant.dialogue.reply import Turn
from assistant.dialogue.routing import LEAST_CLAIM, Router
from assistant.dialogue.state import Request, State

FILLING = (Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)
_MENDING = frozenset({"no", "sorry", "actually", "make"})
# A skill's own way of saying yes need be only this likely, just after it has asked for one.
_IF_ASKED_FOR = 0.25
# So few words may be the name that was asked for, and must be surer to count as a call.
_LONGEST_VALUE = 2


def _as_asking_again(turn: Turn, state: State) -> Move | None:
    """A question with no words but those of the proposal asks to hear it again: "what tablet?"."""
    said, reply = words.split(turn.text), state.last.reply
    if not (
        state.pending.proposal and reply and said[1:] and said[0] in ("what", "whats", "which")
    ):
        return None
    is_echo = not said[2:] and said[1] in words.split(reply.text)
    return Move.REPEAT if is_echo or words.FUNCTION_WORDS.issuperset(said) else None


def _with_its_own_question(turn: Turn, heard: Heard, state: State) -> Heard:
    """ "What else did he write" is a new question, unless there is more of a list to come."""
    said = words.split(turn.text)
    if heard.move is not Move.MORE or state.last.more or said[1:3] != ("else", "did"):
        return heard
    is_of_hearout = said[3:4] == ("you",)
    return heard if is_of_hearout else Heard(Move.ASK, " ".join((said[0], *said[2:])))


class Heeder:
    def __init__(self, router: Router, reader: MoveReader) -> None:
        self._router, self._reader, self._skills = router, reader, router.skills

    def urgent(self, text: str, state: State) -> Request | None:
        """A request that comes before everything else, in any state."""
        may_be_a_value = len(words.split(text)) <= _LONGEST_VALUE and state.pending.lacks_words
        for name, skill in self._skills.items():
            if (chance := skill.urgency(text)) >= (SURELY if may_be_a_value else LEAST_CLAIM):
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
        if move := self._as_yes_or_no(alone, heard, state) or _as_asking_again(turn, state):
            return Heard(move)
        amended = self._amended(turn, heard, state)
        if amended and (state.pending.is_open or words.split(turn.text)[0] in _MENDING):
            return amended
        is_in_doubt = amended or heard.move is not Move.ASK or heard.kept != turn.text
        if is_in_doubt and not self._is_second(heard.later) and any(map(self._insists, alone)):
            return Heard(Move.ASK, turn.text)
        described = clueing.as_a_description(turn, heard, state, self._router, self._reader)
        if reworded := described or amended:
            return reworded
        heard = doubting.reconsidered(turn, heard, alone, state, self._router, self._reader)
        return self._as_clue_or_quote(turn, _with_its_own_question(turn, heard, state), state)

    def _as_yes_or_no(self, alone: list[Request], heard: Heard, state: State) -> Move | None:
        """ "Thank you" and "I've done it" are a yes to a reminder, and "I'm fine" a no to help."""
        is_unsure = heard.chance < SURELY and heard.move not in FILLING
        if state.pending.awaited is not Awaited.OFFER or not (state.pending.proposal or is_unsure):
            return None
        deed = state.pending.proposal and state.pending.proposal.agreed.deed
        asker = deed.skill if deed and heard.chance < SURELY else ""

        def bar(request: Request) -> float:
            is_yes = self._skills[request.skill].replies.get(request.intent) is Move.AGREE
            return _IF_ASKED_FOR if is_yes and request.skill == asker else LEAST_CLAIM

        likely = (each for each in alone if each.chance > bar(each))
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
        is_meant = alone.move in (Move.CANCEL, Move.WAIT) and alone.chance >= SURELY
        return heard if is_meant else Heard(Move.ASK, turn.text)
