"""How `hearout serve` holds up: many typed conversations at once, and live audio streams."""

import argparse
import itertools
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clips
import numpy as np
import requests
from harness import mean, percentile, store, write_rows
from websockets.sync.client import connect

TYPISTS, ROUNDS, CHUNK = 50, 4, 1024


def capitals():
    rows = store().select(
        "SELECT * { ?c wdt:P463 wd:Q1065 ; rdfs:label ?name ; wdt:P36/rdfs:label ?capital }"
    )
    return sorted({row["name"].text: row["capital"].text for row in rows}.items())


def typist(url, number, countries, think_s):
    """Each question is cut off and then finished, so a crossed conversation would show."""
    chance, rows = random.Random(number), []
    with requests.Session() as session:
        for country, _ in countries:
            for text in ("what is the capital of", country):
                time.sleep(chance.uniform(0, 2 * think_s))
                message, began = (
                    {"conversation": f"{number} {think_s}", "text": text},
                    time.perf_counter(),
                )
                reply = session.post(f"{url}/api/chat", json=message).json()["text"]
                rows.append(
                    {"text": text, "reply": reply, "ms": 1000 * (time.perf_counter() - began)}
                )
            message["text"] = "never mind"
            session.post(f"{url}/api/chat", json=message)
    return rows


def typed(url, think_s):
    known = capitals()
    drawn = [random.Random(f"{n} {think_s:g}").sample(known, ROUNDS) for n in range(TYPISTS)]
    began = time.perf_counter()
    with ThreadPoolExecutor(TYPISTS) as pool:
        each = pool.map(lambda n: typist(url, n, drawn[n], think_s), range(TYPISTS))
        rows = list(itertools.chain(*each))
    rate = 3 * ROUNDS * TYPISTS / (time.perf_counter() - began)
    times, capital_of = [row["ms"] for row in rows], dict(known)
    answers = [row for row in rows[1::2] if row["reply"].startswith("The capital")]
    crossed = sum(
        capital_of[r["text"]] not in r["reply"] and r["text"] not in r["reply"] for r in answers
    )
    print(
        f"{TYPISTS} typists, {think_s:g} s between turns: median {percentile(times, 0.5):.0f} ms,"
        f" 95th {percentile(times, 0.95):.0f} ms; {crossed} of {len(answers)} crossed;"
        f" {rate:.0f} turns a second",
        flush=True,
    )
    return rows


def speaker(url, name, questions):
    """Asks without a break, paced as a microphone, and gives each gap from speech to reply."""
    gaps = []
    with connect(
        f"{url.replace('http', 'ws')}/api/talk?conversation={name}", max_size=None
    ) as client:
        time.sleep(random.Random(name).uniform(0, 4))
        for clip in questions:
            sound, began, gap = np.pad(clip.sound, (0, 16000 * 5)), time.perf_counter(), None
            for start in range(0, len(sound), CHUNK):
                client.send((sound[start : start + CHUNK] * 32767).astype("<i2").tobytes())
                while (left_s := began + (start + 2 * CHUNK) / 16000 - time.perf_counter()) > 0:
                    try:
                        message = client.recv(left_s)
                    except TimeoutError:
                        break
                    if isinstance(message, str) and json.loads(message)["event"] == "reply":
                        gap = gap or time.perf_counter() - began - len(clip.sound) / 16000
            gaps.append(gap or 5.0)
    return gaps


def streams(url, count, questions):
    drawn = [random.Random(n).sample(questions, 4) for n in range(count)]
    with ThreadPoolExecutor(count) as pool:
        each = pool.map(lambda n: speaker(url, f"{count}-{n}", drawn[n]), range(count))
        gaps = list(itertools.chain(*each))
    print(
        f"{count} streams: median gap {1000 * percentile(gaps, 0.5):.0f} ms;"
        f" {mean(gap < 1.5 for gap in gaps):.0%} of {len(gaps)} within 1.5 s",
        flush=True,
    )
    return [{"streams": count, "gap_s": gap} for gap in gaps]


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parts", nargs="*", default=["typed", "streams"])
    options.add_argument("--think-s", nargs="+", type=float, default=[3, 0], help="between turns")
    arguments = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (config := Path(scratch) / "config.yml").write_text("most_streams: 100")
        command = [sys.executable, "-m", "assistant", "serve", "--offline", "--port", "0"]
        with subprocess.Popen(
            [*command, "--config", config], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
                typist(address, "warm", capitals()[:2], 0)
                if "typed" in arguments.parts:
                    rows = [row for each in arguments.think_s for row in typed(address, each)]
                    write_rows("serving-typed", rows)
                if "streams" in arguments.parts:
                    fluent = [each for each in clips.load("dev", 210) if not each.place]
                    rows = [row for n in (4, 8, 12) for row in streams(address, n, fluent)]
                    write_rows("serving-streams", rows)
            finally:
                server.terminate()
