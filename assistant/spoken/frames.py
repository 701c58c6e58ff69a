"""Learns from a skill's wordings which words of a request are its frame, and which are free.

Each intent has a bigram model of its frames. The words in a slot are scored as English at large,
so the likeliest division puts there whatever no frame accounts for. The reader of moves, which has
heard far more wordings, may say how likely each word is to be in a slot, and that is weighed too.
"""

import functools
import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from wordfreq import word_frequency

from assistant import words
from assistant.spoken.vocabulary import EMPTY, HARMLESS
from assistant.words import Words

# A time or a length of time may stand anywhere, so it counts only towards the intent.
WHEN, SPAN = "WHEN", "SPAN"
VALUES = (WHEN, SPAN)
# The slots whose words the reader of moves has learned to mark.
STORED = ("TASK", "EVENT", "FACT", "NAME", "LABEL", "DEED", "DONE", "ITEM")
# Chosen on the voices that are kept for tuning. A word too many is better than one too few.
_PER_MARK, _MARK_LEANING, _SUREST_MARK = 3.0, 1.0, 5.0
_SUBJECTS = frozenset(words.split("i im ive he hes she shes we weve they its the my our his"))
_IDLE = EMPTY | HARMLESS
_CHOICE = re.compile(r"\(([^()]*)\)")
_START, _END, _DRAWS, _BEAM, _RAREST = "^^", "$$", 24, 6, 1e-7
# The shares of a frame word's chance: after the last word, in the intent, in any, and at large.
_BY_PAIR, _BY_INTENT, _BY_SKILL, _BY_CHANCE = 0.8, 0.14, 0.05, 0.01
_SLOT_GOES_ON, _SLOT_ANYWHERE, _PADDING, _ANCHORING = 0.6, 1e-4, 0.004, 15
# What the router's intent gains, and gains again for each word that its frames have never met.
_IF_LIKELY, _EXCUSED = 14.0, 3.5
_IF_EXACT = 4.0


def expand(wording: str, chance: random.Random | None) -> str:
    """Makes each (a|b) choice, innermost first: by chance, or else the first."""
    choose = chance.choice if chance else (lambda options: options[0])
    while _CHOICE.search(wording):
        wording = _CHOICE.sub(lambda found: choose(found[1].split("|")), wording)
    return wording


@functools.lru_cache(maxsize=4096)
def frequency(word: str) -> float:
    return word_frequency(word, "en", "small", _RAREST)


@dataclass(frozen=True)
class Fit:
    intent: str
    slots: Mapping[str, range]
    strange: Words  # those outside any slot that no frame has
    anchors: int  # how many of the frame's words are its intent's anchors
    is_exact: bool  # whether each word of the frame follows the last as it does in some wording
    gain: float  # the log of how much likelier the words are as this than as any English


@dataclass
class _Counts:
    pairs: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    words: Counter[str] = field(default_factory=Counter)
    values: Counter[tuple[bool, ...]] = field(default_factory=Counter)
    total: int = 0

    @functools.cached_property
    def slots(self) -> list[str]:
        return [each for each in self.words if each.isupper()]

    @functools.cached_property
    def anchors(self) -> frozenset[str]:
        """The words that are much commoner in this intent than at large."""
        common = (w for w, n in self.words.items() if n > _ANCHORING * frequency(w) * self.total)
        return frozenset(common) - _IDLE

    @functools.cached_property
    def followed(self) -> dict[str, int]:
        """How often each word came before another."""
        return {word: following.total() for word, following in self.pairs.items()}


class _Path(NamedTuple):
    score: float
    labels: tuple[str, ...]
    is_exact: bool = True


def _slots(said: Words, labels: Sequence[str]) -> dict[str, range]:
    found = {}
    for name in filter(None, dict.fromkeys(labels)):
        start, stop = labels.index(name), len(labels) - labels[::-1].index(name)
        # Such words begin many frames too, but a fact would be no sentence without its subject.
        while name == "FACT" and start and said[start - 1] in _SUBJECTS and not labels[start - 1]:
            start -= 1
        found[name] = range(start, stop)
    return found


