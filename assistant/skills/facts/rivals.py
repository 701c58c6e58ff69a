"""The things that a question may be after: each bearer of its name, or each year of its prize."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from assistant import words
from assistant.knowledge import prizes
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form, Item, Query
from assistant.knowledge.source import Naming
from assistant.knowledge.traits import Facet, Trait, traits
from assistant.understanding import mentions, pointing
from assistant.understanding.mentions import Mention
from assistant.understanding.pointing import Marks
from assistant.understanding.reading import Reading, Understanding
from assistant.understanding.referents import renown
from assistant.words import Words

_MOST_BEARERS = 16
# How much likelier a bearer is for each of these, or how much less likely.
_TALKED_OF, _NEAR_TALK, _AT_HOME, _SAID_BEFORE_NAME = 300.0, 40.0, 12.0, 40.0
_LACKS_THE_FACT, _UNSETTLING, _NO_MORE = 0.03, 1e-5, 0.2
_NICKNAME, _NEARLY = 0.05, 0.4
_BY_NAMING = (1.0, 0.2, 0.05)
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")


@dataclass(frozen=True)
class Rival:
    """`item` is the one in doubt, and the reading's weight is the chance that this is meant."""

    item: Item
    reading: Reading
    year: int | None = None

    @property
    def key(self) -> str:
        return f"{self.item.id} {self.year}" if self.year else self.item.id

    @property
    def weight(self) -> float:
        return self.reading.weight

    def weighing(self, weight: float) -> "Rival":
        return replace(self, reading=replace(self.reading, weight=weight))


class Rivals:
    """`name` is what the asker called them all. Traits are looked up only when needed."""

    def __init__(self, found: list[Rival], graph: Graph, name: str, of_prize: bool = False) -> None:
        self.all = sorted(found, key=lambda each: (-each.weight, each.key))
        self.graph, self.name, self.of_prize = graph, name, of_prize
        self._is_thorough = True

    def briefly(self, some: list[Rival]) -> "Rivals":
        """For a passing mention of which is meant, which is worth no more requests."""
        others = Rivals(some, self.graph, self.name, self.of_prize)
        others._is_thorough = not self.graph.is_remote
        return others

    def label(self, rival: Rival) -> str:
        return self.graph.profiles([rival.item])[rival.item].label or self.name

    @cached_property
    def traits(self) -> dict[str, list[Trait]]:
        if self.of_prize:
            return {each.key: self._prize_traits(each) for each in self.all}
        for likeliest in self.all[: self._is_thorough]:
            self.graph.expect_answer(likeliest.reading.query)
        found = traits(self.graph, [each.item for each in self.all], self._is_thorough)
        return {
            each.key: [Trait(Facet.NAME, self.label(each), each.item), *found[each.item]]
            for each in self.all
        }

    def _prize_traits(self, rival: Rival) -> list[Trait]:
        label = self.label(rival)
        years = [str(rival.year)] if rival.year else _YEAR.findall(label)[:1]
        field = [] if _YEAR.search(label) else [Trait(Facet.FIELD, label, rival.item)]
        return [*field, *(Trait(Facet.YEAR, year) for year in years)]

    @cached_property
    def marks(self) -> dict[str, Marks]:
        profiles = self.graph.profiles([each.item for each in self.all])
        return {
            each.key: Marks.of(
                self.traits[each.key], None if self.of_prize else profiles[each.item].description
            )
            for each in self.all
        }


def _scaled(rivals: list[Rival], total: float) -> list[Rival]:
    now = sum(each.weight for each in rivals)
    return [each.weighing(total * each.weight / now) for each in rivals] if now else rivals


