"""A request to the notebook, divided into its frame and what is to be kept or listed."""

import re
from dataclasses import dataclass
from itertools import pairwise

from assistant import words
from assistant.dialogue.moves import Move
from assistant.dialogue.skill import Hole
from assistant.skills.everyday import WITH_WORDS
from assistant.spoken import tokens
from assistant.spoken.amending import AMENDING
from assistant.spoken.frames import Fit
from assistant.spoken.gist import gist
from assistant.spoken.tokens import Tokens
from assistant.spoken.vocabulary import is_number

_LISTING = ("add", "remove", "read", "check", "clear")
_OF_LISTS = frozenset(words.split("list lists shopping groceries buy shop shops store cross tick"))
_LONGEST_ITEM = 3  # in words that tell
_JOINING = ("so", "and", "then")
_PARTICLES = {"put": "on", "take": "off", "cross": "off", "tick": "off", "add": "", "remove": ""}
_VERB = f"(?:{'|'.join(_PARTICLES)})"
_CHANGE = re.compile(
    rf"(?i)(?:(?:can|could|will|would) you |please )?(?P<verb>{_VERB}) (?P<before>on |off )?"
    r"(?P<things>.+?)(?: (?P<after>on|off|to|from)(?: it| .*list)?)?(?: instead| please)*\W*"
)
_BETWEEN_CHANGES = re.compile(rf"(?i),? (?:and then|and|then|but) (?={_VERB} )")


def _change(clause: str) -> tuple[str, str] | None:
    """What "put on a turnip" does, and with what. "Put the bins out" is only a thing to do."""
    if not (found := _CHANGE.fullmatch(clause)):
        return None
    verb, particle = found["verb"].lower(), (found["before"] or found["after"] or "").strip()
    intent = "add" if verb in ("put", "add") else "remove"
    return (intent, found["things"]) if _PARTICLES[verb] in ("", particle.lower()) else None


@dataclass(frozen=True)
class Asked:
    said: Tokens
    fit: Fit
    marked: tuple[range, ...]  # what the reader takes to be stored or looked for

    @property
    def words(self) -> words.Words:
        return tokens.words_of(self.said)

    def slot(self, *names: str) -> str:
        places = next((self.fit.slots[each] for each in names if each in self.fit.slots), range(0))
        said = self.said[places.start : places.stop]
        # In "it's in the drawer so remember that", "so" joins the slot to the rest of the frame.
        is_joined = said[1:] and said[-1].word in _JOINING and places.stop < len(self.said)
        return tokens.as_typed(said[:-1] if is_joined else said)

    @property
    def sought(self) -> list[str]:
        return [tokens.as_typed(self.said[each.start : each.stop]) for each in self.marked]

    @property
    def items(self) -> str:
        """They may stand apart: "I'm out of bleach, and I could do with some tea"."""
        apart = any(b.start - a.stop > 1 for a, b in pairwise(self.marked))
        return ", ".join(self.sought) if apart else self.slot("ITEM")

    @property
    def contrary(self) -> tuple[str, str] | None:
        """The change that its own verb makes, where the router expected the opposite one."""
        own = _change(tokens.as_typed(self.said))
        return own if own and {own[0], self.fit.intent} == {"add", "remove"} else None

    @property
    def swap(self) -> tuple[str, str] | None:
        """What goes and what comes, in "take off milk and put on bread"."""
        clauses = _BETWEEN_CHANGES.split(tokens.as_typed(self.said))
        found = dict(filter(None, map(_change, clauses)))
        return (found["remove"], found["add"]) if len(found) == len(clauses) == 2 else None

    @property
    def list_name(self) -> str:
        """Only words that stand by "list" are one."""
        places, said = self.fit.slots.get("LIST", range(0)), self.words
        before = tuple(e for e in said[: places.start] if e not in ("of", "for", "called"))
        is_beside = "list" in (*said[places.stop :][:1], *before[-1:])
        return "todo" if "todo" in said else self.slot("LIST") * is_beside

    @property
    def is_an_order(self) -> bool:
        """Neither "I remember that" nor "list of rivers" is one."""
        said = self.words
        if self.fit.intent == "add" and said[0] == "add" and "to" not in said:
            return not any(map(is_number, said))  # "add two and three" is a sum
        if self.fit.intent in _LISTING and (
            _OF_LISTS.isdisjoint(said) or said[:2] == ("list", "of")
        ):
            return False
        if self.fit.intent == "lacking":
            return self.fit.is_exact
        is_recalling = any(words.find(said[:4], (e, "remember")) for e in ("i", "cant", "dont"))
        return bool(self.fit.anchors) and not (is_recalling and self.fit.intent == "keep")

    @property
    def is_about_nothing(self) -> bool:
        """A bare "forget it" is about the last turn, and must not cost a note."""
        is_named = self.fit.slots or "note" in self.words
        return self.fit.intent in ("forget", "lacking") and not is_named

    def amended(self, hole: Hole | None, text: str, move: Move) -> str | None:
        """With the reply to a prompt; or with another thing for the list: "and eggs"."""
        said, intent = tokens.read(text), self.fit.intent
        if not said or said[0].word in words.OPENERS - {"name"} or (hole and not hole.prompt):
            return None
        is_reply = bool(hole) and move in WITH_WORDS
        if intent == "keep" and is_reply:
            return f"remember that {tokens.as_typed(said[said[0].word == 'that' :])}"
        start = next((i for i, each in enumerate(said) if each.word not in AMENDING), len(said))
        thing = [each for each in said[start:] if each.word not in ("too", "as", "well", "please")]
        # "No bread" says that there is none, and "no, bread" corrects.
        is_correction = move is Move.CORRECT or (said[0].word == "no" and "," in said[0].gap)
        is_another = said[0].word in ("and", "also") or is_correction
        is_a_thing = thing and (is_reply or (is_another and len(gist(text)) <= _LONGEST_ITEM))
        if intent not in ("add", "remove") or not is_a_thing:
            return None
        own = _change(tokens.as_typed(said[said[0].word in _JOINING :]))
        intent, things = own or (intent, tokens.as_typed(thing))
        verb, link = ("put", "on") if intent == "add" else ("take", "off")
        return f"{verb} {things} {link} the {self.list_name} list"
