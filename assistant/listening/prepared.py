"""A reply that has been worked out for some words, and may never be given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.state import Reason
from assistant.knowledge.query import ITEM_ID
from assistant.rasa.response import Response
from assistant.speech import spelt

_PROGRESS = (Kind.ANSWER, Kind.CONFIRM, Kind.CLARIFY)
SURE_OF_REPLY = 0.75  # from here up, a reply is not worth hearing its words again for


@dataclass(frozen=True)
class Prepared:
    heard: str
    response: Response
    is_whole: bool = False  # heard together with the turns before it, as one question
    hypotheses: Sequence[str] = ()  # for the trace

    @property
    def reply(self) -> Reply:
        return self.response.reply

    @property
    def traced(self) -> Response:
        """With the hypotheses ahead of any trace."""
        notes = self.response.trace
        return replace(self.response, trace=(*self.hypotheses, *notes) if notes else ())

    @property
    def is_progress(self) -> bool:
        return self.reply.kind in _PROGRESS

    @property
    def is_spelling(self) -> bool:
        return spelt.is_spelling(self.heard) and not self.reply.answers

    @property
    def is_kept(self) -> bool:
        """Whether its words are stored or sent, now or after a yes."""
        return self.response.has_deeds or bool(self.response.state.pending.proposal)

    @property
    def offered(self) -> tuple[str, str] | None:
        """The item, and its name, that is proposed in place of what may have been misheard."""
        pending = self.response.state.pending
        is_offer = self.reply.kind is Kind.CONFIRM and pending.reason is Reason.MISHEARD
        is_item = is_offer and ITEM_ID.fullmatch(pending.options[0].key)
        return (pending.options[0].key, pending.options[0].label) if is_item else None
