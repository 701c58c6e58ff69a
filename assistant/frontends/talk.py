"""`hearout`: the conversation on the microphone."""

import functools
import gc
import os
import sys
from argparse import Namespace

from rich.live import Live
from rich.text import Text

from assistant import jobs
from assistant.audio.devices import Devices
from assistant.audio.samples import frames
from assistant.errors import NoAudioDeviceError
from assistant.frontends import chat, contact, listen, terminal
from assistant.listening.announcing import Duty
from assistant.listening.assistant import Assistant
from assistant.listening.events import Continued, Interrupted, Partial, Spoken
from assistant.listening.pipeline import Pipeline
from assistant.settings import Settings
from assistant.turns.events import Verdict
from assistant.turns.machine import Phase


def run(arguments: Namespace, settings: Settings) -> int:
    if not arguments.json:
        settings = contact.asked_for(settings, arguments.config)
    try:
        devices = Devices(settings.microphone, settings.speaker, terminal.notices.print)
        _converse(Assistant(settings, waits=False), devices, arguments.json)
    except NoAudioDeviceError as error:
        if arguments.json or not sys.stdin.isatty():
            raise NoAudioDeviceError(f"{error}\nTo type instead, run: hearout chat") from error
        terminal.notices.print(f"{error}\nYou can type instead.")
    return chat.run(arguments, settings)


def _status(pipeline: Pipeline) -> str:
    if pipeline.phase is Phase.SPEAKING:
        return "speaking"
    if pipeline.is_shut:
        return "press Enter to talk"
    unfinished = pipeline.verdict not in (None, Verdict.FINISHED)
    if unfinished or pipeline.phase is Phase.AWAITING:
        return "waiting for the rest; take your time"
    return "listening"


def _summon_on_enter(pipeline: Pipeline) -> None:
    # Unbuffered, since a thread that holds the buffer's lock would hold up the exit.
    while os.read(sys.stdin.fileno(), 1024):
        pipeline.summon()


def _converse(assistant: Assistant, devices: Devices, as_json: bool) -> None:
    pipeline = Pipeline(assistant, lambda: devices.position, live=True, duty=Duty.ANNOUNCE)
    if assistant.settings.push_to_talk:
        jobs.start(functools.partial(_summon_on_enter, pipeline), in_background=True)
    gc.freeze()  # or a full collection would look through every model, and stall the microphone
    partial, shown = "", None
    screen = terminal.notices if as_json else terminal.console
    with devices, Live(console=screen, auto_refresh=False, transient=True,
                       redirect_stdout=False) as line:  # fmt: skip
        screen.print("Listening. Ask a question, and take your time. Ctrl-C ends.", style="dim")
        for frame in frames(devices.blocks()):
            for event in pipeline.feed(frame):
                if isinstance(event, Spoken | Continued):
                    devices.play(event.sound)
                elif isinstance(event, Interrupted):
                    devices.hush()
                partial = event.text if isinstance(event, Partial) else ""
                if as_json:
                    listen.print_json(event)
                else:
                    listen.show(event)
            if (now := (_status(pipeline), partial)) != shown:
                shown = now
                line.update(Text.assemble((f"[{now[0]}] ", "cyan"), partial), refresh=True)
