"""Finds the stretches of a question that name something, and the items that they may name."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant import words
from assistant.knowledge import vocabulary
from assistant.knowledge.graph import Graph
from assistant.knowledge.profiles import Profile
from assistant.knowledge.query import ITEM_ID, Item
from assistant.knowledge.source import Match, Naming
from assistant.understanding.encoder import Beliefs
from assistant.understanding.sketch import Role
from assistant.words import Words

FIRSTS = 10  # how many relations are tried on each name
LIKELY_KIND = 0.1
_LONGEST_NAME, _MAY_BE_OTHER = 10, 0.1
_MOST_PREFETCHED, _PER_PLACE = 20, 0.1
# Where requests are rationed, so many items are fetched for a name, and none this far behind.
_MOST_FETCHED, _NEAR = 10, 2.5
_SPANS = {Role.NAME: 7, Role.OTHER: 4, Role.KIND: 2}
_MENTIONS = {Role.NAME: 8, Role.OTHER: 4, Role.KIND: 2}
_LEAST_FIT, _LEAST_FIT_BY_EAR, _LEAST_FIT_TO_SEARCH = -9.0, -2.5, -1.5
# Each pronoun, and the sex that it points to if it is a person's.
PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "hes"), vocabulary.MALE),
    **dict.fromkeys(("she", "her", "hers", "shes"), vocabulary.FEMALE),
    **dict.fromkeys(("it", "its", "there", "that", "this", "they", "them", "their"), None),
}


@dataclass(frozen=True)
class Context:
    """What the conversation adds to a question's words."""

    focus: tuple[Item, ...] = ()  # what "he" or "it" may mean, latest first
    named: tuple[Item, ...] = ()  # whose labels Hearout put into the words, so beyond doubt
    clue: Words = ()  # those of the words that were given as a description
    is_whole: bool = False  # whether they are known not to have run out


NO_CONTEXT = Context()


@dataclass(frozen=True)
class Span:
    """Words start to end. `fit` is the log odds that they play the role, against the best span."""

    start: int
    end: int
    fit: float

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Mention:
    """`recency` is the item's place in the conversation's focus, the latest being 0."""

    span: Span
    match: Match
    profile: Profile
    recency: int | None = None
    from_focus: bool = False
    is_settled: bool = False  # Hearout put the name there itself

    @property
    def item(self) -> Item:
        return self.match.item

    @property
    def is_exact(self) -> bool:
        return self.match.spelling >= 0.96

    @functools.cached_property
    def merit(self) -> float:
        """A rough score, only to choose which mentions the ranker gets to see."""
        match = self.match
        return (
            0.5 * self.span.fit
            + 11 * (match.spelling - 1)
            + 4 * (match.sound - 1)
            - 0.6 * match.naming
            + 0.7 * math.log1p(self.profile.sitelinks)
            + (self.recency is not None)
        )


def spans(beliefs: Beliefs, role: Role) -> list[Span]:
    """The likeliest stretches for a role, best first; none if no word seems to play it."""
    chance = beliefs.role(role)
    if role in (Role.NAME, Role.OTHER):
        # Which of two names is which is easily mistaken.
        chance = chance + 0.1 * beliefs.role(Role.OTHER if role is Role.NAME else Role.NAME)
    if not len(chance) or chance.max() < 0.05:
        return []
    clipped = np.clip(chance, 0.01, 0.97)
    totals = np.concatenate([[0], np.cumsum(np.log(clipped / (1 - clipped)))]).tolist()
    scored = sorted(
        (
            (totals[end] - totals[start], start, end)
            for start in range(len(chance))
            for end in range(start + 1, min(start + _LONGEST_NAME, len(chance)) + 1)
        ),
        reverse=True,
    )
    best = scored[0][0]
    found = (Span(start, end, score - best) for score, start, end in scored[: _SPANS.get(role, 1)])
    return [span for span in found if span.fit > _LEAST_FIT]


def said(beliefs: Beliefs, span: Span) -> Words:
    return beliefs.words[span.start : span.end]


