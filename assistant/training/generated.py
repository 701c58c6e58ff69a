"""Questions made from the graph: its own property names, and the model-written wordings."""

import functools
import random
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant import words
from assistant.inflection import getInflection
from assistant.knowledge import vocabulary
from assistant.knowledge.query import Comparison, Form, Item, Link, Period, Query, Relation
from assistant.knowledge.values import Time, Value, decode
from assistant.spoken.frames import expand
from assistant.training import wording
from assistant.training.catalogue import Catalogue
from assistant.training.example import Example, plain
from assistant.understanding.sketch import Act, Choice, Gap, Role, Shape, Sketch
from assistant.words import Words

_NOUN_FRAMES = ["WH (is|was) NP"] * 6 + [
    "WH's NP", "(what is|what was|what's) the name of NP", "(name|tell me|give me) NP",
    "WH (are|were) NP", "NP (is|was) WH", "what (is|was) NP called", "NP",
]  # fmt: skip
_NOUN_PHRASES = ["the NOUN of A"] * 5 + ["A's NOUN"] * 3 + ["the NOUN of the A", "NOUN of A"]
_PRONOUNS = {vocabulary.MALE: ("he", "him", "his"), vocabulary.FEMALE: ("she", "her", "her")}
_DEMONYM, _BORN = Relation("P1549"), Relation("P569")
_UNFINISHED = frozenset({"is", "was", "are", "were", "who", "what", "which", "the"})
_TENSED = frozenset({"P6", "P35", "P26", "P54", "P286", "P169", "P36", "P38", "P451"})
_PREPOSITION = re.compile(r".*\b(of|by|in|at|to|for|from|with|on|after|into)$")
_PLACE_KINDS = ["Q515", "Q4022", "Q8502", "Q23397", "Q23442", "Q3918", "Q33506", "Q1248784",
                "Q8072", "Q46169", "Q23413", "Q12280", "Q483110", "Q6256", "Q4830453"]  # fmt: skip

Entry = dict[str, Any]


