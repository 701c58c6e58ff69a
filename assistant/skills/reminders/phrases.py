"""What this skill says."""

import re

from assistant.dialogue.grammar import sentence
from assistant.dialogue.phrases import Phrases, beside

PHRASES = Phrases(beside(__file__, "phrases"))


def phrase(section: str, key: str, **fillers: object) -> str:
    """Any filler may be empty."""
    return re.sub(r" +(?=[ ,.])", "", PHRASES.say(section, key, **fillers)).strip()


def line(section: str, key: str, **fillers: object) -> str:
    return sentence(phrase(section, key, **fillers))
