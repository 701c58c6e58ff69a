"""Lets the skills put right what a turn was taken for, since they know their own requests."""

from dataclasses import replace

from assistant import words
from assistant.dialogue import clueing, doubting, refusing
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import SURELY, Awaited, Heard, Move, Place
from assistant.dialogue.reply import Turn
from assistant.dialogue.routes import LEAST_CLAIM, Routes
from assistant.dialogue.routing import Router
from assistant.dialogue.splicing import clauses
from assistant.dialogue.state import Request, State

FILLING = (Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT, Move.CHOOSE)
_MENDING = frozenset({"no", "sorry", "actually", "make"})
_ASKING_AGAIN = frozenset({"what", "whats", "which"})
# A skill's own way of saying yes need be only this likely, just after it has asked for one.
_IF_ASKED_FOR = 0.25
# So few words may be the name that was asked for, and must be surer to count as a call.
_LONGEST_VALUE = 2
_MOST_CLAUSES = 6


def _as_asking_again(turn: Turn, state: State) -> Move | None:
    """A question that brings nothing new to a proposal asks to hear it again: "which tablet?"."""
    said, reply = words.split(turn.text), state.last.reply
    if not (state.pending.proposal and reply and _ASKING_AGAIN & {*said[:1]}):
        return None
    is_echo = words.FUNCTION_WORDS.union(words.split(reply.text)).issuperset(said)
    return Move.REPEAT if is_echo or not said[_LONGEST_VALUE:] else None


