"""Tells a turn that only gives a time or a length of time, and puts that into a request."""

from collections.abc import Mapping, Sequence

from assistant.spoken import times, tokens
from assistant.spoken.durations import Duration
from assistant.spoken.times import Mention
from assistant.spoken.tokens import Tokens
from assistant.spoken.vocabulary import HARMLESS, LISTS, PARTS
from assistant.spoken.when import When

AMENDING = HARMLESS | frozenset(LISTS["amending"])
_HALVES = {"am": "morning", "pm": "evening"} | {word: word for word in PARTS}


def value_in(text: str, feasts: Mapping[str, str]) -> tuple[str, list[Mention]] | None:
    """Its words, and what they say. Of "not eight, nine" it gives the nine."""
    said = tokens.read(text)
    plain = tokens.words_of(said)
    if (telling := [each for each in plain if each not in AMENDING]) and telling[0] in _HALVES:
        said = said if telling[1:] else tokens.read(f"in the {_HALVES[telling[0]]}")
        plain = tokens.words_of(said)
    found = times.mentions(plain, feasts, is_expected=True)
    outside = set(range(len(said))).difference(*(each.places for each in found))
    if any(plain[place] not in AMENDING for place in outside):
        return None
    found = [
        each
        for each in found
        if plain[each.places.start - 1 :][:1] != ("not",) or not each.places.start
    ]
    # The "one" of "and one at six" or "the first one" is no time.
    named = [each for each in found if [plain[i] for i in each.places] != ["one"]]
    if not (found := named or found * (len(plain) == 1)):
        return None
    return " ".join(_worded(said, each) for each in found), found


def _worded(said: Tokens, mention: Mention) -> str:
    """So that it is read the same among other words."""
    is_bare = isinstance(mention.value, When) and mention.value.clock and mention.lead != "at"
    start = mention.places.start + (bool(is_bare and mention.lead) or mention.lead == "to")
    return "at " * bool(is_bare) + tokens.as_typed(said[start : mention.places.stop])


def _gives_way(old: When | Duration, new: When | Duration) -> bool:
    if isinstance(old, When) and isinstance(new, When):
        return new.replaces(old)
    return all(isinstance(each, Duration) or each.is_from_now for each in (old, new))


def with_value(said: Tokens, old: Sequence[Mention], text: str, new: Sequence[Mention]) -> str:
    """The new words stand with the request's other times, less any that they replace."""
    gone = {i for e in old for i in e.places if any(_gives_way(e.value, n.value) for n in new)}
    place = old[0].places.stop if old else len(said)
    before = tokens.without(said[:place], gone)
    after = tokens.without(said[place:], (each - place for each in gone))
    if not after and tokens.words_of(before[-1:]) in (("at",), ("for",), ("in",), ("on",)):
        before = before[:-1] if text.split()[0] in ("at", "for", "in", "on") else before
    return " ".join(filter(None, (tokens.as_typed(before), text, tokens.as_typed(after))))