def clue_span(beliefs: Beliefs) -> tuple[int, int] | None:
    """Where a description stands for a name: its clue words, with the names among and by them."""
    places = np.flatnonzero(beliefs.role(Role.CLUE) > 0.5).tolist()
    if not places:
        return None
    start, end = places[0], places[-1] + 1
    naming = sum(beliefs.role(role) for role in (Role.NAME, Role.OTHER, Role.KIND, Role.VALUE))
    is_name = (np.asarray(naming) > 0.5).tolist()
    while start and is_name[start - 1] and beliefs.words[start] not in ("the", "that"):
        start -= 1
    while end < len(is_name) and is_name[end]:
        end += 1
    return (start, end) if 1 < end - start < len(is_name) else None


def is_beginning(mention: Mention, spoken: Words) -> bool:
    """Whether the words are only the start of the item's label."""
    heard = spoken[mention.span.start : mention.span.end]
    label = words.split(mention.profile.label or "")
    return mention.match.naming is not Naming.LABEL and label[: len(heard)] == heard != label


def _settled(beliefs: Beliefs, role: Role, graph: Graph, named: Sequence[Item]) -> list[Mention]:
    if role is Role.KIND:
        return []
    rival = Role.OTHER if role is Role.NAME else Role.NAME
    for item, profile in graph.profiles(named).items():
        if place := words.find(beliefs.words, words.split(profile.label or "")):
            chance, against = (beliefs.role(each)[slice(*place)].max() for each in (role, rival))
            if chance >= against:
                match = Match(item, Naming.LABEL, 1.0, 1.0)
                return [Mention(Span(*place, 0.0), match, profile, is_settled=True)]
    return []


def _by_ear(beliefs: Beliefs, found: list[Span], role: Role, graph: Graph) -> int:
    """How many of the spans are likely enough to be worth a search by sound."""
    chance = beliefs.role(role).max()
    if graph.is_rationed and role is Role.KIND:
        # Only a search finds a class there, unless it is one that the encoder has learned.
        learned = (label for label, _ in beliefs.likely("kind", LIKELY_KIND))
        return int(chance > 0.5 and not any(map(ITEM_ID.fullmatch, learned)))
    least = 0.5 if graph.is_rationed else _MAY_BE_OTHER
    is_named = role is Role.NAME or (role is Role.OTHER and chance > least)
    fit = _LEAST_FIT_TO_SEARCH if graph.is_rationed else _LEAST_FIT_BY_EAR
    return is_named * sum(span.fit > fit for span in found[:2])


def _guesses(matches: dict[Span, list[Match]], found: list[Span], graph: Graph) -> list[Item]:
    """The items worth fetching for one role, likeliest first."""
    # A search does not say how well known its items are, but lists the better known first.
    renown = {m.item: m.sitelinks for each in matches.values() for m in each if m.sitelinks}
    merits: dict[Item, float] = {}
    for span in found:
        for place, match in enumerate(dict.fromkeys(matches[span])):
            profile = Profile(sitelinks=0 if graph.is_rationed else renown.get(match.item, 0))
            merit = Mention(span, match, profile).merit - _PER_PLACE * place
            merits[match.item] = max(merit, merits.get(match.item, merit))
    ranked = sorted(merits, key=lambda item: -merits[item])
    if not graph.is_rationed:
        return ranked[:_MOST_PREFETCHED]
    return [item for item in ranked[:_MOST_FETCHED] if merits[item] > merits[ranked[0]] - _NEAR]


def _from_the_word_before(beliefs: Beliefs, names: list[Span]) -> tuple[list[Span], list[Span]]:
    """A search goes by first letters, and a name may begin a word before it seems to.

    Those after "the" are worth a search at once. Those after "Lake" or the like can wait.
    """
    longer = [replace(each, start=each.start - 1) for each in names if each.start]
    return (
        [each for each in longer if beliefs.words[each.start] == "the"],
        [each for each in longer if beliefs.words[each.start] not in words.FUNCTION_WORDS],
    )


