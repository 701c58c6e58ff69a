"""Processor time for each second of sound: in a quiet room, and in turns of growing length."""

import time

import numpy as np
from harness import offline, write_rows

from assistant import clock
from assistant.audio.devices import EchoCanceller
from assistant.audio.samples import silence
from assistant.listening.assistant import Assistant
from assistant.listening.playback import Playback
from assistant.speech.neural_voice import NeuralVoice

RAMBLE = "and I was talking to my sister the other day about the"


def cost(assistant, sound):
    """With the echo canceller, as on the microphone. Every thread's time counts."""
    canceller, playback = EchoCanceller(), Playback(assistant)
    blocks = (np.pad(sound, (0, -len(sound) % 160)) * 32767).astype(np.int16).reshape(-1, 160)
    began = time.process_time()
    for _ in playback.play(canceller.clean(block, 0 * block) for block in blocks):
        pass
    return (time.process_time() - began) / clock.seconds(len(sound))


if __name__ == "__main__":
    assistant, voice = Assistant(offline()), NeuralVoice("en_US-ljspeech-medium")
    assistant.second.recognise(silence(1))
    hiss = np.random.default_rng(0).standard_normal(clock.samples(60), np.float32) / 1000
    phrase = np.concatenate([0.7 * voice.render(RAMBLE), silence(0.3)])
    sounds = {"quiet": hiss} | {
        f"{s} s turn": np.resize(phrase, clock.samples(s)) for s in (5, 20, 40)
    }
    rows = [{"sound": name, "cores": cost(assistant, sound)} for name, sound in sounds.items()]
    write_rows("processor", rows)
    print(*(f"{row['sound']}: {row['cores']:.3f};" for row in rows))
