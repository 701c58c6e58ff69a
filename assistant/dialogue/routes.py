"""Whose one request is likely to be, and which skills may be given it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.dialogue import trace
from assistant.dialogue.skill import Skill
from assistant.dialogue.state import Request

NOBODY = "/"  # the class of what no skill takes; any other is "skill/intent"
REMARK = "/remark"  # the class of what asks for nothing
LEAST_CLAIM, _SPOKEN_FOR, _HOMELY, _FOR_GUIDANCE = 0.5, 0.9, 0.8, 0.6
_PRONOUNS = frozenset(words.split("he hes him his she shes her they them their there"))


def _of_an_aside(intents: Mapping[str, float]) -> float:
    """Each has its own reply, so the rest count for half: they show only that it is an aside."""
    best = max(intents.values(), default=0.0)
    return best + min(best, (sum(intents.values()) - best) / 2)


@dataclass(frozen=True)
class Routes:
    request: Request
    chances: Mapping[str, float]  # of each class
    skills: Mapping[str, Skill]
    owner: Callable[[str], str | None]

    @cached_property
    def each(self) -> list[Request]:
        """The request as each skill would be given it, with its likeliest intent and its chance."""
        intents: dict[str, dict[str, float]] = {name: {} for name in self.skills}
        for name, chance in self.chances.items():
            skill, _, intent = name.partition("/")
            intents.get(skill, {})[intent] = chance
        return [
            replace(
                self.request,
                skill=name,
                intent=max(own, key=own.__getitem__, default=""),
                chance=_of_an_aside(own) if self.skills[name].is_aside else sum(own.values()),
            )
            for name, own in intents.items()
        ]

    @property
    def asides(self) -> list[Request]:
        return [each for each in self.each if self.skills[each.skill].is_aside]

    @property
    def remarking(self) -> float:
        """The chance that the words ask for nothing. Routes from an older training cannot tell."""
        return self.chances.get(REMARK, 0.0)

    @property
    def seeking(self) -> float:
        """The chance that they describe a lost word or name, or give it."""
        return sum(each.chance for each in self.each if self.skills[each.skill].searches)

    @cached_property
    def insisted(self) -> list[Request]:
        """For the skills to which it is a whole request, whatever move it sounded like."""
        return [each for each in self.each if self.skills[each.skill].insists(each)]

    @cached_property
    def _at_home(self) -> list[Request]:
        skills = self.skills
        return [
            e for e in self.each if not (skills[e.skill].looks_outside or skills[e.skill].searches)
        ]

    @property
    def is_homely(self) -> bool:
        """Whether it is a remark or some home skill's, and so no description of a lost word."""
        return self.remarking + sum(each.chance for each in self._at_home) >= _HOMELY

    @cached_property
    def is_spoken_for(self) -> bool:
        """Whether it is surely about the home, so that to look it up would only baffle."""
        request = self.request
        points_back = request.topics and not _PRONOUNS.isdisjoint(request.words)
        if request.is_joined or request.is_elliptical or points_back:
            return False
        sure = (each for each in self._at_home if each.chance >= _SPOKEN_FOR)
        return any(self.skills[each.skill].claim(each) >= _SPOKEN_FOR for each in sure)

    @cached_property
    def allowed(self) -> list[Request]:
        """For the skills that may look at it."""
        is_private, found = self.owner(self.request.text), []
        for each in self.each:
            skill = self.skills[each.skill]
            is_kept_in = skill.looks_outside and (is_private or self.is_spoken_for)
            is_no_search = skill.searches and self.is_spoken_for
            if not (is_kept_in or (is_no_search and not skill.fills_a_gap(each))):
                found.append(each)
        return found

    @property
    def guidance(self) -> str | None:
        """What to say if nothing comes of it, when it is plain what sort of thing was wanted."""
        likely = (each for each in self.each if each.chance >= _FOR_GUIDANCE)
        return next((self.skills[each.skill].guidance.get(each.intent) for each in likely), None)

    def candidates(self) -> list[Request]:
        """For each skill that claims it, the strongest claim first."""
        claims, request = {}, self.request
        for each in self.allowed:
            skill = self.skills[each.skill]
            if (
                skill.searches
                and self.is_homely
                and not (each.is_joined or skill.fills_a_gap(each))
            ):
                continue  # it may still be searched for, if there is a good guess
            if each.skill == request.skill and each.chance < request.chance:
                # A value that fills a hole may be like none of the skill's examples.
                each = request
            claims[each] = 0.0 if skill.is_aside and request.is_joined else skill.claim(each)
        ranked = sorted(claims, key=lambda each: -claims[each])
        trace.note("skills", ", ".join(f"{each.skill} {claims[each]:.2f}" for each in ranked))
        return [each for each in ranked if claims[each] >= LEAST_CLAIM]
