"""Hearout's repair for another bot's slots. Its two functions are public.

It imports nothing from `actions`, since any other Rasa bot has a package of that name.
"""

import functools

from assistant import places, words
from assistant.dialogue import prompts, splicing
from assistant.understanding.parser import Parser
from assistant.words import Words


@functools.cache
def _parser() -> Parser:
    return Parser(places.models())


def _fluent(text: str) -> Words:
    """The encoder is slow to strike words out of a request, but knows a filler by itself."""
    hear = _parser().hear
    return tuple(word for word in hear(text).words if len(word) == 1 or hear(word).words)


def ask_for_the_rest(text: str, word: str) -> str | None:
    """For words that ran out before a slot, a prompt such as "To where?"; otherwise None."""
    hearing, said = _parser().hear(text), _fluent(text)
    # The encoder knows questions; a request shows that it was cut by its last word.
    is_cut = said and (hearing.complete < 0.5 or said[-1] in words.LEADING_WORDS)
    return prompts.echo(said, word) if is_cut else None


def the_rest(fragment: str, reply: str) -> str:
    """What the reply adds to the fragment, without fillers, false starts or repeated words."""
    before, after = _fluent(fragment), _fluent(reply)
    return " ".join(splicing.overlap(before, after)[len(before) :])
