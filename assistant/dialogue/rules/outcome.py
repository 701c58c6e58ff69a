"""What a rule gives back: the next state, with a reply or with work for the skills."""

from collections.abc import Callable
from enum import StrEnum

from assistant.dialogue.moves import Heard
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.state import State


class Then(StrEnum):
    ROUTE = "route"  # the request has new words, so find whose it is
    READ = "read"  # only what is meant by the words has changed
    ELABORATE = "elaborate"  # say more about the latest topic


Ruling = tuple[State, Reply | Then]
Rule = Callable[[State, Heard], Ruling]


def say(key: str, sureness: float = 1.0, **fillers: object) -> Reply:
    return Reply(Kind.SOCIAL, phrase("social", key, **fillers), sureness=sureness)
