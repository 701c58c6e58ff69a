"""One training example, with as much of its labelling as its source can give."""

from dataclasses import dataclass, field, replace

from assistant.knowledge.query import Item, Period
from assistant.understanding.sketch import Act, Gap, Role, Shape, Sketch
from assistant.words import Words

NONE = "none"


@dataclass(frozen=True)
class Example:
    """A role of None is unknown, though not a word to strike out."""

    words: Words
    roles: tuple[Role | None, ...]
    act: Act | None = Act.QUESTION
    gap: Gap | None = Gap.NONE
    sketch: Sketch | None = None
    # Public corpora rarely say whether the present value alone is meant.
    knows_period: bool = True
    # The corpus's own query, which may say more than the sketch can.
    sparql: str | None = None
    focus: tuple[Item, ...] = ()
    extra: dict[str, str] = field(default_factory=dict)
    # From 0 to 1, for the gate's heads.
    ratings: dict[str, float] = field(default_factory=dict)
    written: str = ""  # as the corpus has it, with its capitals

    def inserted(self, place: int, extra: Words, role: Role) -> "Example":
        return replace(
            self,
            words=(*self.words[:place], *extra, *self.words[place:]),
            roles=(*self.roles[:place], *[role] * len(extra), *self.roles[place:]),
        )

    def allows(self, given: Role | None, role: Role) -> bool:
        """Whether a word labelled `given` may be said to play `role`."""
        if given is None:
            return role not in (Role.DROP, Role.REPLACED)
        # Corpora do not mark which words of a two-step question are the description.
        unmarked = self.sketch and self.sketch.shape is Shape.CHAIN and Role.CLUE not in self.roles
        return role is given or bool(unmarked and (given, role) == (Role.PLAIN, Role.CLUE))

    def span(self, role: Role) -> tuple[int, int] | None:
        places = [i for i, each in enumerate(self.roles) if each is role]
        return (places[0], places[-1] + 1) if places else None

    def labels(self) -> dict[str, str]:
        """The right label for each head that this example can teach."""
        labels = {"act": self.act, "gap": self.gap, **self.extra}
        if sketch := self.sketch:
            labels |= {
                "shape": sketch.shape,
                "form": sketch.form,
                "pick": {None: NONE, True: "most", False: "least"}[sketch.most],
                "comparison": sketch.comparison or NONE,
                "kind": sketch.kind.id if isinstance(sketch.kind, Item) else NONE,
            }
            for head in ("first", "second", "measure"):
                labels[head] = (relation := getattr(sketch, head)) and str(relation)
            if sketch.when is not None:
                labels["period"] = sketch.when if isinstance(sketch.when, Period) else "year"
            elif self.knows_period:
                labels["period"] = NONE
            else:
                labels["period"] = f"{NONE}|{Period.NOW}"
        return {head: str(label) for head, label in labels.items() if label}


def plain(words: Words, act: Act | None, gap: Gap | None = Gap.NONE) -> Example:
    """An example of which only the act is known."""
    role = None if act in (Act.QUESTION, Act.REQUEST, Act.NONSENSE) else Role.PLAIN
    return Example(words, (role,) * len(words), act, gap)
