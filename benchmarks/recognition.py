"""Word errors and time of each recogniser, on the recordings of people; and of each voice."""

import time

import recordings
from harness import percentile, write_rows

from assistant.audio import files
from assistant.speech import stretches, whisper_download
from assistant.speech.recogniser import open_recogniser, open_whisper
from assistant.speech.speaker import open_speaker

SETS = (("svq", "home_requests"), ("common_voice",))
REPLY = "Germany borders Switzerland, Poland and the Netherlands. That's three of nine."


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
    engines = {each: open_recogniser(each) for each in ("moonshine", "whisper")}
    engines[whisper_download.SMALL.name] = open_whisper(whisper_download.SMALL)
    for engine, recogniser in engines.items():
        for names in SETS:
            some = []
            for entry in (each for name in names for each in recordings.manifest(name, "test")):
                sound = stretches.transcribable(files.read(entry["path"]))
                began = time.perf_counter()
                heard = recogniser.recognise(sound).text
                took_ms = 1000 * (time.perf_counter() - began)
                errors, count = recordings.word_errors(entry["text"], heard)
                some.append(
                    {"engine": engine, "file": entry["file"], "heard": heard}
                    | {"words": count, "errors": errors, "ms": took_ms}
                )
            rate = sum(row["errors"] for row in some) / sum(row["words"] for row in some)
            median = percentile([row["ms"] for row in some], 0.5)
            print(f"{engine} {names}: {len(some)} files, {rate:.1%} word errors, {median:.0f} ms")
            rows += some
    for name in ("default", "piper:en_US-ljspeech-medium"):
        rows.append(voice_times(name))
        print(rows[-1])
    write_rows("recognition", rows)
