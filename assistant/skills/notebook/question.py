"""A question, and what the notebook has to say to it. It would rather say nothing than guess."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.dialogue.skill import Answer
from assistant.dialogue.state import Request, Topic
from assistant.skills.everyday import not_told, told
from assistant.skills.notebook.phrases import phrase
from assistant.skills.notebook.recalling import Line, Pages, sort_of, topic
from assistant.spoken.gist import gist

NAME = "notebook"
_PRONOUNS = frozenset({"he", "she", "him", "her", "his", "hes", "shes"})
_FAMILY = frozenset(
    words.split("husband wife partner mother mum mom father dad son daughter brother sister")
)
_AT_ONCE = 3


@dataclass(frozen=True)
class Question:
    request: Request
    pages: Pages
    mentioned: Callable[[str], list[bool]]  # whether each notebook name in a text is its own

    @cached_property
    def text(self) -> str:
        """With the name for "she", if somebody in the notebook was the last to be talked of."""
        last = next(iter(self.request.topics), Topic())
        if last.skill != NAME or _PRONOUNS.isdisjoint(self.request.words):
            return self.request.text
        return " ".join(last.label if each in _PRONOUNS else each for each in self.request.words)

    @property
    def is_private(self) -> bool:
        return any(self.mentioned(self.text))

    @cached_property
    def set_answer(self) -> str | None:
        """King Arthur is not the Arthur that it is about."""
        answer = self.pages.set_answer(self.text)
        return answer if answer and all(self.mentioned(self.text)) else None

    @cached_property
    def lines(self) -> list[Line]:
        """ "Who is Tom Jones" is not about the note that says where his records are."""
        said = words.split(self.text)
        sort, opens = sort_of(said), not words.AUXILIARIES.union(["am"]).isdisjoint(said[:1])
        found = self.pages.about(self.text) if sort or opens or said[:2] == ("tell", "me") else []
        is_own = not words.FIRST_PERSON.isdisjoint(said) or (found and self.is_private)
        is_exact = sort == "when" or (sort == "where" and "the" in said) or "coming" in said
        return [each for each in found if is_own or is_exact or self._is_about(each)]

    def _is_about(self, line: Line) -> bool:
        said = words.split(line.text)
        verb = next((i for i, each in enumerate(said) if each in words.AUXILIARIES), 0)
        return topic(self.text) == topic(" ".join(said[:verb]))

    @property
    def is_own(self) -> bool:
        """Whether it is about the speaker's own affairs, as "where did Elvis live" is not."""
        is_personal = (words.FIRST_PERSON - {"me"} | {"coming"}) & {*self.request.words}
        return bool(is_personal or self.lines or self.is_private or self.set_answer)

    @property
    def _is_of_family(self) -> bool:
        return not _FAMILY.isdisjoint(each.removesuffix("s") for each in self.request.words)

    def _of_the_speaker(self) -> str | None:
        said, book = {*self.request.words}, self.pages.notebook
        if said & {"name", "who", "called", "call"}:
            return phrase("entries", "name", name=book.name[0]) if book.name else None
        key = "address" if said & {"live", "address"} else "where"
        return phrase("entries", key, address=book.address.rstrip(".")) if book.address else None

    def _written(self) -> str:
        lines, said = self.lines, {*self.request.words}
        if said & {"name", "called", "who", "whos"} and "coming" not in said:
            # The first line of each entry says who they are.
            lines = [
                e for i, e in enumerate(lines) if e.person not in (x.person for x in lines[:i])
            ]
        return " ".join(each.said for each in lines[:_AT_ONCE])

    def answer(self, is_of_the_speaker: bool, carer: str | None) -> Answer:
        people = self.pages.people(topic(self.text))
        topics = tuple(Topic(each.name[0], each.name[0], NAME) for each in people[:1])
        topics = topics or self.request.topics[:1] * (self.text != self.request.text)
        own = self._of_the_speaker() if is_of_the_speaker else None
        if said := self.set_answer or own or self._written():
            return replace(told(said), source=phrase("notes", "source"), topics=topics)
        known = next((each.said for each in self.pages.carers if each.person in people), "")
        reply = phrase("notes", "but" if known else "nothing", known=known)
        if carer and not gist(carer) & gist(f"{self.text} {known}"):
            reply = phrase("notes", "ask", reply=reply, carer=carer)
        elif not (carer or known) and self._is_of_family:
            reply = phrase("notes", "ask_someone", reply=reply)
        return replace(not_told(reply), topics=topics)