class Frames:
    """`wordings` has a block of lines for each of its `intents`, and `samples` for each slot."""

    def __init__(self, wordings: Mapping[str, Any]) -> None:
        self._lines = {k: v.strip().splitlines() for k, v in wordings["intents"].items()}
        self._samples: Mapping[str, Sequence[str]] = wordings["samples"]
        self.fits = functools.lru_cache(maxsize=32)(self._fitted)

    def examples(
        self, chance: random.Random | None = None, bracketed: Collection[str] = ()
    ) -> dict[str, list[str]]:
        """One for each line. What fills a `bracketed` slot is put in square brackets."""

        def filled(line: str, number: int) -> str:
            place = chance.randrange(1000) if chance else number
            said = expand(line, chance).split()
            options = ((each in bracketed, self._samples.get(each, [each])) for each in said)
            return " ".join(("[{}]" if b else "{}").format(e[place % len(e)]) for b, e in options)

        return {k: [filled(e, n) for n, e in enumerate(v)] for k, v in self._lines.items()}

    def _drawn(self, intent: str) -> Iterator[list[str]]:
        chance = random.Random(0)
        for line in self._lines[intent]:
            for _ in range(_DRAWS):
                said = expand(line, chance).split()
                # A name such as WHEN_DAY is a WHEN with samples of its own.
                named = ([e.partition("_")[0]] if e.isupper() else words.split(e) for e in said)
                yield [word for each in named for word in each]

    @functools.cached_property
    def _counts(self) -> dict[str, _Counts]:
        learned = {intent: _Counts() for intent in self._lines}
        for intent, counts in learned.items():
            for said in self._drawn(intent):
                counts.values[tuple(each in said for each in VALUES)] += 1
                for first, second in pairwise(
                    [_START, *(w for w in said if w not in VALUES), _END]
                ):
                    counts.pairs[first][second] += 1
                    counts.words[second] += 1
                    counts.total += 1
        return learned

    @functools.cached_property
    def _shared(self) -> dict[str, float]:
        """Every word of any line is there, whether or not it was drawn."""
        counts = sum((each.words for each in self._counts.values()), Counter[str]())
        lines = " ".join(line for each in self._lines.values() for line in each)
        counts.update(set(words.split(re.sub(r"\b[A-Z_]{3,}\b", "", lines))))
        return {word: count / counts.total() for word, count in counts.items()}

    def has_an_anchor(self, said: Words) -> bool:
        return any(not each.anchors.isdisjoint(said) for each in self._counts.values())

    def _chance(self, counts: _Counts, last: str, word: str) -> float:
        following, in_intent = counts.pairs.get(last), counts.words.get(word, 0) / counts.total
        by_pair = following.get(word, 0) / counts.followed[last] if following else in_intent
        if word.isupper():
            # A slot begins only where some frame has one, unless nothing else will do.
            return _BY_PAIR * (by_pair if following else in_intent / 10) + _SLOT_ANYWHERE
        if last.isupper() and not by_pair and word not in _IDLE and word != _END:
            return _BY_CHANCE * frequency(word)  # the "meeting" of "staff meeting" ends no slot
        at_large = 0 if word == _END else frequency(word)
        chance = _BY_PAIR * by_pair + _BY_INTENT * in_intent + _BY_CHANCE * at_large
        return chance + _BY_SKILL * self._shared.get(word, 0.0)

    def _best(self, counts: _Counts, said: Words, marks: Sequence[float]) -> _Path:
        """By Viterbi's method. A state is the last word or slot, and the slots that are used."""
        paths = {(_START, frozenset[str]()): _Path(0.0, ())}
        for word, mark in zip(said, marks, strict=True):
            grown: dict[tuple[str, frozenset[str]], tuple[float, str, str, _Path]] = {}
            free = frequency(word)
            for (last, used), path in paths.items():
                steps = [(word, "", used, self._chance(counts, last, word))]
                if last in used:
                    steps.append((last, last, used, _SLOT_GOES_ON * free))
                elif word in HARMLESS:
                    steps.append((last, "", used, _PADDING))
                for slot in counts.slots:
                    if slot not in used:
                        chance = self._chance(counts, last, slot) * free
                        steps.append((slot, slot, used | {slot}, chance))
                for state, label, now_used, chance in steps:
                    key, score = (state, now_used), path.score + math.log(chance)
                    score += mark * (label in STORED)
                    if key not in grown or score > grown[key][0]:
                        grown[key] = score, label, last, path
            paths = {}
            for key in sorted(grown, key=lambda each: -grown[each][0])[:_BEAM]:
                score, label, last, path = grown[key]
                is_met = key[0] == last or key[0] in counts.pairs.get(last, ())
                paths[key] = _Path(score, (*path.labels, label), path.is_exact and is_met)
        ended = (
            _Path(
                path.score + math.log(self._chance(counts, last, _END)),
                path.labels,
                path.is_exact and _END in counts.pairs.get(last, ()),
            )
            for (last, _), path in paths.items()
        )
        return max(ended, key=lambda each: each.score)

    def _fitted(
        self, said: Words, has: tuple[bool, ...] = (False, False), stored: tuple[float, ...] = ()
    ) -> list[Fit]:
        found, as_english = [], sum(math.log(frequency(word)) for word in said)
        bounded = (max(-_SUREST_MARK, min(each, _SUREST_MARK)) for each in stored)
        marks = [_PER_MARK * (each + _MARK_LEANING) for each in bounded] or [0.0] * len(said)
        for intent, counts in self._counts.items():
            path = self._best(counts, said, marks)
            # The marks divide the words, and say nothing of whose request it is.
            by_marks = sum(
                m for m, label in zip(marks, path.labels, strict=True) if label in STORED
            )
            by_values = math.log((counts.values[has] + 0.2) / (counts.values.total() + 1))
            slots = _slots(said, path.labels)
            framing = [word for word, label in zip(said, path.labels, strict=True) if not label]
            strange = tuple(w for w in framing if w not in self._shared and w not in _IDLE)
            anchors = len(counts.anchors.intersection(framing))
            is_exact, gain = (
                path.is_exact and has in counts.values,
                path.score - by_marks + by_values - as_english,
            )
            found.append(Fit(intent, slots, strange, anchors, is_exact, gain))
        return found

    def ranked(
        self,
        said: Words,
        likely: str,
        has: tuple[bool, ...] = (False, False),
        stored: tuple[float, ...] = (),
    ) -> list[Fit]:
        """`likely` is the router's intent, and `has` says which of VALUES were taken out.

        `stored` has the log odds that each word is in one of the STORED slots.
        """

        def merit(fit: Fit) -> float:
            is_likely = fit.intent == likely
            bonus = is_likely * (_IF_LIKELY + _EXCUSED * len(fit.strange))
            return fit.gain + bonus + _IF_EXACT * (fit.is_exact and fit.anchors > 0)

        best, *rest = sorted(self.fits(said, has, stored), key=merit, reverse=True)
        if stored and not best.slots:
            # No word was marked, but a frame may account for them all: "set an egg timer".
            unmarked = next(each for each in self.fits(said, has) if each.intent == best.intent)
            best = unmarked if unmarked.is_exact else best
        return [best, *rest]
