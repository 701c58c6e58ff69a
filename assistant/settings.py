"""The settings. Their defaults stand in one place, the config.yml that ships."""

import logging
import os
import re
import zoneinfo
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from assistant import places, yaml_file

CONFIG_VARIABLE = "HEAROUT_CONFIG"
CONTACT = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+|https?://[\w-]+\.[^\s()]+", re.ASCII)
_LIKE_SETTINGS = re.compile(r"(?i)(config|settings|hearout)(\.(ya?ml|json|toml|ini|txt|rtf))*")
# config.yml is also where Rasa keeps its pipeline.
_RASA_KEYS = frozenset({"assistant_id", "language", "pipeline", "policies", "recipe"})
# What each preset multiplies the silences by, and the speed of speech.
_PRESETS = {"quick": (0.7, 1.0), "normal": (1.0, 1.0), "patient": (2.0, 0.85)}
_NONE = frozenset({"", "none", "null", "nil", "no", "off", "false", "nothing", "n/a", "disabled"})
_ON = frozenset({"yes", "on", "true", "enabled", "default"})
# For these null means "any" or "all", which is not what "none" or "off" asks for.
_NULL_IS = {"microphone": ("",), "speaker": ("",), "skills": ("", "all")}


def _plain(value: object) -> str:
    return str(value).strip(" .\"'").lower()


def _has_words(text: str) -> str:
    if not any(each.isalpha() for each in text) or _plain(text) in _ON:
        raise ValueError('should be the words to say, such as "hey computer", or else none')
    return text


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in text:
        raise ValueError("should be an http:// or https:// address")
    return text


def _time_zone(name: str) -> str:
    known = {each.lower(): each for each in zoneinfo.available_timezones()}
    if not (found := known.get(name.strip().lower().replace(" ", "_"))):
        raise ValueError("should be a time zone such as Europe/London")
    return found


def _listed(given: object) -> object:
    return re.split(r",\s+|\s*\n\s*", given.strip()) if isinstance(given, str) else given


def _skill_names(given: object) -> object:
    if _plain(given) in _NONE:
        return []
    names = re.findall(r"\w+", given) if isinstance(given, str) else given
    return [str(each).lower() for each in names] if isinstance(names, list | tuple) else names


