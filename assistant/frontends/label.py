"""`hearout label`: a person labels the likeliest questions first, and the gate learns from it."""

from argparse import Namespace
from pathlib import Path

from assistant import words
from assistant.frontends import terminal
from assistant.models import Part, folder
from assistant.settings import Settings
from assistant.skills.facts import own_labels as labels
from assistant.skills.facts import teaching
from assistant.skills.facts.correction import Correction
from assistant.skills.facts.gate import Gate
from assistant.skills.facts.own_labels import MAX_LABELS, Label
from assistant.training import question_file, sampling
from assistant.understanding.parser import Parser

_HELP = (
    "Would you have to ask something back before you could answer?\n"
    "  y  yes    n  no    u  it makes no sense    s  skip    q  stop for now"
)
# Each reply, as intelligible and needs_clarification. Nonsense is not for clarifying.
_REPLIES = {"y": (True, True), "n": (True, False), "u": (False, False)}
_IN_FULL = {"yes": "y", "no": "n", "unintelligible": "u", "skip": "s", "quit": "q"}


def _queue(path: Path, parser: Parser, gate: Gate) -> list[str]:
    texts = question_file.questions(question_file.records(path), path)
    distinct = [text for spoken, text in {words.split(t): t for t in texts}.items() if spoken]
    with terminal.progress() as progress:
        tracked = progress.track(distinct, description="Ranking")
        scores = {text: sampling.promise(text, parser, gate) for text in tracked}
    ranking = sampling.diverse(sorted(distinct, key=lambda text: -scores[text]))
    done = labels.load()
    queue = [text for text in ranking if words.split(text) not in done]
    terminal.console.print(
        f"{len(queue):,} of {len(distinct):,} questions to label;"
        f" {len(distinct) - len(ranking):,} are too like others."
    )
    return queue


def _ask(queue: list[str], room: int) -> None:
    replies = (_IN_FULL.get(each := line.strip().lower(), each) for line in terminal.lines("y/n/u"))
    terminal.console.print(_HELP)
    for question in queue:
        if room <= 0:
            terminal.console.print(f"That is the limit of {MAX_LABELS:,} labels.")
            return
        terminal.show("question", question)
        while (reply := next(replies, "q")) not in (*_REPLIES, "s", "q"):
            terminal.console.print(_HELP)
        if reply == "q":
            return
        if reply in _REPLIES:
            sense, unclear = _REPLIES[reply]
            labels.add(Label(question=question, intelligible=sense, needs_clarification=unclear))
            room -= 1


def run(arguments: Namespace, settings: Settings) -> int:
    models = folder(Part.PARSER)
    parser, room = Parser(models), MAX_LABELS - len(labels.load())
    if arguments.file and (queue := _queue(arguments.file, parser, teaching.taught_gate(models))):
        _ask(queue, room)
    if not (correction := teaching.learn(models, parser)):
        Correction.forget()
        terminal.console.print("There are no labels yet. Give `hearout label` a file of questions.")
        return 0
    correction.save(models)
    terminal.console.print(
        f"Learned from the {len(correction.meanings):,} labels in {labels.path()}."
        " Hearout uses them from its next start."
    )
    return 0