@functools.lru_cache(maxsize=8)
def _prefetched(beliefs: Beliefs, graph: Graph, context: Context) -> dict[Role, list[Item]]:
    """Asks a server for every role's names at once, and then for all that a reading needs.

    Gives the items that are worth considering for each role.
    """
    found = {
        role: each
        for role in _SPANS
        if (each := spans(beliefs, role)) and " ".join(said(beliefs, each[0])) not in PRONOUNS
    }
    subjects = context.named if Role.NAME in found else context.focus
    if graph.is_rationed:
        found = {r: e for r, e in found.items() if not _settled(beliefs, r, graph, context.named)}
    likely = {role: each[: _by_ear(beliefs, each, role, graph)] for role, each in found.items()}
    names = [span for role in (Role.NAME, Role.OTHER) for span in likely.get(role, [])[:1]]
    titles, longer = _from_the_word_before(beliefs, names * graph.is_rationed)
    first = list(dict.fromkeys(itertools.chain(*likely.values(), titles)))
    listed = list(dict.fromkeys(itertools.chain(first, longer, *found.values())))
    phrases = [said(beliefs, span) for span in listed]
    matches = dict(zip(listed, graph.names.find(phrases, len(first)), strict=True))
    guessed = {role: _guesses(matches, each, graph) for role, each in found.items()}
    bearers = [
        each.item
        for span in found.get(Role.NAME, [])[:1]
        for each in graph.names.bearers(said(beliefs, span))
    ]
    others = [match.item for each in matches.values() for match in each]
    if graph.is_rationed:
        # A kind needs no page of its own, if the graph on this computer can say what it is.
        guessed = {r: each for r, each in guessed.items() if likely[r] or r is Role.KIND}
        others = [item for role, each in guessed.items() if likely[role] for item in each]
    graph.read_ahead(
        [*guessed.get(Role.NAME, []), *subjects],
        list(dict.fromkeys(bearers))[: 2 * _MOST_PREFETCHED],
        others,
        [relation for relation, _ in beliefs.likely_relations("first", FIRSTS)],
    )
    return guessed


def link(beliefs: Beliefs, role: Role, graph: Graph, context: Context) -> list[Mention]:
    """The items that may play the role, likeliest first."""
    prefetched = _prefetched(beliefs, graph, context).get(role, []) if graph.is_remote else []
    if settled := _settled(beliefs, role, graph, context.named):
        return settled
    found, focus = spans(beliefs, role), context.focus
    if not found:
        return _in_focus(Span(0, 0, 0.0), graph, focus) if role is Role.NAME else []
    pointing = " ".join(said(beliefs, found[0]))
    if pointing in PRONOUNS:
        known = _in_focus(found[0], graph, focus)
        sex = PRONOUNS[pointing]
        return [
            mention
            for mention in known
            if (mention.profile.is_person and mention.profile.sex in (sex, None) if sex else True)
            and not (pointing in ("it", "its", "there") and mention.profile.is_person)
        ]
    matches = graph.names.find(
        [said(beliefs, span) for span in found], _by_ear(beliefs, found, role, graph)
    )
    if graph.is_rationed:
        matches = [[match for match in each if match.item in prefetched] for each in matches]
    # A server has sent every profile already. Here, renown is enough to choose which to read.
    profiles = {m.item: Profile("", sitelinks=m.sitelinks) for each in matches for m in each}
    profiles = graph.profiles_at_hand(profiles) if graph.is_remote else profiles
    recency = {item: place for place, item in enumerate(focus)}
    mentions = [
        Mention(span, match, profiles[match.item], recency.get(match.item))
        for span, each in zip(found, matches, strict=True)
        for match in each
        if profiles[match.item] != Profile()  # an index may know an item that a server lacks
        if role is not Role.KIND or (match.spelling > 0.9 and match.naming is not Naming.PART)
        # "IN" is a code for India, but nobody says it to mean that.
        if not (match.naming and words.FUNCTION_WORDS.issuperset(said(beliefs, span)))
    ]
    best: dict[Item, Mention] = {}
    for mention in sorted(mentions, key=lambda each: -each.merit):
        best.setdefault(mention.item, mention)
    kept = graph.profiles_at_hand(list(best)[: _MENTIONS[role]])
    return [replace(best[item], profile=profile) for item, profile in kept.items()]


def _in_focus(span: Span, graph: Graph, focus: Sequence[Item]) -> list[Mention]:
    profiles = graph.profiles(focus)
    return [
        Mention(span, Match(item, Naming.LABEL, 1.0, 1.0), profiles[item], place, from_focus=True)
        for place, item in enumerate(focus)
    ]
