"""Real voices in real rooms: the words that are acted on, turns, and other people's talk."""

import argparse
import random
from collections import Counter

import clips
import numpy as np
import recordings
from harness import given, last_reply, mean, offline, percentile, write_rows
from rapidfuzz import fuzz
from simulation import Stopwatch, play, remembering
from turn_endings import systems

from assistant import clock
from assistant.audio import files
from assistant.audio.samples import silence
from assistant.listening.assistant import Assistant
from assistant.listening.events import Interrupted, Spoken
from assistant.listening.pipeline import Pipeline

WAKE_PHRASE, TALK_BEFORE_S, TALK_MINUTES, ECHO_S = "hey computer", 3, 10, 0.3


def spoken(events):
    return [each for each in events if isinstance(each, Spoken) and each.heard]


def acted_on(assistant, split):
    """A recording that gets no reply has all its words wrong."""
    rows = []
    for names in (("svq", "home_requests"), ("common_voice",)):
        some = []
        for entry in (each for name in names for each in recordings.manifest(name, split)):
            sound = np.concatenate([silence(0.4), files.read(entry["path"])])
            replies = spoken(play(Pipeline, assistant, stopwatch, sound, silence(1)))
            heard = ""
            for each in replies:  # a later hearing may take in the one before it
                is_whole = (
                    len(each.heard) > len(heard) and fuzz.partial_ratio(heard, each.heard) > 70
                )
                heard = each.heard if is_whole else f"{heard} {each.heard}"
            errors, count = recordings.word_errors(entry["text"], heard)
            some.append({"file": entry["file"], "heard": heard, "errors": errors, "words": count})
        rate = sum(row["errors"] for row in some) / sum(row["words"] for row in some)
        print(f"Word errors, {' and '.join(names)} ({len(some)}): {rate:.1%}", flush=True)
        rows += some
    return rows


def _scenes(split, speech, chance):
    """Each as a name, the asker's sound, and the room's."""
    room = chance.choice(recordings.ROOMS[split])
    noise = recordings.read("noise", chance.choice(recordings.NOISES[split]))
    talk = recordings.read("rooms", chance.choice(recordings.TALK[split]))
    noise, talk = (np.roll(each, chance.randrange(len(each))) for each in (noise, talk))
    across = recordings.in_room(np.concatenate([speech, silence(ECHO_S)]), room)
    later = np.concatenate([silence(TALK_BEFORE_S), speech])
    yield "in quiet", speech, silence(1)
    yield "across a room", across, recordings.under(speech, noise[: clock.samples(20)], 10)
    yield "beside talk", later, recordings.under(speech, talk, 15)


def in_rooms(assistant, split):
    """Of the questions that are answered rightly when typed."""
    fluent = [c for c in clips.load(split, 210) if not c.place][::3]
    rows, chance = [], random.Random(split)
    for clip in (c for c in fluent if given(last_reply(assistant.actions, c.text)) & c.gold):
        for scene, sound, room in _scenes(split, clip.sound, chance):
            happened = play(Pipeline, assistant, stopwatch, sound, room, 20, to_the_end=True)
            replies = spoken(happened)
            right = next((each for each in replies if given(each.reply) & clip.gold), None)
            ended_s = clock.seconds(len(sound)) - ECHO_S * (scene == "across a room")
            stops = (e for e in happened if right and isinstance(e, Interrupted))
            rows.append(
                {"scene": scene, "text": clip.text, "answered": bool(right)}
                | {"whole": bool(right) and not any(e.at_s > right.at_s for e in stops)}
                | {"wrong": any(given(e.reply) and e is not right for e in replies)}
                | {"gap_s": right and right.at_s - ended_s}
                | {"replies": [(round(e.at_s, 1), e.heard, e.reply.text) for e in replies]}
            )
    for scene in dict.fromkeys(row["scene"] for row in rows):
        some = [row for row in rows if row["scene"] == scene]
        shares = {
            key: f"{mean(r[key] for r in some):.1%}" for key in ("answered", "whole", "wrong")
        }
        gap_s = percentile([row["gap_s"] for row in some if row["answered"]], 0.5)
        print(f"Questions {scene} ({len(some)}): {shares}, median gap {gap_s:.2f} s", flush=True)
    return rows


def real_turns(assistant, split):
    sets = ("agent_turns", "older_readers", "disfluent_requests")
    turns, rows = [each for name in sets for each in recordings.manifest(name, split)], []
    for name, kind, its in systems(assistant):
        for turn in turns:
            sound = files.read(turn["path"])
            speech = sound[: clock.samples(turn["turn_end"] + 0.1)]
            happened = play(kind, its, stopwatch, speech, recordings.room_tone(sound))
            waits = [e.at_s - turn["turn_end"] for e in happened if isinstance(e, Spoken)]
            rows.append(
                {"system": name, "set": turn["path"].parent.name, "file": turn["file"]}
                | {"spoken_into": any(each < 0 for each in waits)}
                | {"wait_s": next((each for each in waits if each >= 0), float("inf"))}
            )
        for wanted in (sets, sets[:1]):
            some = [row for row in rows if row["system"] == name and row["set"] in wanted]
            print(
                f"{name}, {' '.join(wanted)} ({len(some)}):"
                f" spoken into {mean(row['spoken_into'] for row in some):.1%},"
                f" median wait {percentile([row['wait_s'] for row in some], 0.5):.2f} s",
                flush=True,
            )
    return rows


def _talk(split):
    """The meetings, and then one stranger's sentence after another, as on the television."""
    meetings = [recordings.read("rooms", name) for name in recordings.TALK[split]]
    entries = [e for n in ("common_voice", "speechocean762") for e in recordings.manifest(n, split)]
    random.Random(split).shuffle(entries)
    parts = [*meetings, *(files.read(each["path"]) for each in entries)]
    talk = np.concatenate([each * np.float32(0.03 / recordings.level(each)) for each in parts])
    return recordings.in_room(talk[: clock.samples(60 * TALK_MINUTES)], recordings.ROOMS[split][0])


def other_talk(assistant, split):
    rows, talk = [], _talk(split)
    for phrase in (WAKE_PHRASE, None):
        assistant.settings = assistant.settings.changed({"wake_phrase": phrase}, "benchmark")
        assistant.may_overhear = not phrase
        happened = play(Pipeline, assistant, stopwatch, talk, silence(1))
        replies = [each for each in happened if isinstance(each, Spoken)]
        rows += [
            {
                "wake_phrase": phrase,
                "at_s": each.at_s,
                "heard": each.heard,
                "reply": each.reply.text,
            }
            for each in replies
        ]
        kinds = dict(Counter(str(each.reply.kind) for each in replies))
        minutes = clock.seconds(len(talk)) / 60
        print(f"Replies in {minutes:.1f} minutes, wake phrase {phrase}: {len(replies)} {kinds}")
    return rows


PARTS = {each.__name__: each for each in (acted_on, in_rooms, real_turns, other_talk)}
stopwatch = Stopwatch()


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    options.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = options.parse_args()
    assistant = remembering(Assistant(offline()), stopwatch)
    for part in arguments.parts:
        write_rows(f"rooms-{part}-{arguments.split}", PARTS[part](assistant, arguments.split))
