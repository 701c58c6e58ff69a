"""What the words so far, or the reply to them, say about whether the turn is over."""

from collections.abc import Callable

from assistant.dialogue.moves import Awaited
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.state import Pending, Reason
from assistant.turns.events import Verdict

_SURELY_COMPLETE, _SURE_OF_REPLY = 0.8, 0.4
_EMPTY_HANDED = (Kind.UNKNOWN, Kind.REPHRASE, Kind.CLARIFY)


def from_words(tracked: Tracked, is_faint: bool, has_interrupted: bool) -> Verdict | None:
    """None if they sound finished, so that it depends on the reply."""
    if tracked.is_murmur and (is_faint or has_interrupted):
        return Verdict.NOTHING
    if is_faint:
        return None
    if tracked.holding:
        return Verdict.HOLD
    return Verdict.UNFINISHED if tracked.complete < 0.5 else None


def from_reply(
    tracked: Tracked,
    is_faint: bool,
    reply: Reply,
    pending: Pending,
    ends_level: Callable[[], bool],
) -> Verdict:
    if is_faint:
        # Recognisers find words in any sound, so faint ones must get an answer or give one.
        return Verdict.DOUBTFUL if reply.answers or tracked.is_expected else Verdict.NOTHING
    if reply.kind is Kind.REPAIR or (reply.kind is Kind.CONFIRM and pending.lacks_words):
        return Verdict.UNFINISHED
    if reply.kind in _EMPTY_HANDED and not pending.options and ends_level():
        return Verdict.UNFINISHED
    sure = tracked.complete >= _SURELY_COMPLETE and reply.sureness >= _SURE_OF_REPLY
    is_doubted = pending.awaited is Awaited.OFFER and pending.reason is Reason.MISHEARD
    return Verdict.FINISHED if sure and not is_doubted else Verdict.DOUBTFUL
