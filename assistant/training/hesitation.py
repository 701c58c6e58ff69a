"""Turns fluent examples into what people say: cut off, with fillers, repeats and false starts."""

import random
from dataclasses import replace

from assistant import words
from assistant.knowledge.query import Item
from assistant.training import wording
from assistant.training.catalogue import Catalogue
from assistant.training.example import Example
from assistant.training.generated import Generator
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

# No finished question ends on one of these.
_NEVER_LAST = frozenset(["the", "a", "an", "and", "or", "than", "whose", "which", "between"])
_AUXILIARIES = frozenset(["do", "does", "did", "has", "have", "when"])
_SLOT_ROLES = (Role.NAME, Role.OTHER, Role.KIND, Role.VALUE)


def _insert(example: Example, place: int, extra: Words, role: Role) -> Example:
    return replace(
        example,
        words=(*example.words[:place], *extra, *example.words[place:]),
        roles=(*example.roles[:place], *[role] * len(extra), *example.roles[place:]),
    )


class Hesitation:
    def __init__(self, catalogue: Catalogue, generator: Generator, chance: random.Random) -> None:
        self._catalogue, self._generator, self._chance = catalogue, generator, chance

    def _talk(self, kind: str) -> Words:
        chosen = self._chance.choice(self._generator.talk[kind])
        return words.split(wording.expand(chosen, self._chance))

    def cut(self, example: Example) -> Example | None:
        """The example stopped short, at a place where it cannot be taken for finished."""
        spans = {role: span for role in _SLOT_ROLES if (span := example.span(role))}
        luck = self._chance.random()
        if luck < 0.55 and spans and None not in example.roles:
            last = max(spans, key=spans.__getitem__)
            return self._before(example, last if luck < 0.47 else self._chance.choice(list(spans)))
        if len(example.words) < 2:
            return None
        end = self._chance.randint(1, len(example.words) - 1)
        said, role = example.words[:end], example.roles[end - 1]
        named = any(span[0] < end for each, span in spans.items() if each is not Role.VALUE)
        short = Example(said, example.roles[:end], example.act, Gap.OPEN)
        if role in (Role.NAME, Role.OTHER) and example.roles[end] is role:
            whole = end == spans[role][0] + 1 or said[-1] in ("the", "of", "and", "de", "van", "da")
            return replace(short, gap=Gap.IN_NAME, sketch=example.sketch) if whole else None
        if example.roles[end] in _SLOT_ROLES and role is Role.PLAIN:
            return self._before(example, Role(str(example.roles[end])))
        before_verb = role is Role.NAME and (
            bool(_AUXILIARIES & set(said)) or (said[-1].endswith("s") and "of" not in said)
        )
        if said[-1] in _NEVER_LAST or end <= 2:
            return short if example.act is Act.QUESTION else None
        if before_verb and example.words[end] not in ("in", "and", "for", "now", "of", "on", "at"):
            return short
        unnamed = spans and not named and None not in example.roles
        return short if unnamed and example.words[end] not in ("of", "in", "for") else None

    def _before(self, example: Example, role: Role) -> Example | None:
        start, _ = example.span(role) or (0, 0)
        if not start:
            return None
        extra, sketch = {}, example.sketch
        if role in (Role.NAME, Role.OTHER) and sketch:
            item = sketch.name if role is Role.NAME else sketch.other
            if sort := isinstance(item, Item) and self._catalogue.sort(item):
                extra["word"] = sort
        elif role is Role.VALUE and sketch:
            dated = isinstance(sketch.when, int) or sketch.comparison == "in_year"
            extra["word"] = "when" if dated else "what"
        cut = Example(example.words[:start], example.roles[:start], example.act, Gap(role), sketch,
                      example.knows_period, extra=extra)  # fmt: skip
        if role is Role.NAME and cut.words[-1] != "the" and self._chance.random() < 0.12:
            cut = _insert(cut, start, ("the",), Role.PLAIN)
        return cut

    def framed(self, example: Example) -> Example:
        """With the politeness that people put round a question."""
        if example.gap is Gap.NONE and self._chance.random() < 0.2:
            return _insert(example, len(example.words), self._talk("lead_outs"), Role.PLAIN)
        return _insert(example, 0, self._talk("lead_ins"), Role.PLAIN)

    def stumbled(self, example: Example) -> Example:
        spoken, luck = example.words, self._chance.random()
        name = example.span(Role.NAME)
        place = self._chance.randrange(len(spoken))
        if name and self._chance.random() < 0.4:
            place = name[0]
        if luck < 0.3:
            place = len(spoken) if example.gap is not Gap.NONE and luck < 0.22 else place
            extra = self._talk("fillers") + self._talk("fillers")[: self._chance.choice([0, 0, 3])]
        elif luck < 0.52:
            extra = spoken[place : place + self._chance.choice([1, 1, 2])] * self._chance.randint(
                1, 3
            )
        elif luck < 0.68 and len(spoken[place]) > 3:
            extra = (spoken[place][: self._chance.choice([1, 2, 3, 3, 4])],) * self._chance.randint(
                1, 3
            )
        elif luck < 0.8 and name:
            place = name[0]
            extra = self._generator.name(self._generator.any_item()) + self._talk("corrections")
            if place and self._chance.random() < 0.25:
                place, extra = place - 1, (spoken[place - 1], *extra)
        elif luck < 0.94:
            start = self._chance.choice([spoken, self._generator.fact().words])
            extra = start[: self._chance.randint(2, 5)]
            if self._chance.random() < 0.6:
                extra += self._talk(self._chance.choice(["corrections", "fillers"]))
            place = 0
        elif example.gap is Gap.NONE and luck < 0.98:
            place, extra = len(spoken), self._chance.choice([("the",), ("you",), ("um",), ("uh",)])
        else:
            place, extra = 0, self._talk("strays")
        return _insert(example, place, extra, Role.DROP)

    def misheard(self, example: Example) -> Example:
        """With one of the plain words slightly wrong, though never the last, which shows a cut."""
        places = [i for i, role in enumerate(example.roles[:-1]) if role is Role.PLAIN]
        if len(places) < 3:
            return example
        place, spoken = self._chance.choice(places), list(example.words)
        spoken[place] = "".join(wording.mishear((spoken[place],), self._chance))
        return replace(example, words=tuple(spoken))

    def only_fillers(self) -> Example:
        spoken = tuple(self._chance.choices(["um", "uh", "er", "erm", "hmm", "mm", "ah", "oh"],
                                            k=self._chance.randint(1, 2)))  # fmt: skip
        return Example(spoken, (Role.DROP,) * len(spoken), None, None)
