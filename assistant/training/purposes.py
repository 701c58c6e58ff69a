"""Turns by themselves, from which the reader learns routes, calls for help and stored words."""

import random
from collections.abc import Iterator

from assistant import words
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.spoken.frames import STORED
from assistant.training import route_examples, voices
from assistant.training.calls import Calls, kind_of
from assistant.training.corpora import Corpora
from assistant.training.exchange import Purpose, Said, marked
from assistant.training.requests import Requests
from assistant.training.speaking import Speaker
from assistant.training.varying import Varier

# How many of each there are in a training of the usual size.
_VOICED, _FRAMED, _ROUTED, _CALLS = 70_000, 10_000, 60_000, 35_000
_ROUNDS = 3


def _framed(chance: random.Random) -> Iterator[voices.Line]:
    """The skills' own wordings, in which the stored words are known."""
    for skill in (Reminders, Notebook) * _ROUNDS**2:
        for intent, texts in skill.frames.examples(chance, STORED).items():
            label = f"{skill.name}/{intent}"
            yield from (voices.parsed(label, each) for each in texts if each.count("[") < 2)


def _of(line: voices.Line, speaker: Speaker) -> Purpose:
    before, after = (*line.lead, *line.before), (*line.after, *line.tail)
    parts = (before, Said.DROPPED), (line.stored, Said.KEPT), (after, Said.DROPPED)
    turn = tuple(each for said, mark in parts for each in marked(said, mark))
    return Purpose(speaker.spoken(turn, Said.DROPPED), route_examples.route_of(line), kind_of(line))


def purposes(
    requests: Requests, corpora: Corpora, chance: random.Random, share: float
) -> list[Purpose]:
    speaker, calls = Speaker(chance, requests.filler), Calls(requests, corpora, chance)
    voiced, framed = Varier(voices.lines(), chance), Varier([*_framed(chance)], chance)
    drawn = [_of(voiced.draw(), speaker) for _ in range(round(share * _VOICED))]
    drawn += [_of(framed.draw(), speaker) for _ in range(round(share * _FRAMED))]
    routed = route_examples.examples() * _ROUNDS
    for _ in range(_ROUNDS if share >= 1 else 1):
        routed += route_examples.others(requests, corpora, calls, chance)
    for route, text in chance.choices(routed, k=round(share * _ROUTED)):
        if turn := marked(words.split(text), Said.EITHER):
            drawn.append(Purpose(speaker.spoken(turn, Said.EITHER), route))
    called = calls.draw(round(share * _CALLS))
    return drawn + [Purpose(marked(said, Said.EITHER), call=kind) for said, kind in called]
