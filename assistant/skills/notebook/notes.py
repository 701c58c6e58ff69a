"""Keeps, reads out and forgets the person's own notes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant import words
from assistant.dialogue.skill import Answer, Reading
from assistant.household.entries import Note, Telling
from assistant.household.memory import Draft
from assistant.skills.everyday import asking, not_told, proposing, told
from assistant.skills.notebook.phrases import phrase
from assistant.skills.notebook.recalling import Pages, topic
from assistant.spoken.gist import turned_round

_AT_ONCE = 3


@dataclass(frozen=True)
class Notes:
    draft: Draft
    pages: Pages
    keeping: Callable[[Answer, Draft], Answer]

    def _done(self, text: str) -> Answer:
        return self.keeping(told(text), self.draft)

    def keep(self, fact: str) -> list[Reading]:
        if not (said := words.split(fact)):
            return asking(phrase("notes", "what"))
        if said[0] == "to":
            return []  # "remember to" is for a reminder
        if said[-1] in words.AUXILIARIES - {"did", "do", "does"}:
            return asking()
        note = turned_round(fact)
        self.draft.remove(*(key for key, each in self.draft.of(Note).items() if each.what == note))
        self.draft.put(Note(what=note, made=self.pages.now))
        return [Reading(self._done(phrase("notes", "kept", note=note)))]

    def read_out(self) -> list[Reading]:
        lines = [each.said for each in self.pages.own] or [phrase("notes", "none")]
        lines += [phrase("notes", "carers")] * bool(self.pages.carers)
        first, *more = (" ".join(lines[i : i + _AT_ONCE]) for i in range(0, len(lines), _AT_ONCE))
        text = f"{first} {phrase('notes', 'more')}" if more else first
        return [Reading(replace(told(text), more=tuple(more)))]

    def forget(self, about: str) -> list[Reading]:
        """Every note about it goes, or an older one would be given in its place."""
        pages = self.pages
        if not (found := pages.mentioning(about, pages.own)[: None if topic(about) else 1]):
            is_carers = topic(about) and pages.mentioning(about, pages.carers)
            return [Reading(not_told(phrase("notes", "not_own" if is_carers else "nothing")))]
        self.draft.remove(*(each.key for each in found))
        lines = (phrase("notes", "forgotten", note=each.text) for each in found)
        return [Reading(self._done(" ".join(lines)))]

    def forget_all(self) -> list[Reading]:
        over = [key for key, each in self.draft.of(Telling).items() if not each.again]
        self.draft.remove(*self.draft.of(Note), *over)
        if not (done := self._done(phrase("notes", "all_forgotten"))).deed:
            return [Reading(told(phrase("notes", "none")))]
        return proposing(phrase("notes", "all"), done, phrase("notes", "left"))
