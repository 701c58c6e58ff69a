"""A model-written week in one household, with a carer's notebook and the clock moving.

In a week's `turns`, a date and a time move the clock, and any other line is "what is said | what a
good reply has". A line that begins with "?" is said only if Hearout has just asked something.
No rule can judge a reply, so week/verdicts.tsv has a model's verdict on each that it has read. A
reply that has changed since is counted as unjudged. The verdicts are: right; declined, truthfully;
needlessly declined, since it had the answer; astray, for a baffling reply or a wrong guess; cold;
false alarm; and wrong, for a false answer or deed that was given as sure.
"""

import argparse
import csv
import itertools
import re
import tempfile
from collections import Counter
from datetime import datetime
from pathlib import Path

import numpy as np
from harness import ROOT, offline, write_rows
from ruamel.yaml import YAML

from assistant.audio.samples import frames, silence
from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State
from assistant.listening.assistant import Assistant
from assistant.listening.events import Spoken
from assistant.listening.pipeline import Pipeline
from assistant.rasa.in_process import Actions
from assistant.speech.neural_voice import NeuralVoice

WEEKS = ROOT / "benchmarks" / "week"
TURN_S, POLL_S, LEAD_IN_S, LONGEST_WAIT_S = 5, 600, 0.5, 15
VOICE = "en_US-john-medium"


class Typist:
    def __init__(self, actions):
        self.actions, self.slots = actions, {}

    def _take(self, turn):
        response = self.actions.commit(self.actions.respond(turn, self.slots))
        self.slots = response.slots
        return response.reply.text

    def say(self, text):
        return {"reply": self._take(Turn(text))}

    def wait(self):
        """Lets any open question lapse, and gives whatever then falls due."""
        while State.from_slots(self.slots).pending.is_open:
            self._take(Turn(silence=True))
        return self._take(Turn(is_idle=True))


class Talker(Typist):
    """Says each turn in a quiet room, and is silent until it has had its reply."""

    def __init__(self, assistant):
        super().__init__(assistant.actions)
        self._assistant, self._voice = assistant, NeuralVoice(VOICE)

    def say(self, text):
        pipeline, happened = Pipeline(self._assistant, slots=self.slots), []
        sound = np.concatenate([silence(LEAD_IN_S), self._voice.render(text), silence(LEAD_IN_S)])
        quiet = itertools.takewhile(
            lambda _: pipeline.is_in_turn, frames([silence(LONGEST_WAIT_S)])
        )
        for frame in itertools.chain(frames([sound]), quiet):
            happened += pipeline.feed(frame)
        self.slots = pipeline.slots
        spoken = [each for each in happened if isinstance(each, Spoken)]
        heard, replies = [each.heard for each in spoken], [each.reply.text for each in spoken]
        return {"heard": " / ".join(heard), "reply": " / ".join(replies)}


def live_through(week, person):
    household, now_s = person.actions.engine.household, 0.0
    with tempfile.TemporaryDirectory() as home:
        Path(home, "notebook.yml").write_text(week["notebook"], encoding="utf-8")
        household.move_to(Path(home), lambda: now_s)
        for number, line in enumerate(week["turns"].splitlines()):
            if re.fullmatch(r"[\d :-]+", line):
                then_s = datetime.fromisoformat(line).replace(tzinfo=household.zone).timestamp()
                if then_s - now_s >= household.settings.idle_s:
                    person.slots = {}
                while now_s and (now_s := now_s + POLL_S) < then_s - POLL_S:
                    person.wait()
                now_s = then_s
                last = unasked = person.wait()
                continue
            said, wanted = line.removeprefix("? ").split(" | ")
            if line.startswith("?") and "?" not in last:
                continue
            now_s += TURN_S
            row = {"line": number, "at": f"{household.now():%a %H:%M}", "unasked": unasked}
            row |= {"said": said, "wanted": wanted} | person.say(said)
            last, unasked = row["reply"], ""
            yield row


def verdicts(name):
    with (WEEKS / "verdicts.tsv").open(encoding="utf-8", newline="") as file:
        rows = [each for each in csv.DictReader(file, delimiter="\t") if each["week"] == name]
    return {(int(each["line"]), each["reply"]): each["verdict"] for each in rows}


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("week", nargs="?", default="test", help="test, or dev-1 to dev-13")
    options.add_argument("--spoken", action="store_true", help="through the whole pipeline")
    options.add_argument("--most", type=int, help="only the first turns")
    arguments = options.parse_args()
    week = YAML(typ="safe").load(WEEKS / f"{arguments.week}.yml")
    name, settings = arguments.week + "-spoken" * arguments.spoken, offline(**week["settings"])
    person = Talker(Assistant(settings)) if arguments.spoken else Typist(Actions(settings))
    judged, rows = verdicts(name), []
    for row in itertools.islice(live_through(week, person), arguments.most):
        rows.append(row | {"verdict": judged.get((row["line"], row["reply"]), "unjudged")})
        write_rows(f"week-{name}", rows)
    for verdict, count in Counter(row["verdict"] for row in rows).most_common():
        print(f"{verdict}: {count} of {len(rows)} ({count / len(rows):.1%})")


if __name__ == "__main__":
    main()
