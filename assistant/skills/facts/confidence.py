"""How far a reading can be trusted."""

from collections.abc import Collection, Sequence

from assistant.skills.facts.rivals import Rival
from assistant.understanding.linking import is_well_linked
from assistant.understanding.mentions import Mention
from assistant.understanding.reading import Reading, Understanding

# Of the ranker's confidence. Chosen on WikiWebQuestions dev, to give up little F1.
LEAST_CONFIDENCE = 0.4
LEAST_TO_OFFER = 0.15
# The verifier is not asked about a reading that the ranker finds less likely than this.
LEAST_TO_VERIFY = 0.08
# Spelling plus sound, out of 2. A name less like what was said is not worth offering.
_LEAST_LIKENESS = 1.3


def worth(understanding: Understanding) -> float:
    """How good a reading of the words this is, from 0 to 1, for choosing between hearings."""
    if understanding.missing:
        return 0.1
    if not understanding.readings:
        return 0.0
    best, spoken = understanding.readings[0], understanding.hearing.words
    likeness = min((each.match.spelling for each in best.mentions), default=1.0)
    linked = all(is_well_linked(each, spoken) for each in best.mentions)
    answered = 1.0 if best.answers else 0.6
    return understanding.coverage * likeness * answered * (1.0 if linked else 0.5)


def meant(read: Understanding, rival: Rival | None, chosen: Collection[str] = ()) -> Reading | None:
    """The reading to answer for, unless one of its names may not be the one that was said."""
    best = None if read.missing else rival.reading if rival else next(iter(read.readings), None)
    doubted = (each for each in (best.mentions if best else ()) if each.item.id not in chosen)
    return best if all(is_well_linked(each, read.hearing.words) for each in doubted) else None


def support(
    read: Understanding, rivals: Sequence[Rival], rival: Rival | None, is_chosen: bool = False
) -> float:
    """The ranker's confidence in the question's meaning, whichever bearer of its name is meant."""
    best = rival.reading if rival else read.readings[0]
    alike = (e for e in rivals if is_chosen or bool(e.reading.answers) == bool(best.answers))
    is_first = not rival or rival.item in read.readings[0].query.items
    return max(sum(each.weight for each in alike), read.confidence * is_first)


def to_confirm(understanding: Understanding) -> Mention | None:
    """A name that would give an answer, but may not be the one that was meant."""
    best = understanding.readings[0] if understanding.readings else None
    if not (best and best.answers) or understanding.coverage < LEAST_TO_OFFER:
        return None
    for mention in best.mentions:
        if not is_well_linked(mention, understanding.hearing.words):
            return (
                mention if mention.match.spelling + mention.match.sound >= _LEAST_LIKENESS else None
            )
    if understanding.coverage >= LEAST_CONFIDENCE:
        return None
    return next((mention for mention in best.mentions if not mention.is_exact), None)
