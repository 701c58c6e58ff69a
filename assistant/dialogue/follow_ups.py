"""The last question asked again with one part changed: "and Canada?", "and where?"."""

from collections.abc import Callable
from dataclasses import replace

from assistant import words
from assistant.dialogue import units
from assistant.dialogue.confidence import LEAST_TO_OFFER, worth
from assistant.dialogue.reply import Memory
from assistant.dialogue.splicing import overlap, reworded
from assistant.understanding.parser import Parser
from assistant.understanding.reading import Hearing, Understanding
from assistant.understanding.sketch import Role
from assistant.words import Words

Read = Callable[[Memory], Understanding]


class FollowUp:
    def __init__(self, spoken: Words, hearing: Hearing, memory: Memory, parser: Parser, read: Read):
        self._spoken, self._hearing, self._memory = spoken, hearing, memory
        self._parser, self._read = parser, read

    def swapped(self) -> Memory | None:
        """The question again, with the name or year in "and Canada?" in place of its own."""
        before = self._read(self._memory)
        said = before.hearing.words
        if described := self._for_description(before):
            return described
        for role in (Role.VALUE, Role.NAME):
            # "Not Brazil, Argentina"
            rest, refused = self._hearing.words, ("not", *self._parser.part(said, role))
            if refused[1:] and (place := words.find(self._spoken, refused)):
                rest = self._spoken[: place[0]] + self._spoken[place[1] :]
            if rest and (filler := self._parser.part(rest, role)):
                question = overlap(said, ("in" if role is Role.VALUE else "of", *filler))
                if old := self._parser.span(said, role):
                    question = (*said[: old[0]], *filler, *said[old[1] :])
                return reworded(self._memory.afresh(""), before, question)
        return None

    def _for_description(self, before: Understanding) -> Memory | None:
        """ "No, I mean the man who wrote Faust" is not about Faust."""
        said, rest = before.hearing.words, self._hearing.words
        old, name = (self._parser.span(each, Role.NAME) for each in (said, rest))
        if not (old and name):
            return None
        start = min(name[0], rest.index("the") if "the" in rest else name[0])
        if words.FUNCTION_WORDS.issuperset((*rest[start : name[0]], *rest[name[1] :])):
            return None
        question = (*said[: old[0]], *rest[start:], *said[old[1] :])
        described = reworded(self._memory.afresh(""), before, question)
        described = replace(described, clue=" ".join(rest[start:]))
        return described if self._read(described).description else None

    def again(self) -> Memory | None:
        """After "when was he born", "and where?" asks the same with the other word."""
        *lead, word = self._hearing.words
        other = {"when": "where", "where": "when"}.get(word)
        if not other or lead not in ([], ["and"]) or self._memory.is_open:
            return None
        before = self._read(self._memory)
        if other not in before.hearing.words:
            return None
        question = tuple(word if each == other else each for each in before.hearing.words)
        again = reworded(self._memory.afresh(""), before, question)
        is_understood = worth(self._read(again)) > LEAST_TO_OFFER
        return again if is_understood else None

    def in_another_unit(self) -> Memory | None:
        """After a measurement, "and in feet?" asks for the same one."""
        wanted, last = units.asked_for(self._spoken), self._memory.last_reply or {}
        if not (wanted and any("unit" in each for each in last.get("answers", []))):
            return None
        start, end = wanted[1]
        if not words.FUNCTION_WORDS.issuperset((*self._spoken[:start], *self._spoken[end:])):
            return None
        before = self._read(self._memory)
        said, name = before.hearing.words, self._spoken[start + 1 : end]
        question = (*said, "in", *name)
        if earlier := units.asked_for(said):
            question = (*said[: earlier[1][0] + 1], *name, *said[earlier[1][1] :])
        # It keeps the bearer of the name that was settled on.
        given = self._memory.given
        return replace(
            reworded(self._memory.afresh(""), before, question), left=[given] if given else None
        )
