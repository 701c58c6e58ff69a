"""Chooses where the actions run."""

from assistant.conversation import Actions, Responder
from assistant.rasa_client import RasaActions
from assistant.settings import Settings


def open_responder(settings: Settings) -> Responder:
    return RasaActions(settings.rasa) if settings.rasa else Actions(settings)
