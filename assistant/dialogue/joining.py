"""The ways in which new words may fill or replace a slot of the question in hand."""

from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Gap, Role
from assistant.words import Words

_LINKING = frozenset({"of", "in", "for", "by", "on", "from", "at", "to"})


def overlap(fragment: Words, rest: Words) -> Words:
    """Both, without doubling the words that the speaker went back to repeat."""
    for length in range(min(len(fragment), len(rest)), 0, -1):
        if fragment[-length:] == rest[:length]:
            return fragment + rest[length:]
    return fragment + rest


def _part(parser: Parser, spoken: Words, role: Role) -> Words:
    start, end = parser.span(spoken, role) or (0, 0)
    return spoken[start:end]


def completions(parser: Parser, fragment: Hearing, rest: Words) -> list[Words]:
    """The questions that a fragment and a completion may make, plainest first."""
    said = fragment.words
    joined = [overlap(said, rest)]
    if fragment.gap is Gap.UNSPOKEN and rest[0] not in _LINKING:
        joined.insert(0, (*said, "of", *rest))
    name = parser.span(said, Role.NAME)
    if name and " ".join(said[name[0] : name[1]]) in PRONOUNS:
        joined.insert(0, (*said[: name[0]], *rest, *said[name[1] :]))
    elif name and name[1] == len(said):
        # The recogniser may have made a word out of the cut, or the speaker begun the name anew.
        joined.append(overlap(said[: name[0]], rest))
    if (only_name := _part(parser, rest, Role.NAME)) and only_name != rest:
        joined.append(overlap(said, only_name))
    return list(dict.fromkeys(joined))


def swapped(parser: Parser, question: Words, new: Words) -> Words | None:
    """The question again, with the name or year in "and Canada?" in place of its own."""
    for role in (Role.VALUE, Role.NAME):
        if filler := _part(parser, new, role):
            if old := parser.span(question, role):
                return (*question[: old[0]], *filler, *question[old[1] :])
            return (*question, "in" if role is Role.VALUE else "of", *filler)
    return None
