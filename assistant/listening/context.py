"""What a turn follows: the dialogue's slots, and any speech that it may be the rest of."""

from dataclasses import dataclass
from functools import cached_property

from assistant import clock
from assistant.dialogue.phrases import PHRASES
from assistant.dialogue.reply import Reply
from assistant.dialogue.state import State
from assistant.listening.prepared import SURE_OF_REPLY, Prepared
from assistant.rasa.response import Slots
from assistant.speech.stretches import Stretches
from assistant.speech.transcript import SETTLED_S, Transcript


@dataclass(frozen=True)
class Earlier:
    """Turns that may have been replied to too soon: their speech, and the slots before them."""

    speech: Stretches
    slots: Slots
    reply: Reply

    @property
    def is_settled(self) -> bool:
        """A sure answer is not heard again with the words that follow it."""
        return bool(self.reply.answers) and self.reply.sureness >= SURE_OF_REPLY


@dataclass(frozen=True)
class Context:
    """A turn `resumes` if it came hard on the last reply."""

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


def as_earlier(
    transcript: Transcript, prepared: Prepared, slots: Slots, goes_on_from: Earlier | None
) -> Earlier | None:
    """A turn that has had its reply, after any that it went on from, if the next may finish it."""
    speech = transcript.stretches
    if goes_on_from:
        speech, slots = goes_on_from.speech + speech, goes_on_from.slots
    is_short = transcript.is_short and clock.seconds(sum(map(len, speech))) < SETTLED_S
    # Whatever the reply has stored or sent would be done twice if its words were heard again.
    may_repeat = is_short and speech and not prepared.response.has_deeds
    return Earlier(speech, slots, prepared.reply) if may_repeat else None


def adds_to_request(before: Slots, after: Slots) -> bool:
    old, new = (State.from_slots(each).request.words for each in (before, after))
    return len(new) > len(old) > 0 and new[: len(old)] == old
