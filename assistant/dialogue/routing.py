"""Learns whose a request is from each skill's example wordings; at start-up, if any are new."""

import functools
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from assistant import logistic, words
from assistant.dialogue import trace
from assistant.dialogue.skill import Skill
from assistant.dialogue.state import Request
from assistant.inference import Floats

FILE = "routes.npz"
NOBODY = "/"  # the class of what no skill takes; any other is "skill/intent"
REMARK = "/remark"  # the class of what asks for nothing
LEAST_CLAIM = 0.5
REFUSING = "cannot_"  # begins the name of an intent that is only there to be turned down
_DESCENTS = 120
_MOST_NEAR = 0.3  # of the wordings of a refusal, before it gives way to a new skill
_ALIKE = 0.5  # as a cosine
# The length of the vector of words, beside a meaning of length 1. Chosen on held-out requests.
_BUCKETS, _WEIGHT_OF_WORDS = 2048, 0.75


def labelled(skills: Sequence[Skill | type[Skill]]) -> Iterator[tuple[str, str]]:
    """Each example's class and text."""
    for skill in skills:
        groups = skill.examples if isinstance(skill.examples, Mapping) else {"": skill.examples}
        yield from ((f"{skill.name}/{key}", text) for key in groups for text in groups[key])


def with_words(meaning: Floats, text: str) -> Floats:
    """With its words and pairs, hashed. By meaning alone, "am I" is too like "are you"."""
    said = words.split(text)
    pieces = (*said, *map(" ".join, pairwise(("^", *said))))
    found = list({zlib.crc32(each.encode()) % _BUCKETS for each in pieces})
    hashed = np.zeros(_BUCKETS, np.float32)
    hashed[found] = _WEIGHT_OF_WORDS / np.sqrt(len(found) or 1)
    return np.concatenate([meaning, hashed])


def fit(rows: Sequence[tuple[str, Floats]], descents: int) -> tuple[list[str], logistic.Classes]:
    classes = list(dict.fromkeys([NOBODY, *(name for name, _ in rows)]))
    targets = np.array([classes.index(name) for name, _ in rows])
    return classes, logistic.Classes.fit(
        np.stack([vector for _, vector in rows]), targets, descents
    )


def _relearned(added: list[tuple[str, Floats]], folder: Path) -> tuple[list[str], logistic.Classes]:
    """FILE has the routes to the skills that ship, and the vectors from which they were learned."""
    with np.load(folder / FILE) as stored:
        names, vectors = stored["classes"][stored["targets"]], stored["vectors"].astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    # A request that was nobody's, or that was turned down, may be a new skill's.
    likeness = (vectors @ np.stack([vector for _, vector in added]).T).max(axis=1)
    is_near = likeness >= _ALIKE
    refusals = (each for each in set(names.tolist()) if f"/{REFUSING}" in each)
    now_done = [each for each in refusals if is_near[names == each].mean() > _MOST_NEAR]
    kept = ~((names == NOBODY) & is_near) & ~np.isin(names, now_done)
    return fit([*zip(names[kept].tolist(), vectors[kept], strict=True), *added], _DESCENTS)


def _by_class(classes: list[str], fitted: logistic.Classes, row: Floats) -> dict[str, float]:
    return dict(zip(classes, fitted.chances(row[: len(fitted.weights) - 1]).tolist(), strict=True))


def _of_an_aside(intents: Mapping[str, float]) -> float:
    """Each has its own reply, so the rest count for half: they show only that it is an aside."""
    best = max(intents.values(), default=0.0)
    return best + min(best, (sum(intents.values()) - best) / 2)


class Router:
    def __init__(
        self, skills: Sequence[Skill], meaning: Callable[[str], Floats], folder: Path
    ) -> None:
        self.skills, self._meaning = {each.name: each for each in skills}, meaning
        with np.load(folder / FILE) as stored:
            known, weights = set(stored["examples"].tolist()), stored["weights"].astype(np.float32)
            self._shipped = stored["classes"].tolist(), logistic.Classes(weights)
        added = [(n, meaning(text)) for n, text in labelled(skills) if f"{n} {text}" not in known]
        self._added = {name for name, _ in added}
        self._refitted = _relearned(added, folder) if added else None
        self._chances = functools.lru_cache(maxsize=32)(self._weighed)

    def _weighed(self, text: str) -> dict[str, float]:
        """Of each class. Refitted routes know no words, so they speak only for what is added."""
        row = with_words(self._meaning(text), text)
        shipped = _by_class(*self._shipped, row)
        if not self._refitted:
            return shipped
        refitted = _by_class(*self._refitted, row)
        added = {name: refitted[name] for name in self._added}
        rest = 1 - sum(added.values())
        return {name: added.get(name, 0.0) + rest * shipped.get(name, 0.0) for name in refitted}

    def owner(self, text: str) -> str | None:
        """The skill that keeps some name in these words private."""
        return next((name for name, each in self.skills.items() if each.is_private(text)), None)

    def remarking(self, text: str) -> float:
        """The chance that the words ask for nothing. Routes from an older training cannot tell."""
        return self._chances(text).get(REMARK, 0.0)

    def likeness(self, request: Request) -> list[Request]:
        """The request as each skill would be given it, with its likeliest intent and its chance."""
        intents: dict[str, dict[str, float]] = {name: {} for name in self.skills}
        for name, chance in self._chances(request.text).items():
            skill, _, intent = name.partition("/")
            intents.get(skill, {})[intent] = chance
        return [
            replace(
                request,
                skill=name,
                intent=max(own, key=own.__getitem__, default=""),
                chance=_of_an_aside(own) if self.skills[name].is_aside else sum(own.values()),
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
