"""Strikes out fillers, repeats and false starts, and puts a late correction in its place."""

import itertools
import re

from assistant.understanding.encoder import Beliefs, Encoder
from assistant.understanding.sketch import Role
from assistant.words import FUNCTION_WORDS, Words

_SURELY_STRUCK = 0.6
# Unless some word is surely a slip, doubt about a word is doubt about a fluent question.
_SURELY_DISFLUENT = 0.8
# In letters. A longer beginning may be a name of its own, as in "Jack Jackson".
_NEVER_A_NAME = 2
_CLEFT = re.compile(r"^(who )(?:was|is) it (?:that |who )?(?!\w+ by$)(?=\w+ \w)")
_IDLE_END = re.compile(r"(?<=\w) at all$")


def _without_stammers(beliefs: Beliefs) -> Words:
    """Without the first sounds of a word that then came whole: "wh wh when"."""
    kept: list[str] = []
    for word, naming in zip(beliefs.words[::-1], beliefs.role(Role.NAME)[::-1], strict=True):
        after = kept[-1] if kept else ""
        is_begun = word.isalpha() and word != after and after.startswith(word)
        is_meant = word in FUNCTION_WORDS or (len(word) > _NEVER_A_NAME and naming > 0.5)
        if is_meant or not is_begun:
            kept.append(word)
    return tuple(reversed(kept))


def _uncleft(spoken: Words) -> Words:
    """ "Who was it that wrote Emma" asks what "who wrote Emma" does. "At all" adds nothing."""
    return tuple(_IDLE_END.sub("", _CLEFT.sub(r"\1", " ".join(spoken))).split())


def cleaned(encoder: Encoder, spoken: Words) -> Beliefs:
    """The beliefs about the words that remain."""
    beliefs = encoder.read(spoken := _uncleft(spoken))
    if (fluent := _without_stammers(beliefs)) != spoken:
        beliefs = encoder.read(fluent)
    replaced = beliefs.role(Role.REPLACED)
    struck = beliefs.role(Role.DROP) + replaced
    if struck.max(initial=0) < _SURELY_DISFLUENT:
        return beliefs
    grouped = itertools.groupby(range(len(struck)), lambda place: struck[place] >= _SURELY_STRUCK)
    runs = [(is_struck, list(places)) for is_struck, places in grouped]
    # "When was NEWTON born, no, Einstein": the last words go where the ones taken back were.
    for index, (is_struck, places) in enumerate(runs[:-3]):
        if is_struck and not runs[-1][0] and replaced[places].sum() > 0.5 * struck[places].max():
            runs[index] = runs.pop()
            break
    kept = (beliefs.words[place] for is_struck, places in runs if not is_struck for place in places)
    return encoder.read(tuple(kept))
