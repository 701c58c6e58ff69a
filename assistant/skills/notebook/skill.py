"""Keeps notes and lists, and is asked before Wikidata."""

import functools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from assistant import words
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.skill import RESCUE
from assistant.dialogue.state import Topic
from assistant.errors import SkillError
from assistant.household.entries import Note
from assistant.household.household import Household
from assistant.skills import Reading, Request
from assistant.skills.everyday import (
    CERTAIN,
    LEAST_GAIN_TO_INSIST,
    SURE,
    Everyday,
    asking,
    claim_by,
    is_trusted,
    stretches,
)
from assistant.skills.notebook.asked import Asked
from assistant.skills.notebook.lists import List
from assistant.skills.notebook.notes import Notes
from assistant.skills.notebook.phrases import PHRASES
from assistant.skills.notebook.privacy import PrivateNames
from assistant.skills.notebook.question import NAME, QUESTIONS, Question
from assistant.skills.notebook.recalling import MOST_COMPARED, Pages, sort_of, topic
from assistant.skills.notebook.respelling import respelt
from assistant.spoken import tokens
from assistant.spoken.frames import Frames

_WHEN_WRITTEN, _WHEN_PRIVATE = 0.98, 0.55
# The router's chance, for a question that nobody could answer and that shares a noun with a note.
_TO_OFFER_A_NOTE = 0.02
_WORDS, _POINTING = "words", frozenset(words.split("it that them those one some of"))


