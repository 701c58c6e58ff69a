"""Each group of examples has one reply."""

from assistant.dialogue.phrases import beside
from assistant.dialogue.reply import Kind, Sureness
from assistant.skills import Answer, Reading, Request, Skill

_REPLIES = beside(__file__, "phrases")
_REFUSALS, _ENDINGS = ("about", "urgent"), ("bye", "urgent")


class Chat(Skill):
    name = "chat"
    examples = beside(__file__, "examples")
    is_aside = True
    urgent = ("urgent",)

    def read(self, request: Request) -> list[Reading]:
        return [Reading(request.intent)]

    def answer(self, reading: Reading, request: Request) -> Answer:
        return Answer(
            _REPLIES[reading.meaning],
            Kind.UNKNOWN if reading.meaning in _REFUSALS else Kind.SOCIAL,
            sureness=max(request.chance, Sureness.PLAUSIBLE),
            lets_go=reading.meaning in _ENDINGS,
        )
