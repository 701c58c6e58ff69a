"""What a recogniser makes of some speech."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hypothesis:
    """`confidence` is the recogniser's own chance that these are the very words."""

    text: str
    confidence: float = 1.0
