"""How far a reading can be trusted."""

import re

from assistant import words
from assistant.knowledge import spelling
from assistant.knowledge.source import Naming
from assistant.understanding.mentions import Mention
from assistant.understanding.reading import Understanding
from assistant.words import Words

# Chosen on dev data; docs/benchmarks.md has the method.
LEAST_CONFIDENCE = 0.4
LEAST_TO_OFFER = 0.15
# Spelling plus sound, out of 2. A name less like what was said is not worth offering.
_LEAST_LIKENESS = 1.3
_ANOTHER_WORD = 0.45


def is_well_linked(mention: Mention, spoken: Words) -> bool:
    """Whether what was said is this name, give or take what a recogniser gets wrong."""
    match, span = mention.match, mention.span
    if mention.is_exact:
        return span.fit > -4
    heard = spelling.key(spoken[span.start : span.end])
    named = spelling.key(words.split(mention.profile.label or ""))
    same_numbers = re.findall(r"\d", heard) == re.findall(r"\d", named)
    alike = match.spelling >= 0.88 or (match.sound == 1 and match.spelling >= 0.6)
    if match.naming is not Naming.ALIAS and _differs_by_a_word(
        spoken[span.start : span.end], mention
    ):
        return False
    return same_numbers and span.fit > -4 and (alike or min(match.spelling, match.sound) >= 0.8)


def _differs_by_a_word(heard: Words, mention: Mention) -> bool:
    """ "Prime minister of the UK" has most of the letters of "Prime Minister of Japan"."""
    label = words.split(mention.profile.label or "")
    said = spelling.key(tuple(word for word in heard if word not in (*label, "the")))
    rest = [word for word in label if word not in (*heard, "the")]
    if not (said and rest and set(heard) & set(label)):
        return False
    # What was said may be a part of the name, and so stand for only one of its other words.
    matches = (
        spelling.match([said], spelling.key(part), mention.item, mention.match.naming)
        for part in (tuple(rest), *zip(rest))
    )
    return all(max(each.spelling, each.sound) < _ANOTHER_WORD for each in matches)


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
