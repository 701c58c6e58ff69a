"""`hearout explain`: what each line is understood as, and what would be worth asking."""

import functools
from argparse import Namespace
from typing import Any

from actions.engine import Engine
from assistant import words
from assistant.dialogue.policy import MAX_CHARACTERS, MAX_WORDS, Dialogue, is_too_long
from assistant.dialogue.reply import Memory
from assistant.frontends import terminal
from assistant.knowledge import sparql
from assistant.knowledge.graph import Graph
from assistant.settings import Settings

_SHOWN = 5


def _explained(dialogue: Dialogue, line: str, graph: Graph) -> dict[str, Any]:
    assessor, request = dialogue.assessor, dialogue.english.router.read(words.split(line))
    assessment = assessor.assess(Memory(line), graph)
    understood, asks = assessment.understanding, assessment.question
    readings = [each.reading for each in assessment.left] or understood.readings
    return {
        "text": line,
        "cleaned": " ".join(assessor.parser.hear(line, graph).words),
        "complete": round(understood.hearing.complete, 4),
        "intelligible": round(assessment.scores.intelligible, 4),
        "needs_clarification": round(assessment.needs_clarification, 4),
        "missing": understood.missing,
        "english": request.task if request.is_english else None,
        "asks": asks and asks.text,
        "sparql": sparql.render(readings[0].query) if readings else None,
        "readings": [
            {"weight": round(each.weight, 3), "sparql": sparql.render(each.query)}
            for each in readings[:_SHOWN]
        ],
        "questions": [
            {"value": round(each.expected_utility - assessment.utility_now, 3), "text": each.text}
            for each in assessment.questions[:_SHOWN]
        ],
    }


def _show(fields: dict[str, Any]) -> None:
    rows = [(name, value) for name, value in fields.items() if not isinstance(value, list)]
    rows = [row for row in rows if row[0] != "sparql"]
    for each in fields["readings"]:
        body = each["sparql"].rpartition("#> ")[2].rpartition("/> ")[2]
        rows.append((f"reading {each['weight']}", body))
    rows += [(f"question {each['value']:+}", each["text"]) for each in fields["questions"]]
    for name, value in rows:
        terminal.console.print(f"{name:<20} {'-' if value is None else value}")
    terminal.console.print()


def run(arguments: Namespace, settings: Settings) -> int:
    engine, status = Engine(settings), 0
    for line in terminal.lines("text"):
        if is_too_long(line):
            problem = f"a line is past the limit of {MAX_WORDS} words or {MAX_CHARACTERS:,} letters"
            terminal.notices.print(f"hearout: {problem}")
            if arguments.json:
                terminal.print_json({"error": problem})
            status = 2
            continue
        explain = functools.partial(_explained, engine.dialogue, line)
        (terminal.print_json if arguments.json else _show)(engine.knowledge.ask(explain).result)
    return status
