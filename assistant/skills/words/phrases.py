"""This skill's phrases."""

from assistant.dialogue.phrases import Phrases, beside

NAME = "words"
PHRASES = Phrases(beside(__file__, "phrases"))
phrase = PHRASES.say
