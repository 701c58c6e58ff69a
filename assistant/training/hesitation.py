"""Turns fluent examples into what people say: cut off, with fillers, repeats and false starts."""

import random
from dataclasses import replace

from assistant.knowledge.query import Item
from assistant.training import wording
from assistant.training.catalogue import Catalogue
from assistant.training.example import Example
from assistant.training.generated import Generator
from assistant.understanding.sketch import Act, Gap, Role
from assistant.words import Words

# No finished question ends on one of these.
_NEVER_LAST = frozenset(["the", "a", "an", "and", "or", "than", "whose", "which", "between"])
_AUXILIARIES = frozenset(["do", "does", "did", "has", "have"])
_RELATIVE = frozenset(["who", "that", "where"])
# What may follow a question that was finished already.
_OPTIONAL = frozenset(["in", "and", "for", "now", "of", "on", "at"])
_OF_PEOPLE = frozenset(["born", "killed", "buried", "married", "educated", "assassinated"])
_SLOT_ROLES = (Role.NAME, Role.OTHER, Role.KIND, Role.VALUE)


class Hesitation:
    def __init__(self, catalogue: Catalogue, generator: Generator, chance: random.Random) -> None:
        self._catalogue, self._generator, self._chance = catalogue, generator, chance

    def _talk(self, kind: str) -> Words:
        return self._generator.say(self._generator.talk[kind])

    def cut(self, example: Example) -> Example | None:
        """The example stopped short, at a place where it cannot be taken for finished."""
        spans = {role: span for role in _SLOT_ROLES if (span := example.span(role))}
        luck = self._chance.random()
        if luck < 0.45 and spans and None not in example.roles:
            last = max(spans, key=spans.__getitem__)
            return self.before(example, last if luck < 0.38 else self._chance.choice(list(spans)))
        if luck < (0.8 if Role.CLUE in example.roles else 0.6) and (cut := self._verbless(example)):
            return cut
        if len(example.words) < 2:
            return None
        end = self._chance.randint(1, len(example.words) - 1)
        said, role = example.words[:end], example.roles[end - 1]
        named = any(span[0] < end for each, span in spans.items() if each is not Role.VALUE)
        short = Example(said, example.roles[:end], example.act, Gap.OPEN)
        if None in example.roles:
            short = replace(short, gap=None, extra={"gap": f"{Gap.OPEN}|{Gap.NAME}"})
        if Role.CLUE in example.roles[end:] and short.roles.count(Role.CLUE) < 2:
            return None  # nothing shows yet that a description is coming, and not a name
        following = example.roles[end + 1 : end + 2]
        if example.words[end] == "the" and following and following[0] in (Role.NAME, Role.OTHER):
            spoken, roles = example.words, example.roles
            bare = replace(
                example, words=said + spoken[end + 1 :], roles=short.roles + roles[end + 1 :]
            )
            return self.before(bare, following[0])
        if role in (Role.NAME, Role.OTHER) and example.roles[end] is role:
            whole = end == spans[role][0] + 1 or said[-1] in ("the", "of", "and", "de", "van", "da")
            return replace(short, gap=Gap.IN_NAME, sketch=example.sketch) if whole else None
        if example.roles[end] in _SLOT_ROLES and role in (Role.PLAIN, Role.CLUE):
            return self.before(example, Role(str(example.roles[end])))
        if said[-1] in _RELATIVE and end > 2 and not named:
            return short
        if said[-1] in _NEVER_LAST or end <= 2:
            return short if example.act is Act.QUESTION else None
        possessive = role is Role.NAME and said[-1].endswith("s") and "of" not in said
        if possessive and example.words[end] not in _OPTIONAL:
            return short
        unnamed = spans and not named and None not in example.roles
        return short if unnamed and example.words[end] not in ("of", "in", "for") else None

    def _verbless(self, example: Example) -> Example | None:
        """The example stopped after its name or description: "where did Einstein"."""
        naming = [i for i, role in enumerate(example.roles) if role in (Role.NAME, Role.CLUE)]
        if not naming or naming[-1] + 1 == len(example.words) or None in example.roles:
            return None
        end, opening = naming[-1] + 1, example.words[: naming[0]]
        # "When was Waterloo" is finished, but of a person it needs "born".
        of_person = example.words[end] in _OF_PEOPLE or Role.CLUE in example.roles
        needs_verb = _AUXILIARIES & set(opening) or (of_person and "was" in opening)
        if not needs_verb or example.words[end] in _OPTIONAL:
            return None
        return Example(example.words[:end], example.roles[:end], example.act, Gap.OPEN)

    def before(self, example: Example, role: Role) -> Example | None:
        """The example stopped just before the words that play the role."""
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
            cut = cut.inserted(start, ("the",), Role.PLAIN)
        return cut

    def framed(self, example: Example) -> Example:
        """With the politeness that people put round a question."""
        if example.gap is Gap.NONE and self._chance.random() < 0.2:
            return example.inserted(len(example.words), self._talk("lead_outs"), Role.PLAIN)
        return example.inserted(0, self._talk("lead_ins"), Role.PLAIN)

    def stumbled(self, example: Example) -> Example:
        spoken, luck = example.words, self._chance.random()
        name = example.span(Role.NAME)
        place = self._chance.randrange(len(spoken))
        if name and self._chance.random() < 0.4:
            place = name[0]
        is_cut = example.gap is not None and example.gap.is_cut
        if is_cut and example.gap is not Gap.IN_NAME and self._chance.random() < 0.2:
            return example.inserted(len(spoken), self._talk("strays_at_cut"), Role.DROP)
        if luck < 0.3:
            place = len(spoken) if is_cut and luck < 0.22 else place
            extra = self._talk("fillers") + self._talk("fillers")[: self._chance.choice([0, 0, 3])]
        elif luck < 0.48:
            extra = spoken[place : place + self._chance.choice([1, 1, 2])] * self._chance.randint(
                1, 3
            )
        elif luck < 0.62 and len(spoken[place]) > 3:
            extra = (spoken[place][: self._chance.choice([1, 2, 3, 3, 4])],) * self._chance.randint(
                1, 3
            )
        elif luck < 0.84 and (corrected := self._corrected(example)):
            return corrected
        elif luck < 0.95:
            start = self._chance.choice([spoken, self._generator.fact().words])
            extra = start[: self._chance.randint(2, 5)]
            if self._chance.random() < 0.6:
                extra += self._talk(self._chance.choice(["corrections", "fillers"]))
            place = 0
        elif example.gap is Gap.NONE and luck < 0.98:
            place, extra = len(spoken), self._chance.choice([("the",), ("you",), ("um",), ("uh",)])
        else:
            place, extra = 0, self._talk("strays")
        return example.inserted(place, extra, Role.DROP)

    def _corrected(self, example: Example) -> Example | None:
        """With a wrong name or word first, which is put right at once or after the question."""
        spoken, made, span = example.words, self._generator, example.span(Role.NAME)
        wrong = made.name(made.any_item())
        if not span or self._chance.random() < 0.3:
            mine, other = _telling_words(example), made.fact()
            if not (mine and (theirs := _telling_words(other))):
                return None
            span, wrong = (mine[-1], mine[-1] + 1), (other.words[theirs[-1]],)
        start, end = span
        if start and (spoken[start - 1] == "the" or self._chance.random() < 0.15):
            start, wrong = start - 1, (spoken[start - 1], *wrong)
        correction = self._talk("corrections")
        if end == len(spoken) or example.gap is not Gap.NONE or self._chance.random() < 0.45:
            return example.inserted(start, wrong + correction, Role.DROP)
        roles = example.roles
        moved = replace(
            example,
            words=spoken[:start] + spoken[end:] + spoken[start:end],
            roles=roles[:start] + roles[end:] + roles[start:end],
        )
        moved = moved.inserted(len(spoken) - (end - start), correction, Role.DROP)
        return moved.inserted(start, wrong, Role.REPLACED)

    def misheard(self, example: Example) -> Example:
        """With one of the plain words slightly wrong, though never the last, which shows a cut."""
        places = [i for i, role in enumerate(example.roles[:-1]) if role is Role.PLAIN]
        if len(places) < 3:
            return example
        place, spoken = self._chance.choice(places), list(example.words)
        spoken[place] = "".join(wording.mishear((spoken[place],), self._chance))
        return replace(example, words=tuple(spoken))

    def only_fillers(self) -> Example:
        spoken = self._talk("hums") + self._talk("hums")[: self._chance.choice([0, 2])]
        return Example(spoken, (Role.DROP,) * len(spoken), None, None)


def _telling_words(example: Example) -> list[int]:
    """Where the longer plain words are, which mostly say what is asked."""
    pairs = enumerate(zip(example.words, example.roles, strict=True))
    return [place for place, (word, role) in pairs if role is Role.PLAIN and len(word) > 3]
