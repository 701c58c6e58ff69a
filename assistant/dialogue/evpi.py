"""The expected value of perfect information: ask the question whose reply will help the most."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True)
class Candidate:
    """A question, and for each possible reply its chance and the utility of what would follow."""

    text: str
    replies: tuple[tuple[float, float], ...]

    @property
    def expected_utility(self) -> float:
        return sum(chance * utility for chance, utility in self.replies)


AnyCandidate = TypeVar("AnyCandidate", bound=Candidate)


def ranked(candidates: Iterable[AnyCandidate]) -> list[AnyCandidate]:
    """Best first; of equals, the one given first."""
    return sorted(candidates, key=lambda each: -round(each.expected_utility, 6))
