"""Keeps notes and lists, and is asked before Wikidata. It would rather say nothing than guess."""

import functools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from assistant import words
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.state import Consequence, Proposal, Topic
from assistant.errors import SkillError
from assistant.household.entries import Note, Telling
from assistant.household.household import Household
from assistant.household.memory import Draft
from assistant.skills import Answer, Reading, Request
from assistant.skills.everyday import SURE, Everyday, asking, claim_by, not_told, told
from assistant.skills.notebook.lists import List
from assistant.skills.notebook.phrases import PHRASES, phrase
from assistant.skills.notebook.privacy import PrivateNames
from assistant.skills.notebook.recalling import Line, Pages, sort_of, topic
from assistant.spoken import tokens
from assistant.spoken.amending import AMENDING
from assistant.spoken.frames import Fit, Frames
from assistant.spoken.gist import gist, turned_round
from assistant.spoken.tokens import Tokens

_PRONOUNS = frozenset({"he", "she", "him", "her", "his", "hes", "shes"})
_QUESTIONS = ("recall", "self")
_LISTING = ("add", "remove", "read", "check", "clear")
_OF_LISTS = frozenset(words.split("list lists shopping groceries buy shops store cross tick"))
_WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.REMARK, Move.CHOOSE)
_WHEN_WRITTEN, _WHEN_PRIVATE, _LEAST_GAIN_TO_INSIST = 0.98, 0.55, 4.0
_AT_ONCE, _LONGEST_ITEM = 3, 4


@dataclass(frozen=True)
class _Asked:
    said: Tokens
    fit: Fit

    def slot(self, *names: str) -> str:
        places = next((self.fit.slots[each] for each in names if each in self.fit.slots), range(0))
        return tokens.as_typed(self.said[places.start : places.stop])

    @property
    def list_name(self) -> str:
        """Only words that stand by "list" are one."""
        places, said = self.fit.slots.get("LIST", range(0)), tokens.words_of(self.said)
        is_beside = "list" in (
            *said[places.stop :][:1],
            *said[max(0, places.start - 2) : places.start],
        )
        return "todo" if "todo" in said else self.slot("LIST") * is_beside


