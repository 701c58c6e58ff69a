"""What the recogniser makes of sounds that hold no sense: noise, and speech past understanding."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from assistant import clock, words
from assistant.audio import files
from assistant.audio.samples import Samples
from assistant.speech.moonshine import Moonshine
from assistant.speech.stretches import transcribable
from assistant.speech.system_voice import SystemVoice
from assistant.words import Words

_NOISE_SHARE = 0.25


def garbled(texts: Sequence[str], noises: Path, chance: random.Random) -> Iterator[Words]:
    """For each text, what is heard in a stretch of noise or in the text spoken and spoiled."""
    recogniser, voice = Moonshine(), SystemVoice("default", 155)
    recordings = [files.read(path) for path in sorted(noises.glob("*.flac"))]
    for text in texts:
        sound = _spoiled(voice.render(text), chance)
        if recordings and chance.random() < _NOISE_SHARE:
            noise = chance.choice(recordings)
            start = chance.randrange(len(noise) - len(sound))
            sound = noise[start : start + len(sound)]
        if heard := words.split(recogniser.recognise(transcribable(sound)).text):
            yield heard


def _spoiled(speech: Samples, chance: random.Random) -> Samples:
    """Cut into pieces shorter than a word, and shuffled or each played backwards."""
    length = clock.samples(chance.uniform(0.12, 0.3))
    pieces = [speech[start : start + length] for start in range(0, len(speech), length)]
    if chance.random() < 0.4:
        return np.concatenate([piece[::-1] for piece in pieces])
    return np.concatenate(chance.sample(pieces, len(pieces)))
