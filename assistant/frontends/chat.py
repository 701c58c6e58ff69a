"""`hearout chat`: the dialogue, typed."""

import math
import sys
import time
from argparse import Namespace

from pydantic import ValidationError

from assistant import jobs
from assistant.conversation.choice import open_responder
from assistant.conversation.conversations import Conversations, Message, problem
from assistant.frontends import contact, terminal
from assistant.rasa.response import Responder
from assistant.settings import Settings

MAX_CONVERSATIONS = 10_000


def run(arguments: Namespace, settings: Settings) -> int:
    if not arguments.json:
        settings = contact.asked_for(settings, arguments.config)
    # A program that pipes its questions in is owed an answer to each.
    actions = open_responder(settings, waits=not sys.stdin.isatty())
    return _json_lines(actions) if arguments.json else _typed(actions, settings)


def _announce(conversations: Conversations, every_s: float, answer_wait_s: float) -> None:
    while True:
        if response := conversations.due("default", answer_wait_s):
            terminal.console.print()
            terminal.console.bell()
            terminal.show_reply(response.reply)
            terminal.show_prompt("you")
        time.sleep(every_s)


def _typed(actions: Responder, settings: Settings) -> int:
    conversations = Conversations(actions, 1, settings.idle_s)
    if sys.stdin.isatty():
        terminal.notices.print("Type a question, or part of one. Ctrl-D ends.", style="dim")
        waits = actions.due_every_s, settings.answer_wait_s
        jobs.start(lambda: _announce(conversations, *waits), in_background=True)
    for line in filter(str.strip, terminal.lines("you")):
        terminal.show_reply(conversations.respond(Message(text=line)).reply)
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
