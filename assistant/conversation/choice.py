"""Chooses where the actions run."""

from assistant.rasa.client import RasaActions
from assistant.rasa.in_process import Actions
from assistant.rasa.response import Responder
from assistant.settings import Settings


def open_responder(settings: Settings, waits: bool = True) -> Responder:
    """If it `waits`, a turn that needs a model is held up until that has been fetched."""
    return RasaActions(settings.rasa, settings.trace) if settings.rasa else Actions(settings, waits)


def open_for_serving(settings: Settings) -> Responder:
    """No turn waits for a download, or for a table to be loaded."""
    if isinstance(responder := open_responder(settings, waits=False), Actions):
        responder.warm_up()
    return responder