def find_rivals(
    understanding: Understanding,
    graph: Graph,
    topics: Collection[Item],
    home: Item | None,
    is_unclear: bool,
) -> Rivals:
    """`topics` are what the conversation has been about; `is_unclear` is the gate's opinion."""
    best = understanding.readings[0] if understanding.readings else None
    if understanding.missing or not best or not best.mentions:
        return Rivals([], graph, "")
    if won := _winnings(understanding, graph, topics, is_unclear):
        return Rivals(won, graph, best.mentions[0].profile.label or "", of_prize=True)
    if description := understanding.description:
        found = [
            Rival(next(item for item in each.query.items if item in description.items), each)
            for each in understanding.readings
        ]
        return _in_context(Rivals(found, graph, ""), (), topics, home)
    # In "is Springfield in Ohio" the claim itself says which is meant.
    doubtful = () if best.query.form is Form.CHECK and best.answers else best.mentions
    for mention in doubtful:
        if not mention.from_focus and len(found := _namesakes(understanding, mention, graph)) > 1:
            before = understanding.hearing.words[: mention.span.start][-3:]
            head = before[before.index("the") :] if "the" in before else ()
            said = mentions.said(understanding.hearing.beliefs, mention.span)
            rivals = Rivals(found, graph, " ".join(said))
            return _in_context(rivals, () if "of" in head else head, topics, home)
    return Rivals([], graph, "")


def _namesakes(understanding: Understanding, mention: Mention, graph: Graph) -> list[Rival]:
    """The readings' own, and the bearers too obscure for the ranker to have seen."""
    best, found = understanding.readings[0], dict[Item, Rival]()
    said = mentions.said(understanding.hearing.beliefs, mention.span)
    namings: dict[Item, Naming] = {}
    for reading in understanding.readings:
        for each in reading.mentions:
            if each.span != mention.span or each.match.spelling < mention.match.spelling - 0.015:
                continue
            if reading is not best and not reading.answers and _is_remote(each, mention, said):
                continue
            if each.item not in found:
                found[each.item] = Rival(each.item, reading)
                namings[each.item] = each.match.naming
            elif reading.answers & (first := found[each.item]).reading.answers:
                found[each.item] = first.weighing(first.weight + reading.weight)
    # The ranker is content with any item that gives much the same answers, however it is named.
    total, plainest = sum(each.weight for each in found.values()), _BY_NAMING[mention.match.naming]
    # That the graph lacks the height of Big Ben does not make a player of that nickname likelier.
    named = (i for i, e in found.items() if not namings[i] and e.weight > _NEARLY * best.weight)
    outdone = max((each.sitelinks for each in graph.profiles([*named]).values()), default=0)
    for item, rival in found.items():
        profile = graph.profiles([item])[item]
        trust = _NO_MORE if profile.ended and not profile.is_person else 1.0
        trust *= _NICKNAME if namings[item] is Naming.ALIAS and profile.sitelinks < outdone else 1.0
        found[item] = rival.weighing(
            rival.weight * trust * min(1, _BY_NAMING[namings[item]] / plainest)
        )
    is_worth_a_search = mention.is_exact and not (mention.is_settled and graph.is_rationed)
    matches = graph.names.bearers(said) if is_worth_a_search else []
    matches = [each for each in matches if each.spelling >= mention.match.spelling]
    matches = [each for each in matches if each.item not in (*found, *best.query.items)]
    profiles = graph.profiles([each.item for each in matches[: 2 * _MOST_BEARERS]])
    naming = {
        each.item: each.naming
        for each in matches[: 2 * _MOST_BEARERS][::-1]
        if not _is_remote(Mention(mention.span, each, profiles[each.item]), mention, said)
    }
    if not (unseen := list(naming)):
        return _scaled(list(found.values()), total)
    trust = _UNSETTLING if mention.is_settled else 1.0
    scale = best.weight / renown(mention.profile.sitelinks) / plainest
    weights = {
        item: min(best.weight, scale * renown(profiles[item].sitelinks) * _BY_NAMING[naming[item]])
        for item in unseen
    }
    readings = {item: best.about(mention.item, item, profiles[item]) for item in unseen}
    samples = graph.sample([each.query for each in readings.values()])
    more = [
        Rival(item, replace(each, answers=answers)).weighing(
            trust * weights[item] * (1 if answers else _LACKS_THE_FACT)
        )
        for (item, each), answers in zip(readings.items(), samples, strict=True)
    ]
    more.sort(key=lambda each: (not each.reading.answers, -each.weight))
    return _scaled([*found.values(), *more][:_MOST_BEARERS], total)


