"""Several answers: which to say first, how to say the rest, and what a program is given."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.dialogue.grammar import agree, listed, say_count
from assistant.dialogue.state import Topic
from assistant.knowledge import sparql
from assistant.knowledge.graph import Finding, Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import Item
from assistant.knowledge.values import Quantity, Time, Value
from assistant.skills.facts.naming import Namer
from assistant.skills.facts.phrases import NAME, PHRASES, phrase

SPOKEN_AT_ONCE = 3
_MOST_UNSAID = 30
Labels = Mapping[Item, Profile]


def topics(items: Sequence[Item], graph: Graph) -> tuple[Topic, ...]:
    """Only the first needs its label, which is what "how do you spell that" may mean."""
    labels = {item: each.label for item, each in graph.labels(items[:1]).items()}
    return tuple(Topic(labels.get(item) or "", item.id, NAME) for item in items)


def labels_of(values: Sequence[Value], graph: Graph) -> Labels:
    units = [value.unit for value in values if isinstance(value, Quantity) and value.unit]
    return graph.labels([*units, *(value for value in values if isinstance(value, Item))])


def best_known_first(findings: Sequence[Finding], labels: Labels) -> list[Finding]:
    if all(isinstance(finding.value, Time) for finding in findings):
        return sorted(findings, key=lambda finding: str(finding.value))

    def renown(finding: Finding) -> tuple[bool, int]:
        profile = labels[finding.value] if isinstance(finding.value, Item) else Profile("text")
        return profile.label is None, -profile.sitelinks

    return sorted(findings, key=renown)


def out_of(spoken: int, total: int) -> str:
    key = "some_of_many" if total >= sparql.MAX_ANSWERS else "some_of"
    return phrase("answer", key, spoken=say_count(spoken), count=say_count(total))


def unsaid(rest: Sequence[Finding], labels: Labels, namer: Namer) -> list[str]:
    return [
        namer.name(value, labels[value]) if isinstance(value, Item) else namer.value(value)
        for value in (each.value for each in rest[:_MOST_UNSAID])
        if not isinstance(value, Item) or labels[value].label
    ]


def in_helpings(names: Sequence[str], follows_count: bool) -> tuple[str, ...]:
    """The rest of a long answer, a few names at a time."""
    sentences = []
    for start in range(0, len(names), SPOKEN_AT_ONCE):
        some = names[start : start + SPOKEN_AT_ONCE]
        wording = PHRASES["answer"]["first_few" if follows_count and not start else "more"]
        sentences.append(agree(wording, len(some) > 1).format(value=listed(some)))
    return tuple(sentences)


def as_json(value: Value, labels: Labels) -> dict[str, Any]:
    match value:
        case Item():
            return {"id": value.id, "label": labels[value].label}
        case Time():
            return {"value": str(value), "precision": value.precision.name.lower()}
        case Quantity(unit=Item() as unit):
            return {"value": str(value), "unit": labels[unit].label}
        case bool():
            return {"value": value}
    return {"value": str(value)}
