"""The format of a scripted audio conversation."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, NaiveDatetime, model_validator

from assistant import yaml_file
from assistant.dialogue.reply import Kind
from assistant.household.notebook import Notebook
from assistant.settings import Seconds


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, given: Any) -> Any:
        return {str(k).lower(): v for k, v in given.items()} if isinstance(given, dict) else given


Texts = Annotated[list[str], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]


class Expectation(_Part):
    """The next reply. Its times count from the end of the last speech."""

    kind: Annotated[Kind, BeforeValidator(lambda value: str(value).lower())] | None = None
    text: str | None = None
    contains: Texts = []
    within_s: Seconds | None = None
    after_s: Seconds | None = None
    talk_over: bool = False  # go on to the next turn while this reply is still playing


class Step(_Part):
    say: Annotated[str, Field(min_length=1, max_length=2000)] | None = None
    audio: Path | None = None
    pause_s: Seconds | None = None
    skip_s: Annotated[float, Field(ge=0, le=1e9)] | None = None  # the clock jumps on
    press: Literal[True] | None = None  # the push-to-talk button
    expect: Expectation | Literal["nothing", "interrupted"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _check_expectation(cls, given: Any) -> Any:
        # Checked alone first, since a union's errors would hide which key is wrong.
        if isinstance(given, dict) and isinstance(given.get("expect"), dict):
            Expectation.model_validate(given["expect"])
        return given

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("give exactly one of say, audio, pause_s, skip_s, press and expect")
        return self


class Noise(_Part):
    """A recording, or else hiss, under the whole conversation."""

    audio: Path | None = None
    level_db: Annotated[float, Field(ge=-100, le=0)] = -45


class Script(_Part):
    format: Literal[1] = 1
    about: str = ""
    settings: dict[str, Any] = {}
    voice: str = "default"
    noise: Noise | None = None
    now: NaiveDatetime | None = None
    notebook: Notebook = Notebook()
    turns: Annotated[list[Step], Field(min_length=1, max_length=1000)]

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not any(step.expect for step in self.turns):
            raise ValueError("no turn has an `expect`, so the script could never fail")
        return self


def read_script(path: Path) -> Script:
    return yaml_file.check(Script, yaml_file.read(path), path)