def _tellings(turn: Turn, heard: Heard) -> list[str]:
    """The turn; and a correction or a choice also without its reasons: "six, before it freezes"."""
    parts = clauses(turn.text)[:_MOST_CLAUSES]
    if heard.move not in (Move.CORRECT, Move.CHOOSE):
        return [turn.text]
    openings = (", ".join(parts[:end]) for end in range(len(parts) - 1, 0, -1))
    # What is left off must be only chatter, so an opening has to reach the reader's kept words.
    kept = words.split(heard.kept)
    whole = (each for each in openings if kept and kept[0] in words.split(each))
    return [turn.text, *filter(None, [heard.kept]), *(e for e in whole if "not" not in e.split())]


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
        heard, proposal = self._put_right(turn, heard, state), state.pending.proposal
        would_stop = proposal and proposal.goes_ahead and heard.move in (Move.REFUSE, Move.CANCEL)
        is_doubtful = would_stop and not refusing.is_plain_no(turn.text, self._router)
        return Heard(Move.REMARK) if is_doubtful else heard

    def _put_right(self, turn: Turn, heard: Heard, state: State) -> Heard:
        if heard.move is Move.HESITATE:
            return heard
        is_offered = state.pending.awaited is Awaited.OFFER
        if is_offered and (move := clueing.short_reply(words.split(turn.text))):
            return Heard(move)
        routes = self._routes(turn.text, state)
        if state.pending.is_searching and state.request.skill in self._skills:
            return clueing.in_a_search(turn, heard, routes, state, self._reader)
        if self._router.complaint(turn.text):
            return Heard(Move.REMARK)
        move = self._as_yes_or_no(routes, heard, state) or _as_asking_again(turn, state)
        is_verdict = (move or heard.move) in (Move.AGREE, Move.REFUSE)
        is_verdict |= len(words.split(turn.text)) <= _LONGEST_VALUE
        if is_verdict and (doubt := self._as_no_yes(turn, state)):
            return doubt
        if move:
            return Heard(move)
        # The "night" of "good night" is no time of day.
        is_a_courtesy = any(
            each.chance >= SURELY and self._skills[each.skill].takes_alone(each)
            for each in routes.asides
        )
        amended = None if is_a_courtesy else self._amended(turn, heard, state)
        is_whole = heard.kept == turn.text
        kept = routes if is_whole else replace(routes, request=state.asking(heard.kept))
        is_request = heard.move is Move.ASK and kept.insisted
        if is_request and state.pending.is_open:
            return heard  # a request of its own is no reply to a prompt
        if amended and (state.pending.is_open or words.split(turn.text)[0] in _MENDING):
            return amended
        is_in_doubt = amended or heard.move is not Move.ASK or not is_whole
        if is_in_doubt and not self._is_second(heard.later) and routes.insisted:
            is_trimmed = is_request and heard.chance >= SURELY and not heard.later
            return heard if is_trimmed else Heard(Move.ASK, turn.text)
        may_ramble = not (amended or heard.later or is_request)
        if may_ramble and (clause := self._asking_clause(turn, heard, state)):
            return Heard(Move.ASK, clause, named=heard.named)
        described = clueing.as_a_description(turn, heard, routes, state, self._reader)
        if reworded := described or amended:
            return reworded
        heard = doubting.reconsidered(turn, heard, routes, state, self._reader)
        return self._as_clue_or_quote(turn, heard, state)

    def _routes(self, text: str, state: State) -> Routes:
        return self._router.routes(state.asking(text), state.context)

    def _as_no_yes(self, turn: Turn, state: State) -> Heard | None:
        """ "Not now" and "have I had it" share their words with a yes, and are none."""
        proposal = state.pending.proposal
        if not proposal or proposal.goes_ahead:
            return None
        if words.split(turn.text)[:1] == ("not",):
            return Heard(Move.REFUSE)
        asker = self._skills.get(proposal.agreed.deed.skill) if proposal.agreed.deed else None
        other = asker and asker.other_than_yes(turn.text)
        return Heard(Move.ASK, other) if other else None

    def _as_yes_or_no(self, routes: Routes, heard: Heard, state: State) -> Move | None:
        """ "Thank you" and "I've done it" are a yes to a reminder, and "I'm fine" a no to help."""
        is_unsure = heard.chance < SURELY and heard.move not in FILLING
        if state.pending.awaited is not Awaited.OFFER or not (state.pending.proposal or is_unsure):
            return None
        deed = state.pending.proposal and state.pending.proposal.agreed.deed
        asker = deed.skill if deed and heard.chance < SURELY else ""

        def bar(request: Request) -> float:
            is_yes = self._skills[request.skill].replies.get(request.intent) is Move.AGREE
            return _IF_ASKED_FOR if is_yes and request.skill == asker else LEAST_CLAIM

        likely = (each for each in routes.each if each.chance > bar(each))
        return next(
            filter(None, (self._skills[e.skill].replies.get(e.intent) for e in likely)), None
        )

    def _asking_clause(self, turn: Turn, heard: Heard, state: State) -> str | None:
        """The one whole request in a ramble that no skill can take as it stands."""
        parts = clauses(turn.text)
        if not parts[1:] or heard.move not in (Move.ASK, Move.REMARK, Move.DESCRIBE, Move.FOLLOW):
            return None
        found = [
            each.text
            for part in parts[-_MOST_CLAUSES:]
            for each in self._routes(part, state).insisted
            if each.chance >= SURELY and not each.is_elliptical
            if each.intent not in self._skills[each.skill].replies
            if not any(reading.hole for reading in self._skills[each.skill].read(each))
        ]
        return found[0] if len(found) == 1 else None

    def _is_second(self, later: str) -> bool:
        """The "and ask about the dog" of a reminder is no request by itself."""
        if not later or not words.QUESTION_WORDS.isdisjoint(words.split(later)[:1]):
            return bool(later)
        return bool(self._routes(later, State()).insisted)

    def _amended(self, turn: Turn, heard: Heard, state: State) -> Heard | None:
        skill, pending = self._skills.get(state.request.skill), state.pending
        is_by_place = heard.move is Move.CHOOSE and heard.place is not Place.WORDS
        is_by_place &= pending.awaited is not Awaited.HOLE
        if not skill or is_by_place or pending.proposal or state.postponed:
            return None
        amendments = (skill.amended(state.request, e, heard.move) for e in _tellings(turn, heard))
        if not (text := next(filter(None, amendments), None)):
            return None
        # "And at six" asks for another. Anything else changes the one in hand.
        is_another = words.split(turn.text)[:1] in (("and",), ("also",)) and not pending.is_open
        is_longer = words.find(words.split(text), state.request.words)
        move = Move.FOLLOW if is_another and not is_longer else Move.CORRECT
        return Heard(move, text, is_amended=True)

    def _is_a_clue(self, heard: Heard) -> bool:
        """Whether a name is corrected by describing another: "no, the man who wrote Hamlet"."""
        said = words.split(heard.kept)
        return bool(said) and said[0] in words.ARTICLES and "who" in said

    def _as_clue_or_quote(self, turn: Turn, heard: Heard, state: State) -> Heard:
        """ "Is it right to say she don't know" is one request, whatever its end sounds like."""
        skill, around = self._skills.get(state.request.skill), state.pending.around
        may_be_a_clue = heard.move is Move.ASK and around and not self._router.owner(turn.text)
        if may_be_a_clue and skill and skill.is_clue(state.request, turn.text):
            return replace(heard, move=Move.DESCRIBE, kept=turn.text)
        if heard.move is Move.CORRECT and skill and skill.looks_outside and self._is_a_clue(heard):
            return replace(heard, move=Move.DESCRIBE)
        if heard.move is not Move.CANCEL and not (heard.move is Move.ASK and heard.tail):
            return heard
        quotes = (each.quoted(turn.text) for each in self._skills.values())
        if not (quote := next(filter(None, quotes), "")):
            return heard
        alone = self._reader.read(quote)
        is_meant = alone.move in (Move.CANCEL, Move.WAIT) and alone.chance >= SURELY
        return heard if is_meant else Heard(Move.ASK, turn.text)
