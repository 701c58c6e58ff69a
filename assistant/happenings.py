"""What a conversation gives its front end to show or play. Times are on the recording's clock."""

from dataclasses import dataclass

from assistant.audio.samples import Samples
from assistant.dialogue.reply import Reply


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
    reply: Reply
    sound: Samples


@dataclass(frozen=True)
class Continued:
    """More of the last reply, to play after whatever is playing."""

    at_s: float
    sound: Samples


@dataclass(frozen=True)
class Interrupted:
    at_s: float


Happening = Partial | Spoken | Continued | Interrupted
