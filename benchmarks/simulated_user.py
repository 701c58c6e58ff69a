"""A person with something in mind, who answers Hearout's questions in words.

It reads only the text that Hearout says, and knows only its own item's facts in the graph.
"""

import re
from dataclasses import dataclass, field

from harness import graph, store

from assistant import words
from assistant.knowledge.query import Item
from assistant.knowledge.values import Time, decode

# What it takes each open question to be asking for, and how it may say so. Model-written.
OPEN = {
    "state|province|county|whereabouts": (
        "wdt:P131+",
        ["{}", "in {}", "the one in {}", "um it's in {}"],
    ),
    "in which country": ("wdt:P17|(wdt:P131+/wdt:P17)", ["{}", "in {}", "the one in {}"]),
    "from which country": ("wdt:P27|wdt:P495", ["{}", "from {}"]),
    "line of work": ("wdt:P106", ["the {}", "a {} I think"]),
    "kind of thing": ("wdt:P31", ["the {}", "it's a {}"]),
    "writer": ("wdt:P50", ["{}", "by {}"]),
    "performer": ("wdt:P175", ["{}", "the one by {}"]),
    "director": ("wdt:P57", ["{}", "the one by {}"]),
    "artist": ("wdt:P170|wdt:P86", ["{}", "by {}"]),
    "year": ("wdt:P577|wdt:P585", ["{}", "the {} one", "from {}"]),
}
ANY_FACT = "wdt:P131+|wdt:P17|wdt:P106|wdt:P31|wdt:P50|wdt:P175|wdt:P57|wdt:P170|wdt:P86|wdt:P577" \
           "|wdt:P585|wdt:P27|wdt:P495|wdt:P569|wdt:P19"  # fmt: skip
ORDINALS = (
    ["the first one", "the first"],
    ["the second one", "second"],
    ["the third one", "the last one"],
)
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

    def _open(self, question):
        for cue, said in self.slots.items():
            if cue in question:
                return self.chance.choice(["{}", "{}", "um {}", "oh {} please"]).format(said)
        for cue, (path, wordings) in OPEN.items():
            if re.search(cue, question):
                facts, places = self._facts(path), self._described_places()
                if "country" in cue and "in" in cue.split():
                    facts = facts or places[:1]
                elif "state" in cue:
                    countries = self._facts(OPEN["in which country"][0])
                    facts = [each for each in facts if each not in countries]
                    facts = facts[-1:] if "county" in question else places[1:2] or facts
                return self.chance.choice(wordings).format(facts[0]) if facts else "I don't know"
        return "I don't know"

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
            return self.chance.choice(
                ["yes", "that's right"] if fitting else ["no", "no, the other"]
            )
        if not fitting:
            return self.chance.choice(["neither", "no, none of those"])
        echoes = fitting[0] and self.chance.random() < 0.6
        return options[fitting[0]] if echoes else self.chance.choice(ORDINALS[fitting[0]])

    def objection(self):
        """What it says to an answer about the wrong thing."""
        for cue in ("state", "in which country", "line of work", "kind of thing", "year"):
            if (said := self._open(cue)) != "I don't know":
                said = (
                    said.removeprefix("um it's ").removeprefix("it's a ").removesuffix(" I think")
                )
                return f"no, I meant {said}"
        return "no, the other one"
