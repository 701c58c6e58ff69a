"""`hearout explain`: what each line is understood as."""

import functools
from argparse import Namespace

from actions.engine import Engine
from assistant import words
from assistant.dialogue.policy import MAX_WORDS
from assistant.frontends import terminal
from assistant.knowledge import sparql
from assistant.settings import Settings

_READINGS_SHOWN = 3


def run(arguments: Namespace, settings: Settings) -> int:
    engine, status = Engine(settings), 0
    for line in terminal.lines("text"):
        if len(words.split(line)) > MAX_WORDS:
            problem = f"a line is longer than the limit of {MAX_WORDS} words"
            terminal.notices.print(f"hearout: {problem}")
            if arguments.json:
                terminal.print_json({"error": problem})
            status = 2
            continue
        understood = engine.knowledge.ask(functools.partial(engine.dialogue.parser.read, line))
        hearing, shown = understood.hearing, understood.readings[:_READINGS_SHOWN]
        readings = [
            {"weight": round(each.weight, 3), "sparql": sparql.render(each.query)} for each in shown
        ]
        fields = {
            "text": line,
            "cleaned": " ".join(hearing.words),
            "complete": round(hearing.complete, 3),
            "intelligible": round(hearing.intelligible, 3),
            "needs_clarification": round(understood.needs_clarification, 3),
            "missing": understood.missing,
        }
        if arguments.json:
            best = readings[0]["sparql"] if readings else None
            terminal.print_json(fields | {"sparql": best, "readings": readings})
            continue
        for name, value in fields.items():
            terminal.console.print(f"{name:<20} {'-' if value is None else value}")
        for each in readings:
            body = str(each["sparql"]).rpartition("#> ")[2].rpartition("/> ")[2]
            terminal.console.print(f"{'reading ' + str(each['weight']):<20} {body}")
        terminal.console.print()
    return status
