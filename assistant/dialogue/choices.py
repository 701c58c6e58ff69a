"""How options are put to a person: as a sentence, and as buttons for a page."""

from collections.abc import Sequence

from assistant.dialogue.grammar import sentence
from assistant.dialogue.phrases import PHRASES, phrase

_MOST_SHOWN = 4
Choices = list[dict[str, str]]


def spoken(labels: Sequence[str], frame: str = "{options}") -> str:
    """ "Do you mean A, B, or C?" """
    listed = PHRASES["clarify"]["options"][len(labels) - 1].format(*labels)
    return sentence(phrase("repair", "confirm", name=frame.replace("{options}", listed)))


def yes_or_no() -> Choices:
    return list(PHRASES["choices"]["yes_or_no"])


def by_place(labels: Sequence[str]) -> Choices:
    """For options that the question names in order."""
    if len(labels) == 1:
        return yes_or_no()
    places = PHRASES["choices"]["places"]
    listed = [{"label": a.strip(" ,"), "say": b} for a, b in zip(labels, places, strict=False)]
    return [*listed, PHRASES["choices"]["neither"]]


def by_name(labels: Sequence[str]) -> Choices:
    """For the likeliest replies to an open question."""
    listed = [{"label": each, "say": each} for each in labels[:_MOST_SHOWN]]
    return [*listed, PHRASES["choices"]["unsure"]]
