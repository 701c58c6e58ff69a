"""What the second reader learns from: a text, with its route and its kind of call if known."""

import random

from assistant import words
from assistant.skills.help.detector import KINDS
from assistant.training import route_examples, voices
from assistant.training.calls import NEAR_A_CALL, Calls, kind_of
from assistant.training.corpora import Corpora
from assistant.training.requests import Requests

Row = tuple[str, str | None, int | None]

# The encoder is slow, so of generated wordings it gets only a sample.
_OF_OTHERS, _CALLS_DRAWN, _LOOK_ALIKES, _CALLS = 0.5, 1500, 4000, 2000
_OF_NO_KIND = ("help/call", *NEAR_A_CALL)


def draw(requests: Requests, corpora: Corpora, chance: random.Random, share: float) -> list[Row]:
    calls, others = Calls(requests, corpora, chance), route_examples.examples()
    drawn = route_examples.others(requests, corpora, calls, chance)
    others += chance.sample(drawn, round(len(drawn) * _OF_OTHERS))
    rows = [
        *((e.words, route_examples.route_of(e), kind_of(e)) for e in voices.everything()),
        *((words.split(text), name, None if name in _OF_NO_KIND else 0) for name, text in others),
        *((said, None, kind) for said, kind in calls.draw(_CALLS_DRAWN)),
        *((calls.line(KINDS[0]), None, 0) for _ in range(_LOOK_ALIKES)),
        *((calls.line(KINDS[e]), None, e) for e in chance.choices(range(1, len(KINDS)), k=_CALLS)),
    ]
    plain = {(" ".join(words.fluent(said)), route, kind): 0 for said, route, kind in rows}
    return [each for each in plain if each[0] and chance.random() < share]
