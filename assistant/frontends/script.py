"""The format of a scripted audio conversation."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NaiveDatetime,
    model_validator,
)

from assistant import words, yaml_file
from assistant.dialogue.reply import Kind
from assistant.household.notebook import Notebook
from assistant.settings import Seconds


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, given: Any) -> Any:
        return yaml_file.by_key(given) if isinstance(given, dict) else given


def _has_words(text: str) -> str:
    if not words.split(text):
        raise ValueError("should have some words in it")
    return text


_Outcome = Literal["nothing", "interrupted"]
_Text = Annotated[str, AfterValidator(_has_words)]
_Texts = Annotated[list[_Text], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
_ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class Expectation(_Part):
    """The next reply. Its times count from the end of the last speech."""

    kind: Annotated[Kind, _ANY_CASE] | None = None
    text: _Text | None = None
    contains: _Texts = []
    within_s: Seconds | None = None
    after_s: Seconds | None = None
    talk_over: bool = False  # go on to the next turn while this reply is still playing

    @model_validator(mode="after")
    def _checks_what_it_names(self) -> Self:
        if empty := sorted(n for n in self.model_fields_set if getattr(self, n) in (None, [])):
            raise ValueError(f"{empty[0]} has nothing after it, and so would check nothing")
        return self


class Step(_Part):
    say: Annotated[str, Field(min_length=1, max_length=2000)] | None = None
    audio: Path | None = None
    pause_s: Seconds | None = None
    skip_s: Annotated[float, Field(ge=0, le=1e9)] | None = None  # the clock jumps on
    press: Literal[True] | None = None  # the push-to-talk button
    expect: Annotated[Expectation | _Outcome | None, _ANY_CASE] = None

    @model_validator(mode="before")
    @classmethod
    def _check_expectation(cls, given: Any) -> Any:
        # Checked alone first, since a union's errors would hide which key is wrong.
        expected = yaml_file.by_key(given).get("expect") if isinstance(given, dict) else None
        if isinstance(expected, dict):
            Expectation.model_validate(expected)
        elif expected is not None and str(expected).lower() not in get_args(_Outcome):
            raise ValueError(
                "expect should be nothing, interrupted or a reply such as {contains: Lima},"
                f" not {str(expected)[:60]!r}"
            )
        return given

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if len(self.model_fields_set) != 1 or all(value is None for _, value in self):
            raise ValueError(
                "give a value to just one of say, audio, pause_s, skip_s, press and expect"
            )
        return self


class Noise(_Part):
    """A recording, or else hiss, under the whole conversation."""

    audio: Path | None = None
    level_db: Annotated[float, Field(ge=-100, le=0)] = -45


class Script(_Part):
    format: Literal[1] = 1
    about: str = ""
    settings: Annotated[dict[str, Any], AfterValidator(yaml_file.by_key)] = {}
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
