"""Works out which words of a disfluent question to strike out, given its fluent form."""

from difflib import SequenceMatcher

from assistant.understanding.sketch import Role
from assistant.words import Words

_LEAST_RECOVERED = 0.8

Roles = list[Role | None]


def struck_out(spoken: Words, fluent: Words) -> Roles | None:
    """A role for each word struck out and None for the rest; None if too much is reworded."""
    return _deleted(spoken, fluent) or _replaced(spoken, fluent) or _reworded(spoken, fluent)


def _deleted(spoken: Words, fluent: Words) -> Roles | None:
    """Of two like words the later is kept, since a repair follows what it repairs."""
    wanted, roles = list(fluent), Roles()
    for word in reversed(spoken):
        kept = bool(wanted) and wanted[-1] == word
        roles.append(None if kept else Role.DROP)
        if kept:
            wanted.pop()
    return None if wanted else roles[::-1]


def _replaced(spoken: Words, fluent: Words) -> Roles | None:
    """Where the last words belong in place of earlier ones: "was Ann here, no, Bob"."""
    for length in range(min(len(fluent) - 1, 8), 0, -1):
        for start in range(len(fluent) - length):
            if fluent[: start + length] != spoken[:start] + spoken[-length:]:
                continue
            rest = fluent[start + length :]
            for at in range(start + 1, len(spoken) - length - len(rest)):
                if spoken[at : at + len(rest)] == rest:
                    roles: Roles = [None] * len(spoken)
                    roles[start:at] = [Role.REPLACED] * (at - start)
                    for place in range(at + len(rest), len(spoken) - length):
                        roles[place] = Role.DROP
                    return roles
    return None


def _reworded(spoken: Words, fluent: Words) -> Roles | None:
    roles: Roles = [Role.DROP] * len(spoken)
    for block in SequenceMatcher(None, spoken[::-1], fluent[::-1]).get_matching_blocks():
        roles[block.a : block.a + block.size] = [None] * block.size
    return roles[::-1] if roles.count(None) >= _LEAST_RECOVERED * len(fluent) else None
