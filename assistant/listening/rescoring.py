"""Hears a turn again in other ways, cheapest first, until one of them is sure."""

import copy
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Turn
from assistant.listening.assistant import Assistant
from assistant.listening.candidates import AS_SURE, Candidate, Hearing, agree, better
from assistant.listening.prepared import Prepared
from assistant.listening.scoring import Scorer
from assistant.listening.turn import HeardTurn
from assistant.speech import stretches
from assistant.speech.hypothesis import UNHEARD, Hypothesis


class Rescorer:
    """For the turn as it stands at one pause. It `is_wanted` until the speaker goes on."""

    def __init__(
        self, assistant: Assistant, turn: HeardTurn, is_wanted: Callable[[], bool]
    ) -> None:
        self._assistant, self.is_wanted = assistant, is_wanted
        self._transcript, self._tail = copy.copy(turn.transcript), turn.tail
        self._context, self._is_filler = turn.context, turn.fillers.is_one
        self._as_first_heard = turn.tracked
        self.tracked = turn.tracked  # the judgement of the words that are preferred so far
        self._scorer = Scorer(assistant, turn.context, turn.tracked.is_fragment)
        self._own = Hearing(turn.transcript.stretches, is_altered=False)
        self._strong: dict[object, Hypothesis] = {}

    @cached_property
    def _first(self) -> Candidate:
        return self._scorer.candidate(self._transcript.hypothesis, self._own, is_strong=False)

    @property
    def first(self) -> Prepared:
        return self._first.prepared

    def at_once(self) -> Prepared | None:
        """The reply to the words as first heard, if it is sure or cannot wait."""
        is_plain_call = self.tracked.is_urgent and not self._first.is_guess
        return self.first if self._first.is_sure or is_plain_call else None

    def track_again(self) -> Tracked:
        """By the strong recogniser's words, if it is the surer. They need no look-up for that."""
        heard = self._strongly_heard(self._own, self._context.expected)
        if heard.text and heard.confidence > self._transcript.hypothesis.confidence * AS_SURE:
            self.tracked = self._scorer.track(heard.text)
        return self.tracked

    def best(self) -> Prepared:
        if self._as_first_heard.is_urgent:
            return self._checked_call()
        if cut := self._before_filler():
            return cut
        quick, others = self._first, self._other_hearings()
        for hearing in others:
            if quick.is_sure or not self.is_wanted():
                break
            heard = self._transcript.ending_in(hearing.speech)
            quick = better(quick, self._scorer.candidate(heard, hearing, is_strong=False))
        best = quick if quick.is_sure else self._with_second_opinion(quick, others)
        if best is not self._first and not best.hearing.is_altered:
            self.tracked = self._scorer.track(best.prepared.heard)
        if best.is_strong and best.is_guess and best.prepared.reply.kind is Kind.UNKNOWN:
            unclear = replace(best.prepared.response.turn, is_unclear=True)
            response = self._assistant.actions.respond(unclear, self._context.slots)
            return replace(best.prepared, response=response, is_whole=False)
        return best.prepared

    def _checked_call(self) -> Prepared:
        """A call for help that was only guessed at stands, unless other words are plainly heard."""
        if not (heard := self._strongly_heard(self._own, ())).text:
            return self.first
        strong = self._scorer.candidate(heard, self._own, is_strong=True)
        tracked = self._scorer.track(heard.text)
        if strong.is_guess and not tracked.is_urgent:
            return self.first
        self.tracked = tracked
        return strong.prepared

    def _with_second_opinion(self, quick: Candidate, others: list[Hearing]) -> Candidate:
        """It is slow, so it has the two likeliest hearings at most."""
        best, offered = quick, quick.prepared.offered
        expected = offered[1:] if offered else self._context.expected
        is_rest = self._as_first_heard.is_fragment and others and others[0].is_whole
        likeliest = others[0] if is_rest and not quick.prepared.is_progress else quick.hearing
        rest = (each for each in (self._own, *others) if each is not likeliest)
        for hearing in filter(None, (likeliest, next(rest, None))):
            if best.is_sure:
                break
            if not (heard := self._strongly_heard(hearing, expected)).text:
                break
            strong = self._scorer.candidate(heard, hearing, is_strong=True)
            if not hearing.is_altered and self._scorer.track(heard.text).is_urgent:
                return strong
            if agree(quick.prepared, strong.prepared):
                agreed = self._assistant.actions.respond(
                    Turn("yes"), strong.prepared.response.slots
                )
                return replace(strong, prepared=replace(strong.prepared, response=agreed))
            best = better(best, strong)
        return best

    def _strongly_heard(self, hearing: Hearing, expected: tuple[str, ...]) -> Hypothesis:
        """No words if the speaker has gone on."""
        second, transcript = self._assistant.second, self._transcript
        if (key := (sum(map(len, hearing.speech)), expected)) not in self._strong:
            if not (second and self.is_wanted()):
                return UNHEARD
            is_own = hearing is self._own
            speech = transcript.audio.with_context(self._tail) if is_own else hearing.speech
            self._strong[key] = transcript.second_opinion(second, speech, expected, self.is_wanted)
        return self._strong[key]

    def _other_hearings(self) -> list[Hearing]:
        earlier, last = self._context.earlier, self._own
        is_fragment = self._as_first_heard.is_fragment
        is_new = earlier and earlier.reply.kind is Kind.SOCIAL and not is_fragment
        found = []
        if earlier and self._transcript.is_short and not is_new:
            found.append(last := Hearing(earlier.speech + last.speech, is_whole=True))
        bare = stretches.without_fillers(last.speech, self._is_filler)
        return [*found, Hearing(bare, last.is_whole)] if bare else found

    def _before_filler(self) -> Prepared | None:
        """A name may end in a sound like "ah", so that counts only after an unfinished question."""
        parts = stretches.last_sound(self._own.speech)
        if not (parts and self._is_filler(parts[1])):
            return None
        cut = self._scorer.reply(self._transcript.ending_in(parts[0]).text, is_whole=False)
        return cut if cut.reply.kind is Kind.REPAIR else None
