"""Eight hours of sound through one conversation: its memory and its time to reply, hour by hour.

Reminders fall due meanwhile, and it exits with 1 unless each is said as often as it should be.
Then thousands of typed questions, to show where the memory stops growing.
"""

import argparse
import random
import resource
import tempfile
import time
from pathlib import Path

import clips
import falling_due
import numpy as np
from harness import CORPORA, last_reply, offline, percentile, write_rows

from assistant import clock
from assistant.dialogue.reply import Turn
from assistant.listening.announcing import Duty
from assistant.listening.assistant import Assistant
from assistant.listening.events import Spoken
from assistant.listening.playback import Playback
from assistant.speech.neural_voice import NeuralVoice
from assistant.training.corpora import read_rows
from assistant.turns.machine import Phase

QUESTIONS_AN_HOUR, BLOCK = 30, 10 * clock.FRAME_SAMPLES
# Between them these load the dictionary, the word search and the language model.
ABOUT_ENGLISH = ("what do you call the thing you boil water in", "is it fewer or less people")


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


class Day:
    """One conversation, in a household of its own whose clock is the recording's."""

    def __init__(self, assistant, hours, folder):
        self._playback = Playback(assistant, duty=Duty.ANNOUNCE)
        household, pipeline = assistant.actions.engine.household, self._playback.pipeline
        began_s = falling_due.BEGINNING.replace(tzinfo=household.zone).timestamp()
        household.move_to(folder, lambda: began_s + pipeline.position_s)
        self.dues, self._owes_a_yes = falling_due.set_up(household, hours), False
        self._yes = NeuralVoice(clips.VOICES[0]).render("Yes, thank you.")

    def _blocks(self, sound):
        """With a yes laid into the sound once a reminder has been said to its end."""
        for start in range(0, len(sound), BLOCK):
            if self._owes_a_yes and self._playback.pipeline.phase is Phase.AWAITING:
                self._owes_a_yes = False
                sound[start : start + len(self._yes)] += self._yes[: len(sound) - start]
            yield sound[start : start + BLOCK]

    def timed(self, sound):
        """What was heard and said, and the time taken until the first reply to anything heard."""
        began, replies, ms = time.perf_counter(), [], None
        for event in self._playback.play(self._blocks(sound)):
            if isinstance(event, Spoken):
                replies.append((event.heard, event.reply.text))
                self._owes_a_yes |= falling_due.note(self.dues, event)
                if event.heard:
                    ms = ms or 1000 * (time.perf_counter() - began)
        return replies, ms


def listen(day, hours):
    made, chance = clips.load("dev", 210), random.Random(0)
    # The same few open every hour, so that their times can be compared. The rest vary.
    same = [each for each in made if not each.place][:10]
    hiss = np.random.default_rng(0).standard_normal(
        clock.samples(3600 / QUESTIONS_AN_HOUR), np.float32
    )
    rows, began = [], time.perf_counter()
    for hour in range(1, hours + 1):
        for place, clip in enumerate([*same, *chance.sample(made, QUESTIONS_AN_HOUR - len(same))]):
            replies, ms = day.timed(
                hiss / 1000 + np.pad(clip.sound, (0, len(hiss) - len(clip.sound)))
            )
            row = {"hour": hour, "is_repeated": place < len(same), "replies": replies, "ms": ms}
            rows.append(row | {"resident_mb": resident_mb()})
        own = rows[-QUESTIONS_AN_HOUR:]
        times = [row["ms"] for row in own if row["is_repeated"] and row["ms"]]
        print(
            f"Hour {hour}: {own[-1]['resident_mb']:.0f} MB; median {percentile(times, 0.5):.0f} ms;"
            f" {sum(bool(row['ms']) for row in own)} of {len(own)} replied to",
            flush=True,
        )
    write_rows("endurance", rows)
    write_rows("endurance-due", [vars(each) for each in day.dues])
    falling_due.report(day.dues)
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
    with tempfile.TemporaryDirectory() as scratch:
        listen(day := Day(listener, arguments.hours, Path(scratch)), arguments.hours)
        if arguments.typed:
            ask_new_questions(listener, arguments.typed)
    raise SystemExit(not all(each.is_right for each in day.dues))
