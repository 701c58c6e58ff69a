"""Eight hours of sound through one conversation: its memory and its time to reply, hour by hour.

Then thousands of typed questions, to show where the memory stops growing.
"""

import argparse
import random
import resource
import time
from pathlib import Path

import clips
import numpy as np
from harness import CORPORA, last_reply, offline, percentile, write_rows

from assistant import clock
from assistant.dialogue.reply import Turn
from assistant.listening.assistant import Assistant
from assistant.listening.happenings import Spoken
from assistant.listening.playback import Playback
from assistant.training.corpora import read_rows

QUESTIONS_AN_HOUR = 30
# Between them these load the dictionary, the word search and the language model.
ABOUT_ENGLISH = ("what do you call the thing you boil water in", "is it fewer or less people")


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def timed(playback, sound):
    """The replies, and the time taken until the first of them."""
    began, replies, ms = time.perf_counter(), [], None
    for happening in playback.play([sound]):
        if isinstance(happening, Spoken):
            replies.append(happening.reply.text)
            ms = ms or 1000 * (time.perf_counter() - began)
    return replies, ms


def listen(assistant, hours):
    made, chance = clips.load("dev", 150, 0), random.Random(0)
    # The same few open every hour, so that their times can be compared. The rest vary.
    same = [each for each in made if not each.place][:10]
    hiss = np.random.default_rng(0).standard_normal(
        clock.samples(3600 / QUESTIONS_AN_HOUR), np.float32
    )
    playback, rows, began = Playback(assistant), [], time.perf_counter()
    for hour in range(1, hours + 1):
        for place, clip in enumerate([*same, *chance.sample(made, QUESTIONS_AN_HOUR - len(same))]):
            replies, ms = timed(
                playback, hiss / 1000 + np.pad(clip.sound, (0, len(hiss) - len(clip.sound)))
            )
            row = {"hour": hour, "is_repeated": place < len(same), "replies": replies, "ms": ms}
            rows.append(row | {"resident_mb": resident_mb()})
        own = rows[-QUESTIONS_AN_HOUR:]
        times = [row["ms"] for row in own if row["is_repeated"] and row["ms"]]
        print(
            f"Hour {hour}: {own[-1]['resident_mb']:.0f} MB; median {percentile(times, 0.5):.0f} ms;"
            f" {sum(bool(row['replies']) for row in own)} of {len(own)} replied to",
            flush=True,
        )
    write_rows("endurance", rows)
    print(f"{3600 * hours / (time.perf_counter() - began):.0f} times as fast as real time")


def ask_new_questions(assistant, count):
    """Each reads another part of the graph, so these fill the caches sooner than hours would."""
    texts = dict.fromkeys(row["question"] for row in read_rows(CORPORA, "simplequestions/train"))
    last_reply(assistant.actions, *ABOUT_ENGLISH)
    print(f"With the models for English: {resident_mb():.0f} MB", flush=True)
    slots, rows = {}, []
    for number, text in enumerate(random.Random(0).sample(list(texts), count), 1):
        slots = assistant.actions.respond(Turn(text), slots).slots
        rows.append({"text": text, "resident_mb": resident_mb()})
        if number % 500 == 0:
            print(f"After {number} typed questions: {resident_mb():.0f} MB", flush=True)
    write_rows("endurance-typed", rows)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--hours", type=int, default=8)
    options.add_argument("--typed", type=int, default=5000, help="new questions to ask afterwards")
    arguments, listener = options.parse_args(), Assistant(offline())
    listen(listener, arguments.hours)
    ask_new_questions(listener, arguments.typed)
