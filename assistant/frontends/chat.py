"""`hearout chat`: the dialogue, typed."""

import sys
from argparse import Namespace
from typing import Annotated

from cachetools import LRUCache
from pydantic import BaseModel, Field, StrictInt, ValidationError

from assistant.conversation import Actions, Slots
from assistant.dialogue.reply import Turn
from assistant.frontends import terminal
from assistant.settings import Settings

MAX_CONVERSATIONS = 10_000


class _Message(BaseModel):
    text: str
    conversation: Annotated[str, Field(max_length=200)] | StrictInt = "default"


def run(arguments: Namespace, settings: Settings) -> int:
    actions = Actions(settings)
    return _json_lines(actions) if arguments.json else _typed(actions)


def _typed(actions: Actions) -> int:
    if sys.stdin.isatty():
        terminal.notices.print("Type a question, or part of one. Ctrl-D ends.", style="dim")
    slots: Slots = {}
    for line in filter(str.strip, terminal.lines("you")):
        response = actions.respond(Turn(line), slots)
        terminal.show_reply(response.reply)
        slots = response.slots
    return 0


def _json_lines(actions: Actions) -> int:
    """A bad line gets an error line, so that replies stay in step, and the rest go on."""
    conversations: LRUCache[str | int, Slots] = LRUCache(MAX_CONVERSATIONS)
    status = 0
    for number, line in enumerate(terminal.lines(), 1):
        if not line.strip():
            continue
        try:
            message = _Message.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            problem = ": ".join([f"line {number}", *map(str, first["loc"][:1]), first["msg"]])
            if len(line) >= terminal.MAX_LINE_CHARACTERS:
                problem = f"line {number}: longer than {terminal.MAX_LINE_CHARACTERS:,} characters"
            terminal.print_json({"error": problem})
            terminal.notices.print(f"hearout: {problem}")
            status = 2
            continue
        response = actions.respond(Turn(message.text), conversations.get(message.conversation, {}))
        conversations[message.conversation] = response.slots
        terminal.print_json({"conversation": message.conversation, **response.reply.public()})
    return status