_Name = Annotated[str, Field(min_length=1, max_length=100, coerce_numbers_to_str=True)]
Seconds = Annotated[float, Field(ge=0, le=600)]
Address = Annotated[str, AfterValidator(_web_address)]
_ANY_CASE = BeforeValidator(_plain)
_OR_NONE = BeforeValidator(lambda value: "none" if _plain(value) in _NONE else _plain(value))


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    preset: Annotated[Literal["quick", "normal", "patient"], _ANY_CASE]
    most_stretch: Annotated[float, Field(ge=1, le=10)]
    turn_mode: Annotated[Literal["adaptive", "fixed"], _ANY_CASE]
    finished_silence_s: Seconds
    doubtful_silence_s: Seconds
    patience_s: Seconds
    hold_s: Seconds
    answer_wait_s: Seconds
    rejoin_s: Seconds
    barge_in_s: Seconds
    settle_s: Seconds
    pre_roll_s: Annotated[float, Field(ge=0, le=2)]
    fixed_silence_s: Seconds
    slow_lookup_s: Seconds
    wake_phrase: Annotated[str, Field(max_length=100), AfterValidator(_has_words)] | None
    push_to_talk: bool

    recogniser: Annotated[Literal["moonshine", "whisper", "vosk"], _ANY_CASE]
    vosk_model: str
    second_opinion: Annotated[Literal["whisper", "whisper-base", "none"], _OR_NONE]
    slow_hearing_s: Seconds
    voice: str
    words_per_minute: Annotated[int, Field(ge=80, le=400)]
    half_duplex: bool
    microphone: str | None
    speaker: str | None

    turn_cost: Annotated[float, Field(ge=0, le=1)]
    home_country: Annotated[str, Field(max_length=100)] | None

    skills: Annotated[tuple[str, ...], BeforeValidator(_skill_names)] | None
    time_zone: Annotated[str, AfterValidator(_time_zone)] | None
    carer_name: _Name | None
    carer_phone: _Name | None
    emergency_number: _Name | None
    helpline: _Name | None
    notify: Annotated[tuple[str, ...], BeforeValidator(_listed)] | None

    generator: str | None

    offline: bool
    endpoint: Address | None
    graph_timeout_s: Annotated[float, Field(ge=1, le=120)]
    cache_megabytes: Annotated[int, Field(ge=0, le=1_000_000)]
    cache_hours: Annotated[float, Field(ge=0, le=2000)]
    contact: Annotated[str, Field(pattern=r"^[ -~]+$")] | None
    wikidata_sparql: Address
    wikidata_api: Address
    wikipedia_api: Address
    pictures: bool
    commons_api: Address

    trace: bool
    rasa: Address | None
    most_streams: Annotated[int, Field(ge=0, le=1000)]
    most_conversations: Annotated[int, Field(ge=1, le=1_000_000)]
    idle_s: Annotated[float, Field(ge=1)]

    @model_validator(mode="before")
    @classmethod
    def _with_nulls(cls, given: dict[str, Any]) -> dict[str, Any]:
        """People write null in many ways, and none of them is a wake phrase or a carer's name."""
        return given | {
            name: None
            for name, field in cls.model_fields.items()
            if type(None) in get_args(field.annotation)
            and _plain(given.get(name)) in _NULL_IS.get(name, _NONE)
        }

    @property
    def patience_scale(self) -> float:
        return _PRESETS[self.preset][0]

    @property
    def is_identified(self) -> bool:
        """Whether `contact` is one that Wikimedia counts as such."""
        return bool(CONTACT.search(self.contact or ""))

    @property
    def sparql_url(self) -> str:
        return self.endpoint or self.wikidata_sparql

    @property
    def spoken_words_per_minute(self) -> int:
        return round(self.words_per_minute * _PRESETS[self.preset][1])

    def changed(self, changes: dict[str, Any], origin: object) -> "Settings":
        return yaml_file.check(Settings, self.model_dump() | changes, origin)


SOURCE_SETTINGS = (
    "offline",
    "endpoint",
    "wikidata_sparql",
    "wikidata_api",
    "wikipedia_api",
    "commons_api",
    "rasa",
)
DURATIONS = [name for name in Settings.model_fields if name.endswith("_s") and name != "idle_s"]


def _own(path: Path) -> dict[str, Any]:
    return {key: value for key, value in yaml_file.read(path).items() if key not in _RASA_KEYS}


def own_file(config: Path | None = None) -> Path:
    """Where the user's settings are, or would be."""
    if chosen := config or os.environ.get(CONFIG_VARIABLE):
        return Path(chosen).expanduser()
    return yaml_file.in_use(places.home(), "config")


def ignored_files(config: Path | None = None) -> list[Path]:
    """Those in Hearout's home that look like its settings, and are not read."""
    if config or os.environ.get(CONFIG_VARIABLE):
        return []
    alike = (each for each in places.home().glob("*") if _LIKE_SETTINGS.fullmatch(each.name))
    return sorted({*alike, *yaml_file.named(places.home(), "config")} - {own_file()})


def load_settings(config: Path | None = None) -> Settings:
    """The defaults, overlaid by `config` or else by the config.yml in Hearout's home."""
    shipped, path = places.SHIPPED / "config.yml", own_file(config)
    settings = yaml_file.check(Settings, _own(shipped), shipped)
    for each in ignored_files(config):
        logging.getLogger(__name__).warning("hearout: %s is not read. Use %s.", each, path)
    is_named = config or os.environ.get(CONFIG_VARIABLE)
    return settings.changed(_own(path), path) if is_named or path.exists() else settings
