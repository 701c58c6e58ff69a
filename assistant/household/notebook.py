"""The carer's entries: a plain YAML file, which only they change, by hand or on their page."""

import logging
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from assistant import yaml_file
from assistant.errors import HearoutError
from assistant.household.memory import stamp

FILE = "notebook.yml"
_LEFT_OUT = ("", None, "null", "~")
Text = Annotated[str, BeforeValidator(lambda v: " ".join(v.split()) if isinstance(v, str) else v)]
_ONE_OR_MORE = BeforeValidator(lambda given: given if isinstance(given, list) else [given])
Texts = Annotated[list[Annotated[Text, Field(min_length=1)]], _ONE_OR_MORE]


def _without_stop(text: str) -> str:
    return text.rstrip(". ") or text


def _relation(text: str) -> str:
    """As it will follow "your"."""
    if re.match(r"(?i)(my|our) ", text):
        raise ValueError('"my" may mean you or them, so give only what the person is to them')
    bare = re.sub(r"(?i)^(her|his|their|your|the|a|an) ", "", _without_stop(text))
    return bare.lower() if bare.istitle() and bare.isalpha() else bare


def _visits(text: str) -> str:
    """As it will follow "visits". A weekday keeps its capital."""
    return re.sub(r"^(On|At|In|Every|Each|Most|Once|Twice)\b", lambda m: m[0].lower(), text)


Names = Annotated[Texts, AfterValidator(lambda names: [*map(_without_stop, names)])]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, given: Any) -> Any:
        """A key may have capitals, and one with nothing after it is left out."""
        if not isinstance(given, dict):
            return given
        return {key: each for key, each in yaml_file.by_key(given).items() if each not in _LEFT_OUT}


class Person(_Part):
    name: Annotated[Names, Field(min_length=1)]
    relation: Annotated[Text, AfterValidator(_relation)] = ""
    phone: Text = ""
    visits: Annotated[Text, AfterValidator(_visits)] = ""
    notes: Texts = []
    say: Text = ""  # the reply to any question about them


class SetAnswer(_Part):
    ask: Annotated[Texts, Field(min_length=1)]
    say: Text


def _with_colons(note: Any) -> Any:
    """YAML takes the sentence "Bins: Tuesday" for a key and its value."""
    return (
        "{}: {}".format(*next(iter(note.items())))
        if isinstance(note, dict) and len(note) == 1
        else note
    )


class Notebook(_Part):
    format: Literal[1, "1"] = 1
    name: Names = []
    address: Text = ""
    people: Annotated[list[Person], _ONE_OR_MORE] = []
    notes: Annotated[list[Annotated[Text, BeforeValidator(_with_colons)]], _ONE_OR_MORE] = []
    answers: Annotated[list[SetAnswer], _ONE_OR_MORE] = []


class NotebookFile:
    """Read again whenever it is saved. A slip made while Hearout runs leaves the last good one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._stamps, self._notebook = self._stamped(), self._read()

    def _stamped(self) -> dict[Path, tuple[int, ...] | None]:
        return {each: stamp(each) for each in yaml_file.named(self._folder, "notebook")}

    def _read(self) -> Notebook:
        if not (found := yaml_file.named(self._folder, "notebook")):
            return Notebook()
        path, *others = found
        if others:
            raise HearoutError(f"{path} and {others[0]} are both there. Keep only one of them.")
        return yaml_file.check(Notebook, yaml_file.read(path, only_text=True), path)

    @property
    def current(self) -> Notebook:
        if (now := self._stamped()) != self._stamps:
            self._stamps = now
            try:
                self._notebook = self._read()
            except (HearoutError, OSError) as error:
                logging.getLogger(__name__).warning("hearout: %s It is used as it was.", error)
        return self._notebook
