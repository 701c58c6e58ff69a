"""A question, and what the notebook has to say to it. It would rather say nothing than guess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.dialogue.skill import RESCUE, Answer
from assistant.dialogue.state import Request, Topic
from assistant.household.notebook import Person
from assistant.skills.everyday import SURE, not_told, told
from assistant.skills.notebook.phrases import phrase
from assistant.skills.notebook.recalling import NEAR_DAYS, Line, Pages, sort_of, topic
from assistant.spoken.gist import gist
from assistant.spoken.vocabulary import WEEKDAYS

NAME = "notebook"
QUESTIONS = ("recall", "self")  # the intents that ask what is written down
_PRONOUNS = frozenset({"he", "she", "him", "her", "his", "hes", "shes"})
_FAMILY = frozenset(
    words.split("husband wife partner mother mum mom father dad son daughter brother sister")
)
_POINTING = frozenset({"the", "that", "those"})
_NOT_KEPT = frozenset(words.split("old age born when whens birthday birth phone"))
_NUMBERS = frozenset({"number", "code", "pin"})
_AT_ONCE = 3
# The router's chance above which a question with no "my" in it is about the household; and below
# which a statement that names somebody is only a memory of them. Chosen on the dev weeks.
_LIKELY_OWN, _ONLY_A_MEMORY = 0.6, 0.1

# How near a line must be to a question that may not be the household's. Chosen on the dev weeks.
_NEAR = 0.53


def as_topic(people: Sequence[Person]) -> tuple[Topic, ...]:
    """The first of them, if there is one, for a later "he" or "she" to mean."""
    return tuple(Topic(each.name[0], each.name[0], NAME) for each in people[:1])


@dataclass(frozen=True)
class Question:
    request: Request
    pages: Pages
    mentioned: Callable[[str], list[bool]]  # whether each notebook name in a text is its own
    has_a_name: Callable[[str], bool]
    sought: str  # the words of a roundabout question that say what it is about

    @cached_property
    def text(self) -> str:
        """With the name for "she", if somebody in the notebook was the last to be talked of."""
        last = next(iter(self.request.topics), Topic())
        if last.skill != NAME or _PRONOUNS.isdisjoint(self.request.words):
            return self.request.text
        if self.pages.people(topic(self.request.text)) and self.has_a_name(self.request.text):
            return self.request.text
        return " ".join(last.label if each in _PRONOUNS else each for each in self.request.words)

    @property
    def is_private(self) -> bool:
        return any(self.mentioned(self.text))

    @property
    def is_likely(self) -> bool:
        """Whether it is like the questions that people ask about their own affairs."""
        request = self.request
        is_like = request.intent in QUESTIONS and request.chance >= _LIKELY_OWN
        return (is_like or request.intent == RESCUE) and not self.is_of_an_outsider

    @cached_property
    def is_of_an_outsider(self) -> bool:
        """By a name, or by a "he" or "she" when the talk has been of somebody famous."""
        topics, said = self.request.topics, self.request.words
        points_away = topics and topics[0].skill != NAME and not _PRONOUNS.isdisjoint(said)
        is_own = self.is_private or not {"my", "our"}.isdisjoint(said)
        # The router knows a friend's first name from a famous one by what is asked of it.
        is_named = self.request.chance < SURE and self.has_a_name(self.text)
        return bool(points_away or is_named) and not is_own

    @property
    def _is_asked(self) -> bool:
        said = self.request.words
        is_worded_so = not words.OPENERS.isdisjoint(said[:1]) or "has" in said[:1]
        return is_worded_so or self.request.chance >= _ONLY_A_MEMORY

    @cached_property
    def set_answer(self) -> str | None:
        """King Arthur is not the Arthur that it is about."""
        answer = self.pages.set_answer(self.text)
        answer = answer or (self.pages.said_of_somebody(self.text) if self._is_asked else None)
        if not answer and self.is_likely and not self.lines:
            answer = self.pages.set_answer_on_the_subject(self.text)
        is_own = self.is_likely or not words.FIRST_PERSON.isdisjoint(self.request.words)
        if not answer and is_own and not (self._is_of_family or self.lines):
            answer = self.pages.set_answer_alike(self.text, self.is_likely)
        return answer if answer and all(self.mentioned(self.text)) else None

    @cached_property
    def lines(self) -> list[Line]:
        """ "Who is Tom Jones" is not about the note that says where his records are."""
        said = words.split(self.text)
        sort, opens = sort_of(said), not words.AUXILIARIES.union(["am"]).isdisjoint(said[:1])
        is_asked = (
            sort == "where"
            or (sort and self._is_asked)
            or opens
            or said[:2] == ("tell", "me")
            or self.is_likely
        )
        found = self.pages.about(self.text) if is_asked else []
        if not found and self.sought and self.is_likely:
            is_named = self.pages.sharing_a_noun(self.sought) or self.pages.people(
                topic(self.sought)
            )
            found = self.pages.having(topic(self.sought), sort) * bool(is_named)
        is_own = not words.FIRST_PERSON.isdisjoint(said) or (found and self.is_private)
        is_exact = sort == "when" or (sort == "where" and _POINTING & {*said}) or "coming" in said
        is_exact = is_exact or bool(self.pages.people(topic(self.text)))
        return [e for e in found if is_own or is_exact or self.is_likely or self._is_about(e)]

    @cached_property
    def nearest(self) -> list[Line]:
        pages, is_sure = self.pages, self.request.chance >= _LIKELY_OWN
        sharing = pages.sharing_a_noun(self.sought) or pages.sharing_a_noun(self.text)
        found = pages.ranked(self.text, sharing)[:1]
        found = [each for each in found if is_sure or pages.nearness(self.text, each) >= _NEAR]
        # By meaning, a son is all but the same as a daughter.
        is_loose = self.is_likely and not self._is_of_family
        return found or (self.pages.alike(self.text) if is_loose else [])

    def _is_about(self, line: Line) -> bool:
        said = words.split(line.text)
        verb = next((i for i, each in enumerate(said) if each in words.AUXILIARIES), 0)
        return topic(self.text) == topic(" ".join(said[:verb]))

    @property
    def is_own(self) -> bool:
        """Whether it is about the speaker's own affairs, as "where did Elvis live" is not."""
        is_personal = (words.FIRST_PERSON - {"me"} | {"coming"}) & {*self.request.words}
        is_sure = self.request.chance >= SURE or self.request.intent == RESCUE
        is_taken = self.is_likely and (is_sure or self.nearest)
        return bool(is_personal or is_taken or self.lines or self.is_private or self.set_answer)

    @property
    def _is_of_family(self) -> bool:
        return not _FAMILY.isdisjoint(each.removesuffix("s") for each in self.request.words)

    def _of_the_speaker(self) -> str | None:
        said, book = {*self.request.words}, self.pages.notebook
        if "address" not in said and said & _NOT_KEPT:
            return None
        if said & {"name", "who", "called", "call"} and "address" not in said:
            return phrase("entries", "name", name=book.name[0]) if book.name else None
        if said & _NUMBERS and not said & {"address", "house", "flat"}:
            return None
        key = "address" if said & {"live", "address"} else "where"
        return phrase("entries", key, address=book.address.rstrip(".")) if book.address else None

    def _written(self) -> str:
        lines, said = self.lines, {*self.request.words}
        if "number" not in said and not ("phone" in said and sort_of(self.request.words) == "what"):
            lines = [each for each in lines if not each.is_a_number] or lines
        if said & {"name", "called", "who", "whos"} and "visit" not in topic(self.text):
            # The first line of each entry says who they are.
            lines = [
                e for i, e in enumerate(lines) if e.person not in (x.person for x in lines[:i])
            ]
        return self._with_today(" ".join(each.said for each in lines[:_AT_ONCE]))

    def _with_today(self, reply: str) -> str:
        """A weekday is no answer to "is she coming today" for somebody who has lost the day."""
        names_a_day = not WEEKDAYS.keys().isdisjoint(gist(reply))
        is_needed = names_a_day and not NEAR_DAYS.isdisjoint(self.request.words)
        weekday = f"{self.pages.now:%A}"
        is_needed &= "who" not in self.request.words[:1]
        return phrase("notes", "today", reply=reply, weekday=weekday) if is_needed else reply

    def answer(self, is_of_the_speaker: bool, carer: str | None) -> Answer:
        people = self.pages.people(topic(self.text))
        told_of = people or [
            person for line in self.lines or self.nearest for person in self.pages.people_in(line)
        ]
        topics = as_topic(told_of) or self.request.topics[:1] * (self.text != self.request.text)
        own = self._of_the_speaker() if is_of_the_speaker else None
        if said := self.set_answer or own or self._written():
            return replace(told(said), source=phrase("notes", "source"), topics=topics)
        of_them = self.pages.introducing(people[0], self.text) if people else []
        best = self.pages.ranked(self.text, [*of_them, *self.nearest])[:1]
        if best == self.nearest != of_them[:1]:
            of_them = []  # one line bears on the question, and the rest would only bury it
        if people and "number" in self.request.words:
            numbers = [e for e in self.pages.carers if e.person == people[0] and e.is_a_number]
            of_them = numbers or of_them
        known = self._with_today(" ".join(e.said for e in (of_them or self.nearest)[:_AT_ONCE]))
        reply = phrase("notes", "near" if known else "nothing", known=known)
        if carer and (of_them or not known) and not gist(carer) & gist(f"{self.text} {known}"):
            reply = phrase("notes", "ask", reply=reply, carer=carer)
        elif not (carer or known) and self._is_of_family:
            reply = phrase("notes", "ask_someone", reply=reply)
        return replace(not_told(reply), topics=topics, is_of_some_help=bool(known))
