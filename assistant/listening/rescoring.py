"""Chooses among the ways of hearing a turn, by how sure each is and how much sense it makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.audio.samples import Samples
from assistant.dialogue import splicing
from assistant.dialogue.partials import Tracked
from assistant.dialogue.phrases import PHRASES
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.dialogue.state import Reason, State
from assistant.knowledge import spelling
from assistant.knowledge.query import ITEM_ID
from assistant.listening.assistant import Assistant
from assistant.rasa.response import Response, Slots
from assistant.speech import spelt, stretches
from assistant.speech.hypothesis import Hypothesis
from assistant.speech.stretches import Stretches
from assistant.speech.transcript import Transcript

_SURE_OF_REPLY = 0.75
# "Of Jordan" can be answered by itself, but is likelier the end of something.
_FRAGMENT_ALONE = 0.6
# Confidences. An answer from the graph bears its words out, so they may be less sure than those of
# a greeting.
_SURE_WITH_ANSWER, _SURE_ALONE = 0.1, 0.5
_GUESSING = 0.5  # for each word: under this, a recogniser has not really heard them
# What the quick recogniser's hearing counts for beside the strong one's, unsure and sure.
_QUICK_TRUST = (0.3, 0.9)
_AS_SURE = 0.5  # of the quick recogniser's confidence, which runs high
_PROGRESS = (Kind.ANSWER, Kind.CONFIRM, Kind.CLARIFY)


@dataclass(frozen=True)
class Prepared:
    heard: str
    response: Response
    is_whole: bool = False  # heard together with the turns before it, as one question
    hypotheses: Sequence[str] = ()  # for the trace

    @property
    def traced(self) -> Response:
        """With the hypotheses ahead of any trace."""
        notes = self.response.trace
        return replace(self.response, trace=(*self.hypotheses, *notes) if notes else ())

    @property
    def is_progress(self) -> bool:
        return self.response.reply.kind in _PROGRESS

    @property
    def is_spelling(self) -> bool:
        return spelt.is_spelling(self.heard) and not self.response.reply.answers

    @property
    def is_kept(self) -> bool:
        """Whether its words are stored or sent, now or after a yes."""
        return self.response.has_deeds or bool(self.response.state.pending.proposal)

    @property
    def offered(self) -> tuple[str, str] | None:
        """The item, and its name, that is proposed in place of what may have been misheard."""
        pending = self.response.state.pending
        is_offer = self.response.reply.kind is Kind.CONFIRM and pending.reason is Reason.MISHEARD
        is_item = is_offer and ITEM_ID.fullmatch(pending.options[0].key)
        return (pending.options[0].key, pending.options[0].label) if is_item else None


@dataclass(frozen=True)
class Earlier:
    """Turns that may have been replied to too soon: their speech, and the slots before them."""

    speech: Stretches
    slots: Slots
    reply: Reply

    @property
    def is_settled(self) -> bool:
        """A sure answer is not heard again with the words that follow it."""
        return bool(self.reply.answers) and self.reply.sureness >= _SURE_OF_REPLY


@dataclass(frozen=True)
class Setting:
    """What a turn follows. It `resumes` if it came hard on the last reply."""

    slots: Slots
    resumes: bool
    earlier: Earlier | None

    @cached_property
    def state(self) -> State:
        return State.from_slots(self.slots)

    @property
    def expected(self) -> tuple[str, ...]:
        """The replies that an open question has offered, and those that it must never hide."""
        asked = self.state.last.reply if self.state.pending.is_open else None
        offered = [text for each in (asked.choices if asked else ()) for text in each.values()]
        offered += PHRASES["choices"]["always"] if offered else []
        return tuple({each.lower(): each for each in offered}.values())


@dataclass(frozen=True)
class _Hearing:
    """Some speech to recognise: the turn's, with the earlier turns' or without its fillers."""

    speech: Stretches
    is_whole: bool = False
    is_altered: bool = True


@dataclass(frozen=True)
class _Candidate:
    prepared: Prepared
    hearing: _Hearing
    confidence: float
    merit: float
    is_strong: bool

    @property
    def is_sure(self) -> bool:
        """Whether no other hearing is worth its time."""
        reply = self.prepared.response.reply
        if self.merit < _SURE_OF_REPLY or not (reply.answers or reply.kind is Kind.SOCIAL):
            return False
        least = _SURE_WITH_ANSWER if reply.sparql else _SURE_ALONE
        return self.is_strong or (self.confidence >= least and not self.prepared.is_kept)

    @property
    def is_guess(self) -> bool:
        """By its confidence for each word. The marks at the start and the end count as two more."""
        return bool(
            self.confidence ** (1 / (len(words.split(self.prepared.heard)) + 2)) < _GUESSING
        )

    @property
    def score(self) -> float:
        if self.is_strong:
            return self.merit
        unsure, sure = _QUICK_TRUST
        trust = unsure + (sure - unsure) * min(1, self.confidence / _SURE_ALONE)
        return self.merit * trust * (not self.prepared.is_kept)


class Rescorer:
    """For one pause. `tracked` is the judgement of the words that are preferred so far.

    `tail` is the sound that has come since. It `is_wanted` until the speaker goes on.
    """

    def __init__(
        self,
        assistant: Assistant,
        transcript: Transcript,
        setting: Setting,
        tracked: Tracked,
        tail: Sequence[Samples],
        is_wanted: Callable[[], bool],
    ) -> None:
        self._assistant, self._transcript, self._setting = assistant, transcript, setting
        self._tail, self.is_wanted = tail, is_wanted
        self.tracked, self._is_fragment, self._is_call = (
            tracked,
            tracked.is_fragment,
            tracked.is_urgent,
        )
        self._own = _Hearing(transcript.stretches, is_altered=False)
        self._notes, self._strong = list[str](), dict[object, Hypothesis]()

    @cached_property
    def _first(self) -> _Candidate:
        return self._candidate(self._transcript.hypothesis, self._own, is_strong=False)

    @property
    def first(self) -> Prepared:
        return self._first.prepared

    def at_once(self) -> Prepared | None:
        """The reply to the words as first heard, if it is sure or cannot wait."""
        is_plain_call = self.tracked.is_urgent and not self._first.is_guess
        return self.first if self._first.is_sure or is_plain_call else None

    def track_again(self) -> Tracked:
        """By the strong recogniser's words, if it is the surer. They need no look-up for that."""
        heard = self._strongly_heard(self._own, self._setting.expected)
        if heard.text and heard.confidence > self._transcript.hypothesis.confidence * _AS_SURE:
            self.tracked = self._track(heard.text)
        return self.tracked

    def best(self) -> Prepared:
        if self._is_call:
            return self._checked_call()
        if cut := self._before_filler():
            return cut
        quick, others = self._first, self._other_hearings()
        for hearing in others:
            if quick.is_sure or not self.is_wanted():
                break
            heard = self._transcript.heard_by(self._assistant.recogniser, hearing.speech)
            quick = self._better(quick, self._candidate(heard, hearing, is_strong=False))
        best = quick if quick.is_sure else self._with_second_opinion(quick, others)
        if best is not self._first and not best.hearing.is_altered:
            self.tracked = self._track(best.prepared.heard)
        if best.is_strong and best.is_guess and best.prepared.response.reply.kind is Kind.UNKNOWN:
            unclear = replace(best.prepared.response.turn, is_unclear=True)
            response = self._assistant.actions.respond(unclear, self._setting.slots)
            return replace(best.prepared, response=response, is_whole=False)
        return best.prepared

    def _checked_call(self) -> Prepared:
        """A call for help that was only guessed at stands, unless other words are plainly heard."""
        if not (heard := self._strongly_heard(self._own, ())).text:
            return self.first
        strong, tracked = self._candidate(heard, self._own, is_strong=True), self._track(heard.text)
        if strong.is_guess and not tracked.is_urgent:
            return self.first
        self.tracked = tracked
        return strong.prepared

    def _with_second_opinion(self, quick: _Candidate, others: list[_Hearing]) -> _Candidate:
        """It takes half a second each time, so it has the two likeliest hearings at most."""
        best, offered = quick, quick.prepared.offered
        expected = offered[1:] if offered else self._setting.expected
        is_rest = self._is_fragment and others and others[0].is_whole
        likeliest = others[0] if is_rest and not quick.prepared.is_progress else quick.hearing
        rest = (each for each in (self._own, *others) if each is not likeliest)
        for hearing in filter(None, (likeliest, next(rest, None))):
            if best.is_sure:
                break
            if not (heard := self._strongly_heard(hearing, expected)).text:
                break
            strong = self._candidate(heard, hearing, is_strong=True)
            if not hearing.is_altered and self._track(heard.text).is_urgent:
                return strong
            if _agree(quick.prepared, strong.prepared):
                agreed = self._assistant.actions.respond(
                    Turn("yes"), strong.prepared.response.slots
                )
                return replace(strong, prepared=replace(strong.prepared, response=agreed))
            best = self._better(best, strong)
        return best

    def _strongly_heard(self, hearing: _Hearing, expected: tuple[str, ...]) -> Hypothesis:
        """No words if the speaker has gone on while it waited its turn at the recogniser."""
        if (key := (sum(map(len, hearing.speech)), expected)) not in self._strong:
            with self._assistant.second_in_use:
                if not ((second := self._assistant.second) and self.is_wanted()):
                    return Hypothesis("", 0.0)
                is_own = hearing is self._own
                speech = self._transcript.uncut(self._tail) if is_own else hearing.speech
                self._strong[key] = self._transcript.heard_by(second, speech, expected)
        return self._strong[key]

    def _other_hearings(self) -> list[_Hearing]:
        earlier, last = self._setting.earlier, self._own
        is_new = earlier and earlier.reply.kind is Kind.SOCIAL and not self._is_fragment
        found = []
        if earlier and self._transcript.is_short and not is_new:
            found.append(last := _Hearing(earlier.speech + last.speech, is_whole=True))
        bare = stretches.without_fillers(last.speech, self._is_filler)
        return [*found, _Hearing(bare, last.is_whole)] if bare else found

    def _better(self, best: _Candidate, other: _Candidate) -> _Candidate:
        # Speech with a part left out may always be taken for "um". Nor is an apology for a
        # look-up that failed any better than what is in hand.
        is_put_off = other.prepared.response.state.postponed and best.prepared.is_progress
        is_spoilt = other.hearing is not best.hearing and other.hearing.is_altered
        if (is_spoilt or is_put_off) and not other.prepared.is_progress:
            return best
        # Nonsense passes for a remark, and "I see" must not win over a question that was heard.
        is_corrected = other.is_strong and not best.is_strong and other.hearing is best.hearing
        is_surer = other.confidence > best.confidence * _AS_SURE
        is_cut = best.prepared.response.reply.kind is Kind.REPAIR
        # Only the graph bears words out: almost anything can pass for asking the time.
        is_borne_out = best.prepared.is_progress and (
            best.prepared.response.reply.sparql or best.confidence > other.confidence
        )
        if is_corrected and is_surer and not (is_borne_out or is_cut):
            return other
        if (is_cut or best.prepared.is_progress) and not (is_surer or other.prepared.is_progress):
            return best
        return max(best, other, key=lambda each: each.score)

    def _track(self, heard: str) -> Tracked:
        turn = Turn(self._assistant.unprefixed(heard), self._setting.resumes)
        return self._assistant.actions.track(turn, self._setting.slots)

    def _candidate(self, heard: Hypothesis, hearing: _Hearing, is_strong: bool) -> _Candidate:
        """Letters are taken for a name if the words make less sense as they stand."""
        found = []
        for text in filter(None, (heard.text or " ", spelt.joined(heard.text))):
            prepared = self._reply(text.strip(), hearing.is_whole)
            found.append(
                _Candidate(prepared, hearing, heard.confidence, self._merit(prepared), is_strong)
            )
            self._notes.append(f"{'heard':<9} {found[-1].score:.2f} {text}")
            if prepared.response.reply.answers or prepared.is_kept:
                break
        return max(found, key=lambda each: (each.prepared.is_progress, each.merit))

    def _reply(self, heard: str, is_whole: bool) -> Prepared:
        setting = self._setting
        turn, slots = Turn(self._assistant.unprefixed(heard), setting.resumes), setting.slots
        if setting.earlier and is_whole:
            turn = Turn(" ".join(splicing.undoubled(words.split(turn.text))))
            slots = setting.earlier.slots | {"slowness": slots.get("slowness", 0)}
        turn = replace(turn, is_overheard=self._assistant.may_overhear)
        return Prepared(heard, self._assistant.actions.respond(turn, slots), is_whole, self._notes)

    def _merit(self, prepared: Prepared) -> float:
        """How much sense the words made, from 0 to 1."""
        reply, setting = prepared.response.reply, self._setting
        if not setting.earlier:
            return reply.sureness
        if prepared.is_whole:
            # If it changes nothing, it has passed over the new words.
            is_new = reply.text != setting.earlier.reply.text
            # And if it is shorter than a question that was understood, over the old ones.
            asked = setting.state.request.words if setting.state.request.asked else ()
            return reply.sureness * is_new * (len(words.split(prepared.heard)) > len(asked))
        is_alone = not prepared.response.state.request.is_joined
        is_early = setting.resumes and setting.state.pending.is_open
        is_doubted = self._is_fragment and (is_alone or is_early)
        return min(reply.sureness, _FRAGMENT_ALONE) if is_doubted else reply.sureness

    def _is_filler(self, sound: Samples) -> bool:
        """After "who wrote", a recogniser makes a name of "um". By itself it hears it rightly."""
        heard = self._assistant.recogniser.recognise(stretches.transcribable(sound)).text
        return self._assistant.actions.track(Turn(heard), {}).is_filler

    def _before_filler(self) -> Prepared | None:
        recogniser, parts = self._assistant.recogniser, stretches.last_sound(self._own.speech)
        if not (parts and self._is_filler(parts[1])):
            return None
        cut = self._reply(self._transcript.heard_by(recogniser, parts[0]).text, is_whole=False)
        # "Kafka" ends in "ah" too, but what comes before that is a whole question.
        return cut if cut.response.reply.kind is Kind.REPAIR else None


def _agree(quick: Prepared, strong: Prepared) -> bool:
    """Whether a name that would be offered needs no yes: the other recogniser has heard it too.

    Or has misheard it in another way, but not with a number: "Elizabeth the third" is no
    mishearing of the second.
    """
    if not (offered := strong.offered):
        return False
    one, two = (spelling.key(words.split(each.heard)) for each in (quick, strong))
    is_misheard_twice = offered == quick.offered and one != two and (one + two).isalpha()
    name = words.split(offered[1])
    has_name = [bool(words.find(words.split(each.heard), name)) for each in (quick, strong)]
    return is_misheard_twice or has_name == [True, False]
