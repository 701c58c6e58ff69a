"""What a question about English comes to: one thing to say, or rivals to choose between."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from assistant.dialogue import choices, evpi
from assistant.dialogue.clarifying import CAN_CHOOSE, Question
from assistant.dialogue.phrases import PHRASES, phrase, sentence
from assistant.dialogue.reply import Kind, Reply
from assistant.logistic import Doubles


@dataclass(frozen=True)
class Said:
    """`word` is what "it" may mean next, and `more` are the replies to "tell me more"."""

    reply: Reply
    word: str | None = None
    source: str | None = None
    more: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Rival:
    """`tag` marks it out in a question, and a reply in words is compared with `about`."""

    key: str
    weight: float
    tag: str
    about: str
    say: Callable[[], Said]


@dataclass(frozen=True)
class Choice:
    """`worth[a, b]` is the utility of answering for rival a, to someone who meant b."""

    rivals: list[Rival]
    worth: Doubles
    frame: str = "{options}"
    is_of_posts: bool = False

    def among(self, keys: list[str] | None) -> "Choice":
        places = [i for i, each in enumerate(self.rivals) if keys is None or each.key in keys]
        kept = [self.rivals[i] for i in places]
        return (
            replace(self, rivals=kept, worth=self.worth[np.ix_(places, places)]) if kept else self
        )

    @property
    def _weights(self) -> Doubles:
        weights = np.array([each.weight for each in self.rivals])
        return np.asarray(weights / weights.sum())

    @property
    def best(self) -> Rival:
        return max(self.rivals, key=lambda each: each.weight)

    def question(self, turn_cost: float) -> Question | None:
        """The choice of two or three with the highest expected value, if that pays for a turn."""
        weights, offered = self._weights, [self.rivals.index(self.best)]
        now, found = float(self.worth[offered[0]] @ weights), []
        while len(offered) < min(len(self.rivals), max(CAN_CHOOSE)):
            # Each option is the one that does most for those whom the others serve badly.
            gains = np.maximum(self.worth, self.worth[offered].max(axis=0)) @ weights
            offered.append(int(gains.argmax()))
            tags = [self.rivals[i].tag for i in offered]
            if len(set(tags)) < len(tags):
                break
            options = PHRASES["clarify"]["options"][len(tags) - 1].format(*tags)
            text = sentence(
                phrase("repair", "confirm", name=self.frame.replace("{options}", options))
            )
            can = CAN_CHOOSE[len(offered)]
            replies = ((can, float(gains.max())), (1 - can, now))
            keys = tuple(self.rivals[i].key for i in offered)
            found.append(Question(text, replies, Kind.CLARIFY, keys, choices.by_place(tags)))
        best = next(iter(evpi.ranked(found)), None)
        return best if best and best.expected_utility - now > turn_cost else None


def say(key: str, **fillers: object) -> str:
    return phrase("english", key, **fillers)


def answer(text: str, values: list[Any], word: str | None, source: str = "dictionary") -> Said:
    reply = Reply(Kind.ANSWER, sentence(text), [{"value": each} for each in values])
    return Said(reply, word, phrase("source", source))


def unknown(key: str, word: str | None = None, **fillers: object) -> Said:
    """Its low sureness has a second recogniser listen."""
    return Said(Reply(Kind.UNKNOWN, sentence(say(key, word=word, **fillers)), sureness=0.2), word)
