"""Repair through audio: each question spoken whole, and cut with a pause that draws the prompt."""

import argparse
import functools
import random

import cuts
import numpy as np
from gold import gold_answers
from harness import given, mean, offline, on_both_cores, write_rows

from assistant.audio.samples import silence
from assistant.listening.assistant import Assistant
from assistant.listening.events import Spoken
from assistant.listening.playback import Playback
from assistant.speech.neural_voice import NeuralVoice

VOICE, PAUSE_S = "en_US-ljspeech-medium", 8


def replies(assistant, *sounds):
    playback = Playback(assistant)
    events = [
        *playback.play([np.concatenate([silence(0.4), *sounds])]),
        *playback.finish_turn(),
    ]
    return [each for each in events if isinstance(each, Spoken)]


@functools.cache
def _models():
    return Assistant(offline()), NeuralVoice(VOICE)


def spoken(case):
    (assistant, voice), (cut, gold) = _models(), case
    start, end = voice.render(cut.question), voice.render(f"{cut.completion}?")
    heard = {
        "whole": replies(assistant, voice.render(f"{cut.whole_question}?")),
        "repair": replies(assistant, start, silence(PAUSE_S), end),
    }
    row = {"question": cut.whole_question}
    for way, said in heard.items():
        row[way] = bool(said) and given(said[-1].reply) == gold
        row[f"{way}_said"] = [(each.heard, each.reply.text) for each in said]
    return row


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("sets", nargs="*", default=["sluice/test", "wikiwebquestions/test"])
    options.add_argument("--most", type=int, default=50, help="questions drawn from each set")
    arguments = options.parse_args()
    for name in arguments.sets:
        loaded = cuts.load(name)
        golds = gold_answers([cut.whole_query for cut in loaded])
        cases = [(cut, golds[cut.whole_query]) for cut in loaded if golds[cut.whole_query]]
        rows = on_both_cores(
            spoken, random.Random(0).sample(cases, min(arguments.most, len(cases)))
        )
        write_rows(f"repair-audio-{name.replace('/', '-')}", rows)
        whole, repair = (mean(row[way] for row in rows) for way in ("whole", "repair"))
        print(f"{name}, {len(rows)} spoken: whole {whole:.1%}, repaired {repair:.1%}", flush=True)
