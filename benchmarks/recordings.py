"""The recordings of people, split by speaker into dev and test, and the rooms to put them in."""

import json
import zlib

import numpy as np
from harness import SHARED
from rapidfuzz.distance import Levenshtein

from assistant import clock, words
from assistant.audio import files
from assistant.speech import numerals

SPEECH = SHARED / "speech"
TALK = {"dev": ("meeting_dev00", "meeting_trn05"), "test": ("meeting_dev01", "meeting_trn08")}
ROOMS = {
    "dev": ("surrey_office_0", "surrey_office_18"),
    "test": ("mit_living_room", "surrey_office_9", "surrey_office_27"),
}
NOISES = {"dev": ("exercise_bike", "doing_the_dishes"), "test": ("kitchen", "running_tap")}


def manifest(name, split):
    """A recording with no named speaker goes by its own name."""
    rows = map(json.loads, (SPEECH / name / "manifest.jsonl").read_text().splitlines())
    return [
        row | {"path": SPEECH / name / row["file"]}
        for row in rows
        if zlib.crc32(str(row.get("speaker") or row["file"]).encode()) % 2 == (split == "test")
    ]


def read(folder, name):
    return files.read(SPEECH / folder / f"{name}.flac")


def level(sound):
    """The RMS of its speech, without its pauses."""
    powers = np.square(sound[: len(sound) // 512 * 512]).reshape(-1, 512).mean(axis=1)
    return float(np.sqrt(powers[powers > np.percentile(powers, 95) / 1000].mean()))


def under(speech, sound, below_db):
    return sound * np.float32(level(speech) / level(sound) * 10 ** (-below_db / 20))


def in_room(sound, name):
    response = read("rooms", name)
    response = response[int(np.abs(response).argmax()) :]
    size = len(sound) + len(response)
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)
    return under(sound, heard[: len(sound)].astype(np.float32), 0)


def room_tone(sound):
    """Hiss at the level of its quietest tenth."""
    levels = sound[: len(sound) // 512 * 512].reshape(-1, 512).std(axis=1)
    hiss = np.random.default_rng(0).standard_normal(clock.samples(2), np.float32)
    return hiss * np.float32(np.percentile(levels, 10))


def word_errors(text, heard):
    """And how many words there were. Numbers are compared as words."""
    said, got = (
        [w for w in words.split(numerals.in_words(e)) if w != "and"] for e in (text, heard)
    )
    return Levenshtein.distance(said, got), len(said)
