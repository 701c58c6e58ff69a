"""Learns at start-up, from each skill's example wordings, whose a request is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant import logistic
from assistant.dialogue import trace
from assistant.dialogue.skill import Skill
from assistant.dialogue.state import Request
from assistant.inference import Floats

FILE = "routes.npz"
NOBODY = "/"  # the class of what no skill takes; any other is "skill/intent"
LEAST_CLAIM = 0.5
_ALIKE = 0.5  # as a cosine


def labelled(skills: Sequence[Skill | type[Skill]]) -> Iterator[tuple[str, str]]:
    """Each example's class and text."""
    for skill in skills:
        groups = skill.examples if isinstance(skill.examples, Mapping) else {"": skill.examples}
        yield from ((f"{skill.name}/{key}", text) for key in groups for text in groups[key])


class Router:
    """FILE has the vectors of the examples that ship, and of many more wordings besides."""

    def __init__(
        self, skills: Sequence[Skill], meaning: Callable[[str], Floats], folder: Path
    ) -> None:
        self.skills, self._meaning = {each.name: each for each in skills}, meaning
        with np.load(folder / FILE) as stored:
            known = dict(
                zip(stored["texts"].tolist(), stored["vectors"].astype(np.float32), strict=True)
            )
            more = list(
                zip(
                    stored["classes"].tolist(), stored["background"].astype(np.float32), strict=True
                )
            )
        examples = list(labelled(skills))
        rows = [(name, known[text] if text in known else meaning(text)) for name, text in examples]
        self._classes = [NOBODY, *dict.fromkeys(name for name, _ in rows)]
        added = [
            vector
            for (_, text), (_, vector) in zip(examples, rows, strict=True)
            if text not in known
        ]
        if added:
            # A request that was nobody's may be a new skill's.
            likeness = (np.stack([vector for _, vector in more]) @ np.stack(added).T).max(axis=1)
            more = [
                row
                for row, near in zip(more, likeness, strict=True)
                if row[0] != NOBODY or near < _ALIKE
            ]
        rows += [(name, vector) for name, vector in more if name in self._classes]
        targets = np.array([self._classes.index(name) for name, _ in rows])
        self._fitted = logistic.Classes.fit(np.stack([vector for _, vector in rows]), targets)

    def likeness(self, request: Request) -> list[Request]:
        """The request as each skill would be given it, with its likeliest intent and its chance.

        The intents of an aside have nothing in common, so their chances do not add up.
        """
        chances = self._fitted.chances(self._meaning(request.text)).tolist()
        intents: dict[str, dict[str, float]] = {name: {} for name in self.skills}
        for name, chance in zip(self._classes[1:], chances[1:], strict=True):
            skill, _, intent = name.partition("/")
            intents[skill][intent] = chance
        return [
            replace(
                request,
                skill=name,
                intent=max(own, key=own.__getitem__),
                chance=(max if self.skills[name].is_aside else sum)(own.values()),
            )
            for name, own in intents.items()
        ]

    def candidates(self, request: Request) -> list[Request]:
        """For each skill that claims it, the strongest claim first."""
        claims = {}
        for each in self.likeness(request):
            skill = self.skills[each.skill]
            if each.skill == request.skill and each.chance < request.chance:
                # A value that fills a hole may be like none of the skill's examples.
                each = request
            claims[each] = 0.0 if skill.is_aside and request.is_joined else skill.claim(each)
        ranked = sorted(claims, key=lambda each: -claims[each])
        trace.note("skills", ", ".join(f"{each.skill} {claims[each]:.2f}" for each in ranked))
        return [each for each in ranked if claims[each] >= LEAST_CLAIM]
