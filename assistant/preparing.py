"""Works out the reply to a turn, listening to it again if the first hearing leaves doubt."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant import words
from assistant.audio.activity import open_silero
from assistant.audio.samples import Samples
from assistant.conversation import Actions, Response, Slots
from assistant.dialogue.reply import Kind, Turn
from assistant.knowledge import spelling
from assistant.settings import Settings
from assistant.speech import wake
from assistant.speech.recogniser import open_recogniser, open_second_opinion
from assistant.speech.speaker import open_speaker
from assistant.speech.transcript import Transcript

# Below this a second recogniser listens too.
_SURE_OF_WORDS = 0.75
_YES = Turn("yes")


@dataclass(frozen=True)
class Prepared:
    heard: str
    response: Response


class Assistant:
    """The models, loaded once for any number of conversations."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.actions = Actions(settings)
        self.silero = open_silero()
        self.recogniser = open_recogniser(settings.recogniser, settings.vosk_model)
        self.speaker = open_speaker(settings.voice, settings.spoken_words_per_minute)
        self.second = open_second_opinion(settings)

    def unprefixed(self, heard: str) -> str:
        """Without the wake phrase."""
        rest = wake.after(self.settings.wake_phrase, heard) if self.settings.wake_phrase else None
        return heard if rest is None else rest

    def prepare(
        self,
        transcript: Transcript,
        slots: Slots,
        resumes: bool,
        earlier: Samples | None,
        is_wanted: Callable[[], bool],
    ) -> Prepared:
        """`earlier` is the last turn's sound, which may be the first half of this question."""
        joinable = (resumes or slots.get("is_open")) and transcript.is_short and earlier is not None
        best: Prepared | None = None
        offers: dict[str, str] = {}  # each name offered, and what was heard when it first was
        for recogniser in filter(None, (self.recogniser, self.second)):
            heard = transcript.heard_by(recogniser) if best else transcript.text
            turn = Turn(self.unprefixed(heard), resumes=resumes)
            for together in (False, True) if joinable else (False,):
                if together:
                    both = transcript.heard_by(recogniser, earlier)
                    turn = replace(turn, together=self.unprefixed(both))
                response = self.actions.respond(turn, slots)
                offered = response.reply.kind is Kind.CONFIRM and response.slots.get("offered")
                if offered and not together and _agree(offers.setdefault(offered, heard), heard):
                    return Prepared(heard, self.actions.respond(_YES, response.slots))
                if not best or response.reply.sureness > best.response.reply.sureness:
                    best = Prepared(heard, response)
                if best.response.reply.sureness >= _SURE_OF_WORDS or not is_wanted():
                    return best
        assert best
        return best


def _agree(first: str, second: str) -> bool:
    """Two different mishearings that lead to one name confirm each other.

    Not if they have a number in them: "Elizabeth the third" is no mishearing of the second.
    """
    one, two = (spelling.key(words.split(each)) for each in (first, second))
    return one != two and (one + two).isalpha()
