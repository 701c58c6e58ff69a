"""Counts the malformed lines of a dump, and tells a flawed dump from a file that is none."""

from dataclasses import dataclass

# A file is judged this early, so that a large one of another kind is refused quickly.
_ENOUGH_TO_JUDGE = 1000


@dataclass
class Skipped:
    lines: int = 0
    good: int = 0
    first: str = ""

    def add(self, line: int, cause: str) -> None:
        self.lines += 1
        self.first = self.first or f"line {line}: {cause}"

    def count_good(self, count: int) -> None:
        self.good += count
        if self.lines >= _ENOUGH_TO_JUDGE:
            self.check()

    def check(self) -> None:
        if self.lines > self.good:
            raise ValueError(f"most of its lines are malformed, starting with {self.first}")
