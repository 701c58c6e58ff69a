"""Works out the reply to a turn, listening to it again if the first hearing leaves doubt."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from assistant import words
from assistant.audio import activity
from assistant.conversation.choice import open_responder
from assistant.dialogue import splicing
from assistant.dialogue.reply import Kind, Reply, Turn
from assistant.dialogue.state import Reason, State
from assistant.knowledge import spelling
from assistant.knowledge.query import ITEM_ID
from assistant.rasa.response import Responder, Response, Slots
from assistant.settings import Settings
from assistant.speech import stretches, wake
from assistant.speech.recogniser import open_recogniser, open_second_opinion, recogniser_download
from assistant.speech.speaker import open_speaker, voice_download
from assistant.speech.stretches import Stretches
from assistant.speech.transcript import Transcript

# Below this a second recogniser listens too.
_SURE_OF_WORDS = 0.75
_FRAGMENT_ALONE = 0.6
_PROGRESS = (Kind.ANSWER, Kind.CONFIRM, Kind.CLARIFY)
_YES = Turn("yes")


@dataclass(frozen=True)
class Prepared:
    heard: str
    response: Response
    is_whole: bool = False  # heard together with the turns before it, as one question
    is_settled: bool = True  # if not, listening again may give a better reply
    hypotheses: Sequence[str] = ()  # every hearing of the turn, those after this one included

    @property
    def traced(self) -> Response:
        """With the hypotheses ahead of any trace."""
        notes = self.response.trace
        return replace(self.response, trace=(*self.hypotheses, *notes) if notes else ())

    @property
    def is_put_off(self) -> bool:
        return bool(self.response.state.postponed)

    @property
    def offered(self) -> str | None:
        """What is proposed in place of a name that may have been misheard."""
        pending = self.response.state.pending
        is_offer = self.response.reply.kind is Kind.CONFIRM and pending.reason is Reason.MISHEARD
        return (
            pending.options[0].key
            if is_offer and ITEM_ID.fullmatch(pending.options[0].key)
            else None
        )


@dataclass(frozen=True)
class Earlier:
    """Turns that may have been replied to too soon: their speech, and the slots before them."""

    speech: Stretches
    slots: Slots
    reply: Reply

    @property
    def is_settled(self) -> bool:
        """A sure answer is not heard again with the words that follow it."""
        return bool(self.reply.answers) and self.reply.sureness >= _SURE_OF_WORDS


@dataclass(frozen=True)
class Setting:
    """What a turn follows. It `resumes` if it came hard on the last reply."""

    slots: Slots
    resumes: bool
    is_fragment: bool
    earlier: Earlier | None
    hypotheses: list[str] = field(default_factory=list)  # each hearing so far, for the trace

    @cached_property
    def state(self) -> State:
        return State.from_slots(self.slots)

    def hearings(self, transcript: Transcript) -> Iterator[tuple[Stretches, bool]]:
        """Each piece of speech worth recognising, and whether it has the earlier turns in it."""
        speech = transcript.stretches
        yield speech, False
        is_new = self.earlier and self.earlier.reply.kind is Kind.SOCIAL and not self.is_fragment
        if is_whole := bool(self.earlier and transcript.is_short and not is_new):
            assert self.earlier
            speech = self.earlier.speech + speech
            yield speech, True
        if bare := stretches.without_fillers(speech):
            yield bare, is_whole

    def expected(self, best: Prepared) -> str:
        """Words that the speech may well have in it: a name nearly heard, or the options given."""
        if best.offered:
            return best.response.reply.text
        asked = self.state.last.reply
        return asked.text if asked and self.state.pending.options else ""

    def merit(self, prepared: Prepared) -> float:
        reply, request = prepared.response.reply, self.state.request
        if not self.earlier:
            return reply.sureness
        if prepared.is_whole:
            # If it changes nothing, it has passed over the new words.
            is_new = reply.text != self.earlier.reply.text
            # And if it is shorter than a question that was understood, over the old ones.
            asked = request.words if request.asked else ()
            return reply.sureness * is_new * (len(words.split(prepared.heard)) > len(asked))
        # "Of Jordan" can be answered by itself, but is likelier the end of something.
        is_alone = not prepared.response.state.request.is_joined
        is_early = self.resumes and self.state.pending.is_open
        doubted = self.is_fragment and (is_alone or is_early)
        return min(reply.sureness, _FRAGMENT_ALONE) if doubted else reply.sureness


def is_set_up(settings: Settings) -> bool:
    """Whether it can listen and speak without downloading anything first."""
    needed = [activity.DOWNLOAD, recogniser_download(settings), voice_download(settings.voice)]
    return all(each.folder.exists() for each in needed if each)


class Assistant:
    """The models, loaded once for any number of conversations.

    Unless it `waits`, those that it can listen without are set up in the background.
    """

    def __init__(
        self, settings: Settings, actions: Responder | None = None, waits: bool = True
    ) -> None:
        self.settings = settings
        self.actions = actions or open_responder(settings, waits)
        self.may_overhear = not (settings.wake_phrase or settings.push_to_talk)
        self.silero = activity.open_silero()
        self.recogniser = open_recogniser(settings.recogniser, settings.vosk_model)
        self.speaker = open_speaker(settings.voice, settings.spoken_words_per_minute)
        self.second = open_second_opinion(settings, waits)

    def unprefixed(self, heard: str) -> str:
        """Without the wake phrase."""
        rest = wake.after(self.settings.wake_phrase, heard) if self.settings.wake_phrase else None
        return heard if rest is None else rest

    def prepare(self, transcript: Transcript, setting: Setting) -> Prepared:
        """The reply to the words as first heard."""
        first = self._reply(transcript.text, setting, is_whole=False)
        is_plain = first.response.reply.answers or first.response.reply.kind is Kind.SOCIAL
        is_settled = bool(is_plain and setting.merit(first) >= _SURE_OF_WORDS)
        return replace(first, is_settled=is_settled)

    def reconsider(
        self,
        best: Prepared,
        transcript: Transcript,
        setting: Setting,
        is_wanted: Callable[[], bool],
    ) -> Prepared:
        """The surest reply to the other ways of hearing it, of which it tries as few as it can."""
        best = replace(best, is_settled=True)
        if cut := self._before_filler(transcript, setting):
            return cut
        offers = {best.offered: best.heard}  # each name offered, and what was first heard for it
        second = self.second if self.second and self.second.is_ready else None
        for recogniser in filter(None, (self.recogniser, second)):
            if recogniser is self.second and best.response.reply.sureness >= _SURE_OF_WORDS:
                break
            hearings = setting.hearings(transcript)
            for speech, is_whole in itertools.islice(hearings, recogniser is self.recogniser, None):
                if setting.merit(best) >= _SURE_OF_WORDS or not is_wanted():
                    return best
                heard = transcript.heard_by(recogniser, speech, setting.expected(best))
                other = self._reply(heard, setting, is_whole)
                first = offers.setdefault(other.offered, other.heard)
                if other.offered and _agree(first, other.heard):
                    other = replace(
                        other, response=self.actions.respond(_YES, other.response.slots)
                    )
                # Speech with a part left out may always be taken for "um".
                is_altered = sum(map(len, speech)) != len(transcript.sound)
                # Nor is an apology for a look-up that failed any better than what is in hand.
                is_spoilt = is_altered or (
                    other.is_put_off and best.response.reply.kind in _PROGRESS
                )
                if other.response.reply.kind in _PROGRESS or not is_spoilt:
                    best = max(best, other, key=setting.merit)
        return best

    def _reply(self, heard: str, setting: Setting, is_whole: bool) -> Prepared:
        turn, slots = Turn(self.unprefixed(heard), setting.resumes), setting.slots
        if setting.earlier and is_whole:
            turn = Turn(" ".join(splicing.undoubled(words.split(turn.text))))
            slots = setting.earlier.slots | {"slowness": slots.get("slowness", 0)}
        turn = replace(turn, is_overheard=self.may_overhear)
        prepared = Prepared(
            heard, self.actions.respond(turn, slots), is_whole, True, setting.hypotheses
        )
        setting.hypotheses.append(f"{'heard':<9} {setting.merit(prepared):.2f} {heard}")
        return prepared

    def _before_filler(self, transcript: Transcript, setting: Setting) -> Prepared | None:
        """After "who wrote", a recogniser makes a name of "um". By itself it hears it rightly."""
        if not (parts := stretches.last_sound(transcript.stretches)):
            return None
        last = self.recogniser.transcribe(stretches.transcribable(parts[1]))
        if not self.actions.track(Turn(last), {}).is_filler:
            return None
        cut = self._reply(transcript.heard_by(self.recogniser, parts[0]), setting, is_whole=False)
        # "Kafka" ends in "ah" too, but what comes before that is a whole question.
        return cut if cut.response.reply.kind is Kind.REPAIR else None


def _agree(first: str, second: str) -> bool:
    """Two different mishearings that lead to one name confirm each other.

    Not if they have a number in them: "Elizabeth the third" is no mishearing of the second.
    """
    one, two = (spelling.key(words.split(each)) for each in (first, second))
    return one != two and (one + two).isalpha()
