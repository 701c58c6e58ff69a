"""The models and the graph that the actions share. It holds nothing of any conversation."""

import functools

from assistant import places
from assistant.dialogue.assessment import Assessor
from assistant.dialogue.correction import Correction
from assistant.dialogue.english.turns import English
from assistant.dialogue.faults import Faults
from assistant.dialogue.gate import Gate
from assistant.dialogue.policy import Dialogue
from assistant.english.sources import DOWNLOADS, Sources
from assistant.knowledge.choice import Knowledge
from assistant.set_up import SetUp
from assistant.settings import Settings, load_settings
from assistant.understanding.parser import Parser


class Engine:
    """Unless it `waits`, the models for English are set up while it answers other questions."""

    def __init__(self, settings: Settings, waits: bool = True) -> None:
        models = places.models()
        parser, gate = Parser(models), Gate(models, Correction.load(models))
        assessor = Assessor(parser, gate, settings.turn_cost, settings.home_country)
        english = English(models, Sources(settings.generator), settings.turn_cost)
        self.dialogue = Dialogue(assessor, english)
        self.knowledge = Knowledge(settings)
        self.faults = Faults(self.knowledge, parser, SetUp(DOWNLOADS), waits)


@functools.cache
def default_engine() -> Engine:
    """For an action server, which makes each action without arguments."""
    return Engine(load_settings(), waits=False)
