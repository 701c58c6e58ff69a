"""Word errors and time of each recogniser, on the recordings of people; and of each voice."""

import json
import time

from harness import SHARED, percentile, write_rows
from rapidfuzz.distance import Levenshtein

from assistant import words
from assistant.audio import files
from assistant.speech.recogniser import open_recogniser
from assistant.speech.speaker import open_speaker
from assistant.speech.transcript import Transcript

# Every second recording of the largest set keeps the run short.
SETS = {"svq": 1, "home_requests": 1, "speechocean762": 2}
REPLY = "Germany borders Switzerland, Poland and the Netherlands. That's three of nine."


def spoken(text):
    return words.with_digits(words.split(text))


def voice_times(name):
    """Medians of nine, until the first piece of a reply is ready and until all of it is."""
    speaker, firsts, wholes = open_speaker(name, 155), [], []
    for _ in range(9):
        began, pieces = time.perf_counter(), speaker.pieces(REPLY, 1.0)
        next(pieces)
        firsts.append(1000 * (time.perf_counter() - began))
        list(pieces)
        wholes.append(1000 * (time.perf_counter() - began))
    return {"engine": name, "first_ms": percentile(firsts, 0.5), "ms": percentile(wholes, 0.5)}


if __name__ == "__main__":
    rows = []
    for engine in ("moonshine", "whisper"):
        recogniser = open_recogniser(engine)
        for name, every in SETS.items():
            folder, some = SHARED / "speech" / name, []
            for line in (folder / "manifest.jsonl").read_text().splitlines()[::every]:
                entry, transcript = json.loads(line), Transcript(recogniser)
                transcript.add(files.read(folder / entry["file"]))
                began = time.perf_counter()
                heard = transcript.update(paused=False)
                some.append(
                    {
                        "engine": engine,
                        "file": f"{name}/{entry['file']}",
                        "heard": heard,
                        "words": len(spoken(entry["text"])),
                        "errors": Levenshtein.distance(spoken(entry["text"]), spoken(heard)),
                        "ms": 1000 * (time.perf_counter() - began),
                    }
                )
            rate = sum(row["errors"] for row in some) / sum(row["words"] for row in some)
            median = percentile([row["ms"] for row in some], 0.5)
            print(f"{engine} {name}: {len(some)} files, {rate:.1%} word errors, {median:.0f} ms")
            rows += some
    for name in ("default", "piper:en_US-ljspeech-medium"):
        rows.append(voice_times(name))
        print(rows[-1])
    write_rows("recognition", rows)
