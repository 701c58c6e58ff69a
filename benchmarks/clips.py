"""The turn-taking benchmark's recordings: each question once fluent, and once with a pause."""

import pickle
import random
from dataclasses import dataclass

import cuts
import numpy as np
import soxr
from gold import gold_answers
from harness import RESULTS, SHARED, plain, store

from assistant import clock
from assistant.audio import files
from assistant.audio.samples import silence
from assistant.knowledge import sparql
from assistant.knowledge.query import Link, Query, Relation
from assistant.knowledge.values import decode
from assistant.speech.neural_voice import NeuralVoice
from assistant.training.wording import say_name

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
# Model-written openings; the names are drawn from the graph's best-known items.
OPENINGS = {
    "P36": "What is the capital of",
    "P38": "What is the currency of",
    "P1082": "How many people live in",
    "P22": "Who was the father of",
    "P26": "Who was married to",
    "P19": "What is the birthplace of",
    "P569": "What is the date of birth of",
    "P57": "Who directed",
    "P50": "Who wrote",
    "P170": "Who is the creator of",
}
BEST_KNOWN, LEAD_IN_S, NOISE_BELOW_DB = 40, 0.4, 15
NOISES = ("kitchen", "doing_the_dishes", "running_tap")


@dataclass
class Clip:
    """`room` is the noise that runs under it and on after it; times are from its start."""

    text: str
    speaker: str
    gold: frozenset
    sound: np.ndarray
    room: np.ndarray
    place: str | None = None  # of the pause: "before a name" or "anywhere"
    pause_s: float = 0.0
    pause_ends_s: float = 0.0
    has_filler: bool = False


def _questions(split, count, chance):
    """Half are made from the graph, and half are WikiWebQuestions that end in a name."""
    made = []
    for p, opening in OPENINGS.items():
        for row in store().select(
            f"SELECT DISTINCT ?item ?name ?n WHERE {{ ?item wdt:{p} ?v ; wikibase:sitelinks ?n ;"
            f" rdfs:label ?name }} ORDER BY DESC(?n) ?name LIMIT {BEST_KNOWN}"
        )[split == "dev" :: 2]:
            query = sparql.render(Query((Link(Relation(p), decode(row["item"])),)))
            made.append((opening, " ".join(say_name(row["name"].text, random.Random(1))), query))
    named = filter(cuts.is_before_name, cuts.load(f"wikiwebquestions/{split}"))
    asked = [(cut.question.strip(), cut.completion, cut.whole_query) for cut in named]
    golds = gold_answers([query for *_, query in made + asked])
    asked = [each for each in asked if golds[each[2]]]
    asked = chance.sample(asked, min(len(asked), count // 2))
    drawn = chance.sample(made, count - len(asked)) + asked
    return [(start, name, golds[query]) for start, name, query in chance.sample(drawn, count)]


def _with_boundaries(voice, text):
    """The sound, and where its words end. A cut there keeps a whole question's intonation."""
    sounds, ends, at = [], [], 0
    scale = clock.SAMPLE_RATE_HZ / voice.piper.config.sample_rate
    for chunk in voice.piper.synthesize(text, voice.manner, include_alignments=True):
        sounds.append(chunk.audio_float_array)
        for each in chunk.phoneme_alignments:
            ends += [round((at + each.num_samples / 2) * scale)] * (each.phoneme == " ")
            at += int(each.num_samples)
    return soxr.resample(
        np.concatenate(sounds), voice.piper.config.sample_rate, clock.SAMPLE_RATE_HZ
    ), ends


def _speech_only(sound):
    """Without what follows the last frame within 30 dB of the loudest."""
    levels = np.convolve(sound**2, np.ones(320) / 320, "same")
    floor = max(levels.max() / 1000, 4 * np.percentile(levels, 10))
    return sound[: np.flatnonzero(levels > floor)[-1]]


def _pair(text, speaker, gold, sound, at, place, filler, chance, noises):
    room = silence(1)
    if chance.random() < 1 / 3:
        noise = chance.choice(noises)
        room = noise[chance.randrange(len(noise) - clock.samples(30)) :][: clock.samples(30)]
        room = room * np.std(sound) / np.std(room) * 10 ** (-NOISE_BELOW_DB / 20)
    pause_s = round(0.3 * (10 / 0.3) ** chance.random(), 2)
    fade = np.linspace(1, 0, 80, dtype=np.float32)
    before = np.concatenate([silence(LEAD_IN_S), sound[: at - 80], sound[at - 80 : at] * fade])
    if filler is not None:
        before = np.concatenate([before, silence(0.15), filler])
    paused = np.concatenate([before, silence(pause_s), sound[at:]])
    ends_s = clock.seconds(len(before)) + pause_s
    return [
        Clip(text, speaker, gold, np.concatenate([silence(LEAD_IN_S), sound]), room),
        Clip(text, speaker, gold, paused, room, place, pause_s, ends_s, filler is not None),
    ]


def _synthetic(split, count, chance, noises):
    voices = {name: NeuralVoice(name, with_alignments=True) for name in VOICES}
    fillers = {name: [voices[name].render(each) for each in ("um,", "uh,")] for name in VOICES}
    for index, (start, name, gold) in enumerate(_questions(split, count, chance)):
        speaker, text = VOICES[index % len(VOICES)], f"{start} {name}?"
        sound, ends = _with_boundaries(voices[speaker], text)
        name_words = "".join(voices[speaker].piper.phonemize(name)[0]).count(" ") + 1
        at, place = chance.choice(ends), "anywhere"
        if index // len(VOICES) % 2 and name_words <= len(ends):
            at, place = ends[-name_words], "before a name"
        filler = chance.choice(fillers[speaker]) if chance.random() < 1 / 3 else None
        yield from _pair(
            plain(text), speaker, gold, _speech_only(sound), at, place, filler, chance, noises
        )


def load(split, count):
    """Made once, and kept."""
    path = RESULTS / f"clips-{split}-{count}.pickle"
    if not path.exists():
        chance = random.Random(split)
        noises = [files.read(SHARED / "speech" / "noise" / f"{name}.flac") for name in NOISES]
        path.write_bytes(pickle.dumps([*_synthetic(split, count, chance, noises)]))
    return pickle.loads(path.read_bytes())
