"""Speed against patience: how soon each way of ending a turn replies, and what a pause costs it."""

import argparse
import itertools

import clips
import matplotlib.pyplot as plt
import numpy as np
from harness import ROOT, given, last_reply, mean, offline, percentile, write_rows
from turn_endings import Remembered, Stopwatch, systems

from assistant import clock
from assistant.audio.samples import frames, silence
from assistant.dialogue.reply import Kind
from assistant.listening.happenings import Spoken
from assistant.listening.preparing import Assistant
from assistant.turns.machine import Phase

MOST_WAIT_S = 12


def play(kind, assistant, stopwatch, clip):
    stopwatch.reset()
    pipeline, replies, end = kind(assistant, stopwatch.now), [], len(clip.sound)
    sound = np.concatenate([clip.sound, silence(MOST_WAIT_S)])
    sound = sound + clip.room.take(np.arange(len(sound)), mode="wrap")
    for position, frame in zip(
        itertools.count(clock.FRAME_SAMPLES, clock.FRAME_SAMPLES), frames([sound])
    ):
        stopwatch.wait_until(position)
        replies += [each for each in pipeline.feed(frame) if isinstance(each, Spoken)]
        if position > end and pipeline.phase not in (Phase.HEARING, Phase.PAUSED, Phase.THINKING):
            break
    after = [each for each in replies if each.at_s >= clock.seconds(end)]
    return {
        "gap_s": after[0].at_s - clock.seconds(end) if after else None,
        "spoke_in_pause": any(each.at_s < clip.pause_ends_s for each in replies),
        "right": bool(clip.gold and replies and given(replies[-1].reply) & clip.gold),
        "asked": bool(replies) and replies[-1].reply.kind in (Kind.CONFIRM, Kind.CLARIFY),
        "replies": [(round(each.at_s, 2), each.heard, each.reply.text) for each in replies],
    }


def figures(rows):
    """Rows come in pairs: fluent, then paused."""
    pairs = list(zip(rows[::2], rows[1::2], strict=True))
    gaps = [1000 * fluent["gap_s"] for fluent, _ in pairs if fluent["gap_s"] is not None]
    paused = [each for _, each in pairs]
    short = [each for each in paused if each["place"] == "before a name" and each["pause_s"] <= 2]
    return {
        "median ms": percentile(gaps, 0.5),
        "95th ms": percentile(gaps, 0.95),
        "% into short pause before name": 100 * mean(each["spoke_in_pause"] for each in short),
        "% into any pause": 100 * mean(each["spoke_in_pause"] for each in paused),
        "% right when fluent": 100 * mean(fluent["right"] for fluent, _ in pairs),
        "% lost": 100 * mean(not paused["right"] for fluent, paused in pairs if fluent["right"]),
        "% gained": 100 * mean(paused["right"] for fluent, paused in pairs if not fluent["right"]),
    }


def plot(results):
    figure, panels = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    titles = {
        "% into short pause before name": "Speaks into a pause of up to 2 s before a name (%)",
        "% lost": "Questions lost to a pause of 0.3 to 10 s (%)",
    }
    for panel, (key, title) in zip(panels, titles.items(), strict=True):
        for (name, found), marker in zip(results.items(), "*oDs^v", strict=False):
            size = 220 if name == "Hearout" else 50
            panel.scatter(found["median ms"] / 1000, found[key], size, marker=marker, label=name)
        panel.set(title=title, xlabel="Median gap after a finished question (s)", xlim=0, ylim=-3)
        panel.title.set_fontsize(10)
    panels[0].legend(fontsize=9)
    figure.savefig(ROOT / "docs" / "turn-taking.png", dpi=90)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    options.add_argument("--questions", type=int, default=210)
    options.add_argument("--people", type=int, default=30)
    options.add_argument("--systems", type=int, default=6, help="only the first few")
    options.add_argument("--share", type=float, default=1, help="of the recordings to play")
    arguments = options.parse_args()
    recordings = clips.load(arguments.split, arguments.questions, arguments.people)
    groups = [list(each) for _, each in itertools.groupby(recordings, lambda c: c.gold is None)]
    recordings = [c for each in groups for c in each[: 2 * round(arguments.share * len(each) / 2)]]
    assistant, stopwatch, rows, results = Assistant(offline()), Stopwatch(), [], {}
    assistant.second.transcribe(silence(1))
    assistant.recogniser = Remembered(assistant.recogniser, stopwatch)
    assistant.second = Remembered(assistant.second, stopwatch)
    for name, kind, its in itertools.islice(systems(assistant), arguments.systems):
        own = [
            {"system": name, "text": clip.text, "speaker": clip.speaker, "place": clip.place}
            | {"pause_s": clip.pause_s, "filler": clip.has_filler, "noisy": bool(clip.room.any())}
            | play(kind, its, stopwatch, clip)
            for clip in recordings
        ]
        rows += own
        write_rows(f"turn-taking-{arguments.split}", rows)
        results[name] = figures([row for row in own if row["speaker"] != "people"])
        of_people = figures([row for row in own if row["speaker"] == "people"])
        print(name, {key: round(value, 1) for key, value in results[name].items()})
        print(
            "  people:",
            {key: round(of_people[key], 1) for key in ("median ms", "% into any pause")},
            flush=True,
        )
    quiet = [
        (c, row)
        for c, row in zip(recordings, rows, strict=False)
        if c.gold and not (c.place or row["noisy"])
    ]
    typed = mean(bool(given(last_reply(assistant.actions, c.text)) & c.gold) for c, _ in quiet)
    spoken = mean(row["right"] for _, row in quiet)
    print(f"Fluent and in quiet, {len(quiet)}: typed {typed:.1%}, spoken {spoken:.1%}")
    if arguments.split == "test" and len(results) == 6:
        plot(results)
