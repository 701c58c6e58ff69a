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
from assistant.dialogue.move_reader import MEANING_WIDTH
from assistant.dialogue.skill import Skill
from assistant.dialogue.state import Request
from assistant.inference import Floats

FILE = "routes.npz"
NOBODY = "/"  # the class of what no skill takes; any other is "skill/intent"
REMARK = "/remark"  # the class of what asks for nothing
LEAST_CLAIM, _SPOKEN_FOR, _HOMELY = 0.5, 0.9, 0.8
REFUSING = "cannot_"  # begins the name of an intent that is only there to be turned down
_PRONOUNS = frozenset(words.split("he hes him his she shes her they them their there"))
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


def with_words(sense: Floats, text: str) -> Floats:
    """With its words and pairs, hashed. By meaning alone, "am I" is too like "are you"."""
    said = words.split(text)
    pieces = (*said, *map(" ".join, pairwise(("^", *said))))
    found = list({zlib.crc32(each.encode()) % _BUCKETS for each in pieces})
    hashed = np.zeros(_BUCKETS, np.float32)
    hashed[found] = _WEIGHT_OF_WORDS / np.sqrt(len(found) or 1)
    return np.concatenate([sense, hashed])


def fit(rows: Sequence[tuple[str, Floats]], descents: int) -> tuple[list[str], logistic.Classes]:
    classes = list(dict.fromkeys([NOBODY, *(name for name, _ in rows)]))
    targets = np.array([classes.index(name) for name, _ in rows])
    return classes, logistic.Classes.fit(
        np.stack([vector for _, vector in rows]), targets, descents
    )


def shipped(folder: Path) -> tuple[list[str], logistic.Classes]:
    with np.load(folder / FILE) as stored:
        return stored["classes"].tolist(), logistic.Classes(stored["weights"].astype(np.float32))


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
        self, skills: Sequence[Skill], sense: Callable[[str], Floats], folder: Path
    ) -> None:
        self.skills, self._sense = {each.name: each for each in skills}, sense
        with np.load(folder / FILE) as stored:
            known = set(stored["examples"].tolist())
        self._shipped = shipped(folder)
        new = ((name, text) for name, text in labelled(skills) if f"{name} {text}" not in known)
        added = [(name, sense(text)[:MEANING_WIDTH]) for name, text in new]
        self._added = {name for name, _ in added}
        self._refitted = _relearned(added, folder) if added else None
        self._chances = functools.lru_cache(maxsize=32)(self._weighed)

    def _weighed(self, text: str) -> dict[str, float]:
        """Of each class. Refitted routes know only meanings, and speak for what is added."""
        row = with_words(self._sense(text), text)
        usual = _by_class(*self._shipped, row)
        if not self._refitted:
            return usual
        refitted = _by_class(*self._refitted, row)
        added = {name: refitted[name] for name in self._added}
        rest = 1 - sum(added.values())
        return {name: added.get(name, 0.0) + rest * usual.get(name, 0.0) for name in refitted}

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

    def is_homely(self, text: str) -> bool:
        """Whether it is a remark or some home skill's, and so no description of a lost word."""
        own = (e for e in self.likeness(Request(text)) if not self.skills[e.skill].looks_outside)
        chances = (e.chance for e in own if not self.skills[e.skill].is_aside)
        return self.remarking(text) + sum(chances) >= _HOMELY

    def is_spoken_for(self, request: Request) -> bool:
        """Whether it is surely about the home, so that to look it up would only baffle."""
        own = (each for each in self.likeness(request) if not self.skills[each.skill].looks_outside)
        points_back = request.topics and not _PRONOUNS.isdisjoint(request.words)
        # The router hears the words alone, and cannot know what came before them.
        if request.is_joined or request.is_elliptical or points_back:
            return False
        return any(
            each.chance >= _SPOKEN_FOR and self.skills[each.skill].claim(each) >= _SPOKEN_FOR
            for each in own
        )

    def candidates(self, request: Request) -> list[Request]:
        """For each skill that claims it, the strongest claim first."""
        claims, owner = {}, self.owner(request.text)
        is_spoken_for = self.is_spoken_for(request)
        for each in self.likeness(request):
            skill = self.skills[each.skill]
            if (owner or is_spoken_for) and skill.looks_outside:
                continue
            is_no_search = skill.searches and (is_spoken_for or self.is_homely(request.text))
            if is_no_search and not (request.is_joined or skill.fills_a_gap(each)):
                continue
            if each.skill == request.skill and each.chance < request.chance:
                # A value that fills a hole may be like none of the skill's examples.
                each = request
            claims[each] = 0.0 if skill.is_aside and request.is_joined else skill.claim(each)
        ranked = sorted(claims, key=lambda each: -claims[each])
        trace.note("skills", ", ".join(f"{each.skill} {claims[each]:.2f}" for each in ranked))
        return [each for each in ranked if claims[each] >= LEAST_CLAIM]