class Notebook(Everyday):
    name = "notebook"
    frames = Frames(beside(__file__, "wordings"))
    examples = frames.examples()
    ability = PHRASES["ability"]

    def __init__(self, household: Household, names: PrivateNames) -> None:
        super().__init__(household)
        self._names = names
        self._asked = functools.lru_cache(maxsize=16)(self._understood)

    def _understood(self, text: str, likely: str) -> _Asked:
        said = tokens.read(text)
        return _Asked(said, self.frames.ranked(tokens.words_of(said), likely)[0])

    def _notes(self, request: Request | None = None) -> dict[str, Note]:
        """A damaged memory must not stop the carer's entries, or other skills, from being heard."""
        with suppress(SkillError):
            return self.draft(request).of(Note)
        return {}

    def _pages(self, request: Request) -> Pages:
        return Pages(self.household.notebook.current, self._notes(request), self.household.now())

    def _mentioned(self, text: str) -> list[bool]:
        household, notes = self.household, (each.what for each in self._notes().values())
        carer = household.settings.carer_name or ""
        return self._names.mentioned(
            text, self._names.among(household.notebook.current, notes, carer)
        )

    def is_private(self, text: str) -> bool:
        return any(self._mentioned(text))

    def _set_answer(self, request: Request) -> str | None:
        """King Arthur is not the Arthur that it is about."""
        text = self._question(request)
        answer = self._pages(request).set_answer(text)
        return answer if answer and all(self._mentioned(text)) else None

    def _question(self, request: Request) -> str:
        """With the name for "she", if somebody in the notebook was the last to be talked of."""
        last = request.topics[0] if request.topics else Topic()
        if last.skill != self.name:
            return request.text
        return " ".join(last.label if each in _PRONOUNS else each for each in request.words)

    def _written(self, request: Request) -> list[Line]:
        """ "Who is Tom Jones" is not about the note that says where his records are."""
        if not request.words:
            return []
        text = self._question(request)
        said, lines = words.split(text), self._pages(request).about(text)
        is_own = not words.FIRST_PERSON.isdisjoint(said) or (lines and self.is_private(text))
        is_asked = (
            sort_of(said) or said[0] in words.AUXILIARIES | {"am"} or said[:2] == ("tell", "me")
        )
        is_exact = sort_of(said) in ("where", "when") or "coming" in said
        return [
            each
            for each in lines
            if is_asked and (is_own or is_exact or _is_its_subject(text, each))
        ]

    def claim(self, request: Request) -> float:
        if not request.words:
            return 0.0
        fit, text = self._asked(request.text, request.intent).fit, self._question(request)
        own = claim_by(fit, request)
        if own < SURE or fit.intent in _QUESTIONS:
            if self._set_answer(request):
                return 1.0 if sort_of(request.words) or request.words[0] in words.OPENERS else SURE
            own = max(own, _WHEN_WRITTEN * bool(self._written(request)))
        return max(own, _WHEN_PRIVATE * self.is_private(text))

    def insists(self, request: Request) -> bool:
        fit = self._asked(request.text, request.intent).fit
        is_framed = fit.gain >= _LEAST_GAIN_TO_INSIST and claim_by(fit, request) >= SURE
        return (is_framed and bool(self.read(request))) or bool(
            self._set_answer(request) or self._written(request)
        )

    def read(self, request: Request) -> Sequence[Reading]:
        asked = self._asked(request.text, request.intent)
        intent = asked.fit.intent if claim_by(asked.fit, request) >= 0.5 else "recall"
        if intent in _QUESTIONS:
            return [Reading(self._recalled(request, intent))] * self._is_own(request)
        is_listed = not _OF_LISTS.isdisjoint(request.words)
        is_recalling = any(
            words.find(request.words[:4], (each, "remember")) for each in ("i", "cant", "dont")
        )
        if (
            not asked.fit.anchors
            or (is_recalling and intent == "keep")
            or (intent in _LISTING and not is_listed)
        ):
            return []
        if asked.said[-1].word in words.LEADING_WORDS and asked.fit.slots:
            return asking()
        draft = self.draft(request)
        kept = List(draft, asked.list_name, self.keeping)
        match intent:
            case "keep":
                return self._keep(asked.slot("FACT"), draft)
            case "notes":
                return [Reading(self._read_out(self._pages(request)))]
            case "forget":
                return self._forget(asked.slot("THING", "FACT"), request, draft)
            case "forget_all":
                return [Reading(self._forget_all(draft))]
            case "read":
                return kept.read(is_of_all="lists" in request.words)
            case "clear":
                return kept.clear()
        return {"add": kept.add, "remove": kept.remove, "check": kept.check}[intent](
            asked.slot("ITEM")
        )

    def _is_own(self, request: Request) -> bool:
        """Whether it is about the speaker's own affairs, as "where did Elvis live" is not."""
        text = self._question(request)
        is_personal = (
            not words.FIRST_PERSON.isdisjoint(set(request.words) - {"me"})
            or "coming" in request.words
        )
        return bool(
            is_personal
            or self._written(request)
            or self.is_private(text)
            or self._set_answer(request)
        )

    def amended(self, request: Request, text: str, move: Move) -> str | None:
        asked, said = self._asked(request.text, request.intent), tokens.read(text)
        hole = next((each.hole for each in self.read(request)), None)
        if not said or said[0].word in words.OPENERS - {"name"}:
            return None
        if asked.fit.intent == "keep" and hole and hole.prompt and move in _WITH_WORDS:
            return f"remember that {tokens.as_typed(said[said[0].word == 'that' :])}"
        if asked.fit.intent not in ("add", "remove") or (hole and not hole.prompt):
            return None
        start = next((i for i, each in enumerate(said) if each.word not in AMENDING), len(said))
        thing = [each for each in said[start:] if each.word not in ("too", "as", "well", "please")]
        is_another = said[0].word in ("and", "also") or move is Move.CORRECT
        if not thing or not (
            (hole and move in _WITH_WORDS) or (is_another and len(thing) <= _LONGEST_ITEM)
        ):
            return None
        verb, link = ("put", "on") if asked.fit.intent == "add" else ("take", "off")
        return f"{verb} {tokens.as_typed(thing)} {link} the {asked.list_name} list"

    def _recalled(self, request: Request, intent: str) -> Answer:
        text, pages, book = (
            self._question(request),
            self._pages(request),
            self.household.notebook.current,
        )
        people = pages.people(topic(text))
        topics = tuple(Topic(each.name[0], each.name[0], self.name) for each in people[:1])
        topics = topics or request.topics[:1] * (text != request.text)
        lines = self._written(request)
        if {"name", "called", "who", "whos"} & {*request.words} and "coming" not in request.words:
            lines = list(
                {each.person and each.person.name[0]: each for each in lines[::-1]}.values()
            )[::-1]
        said = self._set_answer(request) or " ".join(each.said for each in lines[:_AT_ONCE])
        if intent == "self" and not self._set_answer(request):
            key = "name" if {"name", "who", "called", "call"} & {*request.words} else "address"
            value = "".join(book.name[:1]) if key == "name" else book.address.rstrip(".")
            wording = (
                "where" if key == "address" and not {"live", "address"} & {*request.words} else key
            )
            said = phrase("entries", wording, **{key: value}) if value else said
        if said:
            return replace(told(said), source=phrase("notes", "source"), topics=topics)
        known = next((each.said for each in pages.carers if each.person in people), None)
        reply = phrase("notes", "but" if known else "nothing", known=known)
        carer = self.household.settings.carer_name
        is_of_carer = carer and gist(carer) & gist(" ".join([text, known or ""]))
        reply = (
            phrase("notes", "ask", reply=reply, carer=carer) if carer and not is_of_carer else reply
        )
        return replace(not_told(reply), topics=topics)

    def _keep(self, fact: str, draft: Draft) -> list[Reading]:
        if not fact:
            return asking(phrase("notes", "what"))
        if words.split(fact)[:1] == ("to",):
            return []  # "remember to" is for a reminder
        if words.split(fact)[-1] in words.AUXILIARIES - {"did", "do", "does"}:
            return asking()
        note = turned_round(fact)
        draft.remove(*(key for key, each in draft.of(Note).items() if each.what == note))
        draft.put(Note(what=note, made=self.household.now()))
        return [Reading(self.keeping(told(phrase("notes", "kept", note=note)), draft))]

    def _read_out(self, pages: Pages) -> Answer:
        lines = [each.said for each in pages.own] or [phrase("notes", "none")]
        lines += [phrase("notes", "carers")] * bool(pages.carers)
        first, *more = (" ".join(lines[i : i + _AT_ONCE]) for i in range(0, len(lines), _AT_ONCE))
        return replace(
            told(" ".join([first, *[phrase("notes", "more")] * bool(more)])), more=tuple(more)
        )

    def _forget(self, about: str, request: Request, draft: Draft) -> list[Reading]:
        """Every note about it goes, or an older one would be given in its place."""
        pages = self._pages(request)
        found = pages.mentioning(about, pages.own)[: None if topic(about) else 1]
        if not found:
            is_carers = topic(about) and pages.mentioning(about, pages.carers)
            return [Reading(not_told(phrase("notes", "not_own" if is_carers else "nothing")))]
        draft.remove(*(each.key for each in found))
        text = " ".join(phrase("notes", "forgotten", note=each.text) for each in found)
        return [Reading(self.keeping(told(text), draft))]

    def _forget_all(self, draft: Draft) -> Answer:
        draft.remove(*draft.of(Note), *(key for key, e in draft.of(Telling).items() if not e.again))
        done = self.keeping(told(phrase("notes", "all_forgotten")), draft)
        if not done.deed:
            return told(phrase("notes", "none"))
        proposal = Proposal(Consequence(done.text, done.deed), Consequence(phrase("notes", "left")))
        return Answer(phrase("notes", "all"), proposal=proposal)


def _is_its_subject(question: str, line: Line) -> bool:
    said = words.split(line.text)
    verb = next((i for i, each in enumerate(said) if each in words.AUXILIARIES), 0)
    return topic(question) == topic(" ".join(said[:verb]))
