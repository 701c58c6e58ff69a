"""The models and the graph that the actions share. It holds nothing of any conversation."""

from collections.abc import Sequence

from assistant import models
from assistant.dialogue import second_reader
from assistant.dialogue.dialogue import Dialogue
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.routing import Router
from assistant.dialogue.skill import Skill
from assistant.english.sources import Sources
from assistant.english.tagger import Tagger
from assistant.errors import HearoutError
from assistant.finding import finder
from assistant.household.household import Household
from assistant.knowledge.choice import Knowledge
from assistant.models import Part
from assistant.rasa.faults import Faults
from assistant.set_up import SetUp
from assistant.settings import Settings
from assistant.skills import plugins
from assistant.skills.chat.skill import Chat
from assistant.skills.clock.skill import Clock
from assistant.skills.facts import first_names
from assistant.skills.facts.interpreting import Interpreter
from assistant.skills.facts.skill import Facts
from assistant.skills.facts.teaching import taught_gate
from assistant.skills.finding.skill import Finding
from assistant.skills.help.detector import Detector
from assistant.skills.help.skill import Help
from assistant.skills.notebook.privacy import PrivateNames
from assistant.skills.notebook.skill import Notebook
from assistant.skills.reminders.skill import Reminders
from assistant.skills.sums.skill import Sums
from assistant.skills.words.skill import Words
from assistant.understanding.operators import OperatorReader
from assistant.understanding.parser import Parser
from assistant.understanding.sketch import Role
from assistant.understanding.verifier import Verifier


def _chosen(skills: Sequence[Skill], names: Sequence[str] | None) -> list[Skill]:
    """With chat, which tells of the others. Help cannot be left out."""
    known = [Chat.name, *(each.name for each in skills)]
    if unknown := [each for each in names or () if each not in map(str.lower, known)]:
        raise HearoutError(
            f"skills: there is no skill {unknown[0]!r}. They are: {', '.join(known)}."
        )
    wanted = {Help.name, *map(str.lower, known if names is None else names)}
    chosen = [each for each in skills if each.name.lower() in wanted]
    return [Chat(chosen), *chosen] if Chat.name in wanted else chosen


class Engine:
    """Unless it `waits`, the models for English are set up while it answers other questions."""

    def __init__(self, settings: Settings, waits: bool = True) -> None:
        models.tell_of_shipped_parts()
        second: second_reader.Consult = second_reader.nobody
        if settings.second_opinion != "none":
            # A script or a single question is not worth so large a download.
            second = second_reader.consulting(models.folder(Part.SECOND), may_download=not waits)
        parsing, names = (
            models.folder(Part.PARSER),
            first_names.load(models.folder(Part.GIVEN_NAMES)),
        )
        reader = MoveReader(models.folder(Part.MOVES))
        parser = Parser(parsing, reader.ending)
        interpreter = Interpreter(parser, reader.meaning, names, settings.home_country)
        gate = taught_gate(parsing)
        verifier = Verifier(models.folder(Part.VERIFIER))
        operators = OperatorReader(models.folder(Part.VERIFIER), verifier.lexicon)
        self.facts = Facts(interpreter, gate, verifier, operators)
        tagger, sources = Tagger(models.folder(Part.TAGGER)), Sources(settings.generator)
        self.words = Words(tagger, sources, reader.stored)
        self.household = home = Household(settings)
        private = PrivateNames(names, lambda said: parser.part(said, Role.NAME))
        notebook = Notebook(home, private, reader)
        self.finder = finder.Finder(sources, models.folder(Part.FINDING))
        finding = Finding(tagger, self.finder, notebook.is_private, (Words.name, Facts.name))
        skills: list[Skill] = [
            finding,
            Clock(home),
            Reminders(home, reader.stored),
            notebook,
            Sums(home, reader.stored),
        ]
        skills += [self.words, self.facts]
        skills += plugins.installed([Chat.name, Help.name, *(each.name for each in skills)])
        calls = Help(home, Detector(models.folder(Part.MOVES), reader.sense, second))
        chosen = _chosen([*skills, calls], settings.skills)
        router = Router(chosen, reader.sense, models.folder(Part.MOVES), second)
        self.dialogue = Dialogue(router, reader, settings.turn_cost)
        self.knowledge = Knowledge(settings)
        self.faults = Faults(self.knowledge, reader, SetUp(finder.downloads()), waits)