class Generator:
    """Each method makes one example, or None when the graph has nothing to make it from."""

    def __init__(self, catalogue: Catalogue, chance: random.Random, held_out: set[str]) -> None:
        self._catalogue, self._chance = catalogue, chance
        self._facts = [
            e for e in wording.load("facts") if e["relation"].lstrip("^") not in held_out
        ]
        self._forms: list[Entry] = wording.load("forms")
        self.talk = wording.load("talk")
        self._properties = [p for p in catalogue.properties.values() if p.id not in held_out]
        self._use = [(3 + catalogue.count(Relation(p.id))) ** 0.35 for p in self._properties]
        self._pairs = functools.cache(self._read_pairs)
        self._answerable = functools.cache(self._find_answerable)

    def pick(self, entries: list[Entry]) -> Entry:
        return self._chance.choices(entries, [entry.get("weight", 1) for entry in entries])[0]

    def _expand(self, wordings: list[str]) -> str:
        return expand(self._chance.choice(wordings), self._chance)

    def say(self, wordings: list[str]) -> Words:
        return words.split(self._expand(wordings))

    def name(self, item: Item) -> Words:
        """One of the ways in which the item is called, now and then misheard."""
        names, luck = self._catalogue.names(item.id) or ["something"], self._chance.random()
        spoken = wording.say_name(self._chance.choice(names) if luck < 0.1 else names[0],
                                  self._chance) or ("something",)  # fmt: skip
        famous = self._catalogue.sitelinks[item.id] > 80
        if luck > 0.8 and famous and self._catalogue.sort(item) == "who" and "the" not in spoken:
            spoken = spoken[-1:]
        if len(spoken) > 1 and spoken[0] == "the":
            spoken = spoken[1:]
        return wording.mishear(spoken, self._chance) if self._chance.random() < 0.13 else spoken

    def renamed(self, example: Example) -> Example:
        """The question about something else, so that a small corpus is not learned by rote."""
        sketch, span = example.sketch, example.span(Role.NAME)
        if not (sketch and sketch.first and span) or sketch.other or self._chance.random() < 0.5:
            return example
        item = self.start(sketch.first)
        name, (start, end) = self.name(item), span
        return replace(
            example,
            words=(*example.words[:start], *name, *example.words[end:]),
            roles=(*example.roles[:start], *[Role.NAME] * len(name), *example.roles[end:]),
            sketch=replace(sketch, name=item),
            sparql=None,
        )

    def any_item(self) -> Item:
        return self.start(Relation(self._chance.choice(["P19", "P36", "P577", "P17", "P26"])))

    def start(self, relation: Relation) -> Item:
        fact = self._catalogue.fact(relation, self._chance)
        return fact[0] if fact else self.any_item()

    def _noun_question(self, nouns: str, relation: Relation) -> str:
        fact = self._catalogue.fact(relation, self._chance)
        person = fact and isinstance(fact[1], Item) and self._catalogue.sort(fact[1]) == "who"
        frame = self._chance.choice(_NOUN_FRAMES).replace("WH", "who" if person else "what")
        if isinstance(fact and fact[1], Time) and self._chance.random() < 0.5:
            frame = "when (is|was) NP"
        phrase = self._chance.choice(_NOUN_PHRASES)
        if self._chance.random() < 0.08:
            phrase = "the A NOUN" if frame != "NP" else "(A NOUN|NOUN A)"
        text = self._expand([frame.replace("NP", phrase)])
        return text.replace("NOUN", self._chance.choice(nouns.split("|")))

    def _ask(self, entry: Entry) -> tuple[str, Sketch]:
        """A wording from a facts.yml entry, with A still to be filled."""
        relation = Relation.parse(entry["relation"])
        ways = [way for way in ("nouns", "asks", "now", "counts") if way in entry]
        way = self._chance.choices(ways, [1 if w in ("now", "counts") else 3 for w in ways])[0]
        if way == "nouns":
            text = self._noun_question(entry[way], relation)
        else:
            text = self._expand(entry[way])
        present = way == "nouns" and not {"was", "were", "wives"} & set(text.split())
        now = way == "now" or (present and relation.property in _TENSED)
        kind = Item(entry["kind"]) if "kind" in entry else None
        when = Period.NOW if now else None
        form = Form.COUNT if way == "counts" else Form.LIST
        return text, Sketch(Shape.FACT, first=relation, kind=kind, when=when, form=form)

    def finish(
        self, text: str, sketch: Sketch, slots: Mapping[str, Words] | None = None
    ) -> Example:
        slots = dict(slots or {})
        attributive = re.search(r"\b(the|which) A [a-z]", text) and " born" not in text
        if attributive and isinstance(sketch.name, Item) and self._chance.random() < 0.7:
            demonyms = self._catalogue.graph.sample([Query((Link(_DEMONYM, sketch.name),))], 3)[0]
            if demonyms and (demonym := words.split(min(map(str, demonyms)))):
                slots.setdefault("A", demonym)
        for letter, item in (("A", sketch.name), ("B", sketch.other)):
            if isinstance(item, Item):
                slots.setdefault(letter, self.name(item))
        spoken, roles = wording.fill(text, slots)
        asks = re.search(r"\b(wh|how|name|tell|give|list)|^(is|was|d|has|have|are|were)\w* ", text)
        return Example(spoken, roles, Act.QUESTION if asks else Act.PHRASE, sketch=sketch)

    def fact(self) -> Example:
        text, sketch = self._ask(self.pick(self._facts))
        assert sketch.first
        return self.finish(text, replace(sketch, name=self.start(sketch.first)))

    def follow_up(self) -> Example:
        """A question about something in focus: by pronoun, or with no name at all."""
        text, sketch = self._ask(self.pick(self._facts))
        assert sketch.first
        item = self.start(sketch.first)
        focus = [item, *(self.any_item() for _ in range(self._chance.randint(0, 2)))]
        if self._chance.random() < 0.4:
            self._chance.shuffle(focus)
        sketch = replace(sketch, name=item)
        bare = re.sub(r" (of|in) (the )?A$", "", text)
        if bare != text and len(bare.split()) > 1 and self._chance.random() < 0.6:
            return replace(self.finish(bare, sketch), gap=Gap.UNSPOKEN, focus=tuple(focus))
        sex = self._catalogue.graph.profiles([item])[item].sex or ""
        thing = self._chance.choice([("it", "it", "its")] * 5 + [("they", "them", "their"),
                                    ("that", "that", "its")])  # fmt: skip
        subject, as_object, possessive = _PRONOUNS.get(sex, thing)
        slots = {"A": (as_object if text.endswith("A") else subject,), "A's": (possessive,)}
        if text.endswith(" in A") and self._catalogue.sort(item) == "where":
            text, slots = text.replace(" in A", " A"), {"A": ("there",)}
        text = re.sub(r"\b(the (film|movie|book|song|album|river) |the |mount )A", "A", text)
        return replace(self.finish(text, sketch, slots), focus=tuple(focus))

    def _find_answerable(self, item: Item) -> list[Entry]:
        pairs = [(item, Relation.parse(entry["relation"])) for entry in self._facts]
        held = self._catalogue.graph.edges(pairs)
        return [entry for entry, pair in zip(self._facts, pairs, strict=True) if pair in held]

    def fact_about(self, item: Item) -> Example | None:
        """A question that the graph can answer about the item."""
        if not (entries := self._answerable(item)):
            return None
        text, sketch = self._ask(self.pick(entries))
        if self._chance.random() < 0.05 and self._catalogue.sort(item) == "who":
            text, sketch = "how old is A", Sketch(Shape.FACT, first=_BORN, form=Form.AGE)
        return None if "A's" in text else self.finish(text, replace(sketch, name=item))

    def lacking(self) -> Example | None:
        """A question with a needed slot dropped: its name, or the year of a prize."""
        entry = self.pick(self._facts)
        if self._chance.random() < 0.15:
            entry = self.pick([each for each in self._facts if "yearly" in each] or [entry])
        text, sketch = self._ask(entry)
        assert sketch.first
        sketch = replace(sketch, name=self.start(sketch.first))
        if "yearly" in entry:
            example = self.finish(self._expand(entry["yearly"]), sketch)
        else:
            bare = re.sub(r" (of|in|for) (the )?A$|(?<= the) A(?= \w+$)", "", text)
            if bare == text or len(bare.split()) < 3 or bare.split()[-1] in _UNFINISHED:
                return None
            example = replace(self.finish(bare, sketch), gap=Gap.UNSPOKEN)
        return replace(example, ratings={"unclear": 1.0})

    def from_property(self) -> Example | None:
        """A question worded from a property's own label or alias, which reaches every property."""
        info = self._chance.choices(self._properties, self._use)[0]
        label = info.names[0] if self._chance.random() < 0.55 else self._chance.choice(info.names)
        label = " ".join(words.split(re.sub(r"^(is|has) |\(.*\)", "", label)))
        relation = Relation(info.id, info.type == "WikibaseItem" and self._chance.random() < 0.3)
        if not label:
            return None
        if _PREPOSITION.match(label):
            ask = (
                "(what|who) (is|was) LABEL A" if relation.inverse else "(what|who) (is|was) A LABEL"
            )
        elif relation.inverse:
            ask = "(whose LABEL is A|(what|who) has the LABEL A|(what|who) has A as (its|a) LABEL" \
                  "|what is A the LABEL of)"  # fmt: skip
        elif self._chance.random() < 0.2:
            ask = "(what|which) LABEL (does A have|is A)"
            if label.startswith("number of "):
                label, ask = label.removeprefix("number of "), "how many LABEL does A have"
        else:
            ask = self._noun_question("LABEL", relation)
        text = self._expand([ask]).replace("LABEL", label)
        example = self.finish(text, Sketch(Shape.FACT, self.start(relation), first=relation))
        return replace(example, knows_period=False)

    def _read_pairs(self, pattern: str) -> list[tuple[Value, Value]]:
        rows = self._catalogue.select(f"SELECT ?a ?b WHERE {{ {pattern} }} LIMIT 20000")
        return sorted(((decode(row["a"]), decode(row["b"])) for row in rows), key=str)

    def form(self) -> Example | None:
        entry = self.pick(self._forms)
        entry = entry | self._chance.choice(entry.get("each", [{}]))
        entry = entry | self._chance.choice(entry.get("with", [{}]))
        if "firsts" in entry and "first" not in entry:
            entry["first"] = self._chance.choice(entry["firsts"])
        shape = Shape(entry["shape"])
        text = self._expand([ask.replace("X", f"({entry.get('X')})") for ask in entry["asks"]])
        first, second, measure = (
            Relation.parse(entry[key]) if key in entry else None
            for key in ("first", "second", "measure")
        )
        sketch = Sketch(
            shape,
            first=None if shape is Shape.KIND else first,
            second=second,
            measure=measure,
            most=entry.get("most"),
            comparison=Comparison(entry["comparison"]) if "comparison" in entry else None,
            form=Form(entry.get("form", "list")),
        )
        name, other = self._ends(entry, first or measure, shape)
        if "B" in text and not isinstance(other, Item):
            return None
        sketch = replace(sketch, name=name if "A" in text and isinstance(name, Item) else None)
        sketch = replace(sketch, other=other if "B" in text and isinstance(other, Item) else None)
        sketch, slots = self._fill_rest(text, entry, sketch)
        if sketch.when and sketch.name and self._chance.random() < 0.3 and " of A" in text:
            bare = text.replace(" of A", "")
            if self._chance.random() < 0.3:
                return self.finish(f"{bare} of A", sketch, slots)
            return replace(self.finish(bare, sketch, slots), gap=Gap.UNSPOKEN)
        return self.finish(text, sketch, slots)

    def _ends(self, entry: Entry, relation: Relation | None, shape: Shape) -> tuple[Value, Value]:
        if pairs := "pattern" in entry and self._pairs(entry["pattern"]):
            return self._chance.choice(pairs)
        if "sample" in entry or relation is None:
            relation = Relation(self._chance.choice(entry.get("sample", ["P17"])))
        one, two = (self._catalogue.fact(relation, self._chance) for _ in range(2))
        if not one or not two:
            return self.any_item(), self.any_item()
        if shape in (Shape.COMPARE, Shape.EXCEEDS):
            return one[0], two[0]
        return (one[0], two[1]) if shape is Shape.CHECK and self._chance.random() < 0.3 else one

    def _fill_rest(
        self, text: str, entry: Entry, sketch: Sketch
    ) -> tuple[Sketch, dict[str, Words]]:
        slots: dict[str, Words] = {}
        if kind := entry.get("kind"):
            item = Item(self._chance.choice(_PLACE_KINDS) if kind == "any" else kind)
            *before, noun = slots["K"] = words.split((self._catalogue.names(item.id) or ["one"])[0])
            slots["Ks"] = (*before, getInflection(noun, "NNS")[0])
            sketch = replace(sketch, kind=item)
        if entry.get("when", "year") != "year":
            sketch = replace(sketch, when=Period(entry["when"]))
        if "Y" in text:
            year = 2024 - int(abs(self._chance.gauss(0, 55)))
            slots["Y"] = wording.say_number(year, self._chance, year=True)
            dated = entry.get("when") == "year"
            sketch = replace(sketch, when=year) if dated else replace(sketch, value=float(year))
        if "N" in text:
            number = self._chance.randint(1, 50) * 10 ** self._chance.choice([2, 3, 5, 6, 6])
            slots["N"] = wording.say_number(number, self._chance)
            sketch = replace(sketch, value=float(number))
        if "L" in text:
            slots["L"] = (self._chance.choice("abcdefghijklmnopqrstuvwxyz"),)
            sketch = replace(sketch, value=slots["L"][0])
        return sketch, slots

    def act(self) -> Example:
        if self._chance.random() < 0.1:
            choice = self._chance.choice(list(Choice))
            example = plain(self.say(self.talk["choices"][choice]), Act.CHOOSE)
            return replace(example, extra={"choice": choice})
        acts = self.talk["acts"]
        act = Act(self._chance.choice([*acts, *[Act.PHRASE] * 5, Act.SWAP, Act.SWAP, Act.REQUEST]))
        text, item = self._expand(acts[act]), self.any_item()
        year = wording.say_number(self._chance.randint(1800, 2025), self._chance, year=True)
        spoken, roles = wording.fill(text, {"A": self.name(item), "Y": year})
        if act is Act.REQUEST:
            return plain(spoken, act)
        alone = text in ("A", "the A")
        sketch = Sketch(Shape.DESCRIBE, item) if alone else None
        unsure = act is Act.PHRASE and Role.NAME not in roles and Role.VALUE not in roles
        return Example(spoken, roles, act, None if unsure else Gap.NONE, sketch)
