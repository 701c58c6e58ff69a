"""Says what to do and whom to phone. It is no alarm system, and never says that help is coming."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.reply import Kind
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.state import Consequence, Deed, Proposal
from assistant.household import geography
from assistant.household.household import Household
from assistant.skills import Answer, Reading, Request
from assistant.skills.everyday import Everyday, not_told, told
from assistant.skills.help.alerting import Alerter
from assistant.skills.help.detector import Detector
from assistant.skills.help.phrases import PHRASES, phrase
from assistant.skills.notebook.question import as_topic
from assistant.spoken.gist import gist

_SERVICES = {"fire": "fire", "gas": "fire", "intruder": "police", "lost": "police"}
_SURE, _LAST_WORDS = 0.8, 3
# A judgement. Below this chance the words are gentler, since it may have been no call.
_PLAINLY, _IF_UNSURE = 0.75, {"despair": "unsure_of_despair", "unwell": "unwell", "lost": "lost"}
# A complaint can sound like "I'm fine", so it shows gladness only below this chance of a call.
_LEAST_WORRY = 0.2
_HURTING = frozenset(words.split("hurt hurts hurting pain sore bleeding ache aches agony cant"))
_OFFER, _SEND, _WITHDRAW, _TOLD = "offer", "send", "withdraw", "told"


def _tidy(text: str) -> str:
    return re.sub(" +", " ", text).strip()


def _with_name(request: Request) -> str:
    """ "Ring her" is whoever was last talked of."""
    points = not {"him", "her"}.isdisjoint(request.words[-_LAST_WORDS:])
    return " ".join([request.text, *(each.label for each in request.topics[:1] if points)])


class Help(Everyday):
    name = "help"
    examples = beside(__file__, "examples")
    ability = PHRASES["ability"]
    replies = {"fine": Move.REFUSE}  # noqa: RUF012

    def __init__(self, household: Household, detector: Detector) -> None:
        super().__init__(household)
        self._detector, settings = detector, household.settings
        self._name = settings.carer_name or phrase("parts", "someone")
        on = phrase("parts", "carer_on", name=self._name, phone=settings.carer_phone)
        self._carer = on if settings.carer_phone else settings.carer_name
        fallback = phrase("message", "phone", number=self._number())
        self._alerter = Alerter(household, self._name, fallback) if settings.notify else None

    def _known_number(self, kind: str = "general") -> str | None:
        known = geography.emergency_number(self.household.country, _SERVICES.get(kind, "ambulance"))
        return self.household.settings.emergency_number or known

    def _number(self, kind: str = "general") -> str:
        return self._known_number(kind) or phrase("parts", "number")

    def urgency(self, text: str) -> float:
        return self._detector.judge(text)[0]

    def claim(self, request: Request) -> float:
        if self.urgency(request.text) >= LEAST_CLAIM:
            return 1.0
        return request.chance * (request.intent != "call")

    def insists(self, request: Request) -> bool:
        return request.intent in ("advice", "number") and request.chance >= _SURE

    def heeds_remark(self, request: Request) -> bool:
        return request.intent != "call" and request.chance >= _SURE

    def after_urgent(self) -> Answer:
        return Answer(phrase("other", "after_a_call", number=self._number()), Kind.SOCIAL)

    def read(self, request: Request) -> Sequence[Reading]:
        chance, kind = self._detector.judge(request.text)
        if chance >= LEAST_CLAIM:
            return [Reading(self._advice(kind, chance), kind)]
        also = phrase("parts", "carer", carer=self._carer) if self._carer else ""
        match request.intent:
            case "number":
                key = "number" if self._known_number() else "no_number"
                return [
                    Reading(told(_tidy(f"{phrase('other', key, number=self._number())} {also}")))
                ]
            case "advice":
                return [Reading(not_told(phrase("other", "advice", number=self._number())))]
            case "phone" if request.words[0] not in words.QUESTION_WORDS - {"how"}:
                return [Reading(self._phoning(_with_name(request)))]
        is_own = request.chance >= _SURE or not words.FIRST_PERSON.isdisjoint(request.words)
        if request.intent != "fine" or not is_own:
            return []
        is_plain = request.chance >= _SURE and chance < _LEAST_WORRY
        is_plain &= _HURTING.isdisjoint(request.words)
        text = phrase("other", "fine" if is_plain else "maybe_fine", number=self._number())
        return [Reading(Answer(text, Kind.SOCIAL))]

    def _advice(self, kind: str, chance: float) -> Answer:
        household = self.household
        helpline = household.settings.helpline or geography.helpline(household.country)
        address = household.notebook.current.address.rstrip(".")
        text = phrase(
            "advice",
            kind if chance >= _PLAINLY else _IF_UNSURE.get(kind, "unsure"),
            number=self._number(kind),
            helpline=phrase("parts", "helpline" if helpline else "no_helpline", helpline=helpline),
            home=phrase("parts", "home", address=address) * bool(address),
        )
        also = phrase("parts", "carer", carer=self._carer) if self._carer else ""
        cannot = phrase("parts", "cannot") * (kind != "despair")
        return self._offering(
            told(_tidy(f"{text} {also} {cannot}"), kind), kind, goes_ahead=kind != "unwell"
        )

    def _offering(self, answer: Answer, kind: str, goes_ahead: bool) -> Answer:
        if not self._alerter:
            return answer
        if earlier := self._alerter.sent_lately():
            return replace(answer, text=f"{answer.text} {earlier}")
        agreed = Consequence(phrase("message", "sending"), Deed(self.name, f"{_SEND} {kind}"))
        refused = Consequence(phrase("message", "refused"), Deed(self.name, _WITHDRAW))
        offer = phrase("message", "offer" if goes_ahead else "asked_for", name=self._name)
        deed = Deed(self.name, f"{_OFFER} {kind}") if goes_ahead else None
        proposal = Proposal(agreed, refused, goes_ahead)
        return replace(answer, text=f"{answer.text} {offer}", deed=deed, proposal=proposal)

    def _phoning(self, text: str) -> Answer:
        """Gives the number of whoever was named, and nobody else's."""
        said, settings = gist(text), self.household.settings
        people = [
            each
            for each in self.household.notebook.current.people
            if said & gist(" ".join(each.name)) or (each.relation and gist(each.relation) <= said)
        ]
        if words_to_say := next((each.say for each in people if each.say), None):
            return told(words_to_say)
        names = gist(" ".join([text, *(name for each in people for name in each.name)]))
        is_carer = "carer" in said or bool(names & gist(" ".join(words.split(self._name)[:1])))
        numbers = [
            phrase("parts", "carer_on", name=e.name[0], phone=e.phone) for e in people if e.phone
        ]
        numbers = numbers or [str(self._carer)] * bool(is_carer and settings.carer_phone)
        lines = [phrase("parts", "cannot"), *(phrase("other", "phone", person=e) for e in numbers)]
        answer = replace((told if numbers else not_told)(" ".join(lines)), topics=as_topic(people))
        return self._offering(answer, "phone", goes_ahead=False) if is_carer else answer

    def perform(self, details: str) -> str | None:
        assert self._alerter
        deed, _, kind = details.partition(" ")
        if deed == _OFFER:
            self._alerter.offer(kind)
        elif deed == _TOLD:
            self._alerter.news = ""
        else:
            return self._alerter.send(kind) if deed == _SEND else self._alerter.withdraw()
        return None

    def due(self) -> Answer | None:
        news = self._alerter and self._alerter.news
        return Answer(news, Kind.SOCIAL, deed=Deed(self.name, _TOLD)) if news else None
