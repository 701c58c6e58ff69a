"""`hearout test`: plays scripted conversations through the pipeline and checks the replies."""

import functools
import re
import tempfile
import time
from argparse import Namespace
from collections import deque
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from assistant import clock, words
from assistant.audio import files
from assistant.audio.samples import Samples, silence
from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.frontends.script import Expectation, Noise, Script, read_script
from assistant.household import notebook
from assistant.household.household import Household
from assistant.household.notebook import Notebook
from assistant.listening.announcing import Duty
from assistant.listening.assistant import Assistant
from assistant.listening.events import Interrupted, Partial, PipelineEvent, Spoken
from assistant.listening.playback import Playback
from assistant.rasa.in_process import Actions
from assistant.settings import SOURCE_SETTINGS, Settings
from assistant.speech.speaker import Speaker, open_speaker
from assistant.turns.machine import Phase

# The system voice is recognised better when it is slow.
_WORDS_PER_MINUTE, _PIPER_WORDS_PER_MINUTE = 140, 155
_ON_LOOPBACK = r"(json|xml|form)://(127\.0\.0\.1|localhost)(:\d+)?(/[\w/-]*)?$"
_LEAD_IN_S, _FOR_A_REMINDER_S = 0.4, 3.0
# Noise that is taken for speech could otherwise keep a turn open for ever.
_LONGEST_WAIT_S = 700


@dataclass(frozen=True)
class Failure:
    turn: int
    heard: str
    expected: str
    came: str


def _noise(noise: Noise | None, folder: Path) -> Samples:
    if noise is None:
        return silence(1)
    hiss = np.random.default_rng(0).standard_normal(clock.samples(10), np.float32)
    sound = files.read(folder / noise.audio) if noise.audio else hiss
    gain = 10 ** (noise.level_db / 20) / max(float(np.sqrt(np.mean(sound**2))), 1e-9)
    return np.asarray(sound * gain, np.float32)


def _assistant(settings: Settings) -> Assistant:
    assistant = Assistant(settings)
    assistant.may_overhear = False  # a script has only its writer's words
    return assistant


class _Run:
    """One script's conversation. Every reply must be expected, in order."""

    def __init__(self, script: Script, folder: Path, assistant: Assistant, scratch: Path) -> None:
        self._script, self._folder, self._clock_s = script, folder, time.time()
        is_here = isinstance(assistant.actions, Actions)
        self._playback = Playback(assistant, duty=Duty.ANNOUNCE if is_here else Duty.REPLY)
        if isinstance(assistant.actions, Actions):
            self._move(assistant.actions.engine.household, scratch)
        elif script.now or script.notebook != Notebook() or any(e.skip_s for e in script.turns):
            raise HearoutError(
                "A Rasa server has its own clock and notebook, which no script can set."
            )
        self._noise = _noise(script.noise, folder)
        self._replies: deque[Spoken] = deque()
        self._interrupted = False
        self._heard, self._speech_end_s = "", 0.0

    def _move(self, household: Household, scratch: Path) -> None:
        if now := self._script.now:
            self._clock_s = now.replace(tzinfo=household.zone).timestamp()
        (scratch / notebook.FILE).write_text(self._script.notebook.model_dump_json(), "utf-8")
        household.move_to(scratch, lambda: self._clock_s + self._playback.pipeline.position_s)

    def _play(self, sound: Samples) -> None:
        start = clock.samples(self._playback.pipeline.position_s)
        length = len(sound) + -len(sound) % clock.FRAME_SAMPLES
        noise = self._noise.take(range(start, start + length), mode="wrap")
        self._note(self._playback.play([np.pad(sound, (0, length - len(sound))) + noise]))

    def _note(self, events: Iterable[PipelineEvent]) -> None:
        for event in events:
            if isinstance(event, Spoken):
                self._replies.append(event)
            elif isinstance(event, Partial):
                self._heard = event.text
            self._interrupted |= isinstance(event, Interrupted)

    def _wait_while(self, *phases: Phase) -> None:
        for _ in range(round(_LONGEST_WAIT_S / clock.FRAME_S)):
            if self._playback.pipeline.phase not in phases:
                return
            self._play(silence(clock.FRAME_S))

    def failure(self) -> Failure | None:
        self._play(silence(_LEAD_IN_S))
        for number, step in enumerate(self._script.turns, 1):
            if step.say or step.audio:
                self._play(
                    files.read(self._folder / step.audio)
                    if step.audio
                    else _voice(self._script.voice).render(step.say or "")
                )
                self._speech_end_s = self._playback.pipeline.position_s
            elif step.press:
                self._playback.pipeline.summon()
            elif step.expect is None:
                self._clock_s += step.skip_s or 0
                self._play(silence(step.pause_s or 0))
            elif failure := self._check(number, step.expect):
                return failure
        self._wait_while(Phase.HEARING, Phase.PAUSED)
        return self._check(len(self._script.turns), "nothing")

    def _check(self, number: int, expected: Expectation | str) -> Failure | None:
        if expected == "interrupted":
            stopped, self._interrupted = self._interrupted, False
            return None if stopped else Failure(number, self._heard, "it stops", "it went on")
        if isinstance(expected, str):
            if not self._replies:
                return None
            return self._mismatch(number, "no reply", self._replies[0])
        if not self._replies:
            self._wait_while(Phase.HEARING, Phase.PAUSED)
        if not self._replies:
            self._wait_while(Phase.SPEAKING, Phase.AWAITING)
        for _ in range(round(_FOR_A_REMINDER_S / clock.FRAME_S)):
            if not self._replies:
                self._play(silence(clock.FRAME_S))
        wanted = expected.model_dump(mode="json", exclude_defaults=True, exclude={"talk_over"})
        described = ", ".join(f"{key} {value!r}" for key, value in wanted.items()) or "a reply"
        if not self._replies:
            return Failure(number, self._heard, described, "no reply")
        spoken = self._replies.popleft()
        if not _meets(spoken, spoken.at_s - self._speech_end_s, expected):
            return self._mismatch(number, described, spoken)
        self._interrupted = False
        if not expected.talk_over:
            self._wait_while(Phase.SPEAKING)
        return None

    def _mismatch(self, number: int, expected: str, spoken: Spoken) -> Failure:
        gap_s = spoken.at_s - self._speech_end_s
        came = f"{spoken.reply.kind} {spoken.reply.text!r}, {gap_s:.2f} s after the speech"
        return Failure(number, spoken.heard, expected, came)