def _is_remote(other: Mention, mention: Mention, said: Words) -> bool:
    """ "Paris, Texas" is a Paris, but "An American in Paris" is not."""
    is_part = other.match.naming is Naming.PART and mention.match.naming is not Naming.PART
    return is_part and words.split(re.split("[,(]", other.profile.label or "")[0]) != said


def _in_context(rivals: Rivals, head: Words, topics: Collection[Item], home: Item | None) -> Rivals:
    """Weighed again by the words before the name ("the film"), the conversation and the home."""
    if len(rivals.all) < 2 or not (pointing.telling(head) or topics or home):
        return rivals
    # What has been talked about is at hand, and this is done for nearly every name.
    marks = rivals.briefly(rivals.all).marks if rivals.graph.is_rationed else rivals.marks
    pointed = pointing.pointed_to(head, marks, None)
    near = {item for item, each in rivals.graph.profiles(topics).items() if not each.is_country}
    weighed = []
    for each in rivals.all:
        related = marks[each.key].items
        boost = _TALKED_OF if each.item in topics else _NEAR_TALK if related & near else 1.0
        boost *= _AT_HOME if related & {home, *set(topics) - near} else 1.0
        boost *= _SAID_BEFORE_NAME if each.key in pointed else 1.0
        weighed.append(each.weighing(each.weight * (boost if each.reading.answers else 1.0)))
    total = sum(each.weight for each in rivals.all)
    rivals.all = sorted(_scaled(weighed, total), key=lambda each: (-each.weight, each.key))
    return rivals


def _winnings(
    understanding: Understanding, graph: Graph, topics: Collection[Item], is_unclear: bool
) -> list[Rival]:
    """Each field and year, if the question wants one winner and does not say which."""
    best = understanding.readings[0]
    link, mention = next(iter(best.query.links), None), best.mentions[0]
    if not link or link.relation not in (prizes.RECEIVED_BY, prizes.WON_BY):
        return []
    year = link.when if isinstance(link.when, int) else None
    is_plain = best.query == Query((replace(link, anchor=mention.item, when=year, qualifier=None),))
    prize = _whole_prize(mention, understanding.hearing.words, graph) if is_plain else mention.item
    if not is_plain or (prize == mention.item and best.answers and (year or not is_unclear)):
        return []
    won = prizes.winnings(graph, prize)
    profiles = graph.labels({each.anchor for each in won if isinstance(each.anchor, Item)})
    found = []
    for each, winners in won.items():
        assert isinstance(each.anchor, Item)
        profile, when = profiles[each.anchor], each.when if isinstance(each.when, int) else None
        dates = [when] if when else [int(said) for said in _YEAR.findall(profile.label or "")]
        if year is None or year in dates:
            reading = best.about(mention.item, each.anchor, profile)
            # All are about as likely, but a guess should be a recent one of a well-known field.
            weight = 1 + 1e-4 * (max(dates, default=0) + profile.sitelinks / 100)
            weight *= _TALKED_OF if each.anchor in topics and each.anchor != prize else 1
            reading = replace(reading, query=Query((each,)), weight=weight, answers=winners)
            found.append(Rival(each.anchor, reading, when))
    understood = sum(
        each.weight
        for each in understanding.readings
        if each.mentions and each.mentions[0].span == mention.span
    )
    return _scaled(found, understood) if len(found) > (year is None) else []


def _whole_prize(mention: Mention, spoken: Words, graph: Graph) -> Item:
    """ "Nobel Prize" is part of the name of the Peace Prize, but all of the name of another."""
    if mention.match.naming is not Naming.PART:
        return mention.item
    matches = graph.names.bearers(spoken[mention.span.start : mention.span.end])
    return next((each.item for each in matches if each.naming is not Naming.PART), mention.item)