class Notebook(Everyday):
    name = NAME
    frames = Frames(beside(__file__, "wordings"))
    examples = frames.examples()
    ability = PHRASES["ability"]
    guidance = PHRASES["guidance"]

    def __init__(self, household: Household, names: PrivateNames, reader: MoveReader) -> None:
        super().__init__(household)
        self._names, self._marker = names, reader.stored
        self._meaning = functools.lru_cache(maxsize=3 * MOST_COMPARED)(reader.meaning)
        self._asked = functools.lru_cache(maxsize=16)(self._understood)

    def _understood(self, text: str, likely: str) -> Asked:
        said = tokens.read(text)
        plain = tokens.words_of(said)
        marks = self._marker(plain)
        return Asked(said, self.frames.ranked(plain, likely, stored=marks)[0], stretches(marks))

    def _notes(self, request: Request | None = None) -> dict[str, Note]:
        """A damaged memory must not stop the carer's entries, or other skills, from being heard."""
        with suppress(SkillError):
            return self.draft(request).of(Note)
        return {}

    def _mentioned(self, text: str) -> list[bool]:
        home, notes = self.household, (each.what for each in self._notes().values())
        private = self._names.among(home.notebook.current, notes, home.settings.carer_name or "")
        return self._names.mentioned(text, private)

    def _question(self, request: Request) -> Question:
        home = self.household
        pages = Pages(home.notebook.current, self._notes(request), home.now(), self._meaning)
        is_asked = is_trusted(request) and request.intent == "recall"
        sought = " ".join(self._asked(request.text, request.intent).sought) if is_asked else ""
        if is_trusted(request) and request.intent in QUESTIONS:
            names = {e for person in pages.notebook.people for e in words.split(person.name[0])}
            if (said := respelt(request.words, names)) != request.words:
                request = replace(request, text=" ".join(said))
        return Question(request, pages, self._mentioned, self._names.has_a_name, sought)

    def is_private(self, text: str) -> bool:
        return any(self._mentioned(text))

    def _is_an_order(self, request: Request) -> bool:
        asked = self._asked(request.text, request.intent)
        is_sure = is_trusted(request) and asked.fit.intent == request.intent
        return (is_sure or asked.is_an_order) and asked.fit.intent not in QUESTIONS

    def claim(self, request: Request) -> float:
        if not request.words:
            return 0.0
        question = self._question(request)
        fit = None if self.is_ruled_out(request) else self._asked(request.text, request.intent).fit
        own = claim_by(fit, request) if fit else 0.0
        if not fit or own < SURE or fit.intent in QUESTIONS:
            if question.set_answer:
                return 1.0 if sort_of(request.words) or request.words[0] in words.OPENERS else SURE
            is_written = question.lines or (question.is_likely and question.nearest)
            own = max(own, _WHEN_WRITTEN * bool(is_written), request.chance * question.is_likely)
        return max(own, _WHEN_PRIVATE * question.is_private)

    def insists(self, request: Request) -> bool:
        question = self._question(request)
        if question.set_answer or question.lines:
            return True
        if self.is_ruled_out(request):
            return False
        fit = (asked := self._asked(request.text, request.intent)).fit
        is_framed = fit.gain >= LEAST_GAIN_TO_INSIST and claim_by(fit, request) >= SURE
        is_framed |= request.chance >= CERTAIN and bool(fit.slots) and asked.is_an_order
        return is_framed and fit.intent != "lacking" and bool(self.read(request))

    def heeds_remark(self, request: Request) -> bool:
        """A worry about something that is written down, or about what has run out."""
        question = self._question(request)
        is_written = question.set_answer or question.lines or question.nearest
        is_wanted = request.intent == "lacking" or request.chance >= CERTAIN
        return is_wanted or (question.is_likely and bool(is_written))

    def rescues(self, request: Request) -> bool:
        question = self._question(request)
        is_near = bool(question.nearest or question.set_answer or question.lines)
        if question.is_private:
            # What is written of somebody is offered only if it may bear on the question.
            is_near = is_near or sort_of(request.words) == "when"
            return is_near and request.chance >= _TO_OFFER_A_NOTE
        least = _TO_OFFER_A_NOTE if is_near else LEAST_CLAIM
        is_asked = sort_of(request.words) or words.FIRST_PERSON & {*request.words}
        is_asked_of = bool(is_asked or question.nearest)
        return is_asked_of and request.chance >= least and not question.is_of_an_outsider

    def read(self, request: Request) -> Sequence[Reading]:
        asked, question = self._asked(request.text, request.intent), self._question(request)
        is_framed = claim_by(asked.fit, request) >= LEAST_CLAIM and request.intent != RESCUE
        intent = asked.fit.intent if is_framed else "recall"
        if intent in QUESTIONS or not self._is_an_order(request):
            is_own = question.is_own if intent in QUESTIONS else question.is_private
            answer = question.answer(intent == "self", self.household.settings.carer_name)
            return [Reading(answer)] * is_own
        is_placed = question.pages.having(topic(asked.items), "where")
        if intent == "lacking" and not asked.fit.is_exact and is_placed:
            return [Reading(question.answer(False, None))]  # it may only have been mislaid
        if asked.is_about_nothing:
            return []
        if asked.words[-1] in words.LEADING_WORDS and asked.fit.slots:
            return asking()
        draft, item = self.draft(request), asked.items
        notes = Notes(draft, question.pages, self.keeping)
        kept = List(draft, asked.list_name, self.keeping)
        swap = asked.swap if intent in ("add", "remove") else None
        if swap and (swapped := kept.swap(*swap)):
            return swapped
        intent, item = asked.contrary or (intent, item)
        last = next(iter(request.topics), Topic())
        if intent == "add" and last.skill == _WORDS and _POINTING.issuperset(words.split(item)):
            return kept.offer(last.label)  # a word that has just been found
        if intent in ("remove", "check") and not kept.has(item):
            item = kept.among(" ".join(asked.sought) or request.text) or item
        return {
            "keep": lambda: notes.keep(asked.slot("FACT")),
            "notes": notes.read_out,
            "forget": lambda: notes.forget(asked.slot("NAME", "FACT")),
            "forget_all": notes.forget_all,
            # Only the router says that "put Edelweiss on" is for a list, so that is asked first.
            "add": lambda: kept.add(item) if asked.is_an_order else kept.offer(item),
            "lacking": lambda: List(draft, PHRASES["lists"]["default"], self.keeping).offer(item),
            "remove": lambda: kept.remove(item) if asked.is_an_order or kept.has(item) else [],
            "check": lambda: kept.check(item),
            "read": lambda: kept.read(is_of_all="lists" in request.words),
            "clear": kept.clear,
        }[intent]()

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        alone = Request(text, skill=NAME, chance=LEAST_CLAIM)
        if self._asked(text, "").is_an_order and self.insists(alone):
            return None  # it is a request of its own, and no thing to be kept
        hole = next((each.hole for each in self.read(request)), None)
        return self._asked(request.text, request.intent).amended(hole, text, move)
