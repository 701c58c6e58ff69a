"""Turns with no move, from which the reader learns routes, calls for help and stored words."""

import random
from collections.abc import Callable, Iterator

from assistant import words
from assistant.dialogue.moves import NO_CONTEXT, Context
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.spoken.frames import STORED
from assistant.training import route_examples, voices
from assistant.training.calls import Calls
from assistant.training.corpora import Corpora
from assistant.training.exchange import Exchange, Said, marked
from assistant.training.home_dialogues import as_marked
from assistant.training.requests import Requests
from assistant.training.speaking import Speaker
from assistant.training.varying import Varier

# How many of each there are in a training of the usual size.
_FRAMED, _ROUTED, _CALLS = 10_000, 55_000, 35_000
_ROUNDS, IN_CONTEXT = 3, 0.35


def _framed(chance: random.Random) -> Iterator[voices.Line]:
    """The skills' own wordings, in which the stored words are known."""
    for skill in (Reminders, Notebook) * _ROUNDS**2:
        for intent, texts in skill.frames.examples(chance, STORED).items():
            label = f"{skill.name}/{intent}"
            yield from (voices.parsed(label, each) for each in texts if each.count("[") < 2)


def purposes(
    requests: Requests,
    corpora: Corpora,
    chance: random.Random,
    share: float,
    somewhere: Callable[[], Context],
) -> Iterator[Exchange]:
    speaker, calls = Speaker(chance, requests.filler), Calls(requests, corpora, chance)
    framed = Varier([*_framed(chance)], chance)
    for line in (framed.draw() for _ in range(round(share * _FRAMED))):
        turn, is_shown = speaker.spoken(as_marked(line), Said.DROPPED), "recall" not in line.label
        yield Exchange(NO_CONTEXT, turn, route=line.label, call=0, shows_stored=is_shown)
    routed = route_examples.examples() * _ROUNDS
    for _ in range(_ROUNDS if share >= 1 else 1):
        routed += route_examples.others(requests, corpora, calls, chance)
    for route, text in chance.choices(routed, k=round(share * _ROUTED)):
        if turn := marked(words.split(text), Said.EITHER):
            context = somewhere() if chance.random() < IN_CONTEXT else NO_CONTEXT
            yield Exchange(context, speaker.spoken(turn, Said.EITHER), route=route)
    for said, kind in calls.draw(round(share * _CALLS)):
        yield Exchange(NO_CONTEXT, marked(said, Said.EITHER), call=kind)
