"""Examples for the reader of operators: the model-written wordings, filled from the graph."""

import random
import re
from collections.abc import Sequence

from assistant import words
from assistant.knowledge.query import Relation
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.generated import Generator
from assistant.understanding.operators import Expression, Operator, Tag
from assistant.understanding.sketch import Shape, Sketch
from assistant.words import Words

_FILLER = re.compile(r"[A-Z]{3,}")
_OPENING = {"{": Tag.OPERATOR, "[": Tag.A, "<": Tag.B}
_PIECE = re.compile(r"[{\[<][^}\]>]*.|[^{\[<]+")
_SUCCESSION = frozenset({"P1365", "P1366", "P155", "P156"})
_PLAIN_SHARE, _PADDED_SHARE, _STRAY_SHARE = 0.35, 0.1, 0.08


def is_plain(sketch: Sketch) -> bool:
    """The parser has shapes of its own for a few operators, which are no examples of none."""
    is_of_death = str(sketch.first) == "P570"  # "is he still alive" is read as that
    is_succession = not _SUCCESSION.isdisjoint(map(str, (sketch.first, sketch.second)))
    return not (is_of_death or is_succession or sketch.shape is Shape.BOTH)


class OperatorExamples:
    """`plain` are questions that are known to need no operator."""

    def __init__(self, generator: Generator, plain: Sequence[Words], chance: random.Random) -> None:
        self._made, self._plain, self._chance = generator, plain, chance
        self._wordings = wording.load("operators")

    def _filler(self, name: re.Match[str]) -> str:
        if name[0] == "YEAR":
            return " ".join(
                wording.say_number(self._chance.randint(1500, 2030), self._chance, True)
            )
        if relations := self._wordings["graph"].get(name[0]):
            relation = Relation.parse(self._chance.choice(relations))
            return " ".join(self._made.name(self._made.start(relation)))
        return self._filled(self._chance.choice(self._wordings["fillers"][name[0]]))

    def _filled(self, text: str) -> str:
        return _FILLER.sub(self._filler, expand(text, self._chance))

    def _written(self, operator: Operator) -> Expression:
        text = self._filled(self._chance.choice(self._wordings[operator]))
        if self._chance.random() < _PADDED_SHARE:
            lead, aside = (
                " ".join(self._made.say(self._made.talk[e])) for e in ("lead_ins", "asides")
            )
            text = f"{{{lead}}} {text}" if self._chance.random() < 0.6 else f"{text} {{{aside}}}"
        pairs = [
            (word, Tag.FRAME if operator is Operator.NONE else _OPENING.get(piece[0], Tag.FRAME))
            for piece in _PIECE.findall(text)
            for word in words.split(piece)
        ]
        if self._chance.random() < _STRAY_SHARE:
            self._add_a_stray(pairs)
        return Expression(operator, tuple(w for w, _ in pairs), tuple(tag for _, tag in pairs))

    def _add_a_stray(self, pairs: list[tuple[str, Tag]]) -> None:
        """A word among the operator's own that is not one of them must be seen to be left over."""
        tags = [Tag.OPERATOR, *(tag for _, tag in pairs), Tag.OPERATOR]
        places = [i for i in range(1, len(pairs) + 1) if tags[i] is tags[i + 1] is Tag.OPERATOR]
        strays = [w for w in self._chance.choice(self._plain) if w not in words.FUNCTION_WORDS]
        if places and strays:
            pairs.insert(self._chance.choice(places), (self._chance.choice(strays), Tag.FRAME))

    def draw(self) -> Expression:
        if self._chance.random() < _PLAIN_SHARE:
            said = self._chance.choice(self._plain)
            return Expression(Operator.NONE, said, (Tag.FRAME,) * len(said))
        weights = [2 + len(self._wordings[each]) for each in Operator]
        return self._written(self._chance.choices(list(Operator), weights)[0])
