"""An example for the reader of moves: a turn, what it followed, and what it does or is for."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.dialogue.moves import Context, Move, Place
from assistant.words import Words


class Said(StrEnum):
    """What becomes of a word of the turn."""

    KEPT = "kept"
    STORED = "stored"  # kept, and to be stored or looked for
    NAMED = "named"
    LATER = "later"
    DROPPED = "dropped"
    EITHER = "either"  # kept or dropped, as with a filler that the parser strikes out anyway


Marked = tuple[tuple[str, Said], ...]


def marked(spoken: Words, said: Said) -> Marked:
    return tuple((word, said) for word in spoken)


@dataclass(frozen=True)
class Exchange:
    """`replaced` are the request's words that give way. None is a label that is not taught."""

    context: Context
    turn: Marked
    move: Move | None = None
    replaced: range | None = None
    place: Place | None = None
    is_complete: bool | None = None
    asking: str | None = None  # the word that asks for what is missing
    route: str | None = None
    call: int | None = None  # the place of its kind among the detector's
    shows_stored: bool = False  # whether a word that is not marked as STORED is known not to be

    @property
    def words(self) -> Words:
        return tuple(word for word, _ in self.turn)
