"""The model-written conversations that are kept for tuning, played through the whole dialogue.

A turn counts if the right part of Hearout takes it, whatever that part then says. One that answers
a question is left out unless Hearout has really put a question of that kind.
"""

import argparse
import re
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from harness import mean, offline, write_rows

from assistant.dialogue.moves import Awaited, Move
from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State
from assistant.rasa.in_process import Actions
from assistant.training import route_examples, voices

START_S, NOTEBOOK = 1_799_660_400.0, "format: 1\nname: [Ted]\naddress: 3 High Street\n"
COMFORT = ("chat/low", "chat/uneasy", "chat/muddled", "chat/ailing")
LISTENING = ("remark", "broadcast", "chat/glad", "agree", "chat/assent", "chat/dissent", "note")
REPLIES = (*voices.BUILDING_ON, Move.AGREE, Move.REFUSE, Move.FORGET, "reminders/snooze")
_DUE = re.compile(r"reminder (?:to|about|that) (.*) have you got that")


def sort_of(label):
    """Labels that get much the same reply are one sort."""
    if label in COMFORT:
        return "comfort"
    if label in LISTENING:
        return "listening"
    skill, _, intent = label.partition("/")
    if skill == "chat":
        return "cannot" if intent.startswith("cannot") else "courtesy"
    return "call" if label == "help/call" else skill


def taken_as(response):
    notes = dict(each.split(maxsplit=1) for each in response.trace)
    if "urgent" in notes:
        return "call"
    if "rescue" in notes:
        return notes["rescue"].removeprefix("by ")
    if "request" in notes and (found := re.search(r"\(for (\w+) (\w*)\)$", notes["request"])):
        return "nobody" if found[1] == "no" else sort_of(f"{found[1]}/{found[2]}")
    return sort_of(notes.get("move", "nothing").split()[0])


def is_right(line, response):
    taken = taken_as(response)
    move = next((each.split()[1] for each in response.trace if each.startswith("move")), "")
    if line.label in (*voices.BUILDING_ON, *Move) and line.label not in ("describe", "remark"):
        is_building = line.label in voices.BUILDING_ON and move in voices.BUILDING_ON.values()
        is_a_clue = line.label in (voices.CLUE, voices.FOUND) and move == Move.REFUSE
        return move == line.label or is_building or is_a_clue or taken == sort_of(line.label)
    if line.label in ("reminders/done", "reminders/snooze", "chat/thank", "help/fine"):
        is_a_verdict = (
            move in (Move.WAIT, Move.REFUSE) if "snooze" in line.label else move == "agree"
        )
        if is_a_verdict:
            return True
    wanted = sort_of(route_examples.route_of(line).replace("/remark", "remark"))
    return taken == wanted or (wanted == "listening" and taken in ("courtesy", "comfort"))


def play(actions, conversation):
    household, now_s, slots = actions.engine.household, START_S, {}

    def take(turn):
        nonlocal slots
        response = actions.respond(turn, slots)
        given = actions.commit(replace(response, trace=()))
        slots = given.slots
        return response

    with tempfile.TemporaryDirectory() as home:
        Path(home, "notebook.yml").write_text(NOTEBOOK, encoding="utf-8")
        household.move_to(Path(home), lambda: now_s)
        for line in conversation:
            prompt = " ".join(line.context.prompt)
            if prompt.endswith("have you got that") and not slots.get("pending"):
                task = _DUE.search(prompt)
                take(
                    Turn(f"remind me in one minute to {task[1]}" if task else "timer for a minute")
                )
                now_s += 61
                take(Turn(is_idle=True))
            before = State.from_slots(slots)
            is_asked = before.pending.is_open == (line.context.awaited is not Awaited.NOTHING)
            response = take(Turn(text := " ".join(line.words)))
            if is_asked or line.label not in REPLIES:
                yield {
                    "label": line.label,
                    "after": before.last.reply.text if before.last.reply else "",
                    "said": text,
                    "taken_as": taken_as(response),
                    "is_right": is_right(line, response),
                    "reply": response.reply.text,
                }


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--every", type=int, default=1, help="only each nth conversation")
    actions = Actions(offline(home_country="United Kingdom", trace=True))
    chosen = voices.conversations(for_tuning=True)[:: options.parse_args().every]
    rows = [row for each in chosen for row in play(actions, each)]
    write_rows("conversations-dev", rows)
    groups = defaultdict(list)
    for row in rows:
        groups["all"].append(row["is_right"])
        groups[sort_of(row["label"])].append(row["is_right"])
    print(", ".join(f"{name} {mean(each):.1%} of {len(each)}" for name, each in groups.items()))
    harmless = [row["taken_as"] == "call" for row in rows if not row["label"].startswith("call/")]
    print(f"Taken for a call: {sum(harmless)} of {len(harmless)} harmless turns")


if __name__ == "__main__":
    main()
