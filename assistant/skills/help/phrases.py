"""What this skill says."""

from assistant.dialogue.phrases import Phrases, beside

PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
