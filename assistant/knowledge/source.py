"""What every source of facts and names offers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Protocol

from assistant.knowledge.query import Item
from assistant.words import Words


class Term(NamedTuple):
    """One cell of a result. `type` is "iri", "blank", a language tag or an XSD type's name."""

    text: str
    type: str


Row = dict[str, Term]


class Facts(Protocol):
    def run(self, sparql: str) -> list[Row]:
        """The rows of a SELECT; for an ASK, one empty row if it holds and none if not."""


class Naming(IntEnum):
    """How a name belongs to its item."""

    LABEL = 0
    ALIAS = 1
    PART = 2


@dataclass(frozen=True)
class Match:
    """An item that some words may name, and how closely they spell and sound like its name."""

    item: Item
    naming: Naming
    spelling: float
    sound: float
    sitelinks: int = field(default=0, compare=False)  # 0 if the source does not say


def on_wikidata(matches: list[Match]) -> list[Match]:
    return [each for each in matches if each.item.is_wikidatas]


class Names(Protocol):
    def find(self, phrases: Sequence[Words], by_ear: int = 1) -> list[list[Match]]:
        """The matches for each phrase. The first `by_ear` of them may have been misheard."""

    def bearers(self, name: Words) -> list[Match]:
        """As many items of exactly this name as the source will give."""

    def starting(self, begun: Words) -> list[Item]:
        """Well-known items whose names may go on from these words."""
