"""What a recogniser makes of some speech."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hypothesis:
    """`confidence` is the recogniser's own chance that these are the very words."""

    text: str
    confidence: float = 1.0


UNHEARD = Hypothesis("", 0.0)  # no recogniser has listened, which is not the same as silence
