"""Adds to a list, takes from it and reads it out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.dialogue.grammar import listed
from assistant.dialogue.skill import Answer, Reading
from assistant.household.entries import Item
from assistant.household.memory import Draft
from assistant.skills.everyday import asking, proposing, told
from assistant.skills.notebook.phrases import phrase
from assistant.spoken.gist import gist, turned_round
from assistant.spoken.saying import counted

_AT_ONCE = 8


def _is_same(first: str, second: str) -> bool:
    return (gist(first) or first.lower()) == (gist(second) or second.lower())


@dataclass(frozen=True)
class List:
    draft: Draft
    named: str  # as it was said, if it was
    keeping: Callable[[Answer, Draft], Answer]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(each.of for each in self.draft.of(Item).values()))

    @property
    def name(self) -> str:
        """ "The list" is the only one, or else the shopping list."""
        if not self.named:
            return self.names[0] if len(self.names) == 1 else phrase("lists", "default")
        if "todo" in gist(self.named) or re.search(r"(?i)\bto.?do", self.named):
            return phrase("lists", "todo")
        known = (*self.names, phrase("lists", "default"))
        # A visitor says "Mum's shopping list".
        said = self.named, re.sub(r"^\S+['\u2019]s ", "", self.named)
        return next((e for name in said for e in known if _is_same(e, name)), self.named)

    @property
    def items(self) -> dict[str, str]:
        name = self.name
        return {key: each.what for key, each in self.draft.of(Item).items() if each.of == name}

    def _line(self, key: str, items: list[str], name: str) -> list[str]:
        return [phrase("lists", key, items=listed(items), list=name)] * bool(items)

    def _matching(self, thing: str) -> dict[str, str]:
        """The very thing, or else the only one with its words: "milk" for "a pint of milk"."""
        same = {key: each for key, each in self.items.items() if _is_same(each, thing)}
        wider = {
            key: each
            for key, each in self.items.items()
            if gist(thing) and gist(thing) <= gist(each)
        }
        return same or (wider if len(wider) == 1 else {})

    def has(self, said: str) -> bool:
        return any(map(self._matching, _things(said)))

    def among(self, said: str) -> str:
        """Its things that are named somewhere in the words."""
        return ", ".join(
            each for each in self.items.values() if gist(each) and gist(each) <= gist(said)
        )

    def add(self, said: str) -> list[Reading]:
        name, things = self.name, _things(said)
        if not things:
            return asking(phrase("lists", "what", list=name))
        there = [e for e in things if any(_is_same(e, item) for item in self.items.values())]
        new = [each for each in things if each not in there]
        for each in new:
            self.draft.put(Item(what=each, of=name))
        lines = self._line("added", new, name) + self._line("already", there, name)
        return [Reading(self.keeping(told(" ".join(lines)), self.draft))]

    def offer(self, said: str) -> list[Reading]:
        """To add what somebody has only remarked that they lack."""
        name, things = self.name, _things(said)
        if not things or not (done := self.add(said)[0].meaning).deed:
            return self.add(said) * bool(things)
        question = phrase("lists", "offer", items=listed(things), list=name)
        return proposing(question, done, phrase("lists", "left"))

    def remove(self, said: str) -> list[Reading]:
        name, found = self.name, {each: self._matching(each) for each in _things(said)}
        if not found:
            return asking(phrase("lists", "take_what"))
        gone = {key: item for each in found.values() for key, item in each.items()}
        self.draft.remove(*gone)
        lines = self._line("removed", [*gone.values()], name)
        lines += self._line("absent", [thing for thing, each in found.items() if not each], name)
        return [Reading(self.keeping(told(" ".join(lines)), self.draft))]

    def swap(self, gone: str, new: str) -> list[Reading]:
        """In whichever list has what is to go."""
        lists = (replace(self, named=name) for name in (self.name, *self.names))
        if not (kept := next((each for each in lists if each.has(gone)), None)) or not _things(new):
            return []
        added, removed = kept.add(new)[0].meaning, kept.remove(gone)[0].meaning
        return [Reading(replace(removed, text=f"{removed.text} {added.text}"))]

    def check(self, said: str) -> list[Reading]:
        found = {each: self._matching(each) for each in _things(said)}
        lines = self._line(
            "present", [e for each in found.values() for e in each.values()], self.name
        )
        absent = [thing for thing, each in found.items() if not each]
        lines += self._line("absent" if lines else "not_present", absent, self.name)
        return [Reading(told(" ".join(lines), not absent))] if found else self.read()

    def read(self, is_of_all: bool = False) -> list[Reading]:
        if is_of_all or (not self.named and not self.items):
            each = [phrase("lists", "one", list=name) for name in self.names]
            return [Reading(told(phrase("lists", "which" if each else "none", lists=listed(each))))]
        if not (items := list(self.items.values())):
            return [Reading(told(phrase("lists", "empty", list=self.name)))]
        first, *rest = (items[start : start + _AT_ONCE] for start in range(0, len(items), _AT_ONCE))
        text = " ".join(
            self._line("read", first, self.name) + [phrase("notes", "more")] * bool(rest)
        )
        more = tuple(phrase("lists", "more", items=listed(each)) for each in rest)
        return [Reading(replace(told(text), more=more, values=[{"value": each} for each in items]))]

    def clear(self) -> list[Reading]:
        name, items = self.name, self.items
        if not items:
            return [Reading(told(phrase("lists", "empty", list=name)))]
        self.draft.remove(*items)
        done = self.keeping(told(phrase("lists", "cleared", list=name)), self.draft)
        question = phrase("lists", "clear", count=counted(len(items), "thing"), list=name)
        return proposing(question, done, phrase("lists", "left"))


def _things(said: str) -> list[str]:
    parts = (
        re.sub("(?i)^(some of (them|those)|some more|some|more) ", "", e.strip())
        for e in re.split(r",\s|\b(?<!half )and\b", said)
    )
    # A letter by itself is a word that would not come out.
    named = (each for each in parts if each[1:] and gist(each) and "them" not in each.split())
    return list(dict.fromkeys(map(turned_round, named)))
