"""A person with something in mind, who answers Hearout's questions in words.

It reads only the text that Hearout says, and knows only its own item's facts in the graph.
Its wordings are model-written. Each sort of reply has a bare form, and others that are in neither
the training wordings nor any list in the code; tests/test_benchmarks.py checks the longer ones.
"""

import re
from dataclasses import dataclass, field

from harness import graph, store

from assistant import words
from assistant.knowledge.query import Item
from assistant.knowledge.values import Time, decode

# What it takes each open question to be asking for, and how it may say so.
OPEN = {
    "state|province|county|whereabouts": ("wdt:P131+", ["{}", "in {}", "over in {} somewhere"]),
    "in which country": ("wdt:P17|(wdt:P131+/wdt:P17)", ["{}", "in {}", "it lies in {}"]),
    "from which country": ("wdt:P27|wdt:P495", ["{}", "from {}", "{} originally"]),
    "line of work": ("wdt:P106", ["the {}", "{} by trade"]),
    "kind of thing": ("wdt:P31", ["the {}", "it counts as a {}"]),
    "writer": ("wdt:P50", ["{}", "by {}", "{} penned it"]),
    "performer": ("wdt:P175", ["{}", "by {}", "{} recorded it"]),
    "director": ("wdt:P57", ["{}", "by {}", "{} shot it"]),
    "artist": ("wdt:P170|wdt:P86", ["{}", "by {}", "{} created it"]),
    "year": ("wdt:P577|wdt:P585", ["{}", "from {}", "back in the year of {}"]),
}
ANY_FACT = "wdt:P131+|wdt:P17|wdt:P106|wdt:P31|wdt:P50|wdt:P175|wdt:P57|wdt:P170|wdt:P86|wdt:P577" \
           "|wdt:P585|wdt:P27|wdt:P495|wdt:P569|wdt:P19"  # fmt: skip
ORDINALS = (
    ["first", "the first of the ones you gave"],
    ["second", "the second of the ones you gave"],
    ["third", "the third of the ones you gave"],
)
SAYINGS = {
    "unspoken": ["{}", "{}", "{} is what I had in mind", "let us go with {}"],
    "yes": ["yes", "you have hit on it"],
    "no": ["no", "that is a different one from mine"],
    "neither": ["neither", "mine is not among them"],
    "unknown": ["dunno", "I could not tell you that much"],
    "objection": ["no, {}", "wrong one, mine is {}", "{} was my intention"],
    "blank objection": ["wrong one", "mine is a different one"],
}
NOT_TELLING = frozenset({"do", "you", "mean", "the", "one", "in", "by", "from", "born", "a", "an"})


@dataclass
class Person:
    """`slots` are replies to questions about what was never said: the country, field or year."""

    item: Item
    chance: object
    slots: dict = field(default_factory=dict)

    def _facts(self, path):
        rows = store().select(f"SELECT DISTINCT ?v {{ wd:{self.item.id} {path} ?v }} ORDER BY ?v")
        values = [decode(row["v"]) for row in rows]
        profiles = graph().profiles([each for each in values if isinstance(each, Item)])
        known = sorted(profiles.values(), key=lambda each: (each.ended, -each.sitelinks))
        others = (v for v in values if not isinstance(v, Item))
        dates = [str(v.year) if isinstance(v, Time) else str(v) for v in others]
        return [each.label for each in known if each.label] + dates

    def _is(self, option):
        """Whether all that an option says is true of its item."""
        own = graph().profiles([self.item])[self.item]
        about = [own.label, own.description or "", *self._facts(ANY_FACT), *self.slots.values()]
        about += self._facts("(wdt:P131+/wdt:P17)")
        true = set(words.split(" ".join(about))) | NOT_TELLING
        if self._described_places() and "usa" not in true and "states" in true:
            true |= {"of", "america"}
        return set(words.split(option)) <= true

    def _described_places(self):
        """The end of "city in Greene County, Missouri, United States", widest first."""
        description = graph().profiles([self.item])[self.item].description or ""
        place = re.search(r"\b(?:in|of) (?:the )?([A-Z].*)", description)
        return place[1].split(", ")[::-1] if place else []

    def _say(self, sort, value=""):
        return self.chance.choice(SAYINGS[sort]).format(value)

    def _fact(self, question):
        """What the question asks for, and the ways to say it; or nothing."""
        for cue, (path, wordings) in OPEN.items():
            if re.search(cue, question):
                facts, places = self._facts(path), self._described_places()
                if "country" in cue and "in" in cue.split():
                    facts = facts or places[:1]
                elif "state" in cue:
                    countries = self._facts(OPEN["in which country"][0])
                    facts = [each for each in facts if each not in countries]
                    facts = facts[-1:] if "county" in question else places[1:2] or facts
                return (facts[0], wordings) if facts else None
        return None

    def _open(self, question):
        for cue, said in self.slots.items():
            if cue in question:
                return self._say("unspoken", said)
        if found := self._fact(question):
            return self.chance.choice(found[1]).format(found[0])
        return self._say("unknown")

    def reply(self, text):
        question = text.rpartition("I don't know that one. ")[2]
        if not question.startswith("Do you mean"):
            return self._open(question.lower())
        body = question.removeprefix("Do you mean ").removesuffix("?")
        first, _, last = body.partition(", or ")
        options = (
            [*re.split(r", (?=the one |(?<=, )the (?!.*, the ))", first), last] if last else [first]
        )
        if len(options) == 3 and not options[1].startswith("the one") and "," not in options[0]:
            options = [first, last] if self._is(first) or not self._is(options[1]) else options
        fitting = [index for index, option in enumerate(options) if self._is(option)]
        if len(options) == 1:
            return self._say("yes" if fitting else "no")
        if not fitting:
            return self._say("neither")
        echoes = fitting[0] and self.chance.random() < 0.6
        return options[fitting[0]] if echoes else self.chance.choice(ORDINALS[fitting[0]])

    def objection(self):
        """What it says to an answer about the wrong thing."""
        for cue in ("state", "in which country", "line of work", "kind of thing", "year"):
            if found := self._fact(cue):
                return self._say("objection", f"the {found[0]} one")
        return self._say("blank objection")
