"""Which of several items some words point to: "the one in Ohio", "the painter", "not the film"."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import Indel

from assistant import words
from assistant.knowledge import spelling, vocabulary
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.knowledge.source import Naming
from assistant.knowledge.traits import Facet, Trait, traits
from assistant.words import Words

_LONGEST_PHRASE, _MOST_WORDS = 3, 20
_NEARLY = 0.84
# What a trait implies, in words that the graph does not supply.
_IMPLIED: dict[str, str] = {
    Facet.WRITER: "book",
    Facet.DIRECTOR: "film movie",
    Facet.PERFORMER: "song record",
    Facet.SEX: "person",
    vocabulary.MALE: "man guy he boy fellow gentleman",
    vocabulary.FEMALE: "woman lady she girl actress",
}

Key = TypeVar("Key")


@dataclass(frozen=True)
class Marks:
    """The words, and the other items, by which one item may be pointed to."""

    words: frozenset[str]
    items: frozenset[Item] = frozenset()

    @classmethod
    def of(cls, traits: Iterable[Trait], description: str | None = None) -> "Marks":
        texts, items = [description or ""], set()
        for trait in traits:
            implied = (trait.facet, trait.item.id if trait.item else "")
            texts += [trait.label, *(_IMPLIED.get(each, "") for each in implied)]
            items |= {trait.item} if trait.item else set()
        return cls(frozenset(map(_stem, words.split(" ".join(texts)))), frozenset(items))


def marks_of(graph: Graph, items: Collection[Item]) -> dict[Item, Marks]:
    profiles, found = graph.profiles(items), traits(graph, items)
    return {item: Marks.of(found[item], profiles[item].description) for item in items}


def of_kind(noun: str, items: Collection[Item], graph: Graph) -> list[Item]:
    """Those that the noun may stand for. A film director is a director, but is no film."""
    profiles, found = graph.profiles(items), traits(graph, items)

    def nouns(item: Item) -> set[str]:
        labels = [each.label for each in found[item] if each.facet in (Facet.KIND, Facet.WORK)]
        heads = (
            words.split(each.partition(" of ")[0]) for each in (*labels, *profiles[item].kinds)
        )
        implied = Marks.of(replace(each, label="") for each in found[item]).words
        return {*implied, *(_stem(head[-1]) for head in heads if head)}

    return [item for item in items if _stem(noun) in nouns(item)]


def rules_out(noun: str, sex: str | None) -> bool:
    """Whether the noun is for someone of the other sex."""
    others = (_IMPLIED[each] for each in (vocabulary.MALE, vocabulary.FEMALE) if each != sex)
    return bool(sex) and any(noun in each.split() for each in others)


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def telling(spoken: Words) -> list[int]:
    """The places of the words that could point to anything."""
    return [i for i, word in enumerate(spoken[:_MOST_WORDS]) if word not in words.FUNCTION_WORDS]


def fits(spoken: Words, marks: Mapping[Key, Marks], graph: Graph | None) -> dict[Key, float]:
    """About how many of the words fit each. With a graph, aliases and mishearings count too."""
    places = telling(spoken)
    spans = [(a, b + 1) for a in places for b in places if 0 <= b - a < _LONGEST_PHRASE]
    spans.sort(key=lambda span: span[0] - span[1])
    phrases = [spoken[a:b] for a, b in spans]
    matches = graph.names.find(phrases, not graph.is_rationed) if graph and spans else []
    named = [
        (range(*span), match.item)
        for span, found in zip(spans, matches, strict=False)
        for match in found
        if match.naming is not Naming.PART and (match.spelling >= _NEARLY or match.sound == 1)
    ]
    said = {place: _stem(spoken[place]) for place in places}
    number = words.number(spoken)
    numerals = [word for word in spelling.written(spoken).lower().split() if word not in spoken]
    extra = {f"{number:.0f}"} if number else set()
    scores = {}
    for key, mark in marks.items():
        by_word = {place for place, word in said.items() if _among(word, mark.words)}
        by_name = {place for span, item in named if item in mark.items for place in span}
        counted = len(by_word | (by_name & said.keys())) + len({*extra, *numerals} & mark.words)
        # "Virginia" is among West Virginia's words, but is the name of the other.
        scores[key] = counted + 0.5 * bool(by_name)
    return scores


def _among(word: str, known: frozenset[str]) -> bool:
    if word in known or len(word) < 6 or not word.isalpha():
        return word in known
    alike = Indel.normalized_similarity
    return bool(process.extractOne(word, list(known), scorer=alike, score_cutoff=_NEARLY))


def pointed_to(spoken: Words, marks: Mapping[Key, Marks], graph: Graph | None) -> list[Key]:
    """Those that fit best, without any that "not" rules out; none if the words fit none."""
    wanted, refused = _split_at_not(spoken)
    out = _best(fits(refused, marks, graph))
    rest = {key: mark for key, mark in marks.items() if key not in out}
    return _best(fits(wanted, rest, graph)) or (list(rest) if out else [])


def _best(scores: dict[Key, float]) -> list[Key]:
    most = max(scores.values(), default=0)
    return [key for key, score in scores.items() if score == most > 0]


def _split_at_not(spoken: Words) -> tuple[Words, Words]:
    """ "Not the film, the book" refuses what stands between "not" and the next phrase."""
    if "not" not in spoken:
        return spoken, ()
    before, after = spoken[: spoken.index("not")], spoken[spoken.index("not") + 1 :]
    starts = (i for i, word in enumerate(after) if i and word in ("the", "but", "i", "its"))
    end = next((i for i in starts if after[i - 1] not in ("in", "from", "by", "of")), len(after))
    return (*before, *after[end:]), after[:end]
