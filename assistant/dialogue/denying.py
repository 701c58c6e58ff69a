"""Hears "I'm not all right" as the opposite of "I'm all right", whose vector is much the same."""

from collections.abc import Mapping

from assistant import words
from assistant.dialogue.routes import LEAST_CLAIM, REMARK

_WITHOUT_NOT = dict.fromkeys(("not", "no", "never", "dont", "didnt"), "")
_WITHOUT_NOT |= {"havent": "have", "wasnt": "was"}
_SELF = frozenset(("i", "im", "ive"))
_LONGEST = 8  # in words: a longer turn may deny one thing and affirm another
# What a denial of each class is, and how surely. "I didn't enjoy it" may be no trouble at all.
_OPPOSITES = {"help/fine": ("chat/uneasy", 1.0), "chat/glad": ("chat/low", 0.4)}


def affirmed(text: str) -> str | None:
    """A short statement about oneself, without its one negation."""
    said = words.split(text)
    said = said[said[:1] == ("no",) :]
    places = [place for place, word in enumerate(said) if word in _WITHOUT_NOT]
    if len(places) != 1 or len(said) > _LONGEST or not words.QUESTION_WORDS.isdisjoint(said):
        return None
    before, after = said[: places[0]], said[places[0] + 1 :]
    is_of_self = not _SELF.isdisjoint(before) and _SELF.isdisjoint(after)
    kept = filter(None, (*before, _WITHOUT_NOT[said[places[0]]], *after))
    return " ".join(kept) if is_of_self and after else None


def as_a_complaint(
    as_said: Mapping[str, float], if_affirmed: Mapping[str, float]
) -> dict[str, float] | None:
    """The chance of each class, if what was denied is better news than the denial."""
    good = {name: if_affirmed.get(name, 0.0) for name in _OPPOSITES}
    if sum(good.values()) < max(LEAST_CLAIM, sum(as_said.get(name, 0.0) for name in _OPPOSITES)):
        return None
    opposite, chance = _OPPOSITES[max(good, key=good.__getitem__)]
    return {opposite: chance, REMARK: 1 - chance}
