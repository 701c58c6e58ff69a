"""What is missing from a question about English, and the words that may go in its place."""

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.prompts import echo
from assistant.dialogue.reply import Sureness
from assistant.dialogue.skill import Hole
from assistant.dialogue.splicing import joined
from assistant.dialogue.state import Option, Reason
from assistant.english.tagger import OF_WORDINGS, Tagged, Task
from assistant.skills.words.phrases import PHRASES
from assistant.skills.words.replies import say

_BEFORE_A_WORDING = ("or", "say")


def _around(tagged: Tagged) -> tuple[str, str]:
    start, end = words.find(tagged.words, tagged.word) or (len(tagged.words),) * 2
    return " ".join(tagged.words[:start]), " ".join(tagged.words[end:])


def ran_out(tagged: Tagged) -> Hole:
    last, is_wording = tagged.words[-1], tagged.task in OF_WORDINGS
    if not tagged.lacks_word or (is_wording and last not in _BEFORE_A_WORDING):
        prompt = say("go_on")
    elif is_wording or tagged.task is Task.KIND:
        prompt = echo((last,), "what")
    elif last in PHRASES["english"]["echoed"]:
        prompt = sentence(say("echo_word", echo=last))
    else:
        prompt = say("which_word")
    return Hole(prompt=prompt, noun=say("noun"))


def unnamed(tagged: Tagged) -> Hole:
    """For "it", when no word has been spoken of."""
    return Hole(prompt=say("which_word"), noun=say("noun"), around=_around(tagged))


def offering(tagged: Tagged, near: str) -> Hole:
    """In place of a word that is in no dictionary."""
    before, after = _around(tagged)
    return Hole(
        prompt=say("which_word"),
        noun=say("noun"),
        reason=Reason.MISHEARD,
        around=(before, after),
        offers=(Option(near, near, joined(before, near, after)),),
        sureness=Sureness.PLAUSIBLE,
    )
