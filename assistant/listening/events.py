"""What a conversation gives its front end to show or play. Times are on the recording's clock."""

from dataclasses import dataclass
from typing import Any

from assistant.audio.samples import Samples
from assistant.dialogue.reply import Reply
from assistant.rasa.response import Response


@dataclass(frozen=True)
class Partial:
    at_s: float
    text: str
    complete: float


@dataclass(frozen=True)
class Spoken:
    """A reply, whose first sound plays at `at_s`."""

    at_s: float
    heard: str
    response: Response
    sound: Samples

    @property
    def reply(self) -> Reply:
        return self.response.reply


@dataclass(frozen=True)
class Continued:
    """More of the last reply, to play after whatever is playing."""

    at_s: float
    sound: Samples


@dataclass(frozen=True)
class Resumed:
    """What stopped the reply was no turn, so the rest of it follows."""

    at_s: float


@dataclass(frozen=True)
class Interrupted:
    at_s: float


PipelineEvent = Partial | Spoken | Continued | Interrupted | Resumed


def as_json(event: Partial | Spoken | Interrupted | Resumed) -> dict[str, Any]:
    at = {"at_s": round(event.at_s, 3)}
    match event:
        case Partial(text=text, complete=complete):
            return {"event": "partial", **at, "heard": text, "complete": round(complete, 3)}
        case Spoken(heard=heard, response=response):
            return {"event": "reply", **at, "heard": heard, **response.public()}
    return {"event": "resumed" if isinstance(event, Resumed) else "interrupted", **at}
