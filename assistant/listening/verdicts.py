"""What a turn's words, its sound and the reply to it say about whether it is over."""

from collections.abc import Callable

import numpy as np

from assistant.dialogue.moves import Awaited
from assistant.dialogue.partials import Tracked
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind
from assistant.dialogue.state import Reason
from assistant.listening.attention import Address
from assistant.listening.prepared import Prepared
from assistant.turns.events import Judged, Verdict

_COMPLETE, _SURELY_COMPLETE, _SURE_OF_REPLY = 0.5, 0.8, 0.4
# Smart Turn's chances at which a turn that was not understood gets all the patience, and none.
_SOUNDS_OPEN, _SOUNDS_OVER = 0.05, 0.9
# Somebody who is telling, not asking, waits for no answer, and pauses after sentences that sound
# finished. This much doubt outlasts nearly all such pauses in the dev recordings.
_DOUBT_OF_A_TELLING = 0.35
_STRAY_WORDS, _SHORT_TURN_WORDS, _STORY_WORDS = 2, 5, 14

Ending = Callable[[], float]  # the chance that the turn is over, by its sound


def is_unfinished(tracked: Tracked) -> bool:
    return tracked.complete < _COMPLETE


def is_a_story(tracked: Tracked, heard: str) -> bool:
    return not (tracked.is_question or tracked.is_urgent) and len(heard.split()) > _STORY_WORDS


def from_words(tracked: Tracked, address: Address, has_interrupted: bool) -> Verdict | None:
    """None if it depends on the reply."""
    if tracked.is_backchannel and (address is Address.FAINT or has_interrupted):
        return Verdict.NOTHING
    if address is Address.FAINT or (address is Address.IN_COMPANY and tracked.is_remark):
        return None
    if tracked.holding:
        return Verdict.HOLD
    return Verdict.UNFINISHED if is_unfinished(tracked) else None


def doubt(ending: Ending) -> float:
    return float(np.interp(ending(), (_SOUNDS_OPEN, _SOUNDS_OVER), (1, 0)))


def is_cut_short(tracked: Tracked, ending: Ending) -> bool:
    """A remark may be a whole turn or lead up to a question, and only its sound can say which."""
    return is_unfinished(tracked) and (not tracked.is_remark or doubt(ending) == 1)


def _is_for_hearout(tracked: Tracked, address: Address, prepared: Prepared) -> bool:
    reply = prepared.reply
    if reply.text == phrase("social", "acknowledge") and not prepared.response.before:
        return False  # an "okay" that follows nothing of Hearout's is said to somebody else
    if address is Address.SURE or tracked.is_expected:
        return True
    # Recognisers find words in any sound, so faint ones must be a request that can be met.
    if address is Address.FAINT:
        # Almost any sentence describes something, so the offer of a word does not count.
        is_met = reply.answers and (reply.kind is Kind.ANSWER or tracked.is_question)
        is_sought = tracked.is_request or prepared.response.before.get("pending")
        return bool((is_met and is_sought) or prepared.is_kept) and not tracked.is_remark
    if reply.kind is Kind.REPHRASE:
        return tracked.is_question
    is_chatter = tracked.is_remark or tracked.is_backchannel or tracked.is_fragment
    return prepared.is_progress or tracked.is_request or not is_chatter


def from_reply(
    tracked: Tracked, address: Address, has_interrupted: bool, prepared: Prepared, ending: Ending
) -> Judged:
    reply, pending = prepared.reply, prepared.response.state.pending
    is_stray = len(prepared.heard.split()) <= _STRAY_WORDS and tracked.is_fragment
    if not _is_for_hearout(tracked, address, prepared):
        return Judged(Verdict.NOTHING)
    # An afterthought must not cost the answer that it was said over.
    is_idle = is_stray or tracked.is_backchannel or reply.text == phrase("social", "remark")
    if has_interrupted and not prepared.is_progress and is_idle:
        return Judged(Verdict.NOTHING)
    if address is Address.FAINT:
        return Judged(Verdict.DOUBTFUL)
    if tracked.holding:
        return Judged(Verdict.HOLD)
    if reply.kind is Kind.REPAIR or (reply.kind is Kind.CONFIRM and pending.lacks_words):
        return Judged(Verdict.UNFINISHED)
    is_empty_handed = reply.kind.is_failure or (reply.kind is Kind.CLARIFY and not pending.options)
    is_wordy = len(prepared.heard.split()) > _SHORT_TURN_WORDS
    is_open_ended = pending.is_searching or pending.proposal or reply.kind is Kind.SOCIAL
    is_open_ended = is_open_ended or is_a_story(tracked, prepared.heard)
    if is_empty_handed or tracked.is_remark or prepared.is_spelling or (is_open_ended and is_wordy):
        is_telling = not (tracked.is_question or prepared.is_spelling)
        return Judged(Verdict.DOUBTFUL, max(doubt(ending), _DOUBT_OF_A_TELLING * is_telling))
    sure = tracked.complete >= _SURELY_COMPLETE and reply.sureness >= _SURE_OF_REPLY
    is_doubted = pending.awaited is Awaited.OFFER and pending.reason is Reason.MISHEARD
    return Judged(Verdict.FINISHED if sure and not is_doubted else Verdict.DOUBTFUL)
