"""Whether the words that were linked to an item really say its name."""

import re

from assistant import words
from assistant.knowledge import spelling
from assistant.knowledge.source import Naming
from assistant.understanding.mentions import Mention
from assistant.words import Words

_ANOTHER_WORD = 0.45


def is_well_linked(mention: Mention, spoken: Words) -> bool:
    """Whether what was said is this name, give or take what a recogniser gets wrong."""
    match, span = mention.match, mention.span
    if mention.is_exact:
        return span.fit > -4
    heard = spelling.key(spoken[span.start : span.end])
    named = spelling.key(words.split(mention.profile.label or ""))
    same_numbers = re.findall(r"\d", heard) == re.findall(r"\d", named)
    # Aliases and parts of names are so many that some sound like any word: "Perot" is like PRT.
    sounds_right = match.naming is Naming.LABEL and match.sound == 1 and match.spelling >= 0.6
    alike = match.spelling >= 0.88 or sounds_right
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
