"""The wording of the pages."""

from assistant.dialogue.phrases import Phrases, beside

PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
