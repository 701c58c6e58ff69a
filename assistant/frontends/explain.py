"""`hearout explain`: what each line is understood as, and what would be worth asking."""

import functools
from argparse import Namespace
from typing import Any

from assistant.dialogue import deciding
from assistant.dialogue.dialogue import MAX_CHARACTERS, MAX_WORDS, is_too_long
from assistant.dialogue.readings import as_readings
from assistant.dialogue.state import Request
from assistant.frontends import terminal
from assistant.knowledge import current, sparql
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.graph import Graph
from assistant.rasa.engine import Engine
from assistant.settings import Settings

_SHOWN = 5


def explained(engine: Engine, line: str, graph: Graph) -> dict[str, Any]:
    request, turn_cost = Request(line), engine.dialogue.turn_cost
    assessment, tagged = (
        engine.facts.assess(request, graph),
        engine.words.tagger.read(request.words),
    )
    with current.using(graph):
        questions = deciding.questions(as_readings(engine.facts.read(request)), request, turn_cost)
    gain = max((each.expected_utility for each in questions), default=0.0)
    understood, worth_asking = assessment.understanding, max(gain, 0) / (abs(gain) + turn_cost or 1)
    readings = [each.reading for each in assessment.rivals.all] or understood.readings
    return {
        "text": line,
        "cleaned": " ".join(engine.facts.parser.hear(line, graph).words),
        "complete": round(understood.hearing.complete, 4),
        "intelligible": round(assessment.scores.intelligible, 4),
        "needs_clarification": round(max(assessment.scores.unclear, worth_asking), 4),
        "missing": understood.missing,
        "english": tagged.task if tagged.is_english else None,
        "asks": questions[0].text if gain > turn_cost else None,
        "sparql": sparql.render(readings[0].query) if readings else None,
        "readings": [
            {"weight": round(each.weight, 3), "sparql": sparql.render(each.query)}
            for each in readings[:_SHOWN]
        ],
        "questions": [
            {"value": round(each.expected_utility, 3), "text": each.text}
            for each in questions[:_SHOWN]
        ],
    }


def _show(fields: dict[str, Any]) -> None:
    rows = [(name, value) for name, value in fields.items() if not isinstance(value, list)]
    rows = [row for row in rows if row[0] != "sparql"]
    for each in fields["readings"]:
        rows.append((f"reading {each['weight']}", sparql.without_prefixes(each["sparql"])))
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
        explain = functools.partial(explained, engine, line)
        if engine.dialogue.router.owner(line) and not settings.offline:
            fields = explain(EmbeddedGraph.open().as_graph())
        else:
            fields = engine.knowledge.ask(explain).result
        (terminal.print_json if arguments.json else _show)(fields)
    return status
