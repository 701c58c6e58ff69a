"""The questions that could tell rivals apart, each with what its replies would be worth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from assistant.dialogue import evpi
from assistant.dialogue.choices import Choices, by_name, by_place
from assistant.dialogue.phrases import PHRASES, phrase, sentence
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply
from assistant.dialogue.rivals import Rival, utility
from assistant.dialogue.tags import Tags
from assistant.knowledge.traits import Facet

MOST_IN_A_ROW = 2
# The chance that someone who means a thing can answer each question about it. These are
# judgements, not measurements: "I don't know" is the other reply, and gains nothing.
CAN_CHOOSE = {1: 0.95, 2: 0.98, 3: 0.93}
_CAN_SAY = {
    Facet.FIELD: 0.97,
    Facet.COUNTRY: 0.96,
    Facet.STATE: 0.96,
    Facet.PROVINCE: 0.9,
    Facet.WRITER: 0.85,
    Facet.PERFORMER: 0.85,
    Facet.WORK: 0.85,
    Facet.KIND: 0.8,
    Facet.YEAR: 0.8,
    Facet.COUNTY: 0.75,
    Facet.DIRECTOR: 0.7,
    Facet.ARTIST: 0.7,
    Facet.REGION: 0.7,
    Facet.NATION: 0.7,
}
CAN_FILL_SLOT = 0.95
# A choice that lacks what was meant serves that person less well than an open question.
_LEFT_OUT = 0.85
# Nobody is offered an option that is less likely than this beside the first.
_LEAST_OFFERED = 0.01


@dataclass(frozen=True)
class Question(evpi.Candidate):
    """`options` are the rivals that it names, in order."""

    kind: Kind = Kind.CLARIFY
    options: tuple[str, ...] = ()
    choices: Choices = field(default_factory=list)

    def put(self, memory: Memory) -> Outcome:
        asked = replace(memory, asked=[*memory.asked, self.text], options=list(self.options))
        waiting = replace(asked, is_open=True, prompts=1, offered=None, given=None)
        return Reply(self.kind, self.text, choices=self.choices), waiting


@dataclass(frozen=True)
class _Split:
    """A question, as the groups into which its replies would sort the rivals."""

    text: str
    groups: list[list[Rival]]
    can_answer: float
    choices: Choices
    options: tuple[str, ...] = ()


def candidates(
    rivals: list[Rival], tags: Tags, asked: Sequence[str], turn_cost: float
) -> list[Question]:
    """Best first. A reply is worth the best answer after it, or a second question if that pays."""
    total, now = sum(each.weight for each in rivals), utility(rivals)

    def worth(group: list[Rival], said: Sequence[str]) -> float:
        mass, at_once = sum(each.weight for each in group), utility(group)
        if len(said) >= MOST_IN_A_ROW or mass - at_once <= turn_cost * mass / total:
            return at_once
        later = (
            each.can_answer * sum(map(utility, each.groups)) + (1 - each.can_answer) * at_once
            for each in _splits(group, tags, said)
        )
        return max(at_once, max(later, default=0.0) - turn_cost * mass / total)

    found = []
    for split in _splits(rivals, tags, asked) if len(asked) < MOST_IN_A_ROW else ():
        replies = [(1 - split.can_answer, now)]
        for group in split.groups:
            if share := sum(each.weight for each in group) / total:
                after = worth(group, [*asked, split.text]) / share
                if len(split.options) > 1 and group[0].key not in split.options:
                    after *= _LEFT_OUT
                replies.append((split.can_answer * share, after))
        kind = Kind.CONFIRM if len(split.options) == 1 else Kind.CLARIFY
        found.append(Question(split.text, tuple(replies), kind, split.options, split.choices))
    return evpi.ranked(found)


def _splits(rivals: list[Rival], tags: Tags, asked: Sequence[str]) -> Iterator[_Split]:
    return (
        each for each in (*_open(rivals, tags), *_closed(rivals, tags)) if each.text not in asked
    )


def _open(rivals: list[Rival], tags: Tags) -> Iterator[_Split]:
    """ "In which state?" """
    # Of a prize, the year means little until the field is known.
    has_fields = len({tags.value(each, Facet.FIELD) for each in rivals} - {None}) > 1
    for facet, can_answer in _CAN_SAY.items():
        if has_fields and facet is Facet.YEAR:
            continue
        groups: dict[str | None, list[Rival]] = defaultdict(list)
        for each in rivals:
            groups[tags.value(each, facet)].append(each)
        unknown = sum(each.weight for each in groups.get(None, []))
        # A rival of which the graph cannot say this is not told apart by hearing it.
        if len(groups.keys() - {None}) > 1 and unknown < 0.3 * sum(r.weight for r in rivals):
            known = [group for value, group in groups.items() if value]
            yield _Split(
                tags.question(facet, rivals), known, can_answer, by_name([*filter(None, groups)])
            )


def _closed(rivals: list[Rival], tags: Tags) -> Iterator[_Split]:
    """ "Do you mean A?", "A or B?", "A, B or C?" """
    likely = [each for each in rivals if each.weight >= _LEAST_OFFERED * rivals[0].weight]
    likely = [each for each in likely if each.reading.answers or each in rivals[:2]]
    tagged = [(each, tag) for each in likely[:4] if (tag := tags.tag(each, likely))]
    for count, can_answer in CAN_CHOOSE.items():
        if count > len(tagged) or len(rivals) < 2:
            return
        offered = [each for each, _ in tagged[:count]]
        texts = [tagged[0][1].full, *(tag.short for _, tag in tagged[1:count])]
        if len(set(texts)) == count:
            listed = PHRASES["clarify"]["options"][count - 1].format(*texts)
            groups = [*([each] for each in offered), [r for r in rivals if r not in offered]]
            text = sentence(phrase("repair", "confirm", name=listed))
            yield _Split(
                text, groups, can_answer, by_place(texts), tuple(each.key for each in offered)
            )
