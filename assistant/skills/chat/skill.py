"""Each group of examples has one reply."""

from collections.abc import Sequence

from assistant import words
from assistant.dialogue.grammar import listed
from assistant.dialogue.moves import Move
from assistant.dialogue.phrases import beside
from assistant.dialogue.reply import Kind, Sureness
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.routing import REFUSING, labelled
from assistant.dialogue.skill import LIKE_ITS_EXAMPLES
from assistant.skills import Answer, Reading, Request, Skill

REPLIES = beside(__file__, "phrases")
# Words that only announce a search give way to the finder, if it can see a clue in them.
_MOST_IF_SEEKING = LEAST_CLAIM + 0.01
# Sadness is often only hinted at, so a doubtful sign gets words that do no harm if there was none.
_TROUBLED, _MAY_BE_TROUBLED = ("low", "uneasy", "muddled", "ailing"), 0.03
_OVER_THE_GRAPH = 0.75  # a question that is less surely chat is better tried as one of fact


def _ability(skill: Skill) -> str:
    return skill.ability or str(REPLIES["by_example"]).format(example=next(labelled([skill]))[1])


class Chat(Skill):
    name = "chat"
    examples = beside(__file__, "examples")
    is_aside = True
    looks_outside = False
    replies = {"thank": Move.AGREE, "assent": Move.AGREE, "dissent": Move.REFUSE}  # noqa: RUF012

    def __init__(self, others: Sequence[Skill]) -> None:
        self._abilities = listed([_ability(each) for each in others])

    def claim(self, request: Request) -> float:
        is_a_question = not words.QUESTION_WORDS.isdisjoint(request.words[:1])
        # A recogniser makes "you" of the breath at which a question breaks off.
        is_cut = request.words[-2:] == ("of", "you") and "you" not in request.words[:-1]
        if is_a_question and (request.chance < _OVER_THE_GRAPH or is_cut):
            return 0.0
        return min(request.chance, _MOST_IF_SEEKING if request.intent == "seeking" else 1.0)

    def is_meant_by(self, remark: Request) -> bool:
        return remark.chance >= (
            _MAY_BE_TROUBLED if remark.intent in _TROUBLED else LIKE_ITS_EXAMPLES
        )

    def takes_alone(self, request: Request) -> bool:
        return request.intent not in (*self.replies, "found")

    def read(self, request: Request) -> list[Reading]:
        is_unsure = request.intent in _TROUBLED and request.chance < LEAST_CLAIM
        return [Reading("maybe_troubled" if is_unsure else request.intent)]

    def answer(self, reading: Reading, request: Request) -> Answer:
        is_refusal = reading.meaning == "about" or reading.meaning.startswith(REFUSING)
        return Answer(
            REPLIES[reading.meaning].format(abilities=self._abilities),
            Kind.UNKNOWN if is_refusal else Kind.SOCIAL,
            sureness=max(request.chance, Sureness.PLAUSIBLE),
            lets_go=reading.meaning in ("bye", "night"),
        )
