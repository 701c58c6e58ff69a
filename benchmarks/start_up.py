"""Time until `hearout` is listening, and its memory after a minute of questions.

Needs a microphone. The questions are played through `hearout listen`, which loads the same parts.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
from harness import write_rows

from assistant.audio.samples import silence
from assistant.speech.neural_voice import NeuralVoice

HEAROUT = [sys.executable, "-m", "assistant"]
QUESTIONS = [
    "Who was born in Paris?",
    "What is the largest city in France?",
    "Who was the father of Zorblax?",
    "Which countries border Germany?",
    "When was Albert Einstein born?",
]
# Between them these load the dictionary, both searches and the language model.
ABOUT_WORDS = [
    "What do you call the thing you boil water in?",
    "What's the name of that fellow who was the first man on the moon?",
    "Is it correct to say the children is playing in the garden?",
    "What does reluctant mean?",
]


def seconds_to_listen():
    began = time.perf_counter()
    with subprocess.Popen([*HEAROUT, "--offline"], stdout=subprocess.PIPE, text=True) as live:
        if not any("Listening" in line for line in live.stdout):
            raise SystemExit("It never listened.")
        live.kill()
    return time.perf_counter() - began


def peak_megabytes(questions):
    say = NeuralVoice("en_US-ljspeech-medium").render
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "questions.wav"
        sound = np.concatenate([part for text in questions for part in (say(text), silence(10))])
        soundfile.write(path, sound, 16000)
        child = os.posix_spawn(sys.executable, [*HEAROUT, "listen", "--offline", path], os.environ)
        return os.wait4(child, 0)[2].ru_maxrss / 1024


if __name__ == "__main__":
    rows = [{"listening_s": seconds_to_listen()} for _ in range(5)]
    print("listening after", sorted(round(row["listening_s"], 2) for row in rows), "s")
    for questions in (QUESTIONS, QUESTIONS + ABOUT_WORDS):
        rows.append({"peak_mb": peak_megabytes(questions)})
        print(f"peak resident memory, {len(questions)} questions: {rows[-1]['peak_mb']:.0f} MB")
    write_rows("start_up", rows)
