"""Examples in which a description stands for a name: "the man who painted the Mona Lisa"."""

import random
from dataclasses import replace

from assistant.inflection import getAllLemmas, getInflection
from assistant.knowledge.query import Form, Item, Relation
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.catalogue import Catalogue
from assistant.training.example import Example
from assistant.training.generated import Generator
from assistant.understanding.sketch import Act, Gap, Role, Shape, Sketch

_BE, _DO = ("is", "was"), {"did": "VBD", "does": "VBZ"}
_LINKING = ("in", "on", "from", "a", "part")
_DESCRIBING = (Shape.FACT, Shape.BOTH, Shape.QUALIFIED, Shape.KIND)

Tagged = list[tuple[str, Role | None]]


class Describer:
    """Each public method makes one example, or None."""

    def __init__(
        self,
        catalogue: Catalogue,
        generator: Generator,
        chance: random.Random,
        questions: list[Example],
    ) -> None:
        """`questions` are people's, and lend their wording."""
        self._catalogue, self._made, self._chance = catalogue, generator, chance
        self._wordings = wording.load("descriptions")
        self._questions = [each for each in questions if self._asks_for_item(each)]

    def _asks_for_item(self, example: Example) -> bool:
        sketch = example.sketch
        if not sketch or sketch.shape not in _DESCRIBING or sketch.form is not Form.LIST:
            return False
        info = self._catalogue.properties.get(sketch.first.property) if sketch.first else None
        gives_item = not sketch.first or (info is not None and info.type == "WikibaseItem")
        return gives_item and example.gap is Gap.NONE and None not in example.roles

    def _say(self, text: str) -> Tagged:
        return [(word, Role.PLAIN) for word in self._made.say([text])]

    def _written(self, statement: bool) -> Example:
        entry = self._made.pick(self._wordings["relations"])
        way = self._chance.choice([way for way in ("does", "is", "clause") if way in entry])
        frames = self._wordings["statements" if statement and way != "clause" else "frames"]
        sort = self._wordings["sorts"][entry["sort"]]
        head = sort["heads"] if self._chance.random() < 0.4 else entry.get("heads", sort["heads"])
        text = self._chance.choice(frames[way])
        fillers = {"HEAD": head, "THAT": sort["that"], "HE": sort["he"], "REST": entry[way]}
        for key, choices in fillers.items():
            text = text.replace(key, f"({choices})")
        relation = Relation.parse(entry["relation"])
        sketch = Sketch(Shape.FACT, self._made.start(relation), first=relation)
        return self._made.finish(expand(text, self._chance), sketch)

    def _from_question(self, question: Example) -> Example | None:
        """ "What book did Austen write" becomes "the book Austen wrote"."""
        said: Tagged = list(zip(question.words, question.roles, strict=True))
        opener, sorts = question.words[0], self._wordings["sorts"]
        verb = next((i for i, word in enumerate(question.words[:4]) if word in (*_BE, *_DO)), None)
        noun, rest = (said[1:verb], said[verb + 1 :]) if verb else ([], said[1:])
        if opener not in ("who", "what", "which", "where") or len(rest) < 2:
            return None
        if verb and not noun and rest[0][0] == "the" and rest[1][1] is not Role.NAME:
            return _with(question, rest) if opener != "where" else None
        sort = sorts[{"who": "person", "where": "place"}.get(opener, "thing")]
        if opener == "which" or (opener == "what" and not verb):
            noun, rest = (noun, rest) if verb else (rest[:1], rest[1:])
        head = [*self._say("(the|the|that)"), *(noun or self._say(f"({sort['heads']})"))]
        subject = rest[1:] if rest[0][0] == "the" else rest
        if not verb or subject[0][1] is not Role.NAME:
            middle = [said[verb]] if verb else []
            return _with(question, [*head, *self._say(f"({sort['that']})"), *middle, *rest])
        end = max(i for i, (_, role) in enumerate(rest) if role is Role.NAME) + 1
        if end == len(rest):
            return None
        if (auxiliary := question.words[verb]) in _DO:
            rest[end] = (getInflection(rest[end][0], _DO[auxiliary])[0], Role.PLAIN)
        elif rest[end][0] in _LINKING or _is_participle(rest[end][0]):
            rest.insert(end, said[verb])
        else:
            return None
        link = "where" if opener == "where" else "(that||)"
        return _with(question, [*head, *self._say(link), *rest])

    def _description(self, statement: bool = False) -> Example | None:
        luck = self._chance.random()
        if luck < 0.5:
            return self._written(statement)
        question = self._made.fact() if luck < 0.72 else self._made.form()
        if luck > 0.88 and self._questions:
            question = self._chance.choice(self._questions)
        return self._from_question(question) if question and self._asks_for_item(question) else None

    def alone(self) -> Example | None:
        """A description as the whole of a turn."""
        found = self._description(statement=self._chance.random() < 0.4)
        if not found:
            return None
        found = replace(found, act=Act.PHRASE, sparql=None)
        if self._chance.random() < 0.35:
            found = found.inserted(0, self._made.say(self._made.talk["fumbles"]), Role.DROP)
        return found

    def in_question(self) -> Example | None:
        inner = self._description()
        if not (inner and inner.sketch and inner.sketch.first):
            return None
        fact = self._catalogue.fact(inner.sketch.first, self._chance)
        if not fact or not isinstance(fact[1], Item):
            return None
        one_hop = inner.sketch.shape is Shape.FACT
        outer = self._made.fact_about(fact[1]) if self._chance.random() < 0.8 else self._made.form()
        role = Role.OTHER if outer and outer.span(Role.OTHER) and one_hop else Role.NAME
        role = self._chance.choice([role, Role.NAME])
        if not (outer and outer.sketch and (span := outer.span(role))):
            return None
        start, end = span
        start -= start > 0 and outer.words[start - 1] == "the"
        sketch = outer.sketch
        # "Who is the man who wrote Emma" asks for the description itself.
        is_asked = sketch.shape is Shape.DESCRIBE
        swaps = {} if is_asked else {Role.PLAIN: Role.CLUE, Role.NAME: role}
        roles = [swaps.get(each, each) if each else None for each in inner.roles]
        is_plain = sketch == Sketch(Shape.FACT, sketch.name, first=sketch.first, form=sketch.form)
        chain = replace(inner.sketch, shape=Shape.CHAIN, second=sketch.first, form=sketch.form)
        example = Example(
            (*outer.words[:start], *inner.words, *outer.words[end:]),
            (*outer.roles[:start], *roles, *outer.roles[end:]),
            outer.act,
            sketch=inner.sketch if is_asked else chain if one_hop and is_plain else None,
            knows_period=False,
        )
        if self._chance.random() < 0.12:
            return example.inserted(start, self._made.say(self._made.talk["fumbles"]), Role.DROP)
        return example


def _is_participle(word: str) -> bool:
    lemmas = getAllLemmas(word, "VERB").get("VERB", (word,))
    return word not in lemmas and not word.endswith("s")


def _with(example: Example, said: Tagged) -> Example:
    spoken, roles = zip(*said, strict=True)
    return replace(example, words=spoken, roles=roles)
