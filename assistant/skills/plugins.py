"""Finds the skills that other packages add, through the entry point `hearout.skills`."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from importlib.metadata import entry_points
from typing import TypeVar

from assistant.dialogue.skill import Skill
from assistant.errors import SkillError

GROUP = "hearout.skills"
T = TypeVar("T")


def _checked(skill: object, taken: Collection[str]) -> Skill:
    if not isinstance(skill, Skill):
        raise TypeError("it is not an assistant.skills.Skill")
    if skill.name in taken or not skill.name.isidentifier():
        raise ValueError(f"its name, {skill.name!r}, is taken or is not one word")
    groups = [*skill.examples.values()] if isinstance(skill.examples, Mapping) else [skill.examples]
    if not groups or any(isinstance(each, str) or not each for each in groups):
        raise ValueError("its examples should be a list of wordings, or a list for each intent")
    return skill


def _guarded(method: Callable[..., T], name: str) -> Callable[..., T]:
    def guarded(*arguments: object) -> T:
        try:
            return method(*arguments)
        except Exception as error:  # another package's code may raise anything
            raise SkillError(f"The skill {name} failed: {error!r}") from error

    return guarded


def installed(taken: Collection[str]) -> Iterator[Skill]:
    """One that is broken is left out with a notice, so that the others still work."""
    names = set(taken)
    for point in sorted(entry_points(group=GROUP), key=lambda each: each.name):
        try:
            skill = _checked(point.load()(), names)
        except Exception as error:  # another package's code may raise anything
            logging.getLogger(__name__).warning(
                "hearout: the skill %s is left out: %s", point.value, error
            )
            continue
        for method in ("read", "answer"):
            setattr(skill, method, _guarded(getattr(skill, method), skill.name))
        names.add(skill.name)
        yield skill
