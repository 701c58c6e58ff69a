"""Speed against patience: how soon each way of ending a turn replies, and what a pause costs it."""

import argparse
import itertools

import clips
import matplotlib.pyplot as plt
import simulation
from harness import ROOT, given, mean, offline, percentile, write_rows
from live import Trial
from turn_endings import systems

from assistant import clock
from assistant.dialogue.reply import Kind
from assistant.listening.assistant import Assistant
from assistant.listening.events import Spoken
from assistant.listening.pipeline import Pipeline


def play(kind, assistant, stopwatch, clip):
    happened = simulation.play(kind, assistant, stopwatch, clip.sound, clip.room)
    replies, end = [each for each in happened if isinstance(each, Spoken)], len(clip.sound)
    after = [each for each in replies if each.at_s >= clock.seconds(end)]
    return {
        "gap_s": after[0].at_s - clock.seconds(end) if after else None,
        "spoke_in_pause": any(each.at_s < clip.pause_ends_s for each in replies),
        "right": bool(replies and given(replies[-1].reply) & clip.gold),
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
        panel.set(title=title, xlabel="Median gap after a finished question (s)")
        panel.set(xlim=(0, 1.1 * panel.get_xlim()[1]), ylim=(0, 50))
        panel.title.set_fontsize(10)
    panels[0].legend(fontsize=9)
    figure.savefig(ROOT / "docs" / "turn-taking.png", dpi=90)


def live(assistant, stopwatch, fluent):
    """With a stand-in for Wikidata 150 ms away, and an empty cache for each question."""
    trial, rows = Trial(argparse.Namespace(queries=0, unlimited=True)), []
    trial.server.delay_s, assistant.actions = 0.15, trial.actions
    for clip in fluent:
        trial.cold()
        row = play(Pipeline, assistant, stopwatch, clip)
        answers = [at_s for at_s, heard, _ in row["replies"] if heard]
        rows.append(row | {"answer_s": answers and answers[-1] - clock.seconds(len(clip.sound))})
    for name, key in (("first sound", "gap_s"), ("answer", "answer_s")):
        gaps = [1000 * row[key] for row in rows if row["right"] and row[key]]
        median, worst = (percentile(gaps, share) for share in (0.5, 0.95))
        print(f"To the {name}, of {len(gaps)} in {len(rows)}: {median:.0f} ms, 95th {worst:.0f}")
    return rows


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", nargs="?", default="test", choices=["dev", "test"])
    options.add_argument("--systems", type=int, default=3, help="only the first few")
    options.add_argument("--most", type=int, default=210, help="of the questions")
    options.add_argument("--live", action="store_true", help="ask a stand-in for Wikidata")
    arguments = options.parse_args()
    recordings = clips.load(arguments.split, 210)[: 2 * arguments.most]
    stopwatch, rows, results = simulation.Stopwatch(), [], {}
    assistant = simulation.remembering(Assistant(offline()), stopwatch)
    if arguments.live:
        rows = live(assistant, stopwatch, recordings[::2])
    for name, kind, its in itertools.islice(systems(assistant), 0 if rows else arguments.systems):
        own = [
            {"system": name, "text": clip.text, "speaker": clip.speaker, "place": clip.place}
            | {"pause_s": clip.pause_s, "filler": clip.has_filler, "noisy": bool(clip.room.any())}
            | play(kind, its, stopwatch, clip)
            for clip in recordings
        ]
        rows, results[name] = rows + own, figures(own)
        print(name, {key: round(value, 1) for key, value in results[name].items()}, flush=True)
    write_rows(f"turn-taking-{arguments.split}{'-live' * arguments.live}", rows)
    if arguments.split == "test" and len(results) == 3:
        plot(results)
