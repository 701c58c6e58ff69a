"""Word errors and time of each recogniser, on the recordings of people."""

import json
import time

from harness import SHARED, percentile, write_rows
from rapidfuzz.distance import Levenshtein

from assistant import words
from assistant.audio import files
from assistant.speech.recogniser import open_recogniser
from assistant.speech.transcript import Transcript

# Every second recording of the largest set keeps the run short.
SETS = {"svq": 1, "home_requests": 1, "speechocean762": 2}


def spoken(text):
    return words.with_digits(words.split(text))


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
    write_rows("recognition", rows)
