"""Puts words into a question: at its end, or where its hole is."""

from dataclasses import replace

from assistant import words
from assistant.dialogue.reply import Memory
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap
from assistant.words import Words

LINKING = frozenset({"of", "in", "for", "by", "on", "from", "at", "to"})


def overlap(fragment: Words, rest: Words) -> Words:
    """Both, without doubling the words that the speaker went back to repeat."""
    for length in range(min(len(fragment), len(rest)), 0, -1):
        if fragment[-length:] == rest[:length]:
            return fragment + rest[length:]
    return fragment + rest


def undoubled(said: Words) -> Words:
    """Without a phrase that is said twice running, as by someone who goes back after a pause."""
    for length in range(len(said) // 2, 1, -1):
        for end in range(length, len(said) - length + 1):
            if said[end - length : end] == said[end : end + length]:
                return said[:end] + said[end + length :]
    return said


def filled(before: Understanding, filler: Words) -> Words:
    """The question with words put where its hole is, in place of any name that was begun."""
    said, gap, name = before.hearing.words, before.hearing.gap, before.name
    place = words.find(said, name)
    if place and (" ".join(name) in PRONOUNS or gap is Gap.IN_NAME or before.kind):
        return (*said[: place[0]], *filler, *said[place[1] :])
    if not gap.is_cut and filler[0] not in LINKING:
        return (*said, "of" if before.missing else "in", *filler)
    return said + filler[said[-1] == filler[0] == "the" :]


def with_item(memory: Memory, before: Understanding, item: Item, graph: Graph) -> Memory:
    """The question finished with an item that Hearout itself proposed."""
    label = words.split(graph.profiles([item])[item].label or item.id)
    said = before.hearing.words
    if before.name and said[-len(before.name) :] == before.name == label[: len(before.name)]:
        question = overlap(said, label)
    else:
        question = filled(before, label)
    return replace(reworded(memory, before, question), named=[item.id, *memory.named])


def reworded(memory: Memory, before: Understanding, question: Words) -> Memory:
    """With words made from those that were understood, in which a description has its name."""
    found = [item.id for item in before.description.items[:1]] if before.description else []
    return replace(memory, question=" ".join(question), clue=None, named=[*found, *memory.named])
