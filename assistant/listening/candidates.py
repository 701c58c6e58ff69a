"""One hypothesis of a turn's words with the reply to it, and which of two is the better."""

from dataclasses import dataclass

from assistant import words
from assistant.dialogue.reply import Kind
from assistant.knowledge import spelling
from assistant.listening.prepared import SURE_OF_REPLY, Prepared
from assistant.speech.stretches import Stretches

# Confidences. An answer from the graph bears its words out, so they may be less sure than those of
# a greeting.
_SURE_WITH_ANSWER, _SURE_ALONE = 0.1, 0.5
_GUESSING = 0.5  # for each word: under this, a recogniser has not really heard them
# What the quick recogniser's hearing counts for beside the strong one's, unsure and sure.
_QUICK_TRUST = (0.3, 0.9)
AS_SURE = 0.5  # of the quick recogniser's confidence, which runs high


@dataclass(frozen=True)
class Hearing:
    """Some speech to recognise: the turn's, with the earlier turns' or without its fillers."""

    speech: Stretches
    is_whole: bool = False
    is_altered: bool = True


@dataclass(frozen=True)
class Candidate:
    """`confidence` is the recogniser's, and `merit` is how much sense the words made."""

    prepared: Prepared
    hearing: Hearing
    confidence: float
    merit: float
    is_strong: bool

    @property
    def is_sure(self) -> bool:
        """Whether no other hearing is worth its time."""
        reply = self.prepared.reply
        if self.merit < SURE_OF_REPLY or not (reply.answers or reply.kind is Kind.SOCIAL):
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


def better(best: Candidate, other: Candidate) -> Candidate:
    # Speech with a part left out may always be taken for "um". Nor is an apology for a look-up
    # that failed any better than what is in hand.
    is_put_off = other.prepared.response.state.postponed and best.prepared.is_progress
    is_spoilt = other.hearing is not best.hearing and other.hearing.is_altered
    if (is_spoilt or is_put_off) and not other.prepared.is_progress:
        return best
    is_corrected = other.is_strong and not best.is_strong and other.hearing is best.hearing
    is_surer = other.confidence > best.confidence * AS_SURE
    is_cut = best.prepared.reply.kind is Kind.REPAIR
    # Only the graph bears words out: almost anything can pass for asking the time.
    is_borne_out = best.prepared.is_progress and (
        best.prepared.reply.sparql or best.confidence > other.confidence
    )
    # Misheard words pass for a remark, and the reply to a remark is always sure. So the strong
    # recogniser's words win whatever their merit, unless the quick one's led somewhere.
    if is_corrected and is_surer and not (is_borne_out or is_cut):
        return other
    if (is_cut or best.prepared.is_progress) and not (is_surer or other.prepared.is_progress):
        return best
    return max(best, other, key=lambda each: each.score)


def agree(quick: Prepared, strong: Prepared) -> bool:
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
