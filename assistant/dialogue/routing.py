"""Learns whose a request is from each skill's example wordings; at start-up, if any are new."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from assistant import logistic
from assistant.dialogue import denying
from assistant.dialogue.move_reader import MEANING_WIDTH
from assistant.dialogue.moves import NO_CONTEXT, Awaited, Context
from assistant.dialogue.routes import NOBODY, Routes
from assistant.dialogue.second_reader import Consult, nobody
from assistant.dialogue.skill import Skill
from assistant.dialogue.state import Request
from assistant.inference import Floats

FILE = "routes.npz"
REFUSING = "cannot_"  # begins the name of an intent that is only there to be turned down
_DESCENTS = 120
_MOST_NEAR = 0.3  # of the wordings of a refusal, before it gives way to a new skill
_ALIKE = 0.5  # as a cosine
# The second reader is slow, so it is asked only in doubt. Chosen on the tuning conversations.
_BEYOND_DOUBT, _BY_SECOND = 0.9, 0.4


Sense = Callable[[str, Context], Floats]


def labelled(skills: Sequence[Skill | type[Skill]]) -> Iterator[tuple[str, str]]:
    """Each example's class and text."""
    for skill in skills:
        groups = skill.examples if isinstance(skill.examples, Mapping) else {"": skill.examples}
        yield from ((f"{skill.name}/{key}", text) for key in groups for text in groups[key])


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
    rows = [*zip(names[kept].tolist(), vectors[kept], strict=True), *added]
    classes = list(dict.fromkeys([NOBODY, *(name for name, _ in rows)]))
    targets = np.array([classes.index(name) for name, _ in rows])
    return classes, logistic.Classes.fit(np.stack([each for _, each in rows]), targets, _DESCENTS)


def _by_class(classes: list[str], fitted: logistic.Classes, row: Floats) -> dict[str, float]:
    return dict(zip(classes, fitted.chances(row[: len(fitted.weights) - 1]).tolist(), strict=True))


def _pooled(first: dict[str, float], second: Mapping[str, float]) -> dict[str, float]:
    """A weighted geometric mean. Of a class that the second has not learned, it has no opinion."""
    each = {n: e ** (1 - _BY_SECOND) * second.get(n, e) ** _BY_SECOND for n, e in first.items()}
    total = sum(each.values())
    return {name: share / total for name, share in each.items()}


class Router:
    def __init__(
        self, skills: Sequence[Skill], sense: Sense, folder: Path, second: Consult = nobody
    ) -> None:
        self._second = second
        self.skills, self._sense = {each.name: each for each in skills}, sense
        with np.load(folder / FILE) as stored:
            known = set(stored["examples"].tolist())
        self._shipped = shipped(folder)
        new = ((name, text) for name, text in labelled(skills) if f"{name} {text}" not in known)
        added = [(name, sense(text, NO_CONTEXT)[:MEANING_WIDTH]) for name, text in new]
        self._added = {name for name, _ in added}
        self._refitted = _relearned(added, folder) if added else None
        self._chances = functools.lru_cache(maxsize=32)(self._weighed)

    def _weighed(self, text: str, context: Context) -> dict[str, float]:
        """Of each class. Refitted routes know only meanings, and speak for what is added."""
        row = self._sense(text, context)
        usual = _by_class(*self._shipped, row)
        # It hears only the words, and so is no judge of the reply to a question.
        may_help = context.awaited is Awaited.NOTHING and max(usual.values()) < _BEYOND_DOUBT
        if may_help and (opinion := self._second(text)):
            usual = _pooled(usual, opinion.routes)
        if not self._refitted:
            return usual
        refitted = _by_class(*self._refitted, row)
        added = {name: refitted[name] for name in self._added}
        rest = 1 - sum(added.values())
        return {name: added.get(name, 0.0) + rest * usual.get(name, 0.0) for name in refitted}

    def complaint(self, text: str) -> dict[str, float] | None:
        """The chances, for words that deny that all is well."""
        if not (opposite := denying.affirmed(text)):
            return None
        return denying.as_a_complaint(*(self._chances(e, NO_CONTEXT) for e in (text, opposite)))

    def owner(self, text: str) -> str | None:
        """The skill that keeps some name in these words private."""
        return next((name for name, each in self.skills.items() if each.is_private(text)), None)

    def routes(self, request: Request, context: Context = NO_CONTEXT, turn: str = "") -> Routes:
        """A request that is only part of its `turn` is judged by all of that."""
        text = turn or request.text
        chances = self.complaint(text) or self._chances(text, context)
        return Routes(request, chances, self.skills, self.owner)
