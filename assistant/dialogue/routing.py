"""Learns whose a request is from each skill's example wordings; at start-up, if any are new."""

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
REFUSING = "cannot_"  # begins the name of an intent that is only there to be turned down
_DESCENTS = 120
_MOST_NEAR = 0.3  # of the wordings of a refusal, before it gives way to a new skill
_ALIKE = 0.5  # as a cosine


def labelled(skills: Sequence[Skill | type[Skill]]) -> Iterator[tuple[str, str]]:
    """Each example's class and text."""
    for skill in skills:
        groups = skill.examples if isinstance(skill.examples, Mapping) else {"": skill.examples}
        yield from ((f"{skill.name}/{key}", text) for key in groups for text in groups[key])


def fit(rows: Sequence[tuple[str, Floats]], descents: int) -> tuple[list[str], logistic.Classes]:
    classes = list(dict.fromkeys([NOBODY, *(name for name, _ in rows)]))
    targets = np.array([classes.index(name) for name, _ in rows])
    return classes, logistic.Classes.fit(
        np.stack([vector for _, vector in rows]), targets, descents
    )


def _learned(
    examples: list[tuple[str, str]], meaning: Callable[[str], Floats], folder: Path
) -> tuple[list[str], logistic.Classes]:
    """FILE has the routes to the skills that ship, and the vectors from which they were learned."""
    with np.load(folder / FILE) as stored:
        known = set(stored["examples"].tolist())
        added = [(name, meaning(text)) for name, text in examples if f"{name} {text}" not in known]
        if not added:
            return stored["classes"].tolist(), logistic.Classes(stored["weights"])
        names, vectors = stored["classes"][stored["targets"]], stored["vectors"].astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    # A request that was nobody's, or that was turned down, may be a new skill's.
    likeness = (vectors @ np.stack([vector for _, vector in added]).T).max(axis=1)
    is_near = likeness >= _ALIKE
    refusals = (each for each in set(names.tolist()) if f"/{REFUSING}" in each)
    now_done = [each for each in refusals if is_near[names == each].mean() > _MOST_NEAR]
    kept = ~((names == NOBODY) & is_near) & ~np.isin(names, now_done)
    return fit([*zip(names[kept].tolist(), vectors[kept], strict=True), *added], _DESCENTS)


class Router:
    def __init__(
        self, skills: Sequence[Skill], meaning: Callable[[str], Floats], folder: Path
    ) -> None:
        self.skills, self._meaning = {each.name: each for each in skills}, meaning
        self._classes, self._fitted = _learned(list(labelled(skills)), meaning, folder)

    def owner(self, text: str) -> str | None:
        """The skill that keeps some name in these words private."""
        return next((name for name, each in self.skills.items() if each.is_private(text)), None)

    def likeness(self, request: Request) -> list[Request]:
        """The request as each skill would be given it, with its likeliest intent and its chance.

        The intents of an aside have nothing in common, so their chances do not add up.
        """
        chances = self._fitted.chances(self._meaning(request.text)).tolist()
        intents: dict[str, dict[str, float]] = {name: {} for name in self.skills}
        for name, chance in zip(self._classes[1:], chances[1:], strict=True):
            skill, _, intent = name.partition("/")
            intents.get(skill, {})[intent] = chance
        return [
            replace(
                request,
                skill=name,
                intent=max(own, key=own.__getitem__, default=""),
                chance=(max if self.skills[name].is_aside else sum)(own.values()),
            )
            for name, own in intents.items()
        ]

    def candidates(self, request: Request) -> list[Request]:
        """For each skill that claims it, the strongest claim first."""
        claims, owner = {}, self.owner(request.text)
        for each in self.likeness(request):
            skill = self.skills[each.skill]
            if owner and skill.looks_outside:
                continue
            if each.skill == request.skill and each.chance < request.chance:
                # A value that fills a hole may be like none of the skill's examples.
                each = request
            claims[each] = 0.0 if skill.is_aside and request.is_joined else skill.claim(each)
        ranked = sorted(claims, key=lambda each: -claims[each])
        trace.note("skills", ", ".join(f"{each.skill} {claims[each]:.2f}" for each in ranked))
        return [each for each in ranked if claims[each] >= LEAST_CLAIM]