@functools.cache
def _voice(name: str) -> Speaker:
    return open_speaker(name, _PIPER_WORDS_PER_MINUTE if ":" in name else _WORDS_PER_MINUTE)


def _meets(spoken: Spoken, gap_s: float, expected: Expectation) -> bool:
    def plain(text: str) -> str:
        return f" {' '.join(words.split(text))} "

    return (
        expected.kind in (None, spoken.reply.kind)
        and (expected.text is None or plain(expected.text) == plain(spoken.reply.text))
        and all(plain(part) in plain(spoken.reply.text) for part in expected.contains)
        and (expected.within_s is None or gap_s <= expected.within_s)
        and (expected.after_s is None or gap_s >= expected.after_s)
    )


def _own(settings: Settings, changes: dict[str, Any], path: Path) -> Settings:
    """A call for help in a script must reach no real carer."""
    own = settings.changed({"notify": None} | changes, path)
    if not all(re.match(_ON_LOOPBACK, each) for each in own.notify or ()):
        raise HearoutError(f"{path}: in a script, `notify` may only be like json://127.0.0.1:PORT.")
    return own


def _paths(given: Path) -> list[Path]:
    if not given.is_dir():
        return [given]
    # macOS leaves a "._NAME" beside each file on a memory stick.
    if not (found := sorted(given.glob("[!.]*.[yY]*[mM][lL]"))):
        raise HearoutError(f"{given} has no .yml or .yaml file in it.")
    return found


def run(arguments: Namespace, settings: Settings) -> int:
    scripts = [(path, read_script(path)) for given in arguments.scripts for path in _paths(given)]
    # A script may change how Hearout listens, but never where its questions are sent.
    source = {name: getattr(settings, name) for name in SOURCE_SETTINGS}
    own = [_own(settings, script.settings | source, path) for path, script in scripts]
    assistant_for, failed = functools.lru_cache(maxsize=2)(_assistant), 0
    for (path, script), its_settings in zip(scripts, own, strict=True):
        with tempfile.TemporaryDirectory() as scratch:
            failure = _Run(
                script, path.parent, assistant_for(its_settings), Path(scratch)
            ).failure()
        failed += failure is not None
        if arguments.json:
            details = asdict(failure) if failure else {}
            terminal.print_json({"script": str(path), "passed": not failure, **details})
            continue
        terminal.show("FAILED" if failure else "passed", str(path))
        for name, value in asdict(failure).items() if failure else ():
            terminal.show("", f"{name:<9}{value}")
    if not arguments.json:
        terminal.console.print(f"{len(scripts) - failed} passed, {failed} failed")
    return 1 if failed else 0
