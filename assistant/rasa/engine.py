"""The models and the graph that the actions share. It holds nothing of any conversation."""

from assistant import models
from assistant.dialogue.dialogue import Dialogue
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.skill import Skill
from assistant.english.sources import DOWNLOADS, Sources
from assistant.knowledge.choice import Knowledge
from assistant.models import Part
from assistant.rasa.faults import Faults
from assistant.set_up import SetUp
from assistant.settings import Settings
from assistant.skills import plugins
from assistant.skills.chat.skill import Chat
from assistant.skills.facts import first_names
from assistant.skills.facts.correction import Correction
from assistant.skills.facts.gate import Gate
from assistant.skills.facts.interpreting import Interpreter
from assistant.skills.facts.skill import Facts
from assistant.skills.words.skill import Words
from assistant.skills.words.tagger import Tagger
from assistant.understanding.operators import OperatorReader
from assistant.understanding.parser import Parser
from assistant.understanding.verifier import Verifier


class Engine:
    """Unless it `waits`, the models for English are set up while it answers other questions."""

    def __init__(self, settings: Settings, waits: bool = True) -> None:
        models.tell_of_shipped_parts()
        parsing, names = (
            models.folder(Part.PARSER),
            first_names.load(models.folder(Part.GIVEN_NAMES)),
        )
        reader = MoveReader(models.folder(Part.MOVES))
        parser = Parser(parsing, reader.ending)
        interpreter = Interpreter(parser, reader.meaning, names, settings.home_country)
        gate = Gate(parsing, Correction.load(parsing))
        verifier = Verifier(models.folder(Part.VERIFIER))
        operators = OperatorReader(models.folder(Part.VERIFIER), verifier.lexicon)
        self.facts = Facts(interpreter, gate, verifier, operators)
        tagger, sources = Tagger(models.folder(Part.TAGGER)), Sources(settings.generator)
        self.words = Words(tagger, sources, models.folder(Part.FREE_TEXT))
        skills: list[Skill] = [Chat(), self.words, self.facts]
        skills += plugins.installed([each.name for each in skills])
        self.dialogue = Dialogue(skills, reader, models.folder(Part.MOVES), settings.turn_cost)
        self.knowledge = Knowledge(settings)
        self.faults = Faults(self.knowledge, reader, SetUp(DOWNLOADS), waits)
