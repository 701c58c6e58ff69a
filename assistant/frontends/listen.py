"""`hearout listen`: each audio file as a conversation of its own."""

import functools
import itertools
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from assistant.audio import files
from assistant.errors import RecordingError
from assistant.frontends import terminal
from assistant.listening.assistant import Assistant
from assistant.listening.events import (
    Continued,
    Interrupted,
    PipelineEvent,
    Resumed,
    Spoken,
    as_json,
)
from assistant.listening.playback import Playback
from assistant.settings import Settings


def print_json(event: PipelineEvent, **first: str) -> None:
    if not isinstance(event, Continued):
        terminal.print_json(first | as_json(event))


def show(event: PipelineEvent) -> None:
    if isinstance(event, Spoken):
        if event.heard:
            terminal.show("you", event.heard)
        terminal.show_reply(event.reply)
    elif isinstance(event, Interrupted):
        terminal.show("", "(stops speaking)")
    elif isinstance(event, Resumed):
        terminal.show("", "(goes on)")


def _play(name: str, assistant: Callable[[], Assistant], arguments: Namespace) -> None:
    blocks = files.read_blocks(Path(name))
    first = next(blocks)  # a file that is no recording is refused before any model is loaded
    playback, replied = Playback(assistant(), arguments.realtime), False
    if not arguments.json:
        terminal.console.print(name, style="dim")
    played = playback.play(itertools.chain([first], blocks))
    for event in itertools.chain(played, playback.finish_turn()):
        replied |= isinstance(event, Spoken)
        if arguments.json:
            print_json(event, file=name)
        else:
            show(event)
    if not replied:
        terminal.notices.print(f"No speech was heard in {name}.", style="dim")


def run(arguments: Namespace, settings: Settings) -> int:
    """A bad file is reported, however far into it the fault lies, and the rest still play."""
    # A recording has no button, and was made to be heard.
    settings = settings.changed({"push_to_talk": False}, "listen")
    assistant, status = functools.cache(lambda: Assistant(settings)), 0
    for name in arguments.files:
        try:
            _play(name, assistant, arguments)
        except RecordingError as error:
            terminal.notices.print(f"hearout: {error}")
            status = 2
    return status
