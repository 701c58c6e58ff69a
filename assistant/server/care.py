"""What the carer's page reads, saves and tries. Nothing here gives what the person has said."""

import hashlib
import importlib.util
import threading
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from assistant import places, yaml_edit, yaml_file
from assistant.dialogue.reply import Turn
from assistant.errors import HearoutError
from assistant.finding import finder
from assistant.household import geography, notebook
from assistant.household.messages import Messenger
from assistant.server import care_reminders
from assistant.server.phrases import PHRASES, phrase
from assistant.server.running import Running
from assistant.server.streams import as_base64
from assistant.set_up import SetUp
from assistant.speech.reading_aloud import as_spoken

# No setting that names a file, a program or a source of facts can be changed from a browser.
SETTINGS = ("carer_name", "carer_phone", "notify", "home_country", "emergency_number", "preset",
            "voice", "words_per_minute", "wake_phrase", "half_duplex", "pictures",
            "contact")  # fmt: skip
Json = dict[str, Any]


class _Given(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Changes(_Given):
    settings: Json


class Pages(_Given):
    notebook: Json
    version: str


class Trial(_Given):
    """A question to ask, or else words to say, in a voice that need not have been saved."""

    ask: Annotated[str, Field(max_length=2000)] = ""
    say: Annotated[str, Field(max_length=500)] = ""
    settings: Json = {}


def _read_notebook(path: Path) -> Json:
    fields = yaml_file.read(path, only_text=True) if path.exists() else {}
    return _plain(yaml_file.check(notebook.Notebook, fields, path))


def _plain(pages: notebook.Notebook) -> Json:
    return pages.model_dump(exclude_defaults=True) | {"format": 1}


def _notebook_path() -> Path:
    return yaml_file.in_use(places.home(), "notebook")


def _version(pages: Json) -> str:
    return hashlib.sha256(repr(pages).encode()).hexdigest()[:16]


class Care:
    """Its methods may be slow, and are not for the event loop's thread."""

    def __init__(self, running: Running) -> None:
        self._running, self._lock = running, threading.Lock()
        self._dictionary = SetUp(finder.downloads())

    def _voices(self) -> dict[str, str]:
        has_piper, voice = importlib.util.find_spec("piper"), self._running.settings.voice
        named: dict[str, str] = PHRASES["care"]["voices"]
        usable = {name: text for name, text in named.items() if has_piper or name == "default"}
        return usable | {voice: usable.get(voice, voice)}

    def _allowed(self, given: Json) -> Json:
        if unknown := sorted(given.keys() - {*SETTINGS}):
            raise HearoutError(f"{unknown[0][:60]}: this cannot be changed from the page.")
        if "voice" in given and str(given["voice"]) not in self._voices():
            raise HearoutError(phrase("care", "no_voice"))
        return given

    def needs(self, skill: str) -> None:
        if not self._running.has_skill(skill):
            raise HearoutError(phrase("care", "left_out", skill=skill))

    def settings(self) -> Json:
        running, settings = self._running, self._running.settings
        return {
            # An address may have a password in it, so only the name of its service is given.
            "settings": {name: getattr(settings, name) for name in SETTINGS if name != "notify"},
            "services": [each.partition("://")[0][:20] for each in settings.notify or ()],
            "countries": geography.country_names(),
            "voices": [*self._voices().items()],
            "patience_s": {
                each: settings.patience_s * settings.changed({"preset": each}, "").patience_scale
                for each in ("quick", "normal", "patient")
            },
            "may_have_pictures": running.pictures.are_possible,
        }

    def change(self, given: Changes) -> Json:
        self._running.change(self._allowed(given.settings))
        return self.settings()

    def notebook(self) -> Json:
        self.needs("notebook")
        pages = _read_notebook(_notebook_path())
        return {"notebook": pages, "version": _version(pages)}

    def write_notebook(self, given: Pages) -> Json:
        with self._lock:
            old = self.notebook()
            if given.version != old["version"]:
                raise HearoutError(phrase("care", "stale"))
            new = _plain(yaml_file.check(notebook.Notebook, given.notebook, ""))
            path = _notebook_path()
            yaml_edit.change(path, new, _read_notebook, old["notebook"] if path.exists() else {})
            return self.notebook()

    def reminders(self) -> Json:
        self.needs("reminders")
        return {"reminders": care_reminders.listed(self._running.household)}

    def add_reminder(self, given: care_reminders.New) -> Json:
        self.needs("reminders")
        said = care_reminders.add(self._running.household, given)
        return self.reminders() | {"text": said}

    def remove_reminder(self, given: care_reminders.Chosen) -> Json:
        self.needs("reminders")
        care_reminders.remove(self._running.household, given.key)
        return self.reminders()

    def import_calendar(self, name: str, content: bytes) -> Json:
        self.needs("reminders")
        counts = care_reminders.import_calendar(self._running.household, name, content)
        return self.reminders() | counts

    def try_out(self, trial: Trial) -> Json:
        """The reply is never committed, so nothing is stored, acknowledged or sent."""
        running = self._running
        settings = running.settings.changed(self._allowed(trial.settings), "")
        text = running.respond(Turn(trial.ask), {}).reply.text if trial.ask else trial.say
        text = text.strip() or phrase("care", "sample")
        if trial.ask and not running.can_speak:
            return {"text": text}
        return {"text": text, "sound": as_base64(running.speaker(settings).render(as_spoken(text)))}

    def send_test(self) -> Json:
        if not (addresses := self._running.settings.notify):
            raise HearoutError(phrase("care", "no_address"))
        title, body = phrase("care", "test_title"), phrase("care", "test_body")
        if not Messenger(addresses).send(title, body):
            raise HearoutError(phrase("care", "unsent"))
        return {}

    def dictionary(self) -> Json:
        """The models for English and for finding words."""
        set_up = self._dictionary
        return {
            "is_ready": set_up.is_ready,
            "is_wanted": set_up.is_wanted,
            "progress": set_up.progress,
        }

    def fetch_dictionary(self) -> Json:
        self._dictionary.start()
        return self.dictionary()
