"""`hearout chat`: the dialogue, typed."""

import math
import sys
from argparse import Namespace

from pydantic import ValidationError

from assistant.conversation.choice import open_responder
from assistant.conversation.conversations import Conversations, Message, problem
from assistant.dialogue.reply import Turn
from assistant.frontends import contact, terminal
from assistant.rasa.response import Responder, Slots
from assistant.settings import Settings

MAX_CONVERSATIONS = 10_000


def run(arguments: Namespace, settings: Settings) -> int:
    if not arguments.json:
        settings = contact.asked_for(settings, arguments.config)
    # A program that pipes its questions in is owed an answer to each.
    actions = open_responder(settings, waits=not sys.stdin.isatty())
    return _json_lines(actions) if arguments.json else _typed(actions)


def _typed(actions: Responder) -> int:
    if sys.stdin.isatty():
        terminal.notices.print("Type a question, or part of one. Ctrl-D ends.", style="dim")
    slots: Slots = {}
    for line in filter(str.strip, terminal.lines("you")):
        response = actions.respond(Turn(line), slots)
        terminal.show_reply(response.reply)
        slots = response.slots
        actions.commit(response)
    return 0


def _json_lines(actions: Responder) -> int:
    """A bad line gets an error line, so that replies stay in step, and the rest go on."""
    conversations = Conversations(actions, MAX_CONVERSATIONS, math.inf)
    status = 0
    for number, line in enumerate(terminal.lines(), 1):
        if not line.strip():
            continue
        try:
            message = Message.model_validate_json(line)
        except ValidationError as error:
            cause = f"line {number}: {problem(error)}"
            if len(line) >= terminal.MAX_LINE_CHARACTERS:
                cause = f"line {number}: longer than {terminal.MAX_LINE_CHARACTERS:,} characters"
            terminal.print_json({"error": cause})
            terminal.notices.print(f"hearout: {cause}")
            status = 2
            continue
        terminal.print_json(conversations.say(message))
    return status
